// How often the loader finds the right tool of the published set-up.
import { readFileSync } from "node:fs";
import { createSandbox, extension, openPi, PUBLISHED, published, toolscope } from "@toolscope/testkit";
import { expect, test } from "vitest";

const LOADER = "toolscope_load";
const { queries } = JSON.parse(readFileSync(new URL("loader-queries.json", import.meta.url), "utf8"));
const half = (parity: number) => Object.entries<string[]>(queries).filter((_, index) => index % 2 === parity);

/** `/back` returns to where it was first run, so that each query meets the same tools. */
const BACK = `let start;
  pi.registerCommand("back", { handler: async (_words, context) => {
    start ??= context.sessionManager.getLeafId();
    await context.navigateTree(start);
  } });`;

test("everyday queries find the right tool", async ({ annotate }) => {
  const { packages } = PUBLISHED["agent/settings.json"];
  await using box = await createSandbox({
    ...PUBLISHED,
    "agent/extensions/back.js": extension([], BACK),
    "agent/settings.json": {
      packages: [...packages, published("@juicesharp/rpiv-ask-user-question")],
      defaultTools: ["+tool_search"],
      toolscope: { onDemand: ["*", "!codemode", "!tool_search"] },
    },
  });
  await toolscope(box, ["companion", "install"]);
  const pi = await openPi(box);
  const ask = async (query: string) => {
    box.model.script.push([[LOADER, { query }]]);
    const [before, after] = await pi.prompt();
    expect(before.tools.toSorted()).toEqual(["codemode", LOADER]);
    await pi.send({ type: "prompt", message: "/back" });
    return { loaded: after.tools.filter((name) => !before.tools.includes(name)), text: after.results.at(-1) };
  };
  // This one waits for the servers, and sets the point to return to.
  expect((await ask("zzzz")).text).toMatch(/^No tool to load/);

  const score = async (labelled: [string, string[]][]) => {
    const counts = { loaded: 0, loadedOrListed: 0, onlyWrong: 0, tools: 0 };
    for (const [query, right] of labelled) {
      const { loaded, text } = await ask(query);
      const isLoaded = right.some((name) => loaded.includes(name));
      counts.loaded += Number(isLoaded);
      counts.loadedOrListed += Number(isLoaded || right.some((name) => text.includes(`\n- ${name}: `)));
      counts.onlyWrong += Number(!isLoaded && loaded.length > 0);
      counts.tools += loaded.length;
    }
    return counts;
  };
  const [tuning, heldOut] = [await score(half(0)), await score(half(1))];
  await annotate(`Of 50 each: ${JSON.stringify({ tuning, heldOut })}`);
  // The figures in docs/companion.md. The search must not be tuned on this half.
  expect(heldOut.loaded).toBeGreaterThanOrEqual(45);
  expect(heldOut.loadedOrListed).toBeGreaterThanOrEqual(45);
  expect(heldOut.tools).toBeLessThan(135);
});
