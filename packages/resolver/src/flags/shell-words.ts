/** Splits a line as a POSIX shell would, but expands nothing: `*` and `$NAME` stay as they are. */
export function shellWords(line: string): { words: string[]; error?: string } {
  const piece = /(\s+|\\\r?\n)|'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|([^\s'"\\|&;<>]+)/sy;
  const words: string[] = [];
  let open = false;
  while (piece.lastIndex < line.length) {
    const next = line[piece.lastIndex] ?? "";
    const match = piece.exec(line);
    if (!match) {
      if (next === "\\") return { words, error: "The line ends in a backslash." };
      if ("'\"".includes(next)) return { words, error: `A closing ${next} is missing.` };
      return { words, error: `\`${next}\` belongs to the shell. Give the \`pi\` command alone.` };
    }
    const [, space, single, double, escaped, bare] = match;
    if (space !== undefined) {
      open &&= space.startsWith("\\");
      continue;
    }
    const text = single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? escaped ?? bare ?? "";
    words.push(open ? words.pop() + text : text);
    open = true;
  }
  return { words };
}

export function shellQuote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
