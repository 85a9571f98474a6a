// Where the config files hold values that may be credentials.
import { parse } from "jsonc-parser";
import { isRecord, type Json, type JsonObject } from "../model/json.ts";
import { withoutBom } from "./parse.ts";
import type { Named } from "./secret-parts.ts";
import { isTooDeep } from "./syntax.ts";

/** As much as can be read of a file with comments or mistakes. Others may accept a file that Pi rejects. */
export function parseLeniently(text: string): JsonObject {
  const value: unknown = isTooDeep(text) ? undefined : parse(withoutBom(text));
  return isRecord(value) ? value : {};
}

/** Every string, under its key. In a list, a flag names the word after it. */
export function namedStrings(value: Json | undefined, name = ""): Named[] {
  if (typeof value === "string") return [[name, value]];
  if (isRecord(value)) return Object.entries(value).flatMap(([key, inner]) => namedStrings(inner, key));
  if (!Array.isArray(value)) return [];
  return value.flatMap((inner, index) => {
    const before = String(value[index - 1]);
    return namedStrings(inner, /^--?[\w-]+$/.test(before) && !String(inner).startsWith("-") ? before : "");
  });
}

function under(value: Json | undefined, keys: RegExp): Named[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    keys.test(key) ? namedStrings(inner, key) : under(inner, keys),
  );
}

const SERVER_LISTS = ["mcpServers", "mcp-servers", "mcp_servers", "servers", "mcp"];
const CONNECTION =
  /^(command|args|env|environment|url|serverUrl|(http_)?headers|oauth|bearerToken|requestHeadersCommand)$/;

/** How each server of an `mcp.json`, or of another program's file like it, is started or reached. */
export function serverValues(file: JsonObject): Named[] {
  return SERVER_LISTS.flatMap((list) => Object.values(isRecord(file[list]) ? file[list] : {})).flatMap((entry) =>
    under(entry, CONNECTION),
  );
}

export function modelValues(models: JsonObject): Named[] {
  return under(models, /^(apiKey|headers|baseUrl)$/);
}

/** `access` and `refresh` hold the tokens of a sign-in. */
export function authValues(auth: JsonObject): Named[] {
  return namedStrings(auth).flatMap(([name, value]): Named[] =>
    name === "type" ? [] : [[/^(access|refresh)$/.test(name) ? "token" : name, value]],
  );
}
