// What a child's Pi has to offer. It gets none of its parent's flags, and the model chooses its folder.

import { GATEWAYS, isIndirect } from "../model/catalog.ts";
import { ADAPTER_GATEWAYS } from "../model/pi-mcp-adapter.ts";
import { type Composition, compose, type Tool } from "./compose.ts";
import type { Input } from "./input.ts";
import type { Server } from "./server.ts";
import { withoutProject } from "./without-project.ts";

export interface Offer {
  /** The tools that an agent file could give a child, by name or through a gateway. */
  tools: Map<string, Tool>;
  /** The servers that only the project's files stop. A child in another folder runs them. */
  revived: Server[];
}

const isRegistered = ({ registration }: Tool): boolean => !registration.absent && registration.exposure !== "hidden";

function workOut(now: Composition): Offer {
  const { setup, version, catalog, trust } = now.run;
  const input: Input = { setup, version, catalog, args: [], trust: trust.trusted ? "trusted" : "untrusted" };
  const outside = now.mcp.servers.size > 0 ? compose(withoutProject(input)) : now;
  const ofServers = [...outside.tools.values()].filter(({ source }) => source.startsWith("mcp:"));
  const tools = [...ofServers, ...compose(input).tools.values(), ...now.tools.values()].filter(isRegistered);
  return {
    tools: new Map(tools.map((tool) => [tool.name, tool])),
    revived: [...outside.mcp.servers.values()].filter(
      ({ name, enabled }) => enabled && now.mcp.servers.get(name)?.enabled === false,
    ),
  };
}

const offers = new WeakMap<Composition, Offer>();

export function offerToChildren(now: Composition): Offer {
  const offer = offers.get(now) ?? workOut(now);
  offers.set(now, offer);
  return offer;
}

const isPiGateway = ({ name, registration }: Tool): boolean =>
  Object.hasOwn(GATEWAYS, name) && registration.tool.reaches === true;

/** Whether a tool calls those of this server. */
export function opensServer(gateway: Tool, { name, adapter }: Server): boolean {
  if (!adapter) return isPiGateway(gateway);
  return ADAPTER_GATEWAYS.includes(gateway.name) || gateway.registration.tool.proxyFor === name;
}

/** Whether a child that has `gateway` can call a tool that its own list leaves out. */
export function isBehind(gateway: Tool, { registration: { server, exposure } }: Tool): boolean {
  return (
    (isIndirect(exposure) && isPiGateway(gateway)) || (server?.adapter !== undefined && opensServer(gateway, server))
  );
}
