// Edits JSON that has comments or trailing commas. No comment is lost, even one inside a value that goes.

import { type Node, parseTree } from "jsonc-parser";
import { getIn, isRecord, type Json, type Path, setIn } from "../model/json.ts";
import { indentAt, print, propertyOf, type Style, styleOf } from "./edit-text.ts";
import { repairText, type Token, tokensOf } from "./syntax.ts";

const treeOf = (text: string): Node | undefined => parseTree(text, [], { allowTrailingComma: true });
const end = (node: Node): number => node.offset + node.length;
const isSolid = ({ kind }: Token): boolean => kind !== "space" && kind !== "comment";

/** The comments inside a node, each ending its line. */
function commentsIn(text: string, node: Node, { newline }: Style): string {
  const comments = tokensOf(text.slice(node.offset, end(node))).filter(({ kind }) => kind === "comment");
  return comments.map((comment) => comment.text + newline + indentAt(text, node.offset)).join("");
}

function remove(text: string, property: Node, style: Style): string {
  const solid = tokensOf(text).filter(isSolid);
  const next = solid.find(({ offset }) => offset >= end(property));
  const previous = solid.findLast(({ offset }) => offset < property.offset);
  let before = text.slice(0, property.offset);
  let after = text.slice(end(property));
  if (next?.text === ",") after = text.slice(end(property), next.offset) + text.slice(next.offset + 1);
  else if (previous?.text === ",") before = before.slice(0, previous.offset) + before.slice(previous.offset + 1);
  before += commentsIn(text, property, style);
  // A line that is left empty goes too.
  if (/^[ \t]*[\r\n]/.test(after)) return before.replace(/(\r\n?|\n)?[ \t]*$/, "") + after;
  return before.replace(/(?<=\S) $/, "") + after;
}

/** The new key comes after the comments at the object's end, which are about what is there already. */
function insert(text: string, object: Node, key: string, value: Json, style: Style): string {
  const last = object.children?.at(-1);
  const from = last ? end(last) : object.offset + 1;
  const tail = text.slice(from, end(object) - 1);
  const hasComma = tokensOf(tail).some(isSolid);
  const kept = tail.trimEnd();
  const isTall = /[\r\n]/.test(tail);
  const indent = last ? indentAt(text, last.offset) : indentAt(text, object.offset) + style.unit;
  const printed = `${JSON.stringify(key)}: ${print(value, isTall ? style : { ...style, unit: "" }, indent)}`;
  const added = (isTall ? style.newline + indent : " ") + printed + (hasComma ? "," : "");
  return text.slice(0, from) + (last && !hasComma ? "," : "") + kept + added + text.slice(from + kept.length);
}

/** Does to the text what `setIn` does to its data. */
export function editCommented(text: string, path: Path, value: Json | undefined): string {
  const data = JSON.parse(repairText(text));
  const wanted = setIn(data, path, value);
  const root = treeOf(text);
  if (wanted === data) return text;
  if (!root) return editCommented(`${text}\n{\n}\n`, path, value);
  const style = styleOf(text, root);

  let object = root;
  for (const [depth, key] of path.entries()) {
    const next = getIn(wanted, path.slice(0, depth + 1));
    const property = propertyOf(object, key);
    const old = property?.children?.[1];
    if (!property || !old) return next === undefined ? text : insert(text, object, key, next, style);
    // An earlier copy of the key would take the place of this one.
    if (next === undefined) return editCommented(remove(text, property, style), path.slice(0, depth + 1), undefined);
    if (depth === path.length - 1 || old.type !== "object" || !isRecord(next)) {
      const printed = print(next, style, indentAt(text, property.offset));
      const upToValue = text.slice(property.offset, old.offset);
      return text.slice(0, property.offset) + commentsIn(text, old, style) + upToValue + printed + text.slice(end(old));
    }
    object = old;
  }
  return text;
}
