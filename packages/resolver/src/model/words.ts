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

export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}
