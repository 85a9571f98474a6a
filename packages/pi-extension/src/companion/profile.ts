// The profile of a session: its flag, its place in the footer, and what choosing one does to the active tools.

import type { ExtensionAPI, ExtensionContext, ToolInfo } from "@earendil-works/pi-coding-agent";
import type { Subject } from "@toolscope/resolver";
import { activator, PROFILE_FLAG, whyUnusable } from "@toolscope/resolver";
import type { Policy } from "./policy.ts";
import { tell } from "./read-rules.ts";

const FLAG_OWNER = "toolscope:profile-flag";

/** Pi refuses a flag that two extensions register, so the first copy of the companion reads it for all. */
export function registerProfileFlag(pi: ExtensionAPI): () => string | undefined {
  const owner: { read?: () => unknown } = {};
  pi.events.emit(FLAG_OWNER, owner);
  if (!owner.read) {
    pi.registerFlag(PROFILE_FLAG, { type: "string", description: "Start with a Toolscope profile's tools" });
    owner.read = () => pi.getFlag(PROFILE_FLAG);
    pi.events.on(FLAG_OWNER, (later) => Object.assign(later as object, owner));
  }
  return () => owner.read?.() as string | undefined;
}

/** The active tools once the session has left its profile. */
export function withoutProfile(active: string[], { profile }: Policy): string[] {
  const own = new Set([...active, ...(profile?.suspended ?? [])]).difference(profile?.activated ?? new Set());
  // In their earlier order, so that the request is the one that the provider has cached.
  return [...new Set([...(profile?.order ?? []).filter((name) => own.has(name)), ...own])];
}

/** The active tools with those that the profile turns on. */
export function withProfileTools(active: string[], policy: Policy, tools: (ToolInfo & Subject)[]): string[] {
  const activates = policy.sources.profile && activator(policy.sources.profile);
  const added = tools.filter(
    (tool) => activates?.(tool, tool.exposure ?? "direct") && !active.includes(tool.name) && !policy.isOff(tool.name),
  );
  for (const { name } of added) policy.profile?.activated.add(name);
  return [...active, ...added.map(({ name }) => name)];
}

export function showProfile(context: ExtensionContext, { profile, sources }: Policy): void {
  const fault = profile && whyUnusable(sources, profile.name);
  if (context.hasUI)
    context.ui.setStatus("toolscope", profile && `profile: ${profile.name}${fault ? " (unknown, no tools)" : ""}`);
  if (fault) tell(context, `Toolscope: ${fault.replaceAll("`", "")}`, "error");
}
