// Keeps extensions' own calls from reaching a model, and model tokens from being refreshed.
import * as ai from "@earendil-works/pi-ai/compat";
import { ModelRuntime } from "@earendil-works/pi-coding-agent";
import { BUILTIN_MCP } from "@toolscope/resolver";
import { running } from "./handlers.ts";
import { wrap } from "./wrap.ts";

export const BLOCKED = "Toolscope is only looking at this Pi, so it makes no model calls.";

/** Pi's own API implementations, by name. */
export type ApiProviders = Map<string, ReturnType<typeof ai.getApiProviders>[number]>;

const MODEL_PATH =
  /\/(completions|responses|messages|embeddings|interactions|converse(-stream)?|api\/(chat|generate))$|:(stream)?generateContent$/i;

const inBuiltinMcp = (): boolean => running.getStore()?.extension.path === BUILTIN_MCP;

/** Other traffic passes, since an extension may fetch the very list of tools that it registers. */
function guarded(fetch: typeof globalThis.fetch): typeof globalThis.fetch {
  return async (input, init) => {
    const path = URL.parse(input instanceof Request ? input.url : input)?.pathname ?? "";
    const body = typeof init?.body === "string" ? init.body : "";
    const isMcp = inBuiltinMcp() || body.includes('"jsonrpc"');
    if (!isMcp && (MODEL_PATH.test(path) || /"model"\s*:/.test(body))) throw new Error(BLOCKED);
    return fetch(input, init);
  };
}

/** Returns the real APIs, or `undefined` where this Pi lacks a hook. */
export function blockModelCalls(): ApiProviders | undefined {
  // Pi installs a `fetch` of its own after extensions load.
  let fetch = guarded(globalThis.fetch);
  Object.defineProperty(globalThis, "fetch", {
    configurable: true,
    get: () => fetch,
    set: (next: typeof fetch) => {
      fetch = guarded(next);
    },
  });

  // An MCP server with `auth.provider` lists no tools without that provider's token.
  const authBlocked = wrap(ModelRuntime?.prototype, "getAuth", (_runtime, original, ...args) =>
    inBuiltinMcp() ? original(...args) : Promise.reject(new Error(BLOCKED)),
  );
  if (!authBlocked || typeof ai.getApiProviders !== "function") return undefined;

  const apis: ApiProviders = new Map(ai.getApiProviders().map((provider) => [provider.api, provider]));
  const refuse = (): never => {
    throw new Error(BLOCKED);
  };
  for (const api of apis.keys()) ai.registerApiProvider({ api, stream: refuse, streamSimple: refuse });
  return apis;
}
