// Messages mark names as `code`. The page and the terminal each style that, and treat the rest as plain text.

/** With commas between thousands. `toLocaleString` is too slow for every row of every frame. */
export const figure = (amount: number): string => String(amount).replace(/\B(?=(\d{3})+$)/g, ",");

export function count(amount: number, noun: string): string {
  return `${figure(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** "`a`, `b` and 3 more" */
export function listNames(names: readonly string[], most = 4): string {
  const shown = names.slice(0, names.length > most + 1 ? most : undefined).map((name) => `\`${name}\``);
  const last = names.length > shown.length ? `${names.length - shown.length} more` : shown.pop();
  return shown.length > 0 ? `${shown.join(", ")} and ${last}` : (last ?? "nothing");
}

export function withoutHome(text: string, home: string): string {
  if (home.length < 2) return text;
  return text === home ? "~" : text.replaceAll(`${home}/`, "~/").replaceAll(`${home}\\`, "~\\");
}

export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

/** Text from strangers, made safe for a terminal: no escape sequence, and nothing that reorders a line. */
export function plainText(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, "\uFFFD");
}

/** When a saved edit takes hold in a Pi that is already open. */
export function whenEditsApply(resumeKeepsTools: boolean): string {
  const resumed = resumeKeepsTools
    ? "A resumed session keeps the tools that it had."
    : "A resumed session gets it too.";
  return `A new Pi, or \`/new\`, gets all of this. \`/reload\` adds tools, but removes none that \`defaultTools\` dropped. ${resumed}`;
}
