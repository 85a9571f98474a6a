import { type Node, parseTree } from "jsonc-parser";
import { isRecord, type Json, type JsonObject } from "../model/json.ts";
import type { FileId } from "../model/setup.ts";
import { withoutBom } from "./parse.ts";
import { childShape, SHAPES, type Shape } from "./shape.ts";
import { tokensOf } from "./syntax.ts";

/** The text with each private key, private value and comment replaced by "…". Lines keep their numbers. */
export function maskText(id: FileId, raw: string): string {
  const text = withoutBom(raw);
  const shown = new Set<number>();
  const walk = (node: Node | undefined, shape: Shape): void => {
    if (!node || (typeof shape === "object" && node.type !== "object")) return;
    shown.add(node.offset);
    for (const child of node.children ?? []) {
      const inner = node.type === "object" ? childShape(shape, String(child.children?.[0]?.value)) : shape;
      if (!inner) continue;
      shown.add(child.offset);
      walk(child.type === "property" ? child.children?.[1] : child, inner);
    }
  };
  walk(parseTree(text, [], { allowTrailingComma: true }), SHAPES[id]);
  return tokensOf(text)
    .map(({ kind, text: piece, offset }) => {
      if (kind === "comment") return piece.replace(/[^\r\n]+/g, "// …");
      return kind === "value" && !shown.has(offset) ? "…" : piece;
    })
    .join("");
}

/** A loop, since a file may nest too deeply to recurse. */
export function stringsUnder(value: Json | undefined): string[] {
  const values = [value];
  for (const one of values) {
    if (typeof one === "object" && one !== null) for (const inner of Object.values(one)) values.push(inner);
  }
  return values.filter((one) => typeof one === "string");
}

/** The values in an `mcp.json` that may be credentials, and the parts of them that a server may echo. */
export function secretsIn(mcp: JsonObject): string[] {
  const entries = Object.values(isRecord(mcp.mcpServers) ? mcp.mcpServers : {}).filter(isRecord);
  return entries.flatMap(({ env, headers, oauth, args, url }) => {
    const address = typeof url === "string" && URL.canParse(url) ? new URL(url) : undefined;
    const parts = address ? [address.password, address.pathname, ...address.searchParams.values()] : [];
    const values = stringsUnder([env ?? null, headers ?? null, oauth ?? null, args ?? null]);
    return [...values, ...values.map((value) => value.replace(/^(Bearer |Basic |--?[\w-]+=)/, "")), ...parts];
  });
}
