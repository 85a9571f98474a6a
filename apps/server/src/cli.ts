#!/usr/bin/env node
// The entry point. It must parse on any Node, so that an old one gets a clear message.
import module from "node:module";

const LEAST = "22.19.0";

if (process.versions.node.localeCompare(LEAST, "en", { numeric: true }) < 0) {
  console.error(`pi-toolscope needs Node ${LEAST} or later, as Pi does. This is Node ${process.versions.node}.`);
  process.exit(1);
}
module.enableCompileCache();
void import("./cli/main.ts").then(({ main }) => main(process.argv.slice(2)));
