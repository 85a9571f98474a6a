import { createSandbox, extension, runPi, toolscope } from "@toolscope/testkit";
import { inTurns, median, report } from "./measure.ts";
import { filesFor } from "./set-up.ts";

/** Loads last, and notes when its own `session_start` runs and the time from each response's end to the next request. */
const CLOCK = extension(
  [],
  `let [started, ended] = [0, 0]; const gaps = [];
  pi.on("session_start", () => { started = performance.now(); });
  pi.on("message_end", ({ message }) => { if (message.role === "assistant") ended = performance.now(); });
  pi.on("before_provider_request", () => { if (ended) gaps.push(performance.now() - ended); });
  pi.on("session_shutdown", () => fs.writeFileSync("$ROOT/clock", JSON.stringify({ started, gaps })));`,
);

export async function companion() {
  // The rules name few tools, so that both requests are of one size and the difference is the companion's own work.
  const files = {
    ...filesFor(200),
    "agent/extensions/z.js": CLOCK,
    "agent/settings.json": { toolscope: { off: ["write", "*_7"], onDemand: ["edit", "*_8"] } },
  };
  await using plain = await createSandbox(files);
  await using guarded = await createSandbox(files);
  await toolscope(guarded, ["companion", "install"]);
  const clocked = (box, calls: number, read) => async () => {
    box.model.script.push(...Array(calls).fill([["find_project_0", {}]]));
    await runPi(box);
    return read(box.json("clock"));
  };
  for (const [what, rounds, calls, read, most] of [
    ["start", 15, 0, ({ started }) => started, 30],
    ["request", 7, 60, ({ gaps }) => median(gaps), 1],
  ] as const) {
    const [without, including] = await inTurns(rounds, clocked(plain, calls, read), clocked(guarded, calls, read));
    report(`Added to Pi's ${what} by the companion, 200 tools`, including - without, "ms", {
      most,
      beside: ["Pi's own", without],
    });
  }
}
