import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { foldersAbove } from "@toolscope/config-files";
import { slashed } from "@toolscope/resolver";
import { realPath } from "./folders.ts";

/** Gives the function that writes this machine's folders in a text as every machine would. */
export function portableText(project: string, homes: string[]): (text: string) => string {
  const repository = foldersAbove(project).findLast((folder) => existsSync(join(folder, ".git")));
  const places: [path: string | undefined, name: string][] = [
    // As `/tmp`, so that a description which says just that reads the same everywhere.
    [tmpdir(), "/tmp"],
    [process.execPath, "node"],
    ...homes.map((home): [string, string] => [home, "~"]),
    [repository, "$REPOSITORY"],
    [project, "$PROJECT"],
  ];
  const names = new Map(
    places.flatMap(([path, name]) =>
      path && dirname(path) !== path
        ? [path, realPath(path)]
            .flatMap((one) => [one, slashed(one), encodeURI(one)])
            .map((one) => [one, name] as const)
        : [],
    ),
  );
  const spellings = [...names.keys()].sort((a, b) => b.length - a.length).map((path) => path.replace(/\W/g, "\\$&"));
  const pattern = new RegExp(`(?<![\\w.-])(?:${spellings.join("|")})(?![\\w-]|\\.\\w)`, "g");
  return (text) =>
    text.replace(pattern, (path) => names.get(path) ?? path).replace(/pi-toolscope-empty-\w+/g, "pi-toolscope");
}
