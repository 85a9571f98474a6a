// The user's model stays selected. It needs no key, since nothing is sent.
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { ProbeReport } from "@toolscope/protocol";
import { wrap } from "./wrap.ts";

const PLACEHOLDER = "toolscope";

/** Brings a placeholder where Pi found no model. `setModel` is not used, since it can save the choice. */
export function ensureModel(session: AgentSession): void {
  if (!session.model || session.model.provider === "unknown") {
    session.agent.state.model = {
      id: "placeholder",
      name: "Placeholder",
      provider: PLACEHOLDER,
      api: "openai-completions",
      baseUrl: "http://127.0.0.1:1",
      reasoning: false,
      input: ["text"],
      cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
      contextWindow: 200_000,
      maxTokens: 8192,
    };
  }
  wrap(
    session.modelRuntime,
    "hasConfiguredAuth",
    (_runtime, original, provider) => provider === session.model?.provider || original(provider),
  );
}

export function describeModels({ model, modelRuntime }: AgentSession): Pick<ProbeReport, "model" | "models"> {
  const idOf = ({ provider, id }: { provider: string; id: string }): string => `${provider}/${id}`;
  return {
    model: model && {
      id: idOf(model),
      api: model.api,
      contextWindow: model.contextWindow,
      placeholder: model.provider === PLACEHOLDER,
    },
    models: (modelRuntime?.getAvailableSnapshot() ?? []).map(idOf),
  };
}
