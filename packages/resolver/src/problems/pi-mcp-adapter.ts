// The problems that come with pi-mcp-adapter, which reads `mcp.json` in Pi's place.

import { packageSources } from "../config/packages.ts";
import { adapterLayers, whyAdapterSkips } from "../config/pi-mcp-adapter.ts";
import type { Composition } from "../layers/compose.ts";
import { replacementOf } from "../layers/loading.ts";
import { adapterInCharge } from "../layers/pi-mcp-adapter-servers.ts";
import type { PiStart } from "../layers/pi-start.ts";
import type { AdapterEntry, Server } from "../layers/server.ts";
import { BUILTIN_MCP } from "../model/catalog.ts";
import { ADAPTER, isAdapterSource } from "../model/pi-mcp-adapter.ts";
import { type FileId, SCOPES } from "../model/setup.ts";
import { adapterKeysUnderPi, piKeysUnderAdapter } from "./pi-mcp-adapter-dialects.ts";
import type { Finding, Rule } from "./problem.ts";
import { rule } from "./problem.ts";

/** Until Pi has listed its extensions, the settings' word is taken for it. */
function isLoaded(run: PiStart): boolean {
  if (run.catalog.known) return isAdapterSource(replacementOf(run, BUILTIN_MCP)?.path ?? "");
  const packages = SCOPES.flatMap((scope) => packageSources(run.files[`${scope}-settings`]));
  return !run.flags.noExtensions && packages.some(isAdapterSource);
}

/** Whether a file that is not JSON is read all the same: the adapter allows comments and trailing commas. */
export function adapterAccepts(run: PiStart, id: FileId): boolean {
  const { fault, bom } = run.setup.files[id];
  return id.endsWith("mcp") && fault?.repaired !== undefined && !bom && isLoaded(run);
}

function eachServer(find: (server: Server, adapter: AdapterEntry) => (Finding | false)[]) {
  return ({ mcp }: Composition): (Finding | false)[] =>
    [...mcp.servers.values()].flatMap((server) =>
      server.enabled && server.adapter?.isDefined ? find(server, server.adapter) : [],
    );
}

export const ADAPTER_RULES: Rule[] = [
  rule("pi-keys-under-adapter", "warning", eachServer(piKeysUnderAdapter)),
  rule("adapter-keys-under-pi", "warning", (composition) =>
    isLoaded(composition.run) ? [] : adapterKeysUnderPi(composition),
  ),
  rule("adapter-skips-file", "error", ({ run }) =>
    adapterLayers(run.setup, adapterInCharge(run)?.files ?? []).map(({ id, file }) => {
      const reason = whyAdapterSkips(file);
      // A fault in one of Pi's own files is reported as such.
      const isReported = id !== undefined && file.fault !== undefined;
      return (
        reason !== undefined &&
        !isReported && {
          message: `\`${ADAPTER}\` skips this file: ${reason}.`,
          file: file.path,
          line: file.fault?.line,
        }
      );
    }),
  ),
  rule(
    "mcp-server-failed",
    "warning",
    eachServer(({ name, seen, placeOf }) => [
      (seen?.state === "failed" || seen?.state === "connecting") && {
        message: `The MCP server \`${name}\` ${seen.state === "failed" ? "could not be started" : "did not answer in time"}. \`/mcp reconnect ${name}\` in Pi shows why.`,
        ...placeOf(),
      },
    ]),
  ),
  rule(
    "mcp-needs-sign-in",
    "warning",
    eachServer(({ name, seen, placeOf }) => [
      seen?.state === "needs-sign-in" && {
        message: `The MCP server \`${name}\` needs a sign-in, so its tools are missing. Run \`/mcp-auth ${name}\` in Pi.`,
        ...placeOf(),
      },
    ]),
  ),
];
