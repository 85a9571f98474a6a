// What the problems need to know about pi-mcp-adapter, which reads `mcp.json` in Pi's place.

import { replacementOf } from "../layers/loading.ts";
import type { PiStart } from "../layers/pi-start.ts";
import { BUILTIN_MCP } from "../model/catalog.ts";
import { stringsIn } from "../model/json.ts";
import { type FileId, SCOPES } from "../model/setup.ts";

const isAdapter = (source: string): boolean => /(^|[\\/:])pi-mcp-adapter([\\/@#.]|$)/.test(source);

/** Until Pi has listed its extensions, the settings' word is taken for it. */
function isLoaded(run: PiStart): boolean {
  if (run.catalog.known) return isAdapter(replacementOf(run, BUILTIN_MCP)?.path ?? "");
  const packages = SCOPES.flatMap((scope) => stringsIn(run.files[`${scope}-settings`].data.packages));
  return !run.flags.noExtensions && packages.some(isAdapter);
}

/** Whether a file that is not JSON is read all the same: the adapter allows comments and trailing commas. */
export function adapterAccepts(run: PiStart, id: FileId): boolean {
  const { fault, bom } = run.setup.files[id];
  return id.endsWith("mcp") && fault?.repaired !== undefined && !bom && isLoaded(run);
}
