// Paths as Pi's settings spell them. The browser has no path module.

export const slashed = (path: string): string => path.replaceAll("\\", "/");

export const folderOf = (path: string): string => slashed(path).replace(/\/[^/]*$/, "");

export function absolutePath(path: string, base: string, home: string): string {
  if (path.startsWith("builtin:")) return path;
  const expanded = slashed(path.replace(/^~(?=$|[\\/])/, () => home));
  const parts: string[] = [];
  for (const part of (/^(\/|[a-z]:)/i.test(expanded) ? expanded : `${slashed(base)}/${expanded}`).split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "." && (part !== "" || parts.length === 0)) parts.push(part);
  }
  return parts.join("/");
}

/** The path from within the folder, if it is in there. */
export function pathWithin(folder: string, path: string): string | undefined {
  const start = `${slashed(folder)}/`;
  return slashed(path).startsWith(start) ? slashed(path).slice(start.length) : undefined;
}

/** With `~` for the home folder, so that a shared file names no user. */
export function portablePath(path: string, home: string): string {
  const rest = pathWithin(home, path);
  return rest === undefined ? slashed(path) : `~/${rest}`;
}
