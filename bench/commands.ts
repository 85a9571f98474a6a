import { runPi, toolscope } from "@toolscope/testkit";
import { inTurns, report, SIZES, timed } from "./measure.ts";
import { sandboxFor } from "./set-up.ts";

const COMMANDS = [
  "show --json",
  "show",
  "why bash",
  "check",
  "export out.html",
  "set bash off --scope user --dry-run",
  "profile save review --dry-run",
];

export async function commands() {
  for (const size of SIZES) {
    await using box = await sandboxFor(size);
    const measures = COMMANDS.map((line) => () => timed(() => toolscope(box, line.split(" "))));
    const [pi, ...times] = await inTurns(size > 200 ? 3 : 7, () => timed(() => runPi(box)), ...measures);
    for (const [index, line] of COMMANDS.entries()) {
      report(`\`${line.replace(/ (bash|out|review).*/, "")}\`, ${size} tools`, times[index], "ms", {
        beside: ["`pi -p`", pi, index === 0 ? 1.25 : undefined],
      });
    }
  }
}
