// Builds the turn's request with the user's own model, and stops it before it is sent.

import * as ai from "@earendil-works/pi-ai/compat";
import { ModelRuntime } from "@earendil-works/pi-coding-agent";
import type { SentRequest } from "@toolscope/protocol";
import { PROBE_PROMPT } from "@toolscope/protocol";
import { estimateTokens, type Json } from "@toolscope/resolver";
import { type ApiProviders, BLOCKED } from "./block-models.ts";
import { copyOfTools, type Declaration, payloadMessages, payloadPrompt, payloadTools } from "./payload.ts";
import { wrap } from "./wrap.ts";

interface Capture {
  apis: ApiProviders;
  sessionId: () => string | undefined;
  /** The name that a tool in the payload had before extensions renamed it. */
  ownName: (sent: string) => string;
}

type Turn = Parameters<ModelRuntime["streamSimple"]>;

const NEVER = new Promise<never>(() => {});

/** Keys of the shapes that the APIs insist on. Under OAuth, Anthropic's tools get other names. */
function dummyKey(api: string, oauth: boolean): string {
  if (api === "anthropic-messages" && oauth) return "sk-ant-oat-toolscope";
  const claims = { "https://api.openai.com/auth": { chatgpt_account_id: "toolscope" } };
  return api === "openai-codex-responses" ? `e30.${btoa(JSON.stringify(claims))}.e30` : "toolscope";
}

interface Payload {
  /** As the API built it. */
  built: { tools: Declaration[]; prompt: string };
  /** As extensions left it. */
  sent: unknown;
}

/** Nothing if the API fails before it has a payload. */
function buildPayload(
  apis: ApiProviders,
  oauth: boolean,
  [model, context, options]: Turn,
): Promise<Payload | undefined> {
  const { promise, resolve } = Promise.withResolvers<Payload | undefined>();
  const onPayload = async (payload: unknown): Promise<never> => {
    const built = { tools: copyOfTools(payload), prompt: payloadPrompt(payload) };
    resolve({ built, sent: (await options?.onPayload?.(payload, model)) ?? payload });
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

/** The messages' text, without the probe's own prompt. */
function beforePrompt(payload: unknown): string {
  const lines = payloadMessages(payload).split("\n");
  return lines
    .filter((_line, index) => index !== lines.indexOf(PROBE_PROMPT))
    .join("\n")
    .trim();
}

async function requestOf({ apis, ownName }: Capture, oauth: boolean, turn: Turn): Promise<SentRequest> {
  const { messages } = ai.normalizeContext(turn[1]);
  const handed = new Map(ai.getCurrentTools(messages).map((tool) => [tool.name, tool]));
  const system = ai.getCurrentSystemMessage(messages);
  const handedPrompt = system ? ai.getSystemMessageText(system) : "";
  const payload = await buildPayload(apis, oauth, turn);
  if (!payload) {
    const tools = [...handed].map(([name, tool]) => ({
      name,
      tokens: estimateTokens(tool),
      declaration: tool as unknown as Json,
    }));
    return { tools, systemPrompt: handedPrompt, messages: beforePrompt({ messages }), fromPayload: false };
  }

  const byLowerCase = new Map([...handed.values()].map((tool) => [tool.name.toLowerCase(), tool]));
  const built = new Map(payload.built.tools.map(({ name, declaration }) => [name, declaration]));
  const tools = payloadTools(payload.sent).map(({ name: sentName, declaration }) => {
    const name = ownName(sentName);
    const own = handed.get(name) ?? (built.has(name) ? byLowerCase.get(name.toLowerCase()) : undefined);
    // Pi's own estimate, and whatever an extension added to the declaration or took from it.
    const growth = built.has(name) ? estimateTokens(declaration) - estimateTokens(built.get(name)) : 0;
    const tokens = own ? Math.max(1, estimateTokens(own) + growth) : estimateTokens(declaration);
    return { name: own?.name ?? name, sentAs: name === sentName ? undefined : sentName, tokens, declaration };
  });
  return {
    tools,
    systemPrompt: payload.built.prompt ? payloadPrompt(payload.sent) : handedPrompt,
    messages: beforePrompt(payload.sent),
    fromPayload: true,
  };
}

/** Takes the session's first turn, which then never ends, and refuses every other call. False if it cannot. */
export function captureTurn(capture: Capture, onTurn: (request: Promise<SentRequest>) => void): boolean {
  if (typeof ai.getCurrentTools !== "function" || typeof ai.normalizeContext !== "function") return false;
  let captured = false;
  return wrap(ModelRuntime?.prototype, "streamSimple", (runtime, _original, ...turn) => {
    const [model, , options] = turn;
    if (captured || !options?.onPayload || options.sessionId !== capture.sessionId()) throw new Error(BLOCKED);
    captured = true;
    onTurn(requestOf(capture, runtime.isUsingOAuth(model.provider), turn));
    return ai.createAssistantMessageEventStream();
  });
}
