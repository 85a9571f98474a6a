// What the session's own choices leave in its file.

import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Json } from "@toolscope/resolver";
import { getIn, stringsIn } from "@toolscope/resolver";
import type { SessionRecord } from "@toolscope/resolver/sessions";
import { SESSION_ENTRY } from "@toolscope/resolver/sessions";
import type { Policy } from "./policy.ts";

export function recordOf({ loaded, off, profile, hasLeftProfile }: Policy, hidden: string[]): SessionRecord {
  const kept = profile && { name: profile.name, activated: [...profile.activated], suspended: [...profile.suspended] };
  return { loaded: [...loaded], off: [...off], hidden, profile: kept, hasLeftProfile: hasLeftProfile || undefined };
}

/** Gives the policy the choices of the branch's last record, and returns that record if there is one. */
export function restoreRecord(policy: Policy, { sessionManager }: ExtensionContext): SessionRecord | undefined {
  const entry = sessionManager.getBranch().findLast((one) => one.type === "custom" && one.customType === SESSION_ENTRY);
  const at = (...path: string[]): Json | undefined => getIn(entry as Json | undefined, ["data", ...path]);
  const setAt = (...path: string[]): Set<string> => new Set(stringsIn(at(...path)));
  const name = at("profile", "name");
  policy.loaded = setAt("loaded");
  policy.hasLeftProfile = at("hasLeftProfile") === true;
  policy.off = setAt("off");
  policy.profile =
    typeof name === "string"
      ? { name, activated: setAt("profile", "activated"), suspended: setAt("profile", "suspended") }
      : undefined;
  return entry && recordOf(policy, stringsIn(at("hidden")));
}
