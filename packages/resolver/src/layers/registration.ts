import type { CatalogExtension, CatalogTool } from "../model/catalog.ts";
import type { Step } from "./pi-start.ts";
import type { Server } from "./server.ts";

export interface Registration {
  tool: CatalogTool;
  extension?: CatalogExtension;
  server?: Server;
  /** The exposure that its code or `mcp.json` asks for. */
  configured: string;
  /** The exposure that Pi gives it. */
  exposure: string;
  /** Why Pi does not register it. */
  absent?: Step;
  /** The other owners of its name, which lose. */
  rivals: string[];
  /** Two of its owners register it while loading, so Pi stops and none of them wins. */
  clashes?: boolean;
  /** Its position among all registrations. */
  order: number;
}

/** In the order of Pi's registry. */
export type Registry = Map<string, Registration>;
