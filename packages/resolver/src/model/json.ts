import { LIMITS } from "./limits.ts";
export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };
export type Path = readonly string[];

export function isRecord(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reads own keys only, so that a tool or server named `constructor` is a name like any other. */
export function getIn(data: Json | undefined, path: Path): Json | undefined {
  let value = data;
  for (const key of path) value = isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  return value;
}

/** A copy with the value at `path`. `undefined` removes the key, and each parent that this leaves empty. */
export function setIn(data: JsonObject, path: Path, value: Json | undefined): JsonObject {
  const [key, ...rest] = path;
  if (key === undefined || (value === undefined && getIn(data, path) === undefined)) return data;
  let next = value;
  if (rest.length > 0) {
    const child = getIn(data, [key]);
    const changed = setIn(isRecord(child) ? child : {}, rest, value);
    next = Object.keys(changed).length > 0 ? changed : undefined;
  }
  if (next !== undefined) return { ...data, [key]: next };
  return Object.fromEntries(Object.entries(data).filter(([other]) => other !== key));
}

/** Key order counts, as it does among the patterns of `toolExposure`. */
export function sameJson(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

export function stringsIn(value: Json | undefined): string[] {
  return Array.isArray(value) ? value.filter((entry) => typeof entry === "string") : [];
}

/** `change` applied to every string, keys included. Whatever stays the same is shared, and not copied. */
export function mapStrings<T>(value: T, change: (text: string) => string): T {
  if (typeof value === "string") return change(value) as T;
  if (typeof value !== "object" || value === null) return value;
  let changed: [string, unknown][] | undefined;
  const keys = Object.keys(value);
  for (const [index, key] of keys.entries()) {
    const inner = value[key as keyof T];
    const newKey = Array.isArray(value) ? key : change(key);
    const newInner = mapStrings(inner, change);
    if (newKey !== key || newInner !== inner) changed ??= Object.entries(value).slice(0, index);
    changed?.push([newKey, newInner]);
  }
  if (!changed) return value;
  return (Array.isArray(value) ? changed.map(([, inner]) => inner) : Object.fromEntries(changed)) as T;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Checked before a stranger's value goes to any code that recurses. */
export function nestsTooDeep(value: unknown, levels: number = LIMITS.nesting): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsTooDeep(inner, levels - 1));
}
