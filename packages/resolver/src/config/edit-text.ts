import { type Node, parseTree } from "jsonc-parser";
import { getIn, isRecord, type Json, type Path, setIn } from "../model/json.ts";

export interface Style {
  newline: string;
  /** One level of indentation; empty in a file that is one line. */
  unit: string;
}

const end = (node: Node): number => node.offset + node.length;
const splice = (text: string, from: number, to: number, piece: string): string =>
  text.slice(0, from) + piece + text.slice(to);

/** Pi reads the last of two equal keys. */
export function propertyOf(object: Node, key: string): Node | undefined {
  return object.children?.findLast((property) => property.children?.[0]?.value === key);
}

export function styleOf(text: string, root: Node): Style {
  const oneLine = Boolean(root.children?.length) && !/[\r\n]/.test(text.slice(root.offset, end(root)));
  const unit = oneLine ? "" : (/[\r\n]([ \t]+)"/.exec(text)?.[1] ?? "  ");
  return { newline: /\r\n?|\n/.exec(text)?.[0] ?? "\n", unit };
}

export function indentAt(text: string, offset: number): string {
  const start = Math.max(text.lastIndexOf("\n", offset), text.lastIndexOf("\r", offset)) + 1;
  return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? "";
}

/** Objects get a line for each key. A list stays on one line, unless it is long or replaces one that did not. */
export function print(value: Json, style: Style, indent: string, tall = false): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = indent + style.unit;
  const [open, close, items] = Array.isArray(value)
    ? ["[", "]", value.map((item) => print(item, style, inner))]
    : ["{", "}", Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${print(item, style, inner)}`)];
  const flat = open + items.join(", ") + close;
  if (!style.unit || items.length === 0 || (Array.isArray(value) && !tall && flat.length <= 80)) return flat;
  return open + items.map((item) => style.newline + inner + item).join(",") + style.newline + indent + close;
}

function remove(text: string, object: Node, property: Node): string {
  const siblings = object.children ?? [];
  const index = siblings.indexOf(property);
  const [before, after] = [siblings[index - 1], siblings[index + 1]];
  if (after) return splice(text, property.offset, after.offset, "");
  if (before) return splice(text, end(before), end(property), "");
  return splice(text, object.offset + 1, end(object) - 1, "");
}

function insert(text: string, object: Node, key: string, value: Json, style: Style): string {
  const last = object.children?.at(-1);
  if (!last)
    return splice(text, object.offset, end(object), print({ [key]: value }, style, indentAt(text, object.offset)));
  const previous = object.children?.at(-2);
  const gap = text.slice(previous ? end(previous) : object.offset + 1, last.offset).replace(",", "");
  const printed = print(value, /[\r\n]/.test(gap) ? style : { ...style, unit: "" }, indentAt(text, last.offset));
  return splice(text, end(last), end(last), `,${gap || " "}${JSON.stringify(key)}: ${printed}`);
}

/** Does to the text of a valid JSON object what `setIn` does to its data, and keeps every other byte. */
export function editText(text: string, path: Path, value: Json | undefined): string {
  const data = JSON.parse(text);
  const wanted = setIn(data, path, value);
  const root = parseTree(text);
  if (!root || wanted === data) return text;
  const style = styleOf(text, root);

  let object = root;
  for (const [depth, key] of path.entries()) {
    const next = getIn(wanted, path.slice(0, depth + 1));
    const property = propertyOf(object, key);
    const old = property?.children?.[1];
    if (!property || !old) return next === undefined ? text : insert(text, object, key, next, style);
    if (next === undefined) return removeAll(text, path.slice(0, depth), key);
    if (depth === path.length - 1 || old.type !== "object" || !isRecord(next)) {
      const tall = /[\r\n]/.test(text.slice(old.offset, end(old)));
      return splice(text, old.offset, end(old), print(next, style, indentAt(text, property.offset), tall));
    }
    object = old;
  }
  return text;
}

/** Removes every copy of the key, since an earlier one would take the place of the last. */
function removeAll(text: string, parent: Path, key: string): string {
  let object = parseTree(text);
  for (const step of parent) object = object && propertyOf(object, step)?.children?.[1];
  const property = object && propertyOf(object, key);
  return object && property ? removeAll(remove(text, object, property), parent, key) : text;
}

/** Replaces or removes one item of a top-level list, or adds one past its end, and keeps every other byte. */
export function editItem(text: string, key: string, index: number, value: Json | undefined): string {
  const root = parseTree(text);
  const list = root && propertyOf(root, key)?.children?.[1];
  const items = list?.type === "array" ? (list.children ?? []) : [];
  const [item, last] = [items[index], items.at(-1)];
  if (!root || !list || !last) return editText(text, [key], value === undefined ? undefined : [value]);
  if (value === undefined) {
    if (!item) return text;
    return items.length === 1 ? editText(text, [key], undefined) : remove(text, list, item);
  }
  const gap = text.slice(list.offset + 1, items[0]?.offset);
  const style = /[\r\n]/.test(gap) ? styleOf(text, root) : { newline: "", unit: "" };
  const printed = print(value, style, indentAt(text, (item ?? last).offset));
  return item
    ? splice(text, item.offset, end(item), printed)
    : splice(text, end(last), end(last), `,${gap || " "}${printed}`);
}
