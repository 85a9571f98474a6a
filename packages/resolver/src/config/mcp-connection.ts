import { getIn, isRecord, type Json, type JsonObject } from "../model/json.ts";
import { isEditable } from "./shape.ts";

/** What the rules need to know about the private half of an `mcp.json` entry. */
export type Connection = {
  /** An entry with no `command`, `url` or `type` overrides the user's server of that name. */
  kind: "stdio" | "http" | "override";
  /** Why Pi skips the entry. It quotes no value. */
  fault?: string;
  /** An override has keys that are not shown, which it may not have. */
  privateKeys?: boolean;
  providerAuth?: boolean;
};

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

const isText = (value: Json | undefined): value is string => typeof value === "string";
const isTextMap = (value: Json): boolean => isRecord(value) && Object.values(value).every(isText);

type Check = [key: string, valid: (value: Json) => boolean, expected: string];

const COMMON: Check[] = [
  ["description", isText, "text"],
  ["timeout", (value) => typeof value === "number" && value > 0, "a number of seconds above 0"],
  ["protocol", (value) => isText(value) && /^(auto|\d{4}-\d\d-\d\d)$/.test(value), '"auto" or a protocol date'],
];
const STDIO: Check[] = [
  ["args", (value) => Array.isArray(value) && value.every(isText), "a list of strings"],
  ["env", isTextMap, "an object of strings"],
  ["cwd", isText, "text"],
];
const HTTP: Check[] = [
  [
    "url",
    (value) => URL.canParse(String(value)) && /^https?:$/.test(new URL(String(value)).protocol),
    "an http or https address",
  ],
  ["headers", isTextMap, "an object of strings"],
  ["oauth", isRecord, "an object"],
  ["auth", (value) => isRecord(value) && isText(value.provider) && value.provider !== "", "an object with a provider"],
];

function firstFault(entry: JsonObject, checks: Check[]): string | undefined {
  const failed = [...COMMON, ...checks].find(([key, valid]) => entry[key] !== undefined && !valid(entry[key]));
  return failed && `\`${failed[0]}\` must be ${failed[2]}`;
}

function httpFault(entry: JsonObject, url: string): string | undefined {
  const fault = firstFault(entry, HTTP);
  if (fault || entry.auth === undefined) return fault;
  const { protocol, hostname } = new URL(url);
  return protocol === "https:" || LOOPBACK.includes(hostname)
    ? undefined
    : "`auth` needs an https or localhost address";
}

/**
 * The variables that Pi fills into an entry. A `$` in the middle of a word may be part of a password, and the name
 * after it the rest of that password, so only `${NAME}` counts, and a `$NAME` in capitals that is a word of its own.
 */
export function variablesOf(entry: Json | undefined): string[] {
  const maps = [getIn(entry, ["env"]), getIn(entry, ["headers"])].filter(isRecord);
  const values = [...maps.flatMap((map) => Object.values(map)), getIn(entry, ["oauth", "clientSecret"])];
  const templates = values.filter(isText).filter((value) => !value.startsWith("!"));
  const references = templates.flatMap((template) => [
    ...template.matchAll(/\$\$|\$\{([A-Za-z_]\w*)\}|(?<!\S)\$([A-Z_][A-Z\d_]*)(?![^\s/])/g),
  ]);
  return [...new Set(references.flatMap(([, braced, bare]) => braced ?? bare ?? []))];
}

export function connectionOf(entry: Json): Connection {
  if (!isRecord(entry)) return { kind: "stdio", fault: "it must be an object" };
  const { type, url, command } = entry;
  if (type === undefined && url === undefined && command === undefined) {
    const privateKeys = Object.keys(entry).some((key) => !isEditable("project-mcp", ["mcpServers", "", key]));
    return { kind: "override", privateKeys };
  }
  if (type === "sse")
    return { kind: "http", fault: "Pi has no `sse` transport; use the server's streamable HTTP address" };
  if (isText(url) && (type === undefined || type === "http" || type === "streamable-http")) {
    return { kind: "http", fault: httpFault(entry, url), providerAuth: Boolean(entry.auth) };
  }
  if (isText(command) && (type === undefined || type === "stdio")) {
    return { kind: "stdio", fault: firstFault(entry, STDIO) };
  }
  return { kind: "stdio", fault: "it needs a `command` or a `url`, with a `type` that fits" };
}
