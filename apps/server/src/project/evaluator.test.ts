// The cache and its scheduling, on real files, with a Pi and a clock that move only when told to.
import { rmSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { saveDraft } from "@toolscope/config-files";
import { AS_SAVED, NO_CATALOG, NO_DRAFT, rebase } from "@toolscope/resolver";
import { contextOf, createSandbox, runs } from "@toolscope/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Evaluator } from "./evaluator.ts";

const SETTINGS = "agent/settings.json";
const CONFIG = "agent/extensions/a/config.json";
const OTHERS = ["agent/mcp.json", "project/AGENTS.md", "agent/skills/a/SKILL.md", CONFIG];

const drafting = (value) => ({
  ...AS_SAVED,
  draft: { ...NO_DRAFT, edits: [{ file: "user-settings", path: ["defaultTools"], value }] },
});

async function world() {
  const box = await createSandbox({ [SETTINGS]: { defaultTools: ["read"] } });
  /** What a Pi that starts now would see. Its names stand for the request. */
  const seenNow = ({ draft, args }) => [
    ...(draft.edits[0]?.value ?? box.json(SETTINGS).defaultTools),
    ...OTHERS.map((path) =>
      !box.exists(path) ? "none" : path === CONFIG ? String(box.json(path).a ?? "none") : box.read(path),
    ),
    ...args,
  ];
  const pis = [];
  const sleepers = [];
  let started = 0;
  let stamps = 1_000_000;
  const run = (scenario, { signal }) =>
    new Promise((resolve) => {
      started++;
      const wrote = [];
      const used = { since: Date.now(), sources: { files: OTHERS.map(box.path), folders: [], trees: [] } };
      const end = (result) => {
        if (pis.includes(pi)) pis.splice(pis.indexOf(pi), 1);
        resolve({ wrote, ...result });
      };
      const common = { version: "1.11.0", models: [], approximate: false };
      const pi = {
        read: () => {
          pi.seen ??= seenNow(scenario);
        },
        /** As an extension does that keeps a timestamp beside its settings, and a log. */
        stamp: () => {
          pi.read();
          pi.write(CONFIG, { ...(box.exists(CONFIG) && box.json(CONFIG)), at: ++stamps });
          pi.write("agent/extensions/a/log.txt", `${stamps}`);
        },
        /** As an extension does that refreshes the cache which it has just used. */
        refresh: () => {
          pi.read();
          pi.write(CONFIG, { a: ++stamps });
        },
        write: (path, content) => {
          wrote.push(box.path(path));
          box.write({ [path]: content });
          evaluator.files.reread();
        },
        finish: () => {
          pi.read();
          end({
            reply: { ...common, kind: "request", declared: pi.seen, catalog: { ...NO_CATALOG, known: true } },
            used,
          });
        },
        fail: () =>
          end({ reply: { ...common, kind: "failed", declared: null, failure: "It broke.", catalog: NO_CATALOG } }),
      };
      pis.push(pi);
      signal.addEventListener("abort", () => end({}));
    });
  const sleep = (ms) => new Promise((wake) => sleepers.push({ ms, wake }));
  const evaluator = new Evaluator(contextOf(box), box.cwd, { run, sleep });
  const step = async (work) => {
    await work();
    await setImmediate();
  };
  const tick = () => step(() => sleepers.splice(0).map(({ wake }) => wake()));
  return {
    box,
    evaluator,
    pis,
    sleepers,
    seenNow,
    step,
    tick,
    started: () => started,
    basis: (scenario = AS_SAVED) => evaluator.evaluate(scenario).basis,
    ask: (scenario = AS_SAVED, always = false) => step(() => void evaluator.ask(scenario, always)),
    /** Writes or removes a file. Unless `unseen`, the watcher reports it. */
    edit: (path, content, unseen = false) =>
      step(() => {
        if (content === undefined) rmSync(box.path(path), { force: true });
        else box.write({ [path]: content });
        if (!unseen) evaluator.files.reread();
      }),
    async drain() {
      while (evaluator.scheduler.asking.length > 0) await step(() => (pis[0] ? pis[0].finish() : tick()));
    },
    [Symbol.asyncDispose]: () => evaluator.close().then(box[Symbol.asyncDispose]),
  };
}

test("equal questions share one run, and an answered one runs again only when told to", async () => {
  await using it = await world();
  await it.ask();
  await it.ask({ ...drafting(["read"]), trust: "trusted" });
  await it.drain();
  await it.ask();
  expect([it.started(), it.basis()]).toEqual([1, "confirmed"]);
  await it.ask(AS_SAVED, true);
  await it.drain();
  expect([it.started(), it.evaluator.scheduler.cache.answers.length]).toEqual([2, 1]);
});

test("a burst of edits gets one run, once the files hold still", async () => {
  await using it = await world();
  for (const name of ["ls", "find", "grep"]) {
    await it.edit(SETTINGS, { defaultTools: [name] });
    if (name !== "ls") await it.tick();
  }
  expect(it.started()).toBe(0);
  await it.drain();
  expect([it.started(), it.evaluator.evaluate(AS_SAVED).resolution.declared[0]]).toEqual([1, "grep"]);
});

test("a change that the watcher missed is found after the run, and the reply is thrown away", async () => {
  await using it = await world();
  await it.ask();
  it.pis[0].read();
  await it.edit("project/AGENTS.md", "new", true);
  await it.step(() => it.pis[0].finish());
  expect([it.basis(), it.evaluator.scheduler.cache.answers]).toEqual(["preview", []]);
  await it.drain();
  expect(it.evaluator.evaluate(AS_SAVED).resolution.declared).toContain("new");
});

test("code that Pi rewrites at every start gets four runs, ever further apart, and then none", async () => {
  await using it = await world();
  await it.ask();
  const waits = [];
  for (let round = 1; round <= 4; round++) {
    await it.step(() => it.pis[0].write("agent/extensions/made.js", `// ${round}`));
    waits.push(it.sleepers[0]?.ms);
    await it.tick();
  }
  await it.drain();
  expect([waits, it.started(), it.basis()]).toEqual([[150, 300, 600, undefined], 4, "partial"]);
  await it.edit("agent/extensions/made.js", "// another dashboard's Pi");
  expect([it.evaluator.scheduler.asking, it.basis()]).toEqual([[], "preview"]);
  await it.edit(SETTINGS, { defaultTools: ["ls"] });
  await it.drain();
  expect(it.basis()).toBe("confirmed");
});

test("a user who saves during six runs in a row still gets an answer to the last save", async () => {
  await using it = await world();
  await it.ask();
  for (let round = 1; round <= 6; round++) {
    await it.edit(SETTINGS, { defaultTools: [`v${round}`] });
    await it.tick();
  }
  await it.drain();
  expect([it.basis(), it.evaluator.evaluate(AS_SAVED).resolution.declared[0]]).toEqual(["confirmed", "v6"]);
});

test("a timestamp is known for one after two runs, and the setting beside it still counts", async () => {
  await using it = await world();
  await it.edit(CONFIG, { a: 1 });
  const runOnce = async (during = () => {}) => {
    await it.tick();
    await it.step(() => it.pis[0].stamp());
    await during();
    await it.step(() => it.pis[0].finish());
    return it.basis();
  };
  expect([await runOnce(), await runOnce()]).toEqual(["preview", "confirmed"]);
  await it.edit(CONFIG, { a: 1, at: 5 });
  expect(it.basis()).toBe("confirmed");
  await it.edit(CONFIG, { a: 2, at: 5 });
  expect([await runOnce(() => it.edit(CONFIG, { a: 3, at: 5 })), await runOnce()]).toEqual(["preview", "confirmed"]);
  expect(it.evaluator.evaluate(AS_SAVED).resolution.declared).toContain("3");
});

test("at most three Pis run at once, and the saved files' answer outlasts any number of others", async () => {
  await using it = await world();
  await it.ask();
  for (let index = 0; index < 30; index++) await it.ask(drafting([`tool_${index}`]));
  expect(it.pis).toHaveLength(3);
  await it.drain();
  expect([it.basis(), it.basis(drafting(["tool_0"])), it.basis(drafting(["tool_29"]))]).toEqual([
    "confirmed",
    "preview",
    "confirmed",
  ]);
});

test("a failure keeps the last catalog to preview from, and a saved draft's answer serves only as a preview", async () => {
  await using it = await world();
  const scenario = drafting(["ls"]);
  await it.ask(scenario);
  await it.drain();
  const reviewed = it.evaluator.evaluate(scenario).answer;
  await it.edit(SETTINGS, { defaultTools: ["ls"] });
  expect(it.evaluator.evaluate(AS_SAVED)).toMatchObject({ basis: "preview", closest: reviewed });
  await it.tick();
  await it.step(() => it.pis[0].fail());
  expect(it.evaluator.evaluate(AS_SAVED)).toMatchObject({ basis: "failed", closest: reviewed });
});

test("whatever is confirmed equals a fresh run on the present files", async () => {
  const lists = [["read"], ["ls"], ["find"]];
  const scenarios = [AS_SAVED, ...lists.map(drafting), { ...AS_SAVED, args: ["--no-mcp"] }];
  const which = fc.nat(2);
  const action = fc.oneof(
    fc
      .tuple(fc.constantFrom(...lists), fc.boolean())
      .map(([defaultTools, unseen]) => ["edit", SETTINGS, { defaultTools }, unseen]),
    fc
      .tuple(fc.constantFrom(...OTHERS), fc.constantFrom(undefined, '{"a":1}', '{"a":2}'))
      .map((edit) => ["edit", ...edit]),
    fc.tuple(fc.constantFrom(...scenarios), fc.boolean()).map((question) => ["ask", ...question]),
    fc.constantFrom(...lists).map((list) => ["save", list]),
    {
      weight: 4,
      arbitrary: fc.tuple(
        fc.constantFrom("read", "read", "finish", "finish", "finish", "fail", "stamp", "stamp", "refresh"),
        which,
      ),
    },
    { weight: 3, arbitrary: fc.constant(["tick"]) },
  );
  let confirmations = 0;
  const property = fc.asyncProperty(fc.array(action, { minLength: 10, maxLength: 50 }), async (actions) => {
    await using it = await world();
    const { files } = it.evaluator;
    const check = () => {
      for (const scenario of scenarios) {
        const { basis, resolution } = it.evaluator.evaluate(scenario);
        if (basis !== "confirmed") continue;
        confirmations++;
        expect(resolution.declared).toEqual(it.seenNow(scenario));
      }
    };
    let unseen = false;
    await it.ask();
    for (const [kind, ...rest] of actions) {
      if (kind === "save") {
        files.reread();
        await saveDraft(files.disk.paths, rebase(files.disk.setup, drafting(rest[0]).draft));
        files.reread();
      } else if (kind in it) await it[kind](...rest);
      else await it.step(() => it.pis[rest[0] % it.pis.length]?.[kind]());
      if (kind === "edit") unseen = rest[2] === true;
      if (!unseen) check();
    }
    files.reread();
    await it.drain();
    check();
    expect(it.basis()).not.toBe("preview");
  });
  await fc.assert(property, { seed: 10, numRuns: runs(60, 1000) });
  expect(confirmations).toBeGreaterThan(100);
});
