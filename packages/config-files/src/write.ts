import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Draft, filesOf } from "@toolscope/resolver";
import { rememberRules } from "./last-rules.ts";
import type { ConfigPaths } from "./paths.ts";
import { causeOf, errorCode, isReadOnly, Refusal } from "./read.ts";
import { type Rewrite, rewritesFor } from "./rewrite.ts";

const LOCK_PATIENCE_MS = 2000;
/** Pi tries a lock ten times, 20 ms apart. A pause after each save lets it in, however fast saves come. */
const PAUSE_MS = 25;
let freeSince = 0;
/** Loaded on the first save, since loading it patches `fs` and `process`. */
let lockfile: typeof import("proper-lockfile");

const cannotWrite = (path: string, error: unknown): Refusal =>
  new Refusal(`Cannot write ${path}: ${causeOf(error)}. Nothing was changed.`);

function attempt<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** The file that a path leads to, so that a link into a dotfiles repository stays a link. */
function targetOf(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return path;
  if (!fs.existsSync(path)) throw new Error(`it is a link to ${fs.readlinkSync(path)}, which does not exist`);
  return fs.realpathSync(path);
}

/** Only the lock's holder uses this name, so the next save replaces one that a killed process left. */
const draftPathOf = (target: string): string => join(dirname(target), `.${basename(target)}.toolscope`);

/** Writes the bytes beside the target, with the owner and mode of the `old` file. */
function stage(target: string, bytes: Buffer, old: fs.Stats | undefined): void {
  fs.rmSync(draftPathOf(target), { force: true });
  const descriptor = fs.openSync(draftPathOf(target), "wx", old ? 0o600 : 0o666);
  try {
    fs.writeFileSync(descriptor, bytes);
    const fresh = fs.fstatSync(descriptor);
    if (old && (old.uid !== fresh.uid || old.gid !== fresh.gid)) fs.fchownSync(descriptor, old.uid, old.gid);
    if (old) fs.fchmodSync(descriptor, old.mode);
  } finally {
    fs.closeSync(descriptor);
  }
}

function commit(target: string, bytes: Buffer | undefined): void {
  if (!bytes) fs.rmSync(target);
  // A rename would part a file from its other hard links.
  else if ((fs.statSync(target, { throwIfNoEntry: false })?.nlink ?? 1) > 1) fs.writeFileSync(target, bytes);
  else fs.renameSync(draftPathOf(target), target);
}

/** Every new file is written before the first one takes its place, so that all change or none does. */
function replaceAll(rewrites: Rewrite[]): void {
  const jobs = rewrites.map((rewrite) =>
    attempt(rewrite.path, () => {
      const target = targetOf(rewrite.path);
      return { ...rewrite, target, old: fs.statSync(target, { throwIfNoEntry: false }) };
    }),
  );
  if (new Set(jobs.map(({ target }) => target)).size < jobs.length) {
    throw new Refusal("Two of these files are links to the same file. Save one scope at a time.");
  }
  const done: typeof jobs = [];
  try {
    for (const { path, target, after, old } of jobs) if (after) attempt(path, () => stage(target, after, old));
    for (const job of jobs) {
      attempt(job.path, () => commit(job.target, job.after));
      done.push(job);
    }
  } catch (error) {
    for (const { target, before, old } of done) {
      if (before) stage(target, before, old);
      commit(target, before);
    }
    throw error;
  } finally {
    for (const { target } of jobs) fs.rmSync(draftPathOf(target), { force: true });
  }
}

/** Does the work under Pi's own lock on each file. Returns the path whose lock is taken, if one is. */
function underLocks(paths: string[], work: () => void): string | undefined {
  const releases: (() => void)[] = [];
  const created: string[] = [];
  let path = "";
  try {
    for (path of paths) {
      if (fs.mkdirSync(dirname(path), { recursive: true })) created.push(dirname(path));
      releases.push(lockfile.lockSync(path, { realpath: false }));
    }
    work();
    return undefined;
  } catch (error) {
    if (errorCode(error) === "ELOCKED") return path;
    throw error instanceof Refusal ? error : cannotWrite(path, error);
  } finally {
    for (const release of releases) release();
    for (const folder of created) if (fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
  }
}

/** Waiting for the disk can take longer than Pi waits for a lock, so it comes after the lock is released. */
async function flush({ path, after }: Rewrite): Promise<void> {
  if (!after) return;
  const handle = await fs.promises.open(path, "r+");
  await handle.sync().finally(() => handle.close());
}

/**
 * The one function that writes config files. `prepare` runs under the locks, and nothing slow does:
 * a Pi that cannot get a lock within 200 ms ignores the file.
 */
export async function writeConfigFiles(paths: string[], prepare: () => Rewrite[]): Promise<Rewrite[]> {
  lockfile ??= (await import("proper-lockfile")).default;
  for (const path of paths) {
    attempt(path, () => {
      if (isReadOnly(targetOf(path))) throw new Error("it is read-only");
    });
  }
  let rewrites: Rewrite[] = [];
  for (const deadline = Date.now() + LOCK_PATIENCE_MS; ; await sleep(2 + Math.random() * 8)) {
    if (Date.now() - freeSince < PAUSE_MS) await sleep(PAUSE_MS);
    const taken = underLocks(paths, () => {
      rewrites = prepare();
      replaceAll(rewrites);
    });
    if (taken === undefined) break;
    if (Date.now() > deadline) {
      throw new Refusal(
        `Another program holds ${taken}.lock. Try again; a lock left by a crash expires after 10 seconds.`,
      );
    }
  }
  freeSince = Date.now();
  // The files have changed by now, so a file system that cannot flush is no reason to report a failure.
  await Promise.allSettled(rewrites.map(flush));
  return rewrites;
}

export async function saveDraft(paths: ConfigPaths, draft: Draft): Promise<Rewrite[]> {
  const done = await writeConfigFiles(
    filesOf(draft).map((id) => paths[id]),
    () => rewritesFor(paths, draft),
  );
  rememberRules(paths, done);
  return done;
}
