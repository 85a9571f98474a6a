import { type Node, parseTree } from "jsonc-parser";
import { getIn, isRecord, type Json, type JsonObject } from "../model/json.ts";
import { LIMITS } from "../model/limits.ts";
import { type ConfigFile, type Contents, type Fault, type FileId, lineKey, NO_CONTENTS } from "../model/setup.ts";
import { figure } from "../model/words.ts";
import { connectionOf } from "./mcp-connection.ts";
import { packageIndex, packageMap, packageSources } from "./packages.ts";
import { serversKey } from "./pi-mcp-adapter.ts";
import { childShape, meantKey, SHAPES, type Shape } from "./shape.ts";
import { firstSyntaxError, isTooDeep, positionFinder, repairText } from "./syntax.ts";

export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, "");

/** The whole file as Pi reads it, secrets included; `undefined` where Pi rejects it. */
export function parseObject(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(withoutBom(text));
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function publicPart(value: Json, shape: Shape): Json {
  if (typeof shape === "string") return value;
  if (!isRecord(value)) return null;
  const entries = Object.entries(value).flatMap(([key, child]): [string, Json][] => {
    const inner = childShape(shape, key);
    return inner ? [[key, publicPart(child, inner)]] : [];
  });
  return Object.fromEntries(entries);
}

/** Adds what the rules need from the private keys, in a form that reveals none of their values. */
function withSummaries(id: FileId, whole: JsonObject, data: JsonObject): JsonObject {
  const key = serversKey({ data: whole });
  const listed = whole[key];
  if (id.endsWith("mcp") && isRecord(listed)) {
    const servers = Object.entries(listed).map(([name, entry]) => {
      const shown = getIn(data, [key, name]);
      return [name, { ...(isRecord(shown) ? shown : {}), connection: connectionOf(entry) }];
    });
    return { ...data, [key]: Object.fromEntries(servers) };
  }
  if (id.endsWith("settings") && whole.packages !== undefined)
    return { ...data, packages: packageMap(Array.isArray(whole.packages) ? whole.packages : []) };
  return data;
}

function contentsOf(id: FileId, text: string, whole: JsonObject): Contents {
  const position = positionFinder(text);
  const lines = new Map<string, number>();
  const misspelt: Contents["misspelt"] = [];
  const repeated: string[][] = [];
  const walk = (node: Node | undefined, shape: Shape, path: string[]): void => {
    const seen = new Set<string>();
    for (const [index, child] of (node?.children ?? []).entries()) {
      if (node?.type === "array") {
        lines.set(lineKey([...path, index]), position(child.offset).line);
        continue;
      }
      const key = String(child.children?.[0]?.value);
      const inner = childShape(shape, key);
      const meant = meantKey(shape, key);
      if (meant) misspelt.push({ path: [...path, key], meant });
      if (inner && seen.has(key)) repeated.push([...path, key]);
      seen.add(key);
      if (inner || meant) lines.set(lineKey([...path, key]), position(child.offset).line);
      if (inner) walk(child.children?.[1], inner, [...path, key]);
    }
  };
  walk(parseTree(text, [], { allowTrailingComma: true }), SHAPES[id], []);
  const data = withSummaries(id, whole, publicPart(whole, SHAPES[id]) as JsonObject);
  const { packages } = whole;
  for (const source of Array.isArray(packages) ? packageSources({ data }) : []) {
    const line = lines.get(lineKey(["packages", packageIndex(packages as Json[], source)]));
    if (line) lines.set(lineKey(["packages", source]), line);
  }
  return { data, lines: Object.fromEntries(lines), misspelt, repeated };
}

function faultOf(id: FileId, text: string): Fault {
  const repairedText = repairText(text);
  const whole = parseObject(repairedText);
  const repaired = whole && contentsOf(id, repairedText, whole);
  const other = parseObject(`{"":${text}}`) !== undefined;
  const { message, offset } = other
    ? { message: "the file must hold one { } object", offset: 0 }
    : firstSyntaxError(text);
  const linesAsWritten = whole && id.endsWith("mcp") ? contentsOf(id, text, whole).lines : undefined;
  return { kind: "syntax", message, ...positionFinder(text)(offset), repaired, linesAsWritten };
}

/** Reads a config file's text, or `undefined` for a missing file, as Pi would. */
export function parseConfig(id: FileId, path: string, raw: string | undefined): ConfigFile {
  const text = withoutBom(raw ?? "");
  const file = { ...NO_CONTENTS, path, exists: raw !== undefined, readOnly: false, bom: text !== (raw ?? "") };
  if (raw === undefined || (raw === "" && id.endsWith("settings"))) return file;
  if (isTooDeep(text)) {
    return { ...file, fault: { kind: "limit", message: `it nests more than ${LIMITS.nesting} levels deep` } };
  }
  const whole = parseObject(raw);
  if (!whole) return { ...file, fault: faultOf(id, text) };
  const contents = contentsOf(id, text, whole);
  if (Object.keys(contents.lines).length > LIMITS.entries) {
    return {
      ...file,
      fault: { kind: "limit", message: `it has more than ${figure(LIMITS.entries)} entries about tools` },
    };
  }
  return { ...file, ...contents };
}
