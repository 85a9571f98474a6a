import { type Node, parseTree } from "jsonc-parser";
import { publicSource } from "../model/catalog.ts";
import type { FileId } from "../model/setup.ts";
import { RESOURCE_KINDS } from "./packages.ts";
import { withoutBom } from "./parse.ts";
import { childShape, SHAPES, type Shape } from "./shape.ts";
import { tokensOf } from "./syntax.ts";

/** The text with each private key, private value and comment replaced by "…". Lines keep their numbers. */
export function maskText(id: FileId, raw: string): string {
  const text = withoutBom(raw);
  const shown = new Set<number>();
  const showPackage = (node: Node): void => {
    const isPublic = (value: Node | undefined): boolean =>
      value?.type === "string" && publicSource(value.value) === value.value;
    if (isPublic(node)) shown.add(node.offset);
    for (const property of node.type === "object" ? (node.children ?? []) : []) {
      const [key, value] = property.children ?? [];
      if (!value || ![...RESOURCE_KINDS, "source", "autoload"].includes(key?.value)) continue;
      shown.add(property.offset);
      if (key?.value !== "source" || isPublic(value)) walk(value, "read");
    }
  };
  const walk = (node: Node | undefined, shape: Shape): void => {
    if (!node || (typeof shape === "object" && node.type !== "object")) return;
    shown.add(node.offset);
    for (const child of node.children ?? []) {
      const inner = node.type === "object" ? childShape(shape, String(child.children?.[0]?.value)) : shape;
      if (!inner) continue;
      shown.add(child.offset);
      const [key, value] = child.children ?? [];
      if (shape === SHAPES[id] && key?.value === "packages" && id.endsWith("settings"))
        value?.children?.forEach(showPackage);
      else walk(child.type === "property" ? child.children?.[1] : child, inner);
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
