import { savedDecision } from "../config/trust-store.ts";
import type { Flags } from "../flags/parse-flags.ts";
import type { Catalog } from "../model/catalog.ts";
import { type Place, placeOf, type Setup } from "../model/setup.ts";
import type { Features } from "../model/versions.ts";

export type TrustChoice = "trusted" | "untrusted";

export interface Trust {
  trusted: boolean;
  /** The folder has something that Pi loads only with trust. */
  needed: boolean;
  /** A flag or the scenario decided, and not the user's saved choice. */
  chosen?: true;
  reason: string;
  place?: Place;
}

export function trustOf(
  setup: Setup,
  flags: Flags,
  features: Features,
  choice?: TrustChoice,
  decided?: Catalog["trust"],
): Trust {
  const { files } = setup;
  const needed = setup.hasProjectResources || files["project-settings"].exists || files["project-mcp"].exists;
  if (!features.projectTrust) return { trusted: true, needed, reason: "this Pi trusts every folder" };
  if (choice) return { trusted: choice === "trusted", needed, chosen: true, reason: `it is taken as ${choice} here` };
  if (flags.approve !== undefined) {
    return {
      trusted: flags.approve,
      needed,
      chosen: true,
      reason: `Pi is started with \`--${flags.approve ? "" : "no-"}approve\``,
    };
  }
  if (decided && needed) {
    const reason = `an extension decides ${decided.trusted ? "" : "not "}to trust it`;
    return { trusted: decided.trusted, needed, reason, place: { file: decided.extension } };
  }
  const saved = savedDecision(files.trust.data, setup.project, setup.platform);
  if (saved && (needed || features.distrustWithoutFiles)) {
    const [folder, trusted] = saved;
    const reason = `you chose ${trusted ? "" : "not "}to trust \`${folder}\``;
    return { trusted, needed, reason, place: placeOf(files.trust, [folder]) };
  }
  if (!needed) return { trusted: true, needed, reason: "the folder has nothing that needs trust" };
  const fallback = files["user-settings"].data.defaultProjectTrust;
  if (fallback === "always" || fallback === "never") {
    const place = placeOf(files["user-settings"], ["defaultProjectTrust"]);
    return { trusted: fallback === "always", needed, reason: `\`defaultProjectTrust\` is "${fallback}"`, place };
  }
  return { trusted: false, needed, reason: "you have not trusted this folder in Pi yet" };
}
