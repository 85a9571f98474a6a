// Which parts of a private value may be a credential, since a description or an error can repeat one part alone.
import { isCredentialName } from "../model/credential-name.ts";

/** A private value, with the key, flag or variable that holds it. */
export type Named = [name: string, value: string];

export interface Secret {
  text: string;
  /** Its place says that it is a credential. Otherwise it merely does not read as words. */
  certain: boolean;
}

export interface Surroundings {
  env: Record<string, string | undefined>;
  /** Paths in these folders are no secret. */
  folders: string[];
}

/** Shorter values are words and numbers, and masking them would garble everything. */
const SHORTEST = 8;
/** For a credential that mixes letters with other characters. */
const SHORTEST_MIXED = 6;
/** Only so much of a value is taken apart, which bounds the work that a hostile file can cause. */
const LONGEST_SPLIT = 8192;

const VARIABLE = /\$\{(\w+)\}|\$env:(\w+)|\{env:(\w+)\}|\$([A-Z_][A-Z\d_]*)\b/g;
const ASSIGNMENT = /(?<![\w.-])([\w.-]+)["']?\s{0,8}[=:]\s{0,8}(?=("[^"]*"|'[^']*'|[^\s"'&;,#]{1,2048}))/g;
const FLAG_WITH_VALUE = /(?<!\S)(--?[\w-]+)\s+(?=("[^"]*"|'[^']*'|[^\s-]\S*))/g;
const SCHEME_WITH_TOKEN = /\b(Bearer|Basic|Token) +([^\s"',]+)/gi;
const LOGIN = /(?<![\w+.-])([\w+.-]+):\/\/([^\s:/]*):(?!\d+\/)(\S+)@/g;
const SCOPED_PACKAGE = /(?<![^\s=:])@[a-z][\w.-]*\/[a-z][\w.-]*(@[\w.^~-]+)?/g;
const WORD = /^([A-Z]?[a-z]{1,14}\d?|[A-Z]{1,5}|\d{1,5}|\w{0,3})$/;

/** A word or two, or more of them as a flag, a sentence, a path, a host or an MCP server's name. */
function readsAsWords(text: string): boolean {
  const words = text.split(/[^A-Za-z\d]+/).filter(Boolean);
  const isPhrase = words.length <= 2 || /^-|[\s./\\]|\b(mcp|server)\b/.test(text);
  return isPhrase && words.every((word) => WORD.test(word)) && !/secret|[+!]\w|\w[!$%*^]/i.test(text);
}

function attempt(convert: (text: string) => string, text: string): string {
  try {
    return convert(text);
  } catch {
    return text;
  }
}

const unquoted = (text: string): string => text.replace(/^(["'])(.*)\1$/s, "$2");

/** What follows a credential's name, an authorization scheme, or the user in an address. */
function credentialsIn(text: string): string[] {
  const named = [...text.matchAll(ASSIGNMENT), ...text.matchAll(FLAG_WITH_VALUE)].flatMap(
    ([, name = "", value = ""]) =>
      isCredentialName(name) && !/^(Bearer|Basic|Token)$/i.test(value) ? [unquoted(value)] : [],
  );
  const tokens = [...text.matchAll(SCHEME_WITH_TOKEN)].flatMap(([, scheme = "", token = ""]) => {
    if (/bearer/i.test(scheme)) return [token];
    // The other two are ordinary words as well.
    if (readsAsWords(token)) return [];
    return /basic/i.test(scheme) ? [token, attempt(atob, token).replace(/^[^:]*:/, "")] : [token];
  });
  // `postgres://postgres:postgres@…` must not hide that word everywhere.
  const passwords = [...text.matchAll(LOGIN)].flatMap(([, scheme = "", user, password = ""]) =>
    password === user || scheme.startsWith(password) ? [] : [password],
  );
  return [...named, ...tokens, ...passwords];
}

/** The text cut coarsely and finely, since a token may itself hold `/` or `=`. Names are left out. */
function piecesOf(text: string): string[] {
  const values = [...text.matchAll(ASSIGNMENT)].flatMap(([, , value = ""]) =>
    /^\/\/|^=*$/.test(value) ? [] : [unquoted(value)],
  );
  const unnamed = text.replace(/(?<![\w.-])[\w.-]+=(?=[^=\s])|^[\w-]+:(?!\/\/)/g, " ");
  return [...values, ...unnamed.split(/[\s"']+/), ...unnamed.split(/[\s"'`,;&?#=:@/\\|{}()[\]<>]+/)];
}

/** The ways in which a program may print the text. */
function spellingsOf(text: string): string[] {
  const decoded = attempt(decodeURIComponent, text);
  return [text, decoded, attempt(encodeURIComponent, decoded), JSON.stringify(text).slice(1, -1)];
}

function isLongEnough({ text, certain }: Secret): boolean {
  const isMixed = /[a-z]/i.test(text) && /[^a-z]/i.test(text);
  return text.length >= (certain && isMixed ? SHORTEST_MIXED : SHORTEST);
}

function withoutPaths(text: string, folders: string[]): string {
  const marked = folders.reduce((rest, folder) => rest.replaceAll(folder, "\0"), text);
  return marked.replace(/(\0|(?<!\S)(~|\.\.?)\/)[^\s"',;:?=&]*/g, " ").trim();
}

/** The values and the parts of them that may be credentials, in each spelling. Variables are filled in. */
export function secretParts(values: Named[], { env, folders }: Surroundings): Secret[] {
  const variables = new Set([...Object.keys(env), ...values.map(([name]) => name)]);
  const roots = folders.filter((folder) => folder.length > 1).sort((a, b) => b.length - a.length);
  const fill = (text: string): string =>
    text.replace(VARIABLE, (_all, ...names: (string | undefined)[]) => env[names.find(Boolean) ?? ""] ?? "");
  const isDoubtful = (text: string): boolean => !variables.has(text) && !readsAsWords(text);

  return values.flatMap(([name, raw]) => {
    const value = fill(raw);
    const rest = withoutPaths(value.slice(0, LONGEST_SPLIT), roots).replace(SCOPED_PACKAGE, "");
    const isCredential = isCredentialName(name) && rest !== "" && !Object.hasOwn(env, value);
    // A `$` in a password is not always a variable.
    const whole = /\$\{|env:|^\$/.test(raw) ? [value] : [value, raw];
    const certain = [...(isCredential ? whole : []), ...credentialsIn(rest)];
    const doubtful = [...(isDoubtful(rest) ? [value] : []), ...piecesOf(rest).filter(isDoubtful)];
    return [...certain.map((text) => ({ text, certain: true })), ...doubtful.map((text) => ({ text, certain: false }))]
      .filter(isLongEnough)
      .flatMap((secret) => [...new Set(spellingsOf(secret.text))].map((text) => ({ ...secret, text })))
      .filter(isLongEnough);
  });
}
