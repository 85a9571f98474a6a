// Builds the turn's request with the user's own model, and stops it before it is sent.
import * as ai from "@earendil-works/pi-ai/compat";
import { ModelRuntime } from "@earendil-works/pi-coding-agent";
import type { SentRequest } from "@toolscope/protocol";
import { estimateTokens, type Json } from "@toolscope/resolver";
import { type ApiProviders, BLOCKED } from "./block-models.ts";
import { type Declaration, payloadTools } from "./payload.ts";
import { wrap } from "./wrap.ts";

type Turn = Parameters<ModelRuntime["streamSimple"]>;

const NEVER = new Promise<never>(() => {});

/** Keys of the shapes that the APIs insist on. Under OAuth, Anthropic's tools get other names. */
function dummyKey(api: string, oauth: boolean): string {
  if (api === "anthropic-messages" && oauth) return "sk-ant-oat-toolscope";
  const claims = { "https://api.openai.com/auth": { chatgpt_account_id: "toolscope" } };
  return api === "openai-codex-responses" ? `e30.${btoa(JSON.stringify(claims))}.e30` : "toolscope";
}

/** The payload as extensions leave it, or `undefined` if the API fails before it has one. */
function buildPayload(apis: ApiProviders, oauth: boolean, [model, context, options]: Turn): Promise<unknown> {
  const { promise, resolve } = Promise.withResolvers<unknown>();
  const onPayload = async (payload: unknown): Promise<never> => {
    resolve((await options?.onPayload?.(payload, model)) ?? payload);
    return NEVER;
  };
  const safe = {
    ...options,
    apiKey: dummyKey(model.api, oauth),
    headers: { Authorization: "Bearer toolscope" },
    onPayload,
  };
  // A custom API is never called: nothing says that it would stop at `onPayload`.
  const stream = async (): Promise<unknown> =>
    apis
      .get(model.api)
      ?.streamSimple({ ...model, baseUrl: "http://127.0.0.1:1" }, ai.normalizeContext(context), safe)
      .result();
  const giveUp = (): void => resolve(undefined);
  stream().then(giveUp, giveUp);
  return promise;
}

async function requestOf(apis: ApiProviders, oauth: boolean, turn: Turn): Promise<SentRequest> {
  const { messages } = ai.normalizeContext(turn[1]);
  const handed = new Map(ai.getCurrentTools(messages).map((tool) => [tool.name, tool]));
  const byLowerCase = new Map([...handed.values()].map((tool) => [tool.name.toLowerCase(), tool]));
  const payload = await buildPayload(apis, oauth, turn);
  const declarations: Declaration[] =
    payload === undefined
      ? [...handed].map(([name, tool]) => ({ name, declaration: tool as unknown as Json }))
      : payloadTools(payload);
  const tools = declarations.map(({ name, declaration }) => {
    const own = handed.get(name) ?? byLowerCase.get(name.toLowerCase());
    return { name: own?.name ?? name, tokens: estimateTokens(own ?? declaration), declaration };
  });
  const system = ai.getCurrentSystemMessage(messages);
  return { tools, systemPrompt: system ? ai.getSystemMessageText(system) : "", fromPayload: payload !== undefined };
}

/** Takes the session's first turn, which then never ends, and refuses every other call. False if it cannot. */
export function captureTurn(
  apis: ApiProviders,
  sessionId: () => string | undefined,
  onTurn: (request: Promise<SentRequest>) => void,
): boolean {
  if (typeof ai.getCurrentTools !== "function" || typeof ai.normalizeContext !== "function") return false;
  let captured = false;
  return wrap(ModelRuntime?.prototype, "streamSimple", (runtime, _original, ...turn) => {
    const [model, , options] = turn;
    if (captured || !options?.onPayload || options.sessionId !== sessionId()) throw new Error(BLOCKED);
    captured = true;
    onTurn(requestOf(apis, runtime.isUsingOAuth(model.provider), turn));
    return ai.createAssistantMessageEventStream();
  });
}
