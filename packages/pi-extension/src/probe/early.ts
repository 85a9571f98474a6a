// Node runs this before Pi, for a draft that changes which packages and skills Pi loads.

import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import type { EarlyOverlay } from "@toolscope/protocol";
import { EARLY_VARIABLE } from "@toolscope/protocol";
import { OVERLAID_EARLY, overlaid, prepareOverlay } from "./overlay-files.ts";
import { wrap } from "./wrap.ts";

function showDraft(file: string): void {
  const { files, scratch, nodeOptions }: EarlyOverlay = JSON.parse(fs.readFileSync(file, "utf8"));
  // Pi's servers and children are to start as they always do.
  delete process.env[EARLY_VARIABLE];
  if (nodeOptions === undefined) delete process.env.NODE_OPTIONS;
  else process.env.NODE_OPTIONS = nodeOptions;

  // Pi locks a settings file to read it, and a draft's may be in a folder that is not there yet.
  const homeless = Object.keys(files).filter((path) => !fs.existsSync(dirname(path)));
  const locks = new Map<unknown, string>(
    homeless.map((path) => [`${path}.lock`, join(scratch, `${basename(path)}.lock`)]),
  );
  for (const name of ["mkdirSync", "rmdirSync", "statSync", "utimesSync"]) {
    wrap(fs as unknown as Record<string, (...args: unknown[]) => unknown>, name, (_fs, original, path, ...rest) =>
      original(locks.get(path) ?? path, ...rest),
    );
  }
  for (const [path, text] of Object.entries(files)) overlaid.set(path, text);
  prepareOverlay();
  Reflect.set(globalThis, OVERLAID_EARLY, true);
}

// A worker thread runs this again, once the variable is gone.
const file = process.env[EARLY_VARIABLE];
if (file) showDraft(file);
