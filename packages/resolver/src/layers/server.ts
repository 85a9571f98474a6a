// An MCP server, whoever runs it.

import type { AdapterLayer } from "../config/pi-mcp-adapter.ts";
import type { CatalogServer } from "../model/catalog.ts";
import type { Json, JsonObject } from "../model/json.ts";
import type { SeenAdapterServer } from "../model/pi-mcp-adapter.ts";
import type { Place, Scope } from "../model/setup.ts";
import type { Selects } from "./pi-mcp-adapter-filters.ts";

export type McpExposure = "codemode" | "deferred" | "direct" | "hidden";

export interface Server {
  name: string;
  /** Where it is defined. */
  scope: Scope | "extension";
  enabled: boolean;
  exposure: McpExposure;
  exposurePlace: Place;
  toolExposure: [key: string, exposure: McpExposure][];
  /** The project's `toolExposure` takes the place of the user's. */
  isMapReplaced?: boolean;
  /** The index in `toolExposure` of the entry for a tool, or -1. */
  findEntry: (tool: string) => number;
  /** Where a key of its entry is set: in the project's override, or else where it is defined. */
  placeOf: (...path: string[]) => Place;
  /** What Pi last saw of it. */
  seen?: CatalogServer;
  /** Set where pi-mcp-adapter runs it. Its keys then decide, and not the exposures. */
  adapter?: AdapterEntry;
}

export interface AdapterEntry {
  layers: AdapterLayer[];
  /** Its tool keys and the adapter's settings, from all the files. */
  entry: JsonObject;
  settings: JsonObject;
  /** The `toolPrefix` and the `directTools` in force. */
  style: Json | undefined;
  direct: Json | undefined;
  /** The server's own names for its tools. */
  tools: string[];
  selects: Selects;
  /** False for an override of a server that nothing defines. */
  isDefined: boolean;
  seen?: SeenAdapterServer;
  /** A tool of its that has no row, since another holds its name. */
  shadowed?: string;
}

export const canEditServer = (scope: Scope, server: Server): boolean =>
  server.scope !== "extension" && !(scope === "user" && server.scope === "project");
