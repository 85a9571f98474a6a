import type { PlatformPath } from "node:path";

/** One spelling for all the ways to write an absolute path. Windows ignores case and takes either slash. */
export function pathKey(flavour: PlatformPath, path: string): string {
  if (flavour.sep === "/") return flavour.resolve(path);
  const plain = path
    .replaceAll("/", "\\")
    .replace(/^\\\\\?\\UNC\\/i, "\\\\")
    .replace(/^\\\\\?\\(?=[a-z]:)/i, "");
  return flavour.resolve(plain).toLowerCase();
}

function append(map: Map<string, string[]>, key: string, value: string): void {
  map.set(key, [...(map.get(key) ?? []), value]);
}

/** Leads from a real path, however it is spelled, back to the targets that it stands for. */
export class PathIndex {
  readonly #flavour: PlatformPath;
  readonly #targets = new Map<string, string[]>();
  readonly #listings = new Map<string, string[]>();

  constructor(flavour: PlatformPath) {
    this.#flavour = flavour;
  }

  add(real: string, target: string, entries: boolean): void {
    const key = pathKey(this.#flavour, real);
    append(this.#targets, key, target);
    if (entries) append(this.#listings, key, target);
  }

  /** The targets that lead to this path, and its name under each target whose entries it is among. */
  targetsAt(real: string): string[] {
    const { basename, dirname, join } = this.#flavour;
    const key = pathKey(this.#flavour, real);
    const parent = dirname(key);
    const listings = parent === key ? [] : (this.#listings.get(parent) ?? []);
    const entries = listings.map((target) => join(target, basename(real)));
    return [...new Set([...(this.#targets.get(key) ?? []), ...entries])];
  }
}
