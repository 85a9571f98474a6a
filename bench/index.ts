// Prints a Markdown table. Arguments choose parts, as in `npm run bench -- page server`. Linux only.
import { cpus } from "node:os";
import { commands } from "./commands.ts";
import { companion } from "./companion.ts";
import { page } from "./page.ts";
import { relaunch } from "./relaunch.ts";
import { server } from "./server.ts";
import { sessions } from "./sessions.ts";
import { tokens } from "./tokens.ts";

const PARTS = { page, relaunch, server, commands, companion, sessions, tokens };
const chosen = process.argv.slice(2);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
console.log("| What | Result | Beside | Target |\n|---|--:|---|---|");
for (const [name, measure] of Object.entries(PARTS)) {
  if (chosen.length === 0 || chosen.includes(name)) await measure();
}
