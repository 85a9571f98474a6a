import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { runs } from "@toolscope/testkit";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { watchPaths } from "./watch-paths.ts";

const pending = (kind: RegExp) => process.getActiveResourcesInfo().filter((name) => kind.test(name)).length;

function createFolder(files = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "watch-")));
  const runnerTimers = pending(/Timeout/);
  const watchers = [];
  const path = (name) => join(root, name);
  const read = (name) => {
    try {
      return fs.readFileSync(path(name), "utf8");
    } catch {
      return undefined;
    }
  };
  const write = (name, text) => {
    fs.mkdirSync(dirname(path(name)), { recursive: true });
    fs.writeFileSync(path(name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);

  /** Waits until no scan or re-check is left, so that only a live watch can find the next change. */
  const idle = async () => {
    const deadline = Date.now() + 30_000;
    do {
      await nextTurn();
      if (Date.now() > deadline) throw new Error("The watcher never came to rest");
    } while (pending(/FSReq|Immediate/) > 0 || pending(/Timeout/) > runnerTimers);
  };
  const settled = async () => {
    await nextTurn();
    await idle();
  };

  /** A name that ends in a slash is a target with entries. `seen` has each file as it was at its last report. */
  const watch = async (...names) => {
    const seen = new Map();
    const reports = [];
    const targets = () => names.map((name) => ({ path: path(name.replace(/\/$/, "")), entries: name.endsWith("/") }));
    const watcher = watchPaths(targets, (changed) => {
      const name = changed?.slice(root.length + 1);
      reports.push(name);
      if (name) seen.set(name, read(name));
    });
    watchers.push(watcher);
    await settled();
    expect(reports.splice(0)).toEqual([undefined]);
    const sees = async (name, text) => {
      await vi.waitFor(() => expect([seen.has(name), seen.get(name)]).toEqual([true, text]), {
        timeout: 10_000,
        interval: 5,
      });
      await settled();
    };
    return { ...watcher, names, seen, reports, sees };
  };
  const dispose = async () => {
    await Promise.all(watchers.map((watcher) => watcher.close()));
    fs.rmSync(root, { recursive: true, force: true });
  };
  onTestFinished(dispose);
  return {
    path,
    read,
    write,
    watch,
    settled,
    dispose,
    remove: (name) => fs.rmSync(path(name), { recursive: true, force: true }),
    move: (from, to) => fs.renameSync(path(from), path(to)),
    link: (name, destination) => {
      fs.rmSync(path("next"), { force: true });
      fs.symlinkSync(destination, path("next"));
      fs.renameSync(path("next"), path(name));
    },
  };
}

test("a file is followed from before its folders exist, and through their deletion", async () => {
  const { watch, write, remove } = createFolder();
  const { sees, reports } = await watch("a/b/c/file");
  for (const text of ["one", "two"]) {
    write("a/b/c/file", text);
    await sees("a/b/c/file", text);
    expect(reports.splice(0)).toContain(undefined);
    write("a/b/c/file", "edited");
    await sees("a/b/c/file", "edited");
    remove("a");
    await sees("a/b/c/file", undefined);
  }
});

test.each([
  ["deleted and made again", ({ remove }) => remove("a")],
  ["moved away and made again", ({ move }) => move("a", "old")],
])("two watchers both follow a folder that is %s", async (_title, clear) => {
  const folder = createFolder({ "a/b/c/file": "old" });
  const watchers = [await folder.watch("a/b/c/file"), await folder.watch("a/b/c/")];
  clear(folder);
  for (const text of ["new", "edited"]) {
    folder.write("a/b/c/file", text);
    for (const { sees } of watchers) await sees("a/b/c/file", text);
  }
  await watchers[0].close();
  folder.write("a/b/c/file", "last");
  await watchers[1].sees("a/b/c/file", "last");
  expect(watchers[0].seen.get("a/b/c/file")).toBe("edited");
});

test("a chain of links is followed, also when one is pointed elsewhere or becomes a folder", async () => {
  const { watch, write, link, path, settled } = createFolder({ "one/pi": "1", "two/pi": "2", "agent/other": "" });
  link("dotfiles", "one");
  link("agent/file", "../dotfiles/pi");
  const { sees, reports } = await watch("agent/file");
  write("one/pi", "1 edited");
  await sees("agent/file", "1 edited");
  link("dotfiles", path("two"));
  await sees("agent/file", "2");
  write("two/pi", "2 edited");
  await sees("agent/file", "2 edited");

  reports.length = 0;
  write("one/pi", "no longer a target");
  await settled();
  expect(reports).toEqual([]);

  fs.unlinkSync(path("dotfiles"));
  fs.mkdirSync(path("dotfiles"));
  await sees("agent/file", undefined);
  write("dotfiles/pi", "3");
  await sees("agent/file", "3");
});

test("a loop of links is followed once it is mended", async () => {
  const { watch, link } = createFolder({ real: "text" });
  link("a", "b");
  link("b", "a");
  const { sees } = await watch("a");
  link("b", "real");
  await sees("a", "text");
});

test("a broken link beside a folder on the way does not hide that folder", async () => {
  const { watch, write, link } = createFolder({ plain: "", "z/deep/file": "old" });
  link("broken", "plain/inner");
  const { sees } = await watch("z/deep/file");
  write("z/deep/file", "new");
  await sees("z/deep/file", "new");
});

test("a save by rename, by backup or by truncation is reported", async () => {
  const { watch, write, move, path } = createFolder({ file: "old" });
  const { sees } = await watch("file");
  write("file.tmp", "renamed");
  move("file.tmp", "file");
  await sees("file", "renamed");
  move("file", "file~");
  write("file", "backed up");
  await sees("file", "backed up");
  fs.truncateSync(path("file"));
  await sees("file", "");
  write("file", "filled");
  await sees("file", "filled");
});

test("a second write with the same size and time is reported", async () => {
  const { write, path, read, settled } = createFolder({ file: "0" });
  const save = (text) => {
    write("file", text);
    fs.utimesSync(path("file"), 1000, 1000);
  };
  const seen = [];
  const watcher = watchPaths(
    () => [{ path: path("file") }],
    (changed) => {
      if (changed) seen.push(read("file"));
      if (changed && read("file") === "1") save("2");
    },
  );
  onTestFinished(() => watcher.close());
  await settled();
  save("1");
  await vi.waitFor(() => expect(seen).toEqual(["1", "2"]), { timeout: 10_000 });
});

test("of 2,000 entries behind a link, only those that change are reported, under the target's path", async () => {
  const files = Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`real/${index}.jsonl`, "a"]));
  const { watch, write, link, remove, path } = createFolder(files);
  link("sessions", "real");
  const { sees, reports } = await watch("sessions/");
  fs.appendFileSync(path("real/7.jsonl"), "b");
  write("real/new.jsonl", "c");
  remove("real/8.jsonl");
  await sees("sessions/7.jsonl", "ab");
  expect(reports.sort()).toEqual(["sessions/7.jsonl", "sessions/8.jsonl", "sessions/new.jsonl"]);
});

