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

/** A copy with `change` applied to every string, keys included. */
export function mapStrings<T>(value: T, change: (text: string) => string): T {
  if (typeof value === "string") return change(value) as T;
  if (Array.isArray(value)) return value.map((entry) => mapStrings(entry, change)) as T;
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [change(key), mapStrings(entry, change)])) as T;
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
