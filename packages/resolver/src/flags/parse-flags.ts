import type { Mode } from "../model/mode.ts";
import { splitList } from "../model/patterns.ts";
import type { Features } from "../model/versions.ts";

/** What a Pi command line says about tools. */
export interface Flags {
  tools?: string[];
  exclude?: string[];
  noTools?: boolean;
  noBuiltinTools?: boolean;
  noExtensions?: boolean;
  noMcp?: boolean;
  noSkills?: boolean;
  noContextFiles?: boolean;
  approve?: boolean;
  extensions: string[];
  model?: string;
  provider?: string;
  /** The flags that Pi leaves to extensions, with their values. */
  foreign: Map<string, string | undefined>;
  /** The companion's `--tool-profile`. */
  profile?: string;
  /** Pi's own message, where it refuses the command line. */
  error?: string;
}

/**
 * - `tool`: bears on the request, and the page may pass it.
 * - `code`: bears on tools but runs code, so it comes only from Toolscope's own command line.
 * - `mode`: picks the mode, which the probe stands in for.
 * - `session`: picks a session, which the probe does itself.
 * - `other`: goes to Pi from Toolscope's command line, and is never shown.
 * - `extension`: is none of Pi's own, so Pi takes it only if an extension registers it.
 * - `malformed`: an unknown short flag, or one of Pi's own with `=`. Pi refuses both.
 */
export type FlagKind = "tool" | "code" | "mode" | "session" | "other" | "extension" | "malformed";

export interface Flag {
  /** The long name. */
  name: string;
  kind: FlagKind;
  /** The flag and its value, as typed. */
  words: string[];
  /** It is one of Pi's own, and the line ends where its value should be. */
  lacksValue?: boolean;
}

/** A name that ends in `=` takes a value. A short form follows a comma. */
const TABLE: Partial<Record<FlagKind, string>> = {
  tool: `--tools=,-t --exclude-tools=,-xt --no-tools,-nt --no-builtin-tools,-nbt --no-extensions,-ne --no-mcp
    --no-approve,-na --model= --provider= --thinking= --tool-profile= --no-skills,-ns --no-context-files,-nc`,
  code: "--extension=,-e --approve,-a",
  mode: "--print,-p --mode=",
  session: `--continue,-c --resume,-r --session= --session-id= --fork= --session-dir= --no-session
    --name=,-n --export= --help,-h --version,-v --list-models --tui-mode= --agent-dir=`,
  other: `--api-key= --system-prompt= --append-system-prompt= --models= --skill= --theme=
    --use-theme= --prompt-template= --no-prompt-templates,-np --no-themes --verbose --offline`,
};

const KNOWN = new Map(
  Object.entries(TABLE).flatMap(([kind, specs]) =>
    specs.split(/\s+/).flatMap((spec) => {
      const spellings = spec.replace("=", "").split(",");
      const known = { name: spellings[0] ?? "", kind: kind as FlagKind, takesValue: spec.includes("=") };
      return spellings.map((spelling) => [spelling, known] as const);
    }),
  ),
);

function kindOfUnknown(word: string): FlagKind {
  if (!/^-./.test(word)) return "session";
  return word.startsWith("--") && !KNOWN.has(word.split("=")[0] ?? "") ? "extension" : "malformed";
}

/** Splits Pi's arguments into flags, as Pi does. Prompts and `@files` count as session words. */
export function splitFlags(args: readonly string[]): Flag[] {
  const flags: Flag[] = [];
  for (let index = 0; index < args.length; ) {
    const word = args[index] ?? "";
    // Unlike Pi's own flags, an extension's may have its value after `=`.
    if (word.startsWith("--tool-profile=")) {
      flags.push({
        name: "--tool-profile",
        kind: "tool",
        words: ["--tool-profile", word.slice(word.indexOf("=") + 1)],
      });
      index++;
      continue;
    }
    const known = KNOWN.get(word);
    let length = known?.takesValue ? 2 : 1;
    let kind: FlagKind = known?.kind ?? kindOfUnknown(word);
    if (word === "--") [length, kind] = [args.length - index, "session"];
    // An extension's own flag takes the next word, unless that looks like a flag or a file.
    else if (!known && /^--[^=]*$/.test(word) && /^(?![-@])/.test(args[index + 1] ?? "-")) length = 2;
    const lacksValue = index + length > args.length || undefined;
    flags.push({ name: known?.name ?? word, kind, words: args.slice(index, index + length), lacksValue });
    index += length;
  }
  return flags;
}