test("nothing is reported for a target's neighbours, or for a rearm with the same targets", async () => {
  const { watch, write, remove } = createFolder({ "a/file": "old", "listed/inner/deep": "old" });
  const { sees, reports, rearm } = await watch("AGENTS.md", "a/file", "listed/");
  for (const name of ["other", "a/other", "b/file", "listed/inner/deep"]) write(name, "noise");
  remove("b");
  rearm();
  write("a/file", "new");
  await sees("a/file", "new");
  expect(reports).toEqual(["a/file"]);
});

test("rearm takes up new targets and lets go of old ones", async () => {
  const { watch, write, remove, settled } = createFolder({ "a/old": "", "a/new": "", "b/entry": "" });
  const { sees, reports, names, rearm } = await watch("a/old");
  names.splice(0, 1, "a/new", "b/");
  rearm();
  await settled();
  write("a/old", "edited");
  remove("a/new");
  await sees("a/new", undefined);
  write("b/entry", "edited");
  await sees("b/entry", "edited");
  expect(reports).toEqual([undefined, "a/new", "b/entry"]);
});

test("after any run of file operations, two watchers have both reported the last state", async () => {
  const files = ["a/file", "a/b/file", "a/b/c/file", "z/file", "z/b/file"];
  const names = [...files, "link/file", "link/b/file"];
  const [file, folder] = [fc.constantFrom(...files), fc.constantFrom("a", "a/b", "a/b/c", "z", "z/b")];
  const operation = fc.oneof(
    fc.tuple(fc.constantFrom("write", "write", "append", "save", "remove"), file),
    fc.tuple(fc.constantFrom("remove", "replace", "block", "link"), folder),
  );
  const steps = fc.array(fc.tuple(operation, fc.constantFrom(0, 0, 1, 5, 50, 500)), { minLength: 15, maxLength: 30 });
  const property = fc.asyncProperty(steps, async (generated) => {
    const { watch, write, read, remove, move, link, path, settled, dispose } = createFolder();
    const watchers = [await watch(...names), await watch("a/", "a/b/", "a/b/c/", "z/", "z/b/", "link/", "link/b/")];
    const operations = {
      write,
      remove,
      append: (name, text) => fs.appendFileSync(path(name), text),
      save: (name, text) => {
        write(`${name}.tmp`, text);
        move(`${name}.tmp`, name);
      },
      replace: (name, text) => {
        for (const inner of ["file", "b/file"]) write(`new-${text}/${inner}`, text);
        move(name, `old-${text}`);
        move(`new-${text}`, name);
      },
      block: (name, text) => {
        remove(name);
        write(name, text);
      },
      link: (name) => link("link", name),
    };
    const expectLastState = async () => {
      await settled();
      for (const { seen } of watchers) {
        expect(names.map((name) => [name, seen.get(name)])).toEqual(names.map((name) => [name, read(name)]));
      }
    };
    for (const [index, [[kind, name], turns]] of generated.entries()) {
      try {
        operations[kind](name, String(100 + index));
      } catch (error) {
        if (!["ENOENT", "ENOTDIR", "EEXIST"].includes(error.code)) throw error;
      }
      for (let turn = 0; turn < turns; turn++) await nextTurn();
    }
    await expectLastState();
    // A watch that was left on a folder that has gone shows only at the next edit.
    for (const name of files) if (read(name) !== undefined) write(name, "end");
    await expectLastState();
    await dispose();
  });
  await fc.assert(property, { seed: 10, numRuns: runs(8, 150), endOnFailure: true });
});
