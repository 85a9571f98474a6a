// `/toolscope use NAME`, and the completion of the command's words.

import type { ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { profilesOf, whyUnusable } from "@toolscope/resolver";
import type { Enforcer } from "./enforce.ts";

export function completions({ policy }: Enforcer, typed: string): { value: string; label: string }[] {
  const words = typed.startsWith("use ")
    ? profilesOf(policy.sources).map(({ name }) => `use ${name}`)
    : ["use", "open"];
  // With a list open, Enter would only accept its entry.
  if (words.includes(typed)) return [];
  return words.filter((value) => value.startsWith(typed)).map((value) => ({ value, label: value }));
}

/** Says once that a switch can cost the cache, and only where there is one to lose. */
export function profileCommand(enforcer: Enforcer): (name: string, context: ExtensionCommandContext) => Promise<void> {
  let hasWarned = false;
  return async (name, context) => {
    await context.waitForIdle();
    enforcer.chooseProfile(name || undefined, context);
    if (name && whyUnusable(enforcer.policy.sources, name)) return;
    const warns = !hasWarned && context.sessionManager.getBranch().some(({ type }) => type === "message");
    hasWarned ||= warns;
    const outcome = name
      ? `The next request has the tools of ${name}.`
      : "The next request has this session's own tools again.";
    context.ui.notify(warns ? `${outcome} Changing tools in mid-session can cost the prompt cache.` : outcome, "info");
  };
}
