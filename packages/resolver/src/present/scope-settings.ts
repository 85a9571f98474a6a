// What a scope sets besides `defaultTools`, entry by entry.

import type { Change } from "../config/draft.ts";
import { RULE_KEYS, type RuleKey, ruleList, setRules } from "../config/rules.ts";
import { serverEntries } from "../layers/mcp-servers.ts";
import { getIn, isRecord, type Json, type JsonObject, stringsIn } from "../model/json.ts";
import type { FileId, Files, Scope } from "../model/setup.ts";
import { count } from "../model/words.ts";

export interface SetEntry {
  kind: "rule" | "MCP override" | "other setting";
  /** The list or the server that it belongs to. */
  group: string;
  text: string;
  /** Takes out this entry. */
  removal: Change;
}

const RULE_LABELS: Record<RuleKey, string> = { off: "Off", only: "Only", onDemand: "On demand" };
const SERVER_KEYS = ["enabled", "disabled", "exposure"];

const pairText = (key: string, value: Json): string =>
  `${key}: ${typeof value === "string" ? value : JSON.stringify(value)}`;

function ruleEntries(files: Files, scope: Scope, key: RuleKey): SetEntry[] {
  const file = `${scope}-settings` as const;
  const entries = ruleList(files[file].data.toolscope, key);
  // An empty `only` allows nothing, so the key goes with its last entry.
  const texts = key === "only" && entries?.length === 0 ? ["no tool"] : (entries ?? []);
  return texts.map((text, index) => ({
    kind: "rule",
    group: RULE_LABELS[key],
    text,
    removal: texts.length > 1 ? setRules(scope, key, texts.toSpliced(index, 1)) : { file, path: ["toolscope", key] },
  }));
}

function overrideEntries(file: FileId, server: string, config: JsonObject): SetEntry[] {
  const entry = (text: string, key: string, value?: Json): SetEntry => ({
    kind: "MCP override",
    group: server,
    text,
    removal: { file, path: ["mcpServers", server, key], value },
  });
  const exposures = isRecord(config.toolExposure) ? Object.entries(config.toolExposure) : [];
  const without = (index: number): Json | undefined =>
    exposures.length > 1 ? Object.fromEntries(exposures.toSpliced(index, 1)) : undefined;
  return [
    ...SERVER_KEYS.flatMap((key) => (config[key] === undefined ? [] : [entry(pairText(key, config[key]), key)])),
    ...exposures.map(([tool, exposure], index) => entry(pairText(tool, exposure), "toolExposure", without(index))),
  ];
}

function otherEntries(files: Files, scope: Scope): SetEntry[] {
  const kind = "other setting";
  const codemode = (file: FileId, path: string[]): SetEntry[] => {
    const value = getIn(files[file].data, path);
    return value === undefined
      ? []
      : [{ kind, group: "codemode", text: pairText(path.at(-1) ?? "", value), removal: { file, path } }];
  };
  const disabled = scope === "user" ? stringsIn(files["disable-tools"].data.disabled) : [];
  return [
    ...codemode(`${scope}-mcp`, ["autoEnableCodemode"]),
    ...codemode(`${scope}-settings`, ["codemode", "mode"]),
    ...disabled.map(
      (text, index): SetEntry => ({
        kind,
        group: "pi-disable-tools",
        text,
        removal: { file: "disable-tools", path: ["disabled"], value: disabled.toSpliced(index, 1) },
      }),
    ),
  ];
}

export function entriesSetIn(files: Files, scope: Scope): SetEntry[] {
  const mcp = `${scope}-mcp` as const;
  return [
    ...RULE_KEYS.flatMap((key) => ruleEntries(files, scope, key)),
    ...serverEntries(files[mcp]).flatMap(([server, config]) => overrideEntries(mcp, server, config)),
    ...otherEntries(files, scope),
  ];
}

/** As in "2 rules, 1 MCP override". */
export function entriesSummary(entries: SetEntry[]): string {
  return [...Map.groupBy(entries, ({ kind }) => kind)].map(([kind, { length }]) => count(length, kind)).join(", ");
}
