import { createRequire } from "node:module";
import { createSandbox, PUBLISHED, runPi, showJson } from "@toolscope/testkit";
import { percentile, report } from "./measure.ts";
import { MODULES } from "./peer.ts";

/** Toolscope's estimates against the o200k tokenizer, on the request that a real Pi sends for published tools. */
export async function tokens() {
  const { encode } = createRequire(`${MODULES}/`)("gpt-tokenizer/encoding/o200k_base");
  await using box = await createSandbox(PUBLISHED);
  const shown = await showJson(box);
  const [{ body, system }] = (await runPi(box)).requests;
  const real = JSON.parse(body).tools.map((tool) => [
    shown.tool(tool.function.name).tokens,
    encode(JSON.stringify(tool)).length,
  ]);
  const error = (estimate: number, count: number) => (estimate / count - 1) * 100;
  const errors = real.map(([estimate, count]) => error(estimate, count));
  report(
    `Estimate's error, all ${real.length} declarations`,
    error(
      shown.tokens.tools,
      real.reduce((sum, [, count]) => sum + count, 0),
    ),
    "%",
  );
  report("Estimate's error, lowest for one tool", percentile(errors, 0), "%");
  report("Estimate's error, highest for one tool", percentile(errors, 1), "%");
  report("Estimate's error, system prompt", error(shown.tokens.systemPrompt, encode(system).length), "%");
}