/** The value may follow a space or `=`. */
export function nameAndValue({ name, words }: Flag): { name: string; value?: string } {
  const at = name.indexOf("=");
  return at < 0 ? { name, value: words[1] } : { name: name.slice(0, at), value: name.slice(at + 1) };
}

const MODE_VALUES = ["text", "json", "rpc"];

/** The mode that the flags choose, if they name one, or Pi's reason for refusing them. */
export function modeOf(flags: Flag[]): { mode?: Mode; error?: string } {
  const values = flags.flatMap(({ name, words }) => (name === "--mode" ? [words[1] ?? ""] : []));
  if (!values.every((value) => MODE_VALUES.includes(value))) return { error: "`--mode` takes text, json or rpc." };
  const value = values.at(-1);
  if (value === "json" || value === "rpc") return { mode: value };
  if (flags.some(({ name }) => name === "--print")) return { mode: "print" };
  return { mode: value === undefined ? undefined : "tui" };
}

export const isListEdit = (entry: string): boolean => entry.startsWith("+") || entry.startsWith("-");

function listError(entries: string[]): string | undefined {
  const edits = entries.filter(isListEdit);
  if (edits.length > 0 && edits.length < entries.length)
    return "tool names cannot be mixed with +name or -name entries";
  const pattern = edits.find((entry) => entry.includes("*"));
  return pattern && `+name and -name entries take exact tool names, not patterns: ${pattern}`;
}

/** Pi takes `--tools=read`, and a flag that lacks its value, for a flag of some extension, and finds none. */
function isUnknown({ name, kind, lacksValue }: Flag, features: Features): boolean {
  if (kind === "malformed" || lacksValue) return true;
  return (name === "--no-mcp" && !features.noMcpFlag) || (name === "--exclude-tools" && !features.excludeTools);
}

export function parseFlags(args: readonly string[], features: Features): Flags {
  const flags: Flags = { extensions: [], foreign: new Map() };
  for (const flag of splitFlags(args)) {
    const [typed = "", value = ""] = flag.words;
    if (isUnknown(flag, features)) flags.error ??= `Unknown option: ${typed.split("=")[0]}`;
    else if (flag.name === "--tools") {
      const error = features.flagEdits && listError(splitList(value));
      if (error) flags.error ??= `${typed}: ${error}`;
      else flags.tools = splitList(value);
    } else if (flag.name === "--exclude-tools") flags.exclude = splitList(value);
    else if (flag.name === "--no-tools") flags.noTools = true;
    else if (flag.name === "--no-builtin-tools") flags.noBuiltinTools = true;
    else if (flag.name === "--no-extensions") flags.noExtensions = true;
    else if (flag.name === "--no-mcp") flags.noMcp = true;
    else if (flag.name === "--approve" || flag.name === "--no-approve") flags.approve = flag.name === "--approve";
    else if (flag.name === "--extension") flags.extensions.push(value);
    else if (flag.name === "--model") flags.model = value;
    else if (flag.name === "--tool-profile") flags.profile = value;
    else if (flag.name === "--provider") flags.provider = value;
    else if (flag.name === "--no-skills") flags.noSkills = true;
    else if (flag.name === "--no-context-files") flags.noContextFiles = true;
    else if (flag.kind === "extension") flags.foreign.set(nameAndValue(flag).name, nameAndValue(flag).value);
  }
  if (flags.provider && !flags.model && features.providerNeedsModel)
    flags.error ??= `--provider requires --model (for example: --provider ${flags.provider} --model <pattern>)`;
  return flags;
}

/** Whether the flag bears on tools, counting the `--tools=read` form that Pi refuses. */
export function kindOf(flag: Flag): FlagKind {
  return flag.kind === "malformed" ? (KNOWN.get(nameAndValue(flag).name)?.kind ?? flag.kind) : flag.kind;
}

const CHOOSE_NO_TOOLS = ["--model", "--provider", "--thinking", "--tool-profile", "--no-skills", "--no-context-files"];

/** Whether the flag may fix a Pi's tools for as long as it runs. */
export const choosesTools = ({ kind, name }: Flag): boolean =>
  (kind === "tool" || kind === "code" || kind === "extension") && !CHOOSE_NO_TOOLS.includes(name);
