// What a scope sets besides `defaultTools`, entry by entry.

import type { Change } from "../config/draft.ts";
import { packageSources, RESOURCE_KINDS } from "../config/packages.ts";
import { ADAPTER_KEYS, serversKey, takesEdit } from "../config/pi-mcp-adapter.ts";
import { RULE_KEYS, type RuleKey, ruleList, setRules } from "../config/rules.ts";
import { extensionLabel } from "../model/catalog.ts";
import { getIn, isRecord, type Json, type JsonObject, stringsIn } from "../model/json.ts";
import type { FileId, Files, Scope } from "../model/setup.ts";
import { count } from "../model/words.ts";
import { orNone } from "../plan/package-edits.ts";

export interface SetEntry {
  kind: "rule" | "MCP override" | "other setting";
  /** The list or the server that it belongs to. */
  group: string;
  text: string;
  /** Takes out this entry. It copies the list, so it is worked out only when asked for. */
  removal: () => Change;
}

const RULE_LABELS: Record<RuleKey, string> = { off: "Off", only: "Only", onDemand: "On demand" };
const PLAIN_KEYS = ["enabled", "exposure", ...ADAPTER_KEYS];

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
    removal: () =>
      texts.length > 1 ? setRules(scope, key, texts.toSpliced(index, 1)) : { file, path: ["toolscope", key] },
  }));
}

function overrideEntries(files: Files, file: FileId, [list, server]: [string, string], config: JsonObject): SetEntry[] {
  const entry = (text: string, key: string, rest?: () => Json | undefined): SetEntry => ({
    kind: "MCP override",
    group: server,
    text,
    removal: () => ({ file, path: [list, server, key], value: rest?.() }),
  });
  const isInEffect = (key: string): boolean => takesEdit(files[file], { file, path: [list, server, key] });
  const exposures =
    isRecord(config.toolExposure) && isInEffect("toolExposure") ? Object.entries(config.toolExposure) : [];
  const without = (index: number): Json | undefined =>
    exposures.length > 1 ? Object.fromEntries(exposures.toSpliced(index, 1)) : undefined;
  const entriesOf = (key: string): SetEntry[] => {
    const value = config[key];
    if (value === undefined) return [];
    if (!Array.isArray(value) || value.length === 0) return [entry(pairText(key, value), key)];
    return value.map((one, index) =>
      entry(pairText(key, one), key, () => (value.length > 1 ? value.toSpliced(index, 1) : undefined)),
    );
  };
  return [
    ...PLAIN_KEYS.filter(isInEffect).flatMap(entriesOf),
    ...exposures.map(([tool, exposure], index) =>
      entry(pairText(tool, exposure), "toolExposure", () => without(index)),
    ),
  ];
}

function otherEntries(files: Files, scope: Scope): SetEntry[] {
  const kind = "other setting";
  const codemode = (file: FileId, path: string[]): SetEntry[] => {
    const value = getIn(files[file].data, path);
    return value === undefined
      ? []
      : [{ kind, group: "codemode", text: pairText(path.at(-1) ?? "", value), removal: () => ({ file, path }) }];
  };
  const disabled = scope === "user" ? stringsIn(files["disable-tools"].data.disabled) : [];
  const file = `${scope}-settings` as const;
  const filter = (group: string, path: string[], prefix: string): SetEntry[] => {
    const list = getIn(files[file].data, path);
    if (!Array.isArray(list)) return [];
    if (list.length === 0)
      return prefix ? [{ kind, group, text: `${prefix}none`, removal: () => ({ file, path }) }] : [];
    // A skill of the other scope is listed only so that the signed entry applies. Without that, it would load everywhere.
    const entries = stringsIn(list);
    const listed = new Set(entries);
    const isPaired = (entry: string): boolean => !prefix && (listed.has(`-${entry}`) || listed.has(`+${entry}`));
    const without = (entry: string): string[] =>
      entries.filter((other) => other !== entry && !(isPaired(other) && other === entry.slice(1)));
    return entries
      .filter((entry) => !isPaired(entry))
      .map((entry) => ({
        kind,
        group,
        text: prefix + entry,
        removal: () => ({ file, path, value: orNone(without(entry)) }),
      }));
  };
  return [
    ...filter("skills", ["skills"], ""),
    ...packageSources(files[file]).flatMap((source) =>
      RESOURCE_KINDS.flatMap((one) =>
        filter(extensionLabel({ path: source, source, origin: "package" }), ["packages", source, one], `${one}: `),
      ),
    ),
    ...codemode(`${scope}-mcp`, ["autoEnableCodemode"]),
    ...codemode(`${scope}-settings`, ["codemode", "mode"]),
    ...disabled.map(
      (text, index): SetEntry => ({
        kind,
        group: "pi-disable-tools",
        text,
        removal: () => ({ file: "disable-tools", path: ["disabled"], value: disabled.toSpliced(index, 1) }),
      }),
    ),
  ];
}

/** Of a file with comments, only pi-mcp-adapter's keys count. */
function mcpEntries(files: Files, scope: Scope): SetEntry[] {
  const id = `${scope}-mcp` as const;
  const file = files[id];
  const contents = file.fault?.repaired ?? file;
  const list = serversKey(contents);
  const servers = contents.data[list];
  return Object.entries(isRecord(servers) ? servers : {}).flatMap(([server, config]) =>
    isRecord(config) ? overrideEntries(files, id, [list, server], config) : [],
  );
}

export function entriesSetIn(files: Files, scope: Scope): SetEntry[] {
  return [
    ...RULE_KEYS.flatMap((key) => ruleEntries(files, scope, key)),
    ...mcpEntries(files, scope),
    ...otherEntries(files, scope),
  ];
}

/** As in "2 rules, 1 MCP override". */
export function entriesSummary(entries: SetEntry[]): string {
  return [...Map.groupBy(entries, ({ kind }) => kind)].map(([kind, { length }]) => count(length, kind)).join(", ");
}
