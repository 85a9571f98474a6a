// Cuts the text of a request into parts, and finds what each is there for.

import type { Composition } from "../layers/compose.ts";
import { promptLines } from "../layers/cost.ts";
import type { Catalog } from "../model/catalog.ts";
import { extensionLabel } from "../model/catalog.ts";
import { sameJson } from "../model/json.ts";
import type { PromptBlock } from "../model/prompt.ts";

/** What the probe saw go into the prompt. It holds the user's text, so it stays on the server. */
export interface PromptOrigins {
  instructions: { name: string; file?: string; content: string }[];
  /** The lines that each extension's handlers added, by the extension's path. */
  added: [extension: string, lines: string[]][];
}

export type Owner = { tool: string } | { skill: string } | PromptBlock;

export interface OwnedText {
  text: string;
  owner: Owner;
}

export const PI_TEXT: PromptBlock = { kind: "pi", name: "Pi's own text" };
const SKILLS_HEADING: PromptBlock = { kind: "pi", name: "Skills heading", headsSkills: true };
const UNATTRIBUTED: PromptBlock = { kind: "extension", name: "Unattributed" };
const OWN_SECTIONS = ["tools", "rules", "docs", "addendum", "project_context", "model", "cwd"];

/** A line as it is compared with what an extension wrote, which Pi may have made an item of a list. */
export const bareLine = (line: string): string => line.trim().replace(/^- /, "");

const xml = (text: string): string =>
  text.replace(/[&<>"']/g, (sign) => `&${{ "&": "amp", "<": "lt", ">": "gt", '"': "quot" }[sign] ?? "apos"};`);

function extensionLines({ extensions }: Catalog, { added }: PromptOrigins, isMessage?: true): Map<string, PromptBlock> {
  const owners = new Map<string, PromptBlock>();
  for (const [file, lines] of added) {
    const extension = extensions.find(({ path }) => path === file);
    if (!extension) continue;
    const block: PromptBlock = { kind: "extension", name: extensionLabel(extension), file, isMessage };
    for (const line of lines) if (!owners.has(line)) owners.set(line, block);
  }
  return owners;
}

/** A text in lines, each of which gets the first owner that claims it. */
class Claims {
  readonly lines: string[];
  readonly owners: (Owner | undefined)[];
  readonly #text: string;
  readonly #starts: number[] = [];

  constructor(text: string) {
    this.#text = text;
    this.lines = text === "" ? [] : text.split(/(?<=\n)/);
    this.owners = this.lines.map(() => undefined);
    let start = 0;
    for (const line of this.lines) {
      this.#starts.push(start);
      start += line.length;
    }
  }

  /** Claims the first place that has this text in whole lines and no owner yet. */
  claim(piece: string, owner: Owner): boolean {
    const text = this.#text;
    for (let at = piece ? text.indexOf(piece) : -1; at >= 0; at = text.indexOf(piece, at + 1)) {
      const first = this.#starts.indexOf(at);
      const isWhole = first >= 0 && (piece.endsWith("\n") || (text[at + piece.length] ?? "\n") === "\n");
      if (!isWhole || this.owners[first]) continue;
      for (let line = first; (this.#starts[line] ?? Infinity) < at + piece.length; line++) this.owners[line] ??= owner;
      return true;
    }
    return false;
  }

  /** An empty line goes with the text before it. */
  parts(otherwise: Owner): OwnedText[] {
    const parts: OwnedText[] = [];
    for (const [index, text] of this.lines.entries()) {
      const last = parts.at(-1);
      const owner = this.owners[index] ?? (text.trim() === "" && last ? last.owner : otherwise);
      if (last && sameJson(last.owner, owner)) last.text += text;
      else parts.push({ text, owner });
    }
    return parts;
  }
}

function claimSkills(claims: Claims, prompt: string, { skills = [] }: Catalog): void {
  const byLocation = new Map(skills.map((skill) => [xml(skill.path), skill.path]));
  for (const [entry, location = ""] of prompt.matchAll(
    /^ *<skill>\n[\s\S]*?<location>(.*)<\/location>\n *<\/skill>$/gm,
  )) {
    const skill = byLocation.get(location);
    if (skill) claims.claim(entry, { skill });
  }
}

/** In the `codemode` section, each heading starts the declaration of a tool that scripts can call. */
function scriptOwner(line: string, before: Owner | undefined, { tools }: Composition): Owner {
  const heading = /^### `([^`]+)`(?: \(`([^`]+)`\))?$/.exec(line);
  const tool = heading?.[2] ?? heading?.[1];
  if (tool && tools.has(tool)) return { tool };
  return !before || tool || /^(Tools|Namespaces of tools) scripts can call|^<\/codemode>$/.test(line)
    ? { tool: "codemode" }
    : before;
}

function claimSections(claims: Claims, composition: Composition, added: Map<string, PromptBlock>): void {
  let section: string | undefined;
  let inScripts: Owner | undefined;
  for (const [index, whole] of claims.lines.entries()) {
    if (claims.owners[index]) continue;
    const line = whole.trimEnd();
    section ??= /^<([a-z][\w-]*)>$/.exec(line)?.[1];
    if (section === "codemode" && composition.tools.has(section)) {
      inScripts = scriptOwner(line, inScripts, composition);
      claims.owners[index] = inScripts;
    } else if (added.has(bareLine(line))) claims.owners[index] = added.get(bareLine(line));
    else if (section === "skills") claims.owners[index] = SKILLS_HEADING;
    else if (section && line && !OWN_SECTIONS.includes(section))
      claims.owners[index] = { kind: "pi", name: `Pi's ${section} section` };
    if (line === `</${section}>`) section = undefined;
  }
}

/** The parts join to the whole. */
export function splitPrompt(prompt: string, composition: Composition, origins: PromptOrigins): OwnedText[] {
  const { catalog } = composition.run;
  const claims = new Claims(prompt);
  for (const { name, file, content } of origins.instructions) {
    const owner: Owner = { kind: "instructions", name, file };
    const wrapped = `<project_instructions path="${file}">\n${content}\n</project_instructions>`;
    if (claims.claim(wrapped, owner) || claims.claim(content, owner)) continue;
    // An extension has edited it, and the lines that are left are still the file's.
    for (const line of content.split("\n")) if (line.trim()) claims.claim(line, owner);
  }
  claimSkills(claims, prompt, catalog);
  for (const { name, state, registration } of composition.tools.values()) {
    if (state === "declared") for (const line of promptLines(registration.tool)) claims.claim(line, { tool: name });
  }
  claimSections(claims, composition, extensionLines(catalog, origins));
  return claims.parts(PI_TEXT);
}

/** Whatever comes before the user's first words is some extension's. */
export function splitMessages(messages: string, catalog: Catalog, origins: PromptOrigins): OwnedText[] {
  const claims = new Claims(messages);
  const added = extensionLines(catalog, origins, true);
  for (const [index, line] of claims.lines.entries()) claims.owners[index] = added.get(bareLine(line));
  return claims.parts({ ...UNATTRIBUTED, isMessage: true });
}
