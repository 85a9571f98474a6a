import { hash } from "node:crypto";
import { beginPiStart, type JsonObject, parseObject, SCOPES } from "@toolscope/resolver";
import type { Context } from "../host/context.ts";
import { type Disk, inputOf } from "./disk.ts";

/** Two readings with the same stamp give the same tools. */
export interface Stamp {
  /** What Pi itself composes tools from. */
  rules: string;
  /** What an extension may read. It may also be the one that writes it, at every start. */
  extras: string;
}

/** Counts the changes in the extension folders. */
export interface Epochs {
  code: number;
  data: number;
}

const RULE_KEYS = /^(defaultTools|toolscope|codemode|extensions|packages|defaultProvider|defaultModel|enabledModels)$/;
const COSMETIC_KEYS = new Set(
  `$schema lastChangelogVersion extensionChangelogVersions radiusIntroShown theme themes trackingId deviceId
  enableAnalytics defaultThinkingLevel modelThinkingLevels thinkingBudgets hideThinkingBlock steeringMode followUpMode
  compaction branchSummary retry transport externalEditor quietStartup collapseChangelog terminal markdown warnings
  notices doubleEscapeAction treeFilterMode editorPaddingX outputPad autocompleteMaxVisible showHardwareCursor tuiMode
  fullscreenExitOutput fullscreenScrollbar fullscreenCopyOnSelect fullscreenWheelScrollLines cacheWarming sessionDir
  sessionShareDestination defaultProjectTrust`.split(/\s+/),
);

export function stampOf(context: Context, disk: Disk, epochs: Epochs): Stamp {
  const { trust, files } = beginPiStart(inputOf(context, disk));
  const scopes = SCOPES.filter((scope) => scope === "user" || trust.trusted);
  const whole = (id: keyof Disk["reads"]): JsonObject => parseObject(disk.reads[id].text ?? "") ?? {};
  const settings = scopes.flatMap((scope) =>
    Object.entries(whole(`${scope}-settings`)).map(([key, value]) => ({ scope, key, value })),
  );
  const rules = [
    settings.filter(({ key }) => RULE_KEYS.test(key)),
    scopes.map((scope) => [
      whole(`${scope}-mcp`),
      files[`${scope}-settings`].fault?.repaired?.data,
      files[`${scope}-mcp`].bom,
    ]),
    [
      trust.trusted,
      Boolean(files.trust.fault),
      files["disable-tools"].data,
      disk.setup.companion,
      disk.setup.lastRules,
    ],
    [context.inFolder, epochs.code],
  ];
  const extras = [settings.filter(({ key }) => !RULE_KEYS.test(key) && !COSMETIC_KEYS.has(key)), epochs.data];
  return { rules: hash("sha256", JSON.stringify(rules)), extras: hash("sha256", JSON.stringify(extras)) };
}
