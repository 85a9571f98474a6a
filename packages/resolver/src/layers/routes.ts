// Which of the active tools the request has, and by which way the model reaches the others.

import { LOADER } from "../config/rules.ts";
import { GATEWAYS } from "../model/catalog.ts";
import { TOOL_SEARCH } from "../model/tool-search.ts";
import type { Enforced } from "./companion.ts";
import { guardsAdapter } from "./companion.ts";
import { reachThroughAdapter } from "./pi-mcp-adapter.ts";
import type { PiStart } from "./pi-start.ts";
import { explainReach, gatewayTo } from "./reach.ts";
import type { Registration, Registry } from "./registration.ts";

export function declaredUnder(run: PiStart, enforced: Enforced): Set<string> {
  return new Set([...run.active].filter((name) => !enforced.deferred.has(name)));
}

/** Finds the tool through which the model reaches one that is not declared, and records why. */
export function routeFinder(
  run: PiStart,
  registry: Registry,
  enforced: Enforced,
  declared: Set<string>,
): (registration: Registration) => string | undefined {
  const loadable = (name: string): boolean => enforced.deferred.has(name) && declared.has(LOADER);
  const open = new Set(
    Object.keys(GATEWAYS).filter((name) => registry.get(name)?.tool.reaches && (declared.has(name) || loadable(name))),
  );
  const isOpen = (name: string): boolean => {
    const registration = registry.get(name);
    if (!registration || enforced.off.has(name)) return false;
    return declared.has(name) || loadable(name) || gatewayTo(run, registration, open) !== undefined;
  };
  const isGuarded = guardsAdapter(run);
  return (registration) => {
    const { name } = registration.tool;
    const isOff = enforced.off.has(name);
    if (!isOff) {
      if (loadable(name)) return LOADER;
      const gateway = gatewayTo(run, registration, open);
      const via = gateway === TOOL_SEARCH && enforced.searches ? LOADER : gateway;
      explainReach(run, registration, via);
      if (via) return via;
    }
    return !isOff || (!isGuarded && registration.server)
      ? reachThroughAdapter(run, registry, registration, isOpen)
      : undefined;
  };
}
