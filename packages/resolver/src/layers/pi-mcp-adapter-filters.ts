// Which tools an entry of pi-mcp-adapter's `includeTools` or `excludeTools` selects.

import { adapterName, PREFIX_STYLES } from "../model/pi-mcp-adapter.ts";

export const isGlob = (entry: string): boolean => /[*?]/.test(entry);

/** `*` stands for any characters, and `?` for one. It goes back only to the last star, so it is never slow. */
function matchesGlob(glob: string, name: string): boolean {
  let [at, star, resume] = [0, -1, 0];
  for (let index = 0; index < name.length; ) {
    if (glob[at] === "*") [star, resume, at] = [at, index, at + 1];
    else if (glob[at] === "?" || glob[at] === name[index]) [at, index] = [at + 1, index + 1];
    else if (star < 0) return false;
    else [at, resume, index] = [star + 1, resume + 1, resume + 1];
  }
  return /^\**$/.test(glob.slice(at));
}

/** An entry may use the server's own name for a tool, or its name under any prefix. */
function spellingsOf(server: string, tool: string, style: unknown): string[] {
  const styles = PREFIX_STYLES.filter((one) => one !== "none" || style === "none");
  return [tool, ...styles.map((one) => adapterName(server, tool, one))];
}

/** Earlier releases wrote `_` for `-` in a tool's name, and escaped both in a server's. */
function olderSpellingsOf(server: string, tool: string, style: unknown): string[] {
  const plain = tool.replaceAll("-", "_");
  const escaped = server.replace(/[-_]/g, (sign) => (sign === "-" ? "_2d_" : "_5f_"));
  return [
    ...spellingsOf(server, plain, style),
    ...spellingsOf(escaped, plain, style),
    ...spellingsOf(server, tool, style).map((name) => name.replaceAll("-", "_")),
  ];
}

/** The adapter honours an older spelling only at some starts, so that counts only with `orOlder`. */
export type Selects = (entry: string, tool: string, orOlder?: boolean) => boolean;

/** An older spelling counts only for an entry that fits none of the server's `tools` as they are spelt now. */
export function selectorFor(server: string, style: unknown, tools: string[]): Selects {
  const fits = (entry: string, names: string[]): boolean =>
    isGlob(entry) ? names.some((name) => matchesGlob(entry, name)) : names.includes(entry);
  const spellings = new Map<string, string[]>();
  const fitsNow = (entry: string, tool: string): boolean => {
    if (!spellings.has(tool)) spellings.set(tool, spellingsOf(server, tool, style));
    return fits(entry, spellings.get(tool) ?? []);
  };
  const current = new Map<string, boolean>();
  return (entry, tool, orOlder) => {
    if (fitsNow(entry, tool)) return true;
    if (!orOlder) return false;
    if (!current.has(entry))
      current.set(
        entry,
        tools.some((other) => fitsNow(entry, other)),
      );
    return !current.get(entry) && fits(entry, olderSpellingsOf(server, tool, style));
  };
}
