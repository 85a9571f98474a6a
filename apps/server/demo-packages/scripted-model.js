// A model that asks for `bash` once, whether or not it is declared, and then stops.
import { createAssistantMessageEventStream } from "@earendil-works/pi-ai";

const FREE = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

function streamSimple(model, { messages }) {
  const answered = messages.some((message) => message.role === "toolResult");
  const call = { type: "toolCall", id: "call_1", name: "bash", arguments: { command: "echo ran > ran.txt" } };
  const message = {
    role: "assistant",
    content: [answered ? { type: "text", text: "Done." } : call],
    api: model.api,
    provider: model.provider,
    model: model.id,
    usage: { ...FREE, totalTokens: 0, cost: { ...FREE, total: 0 } },
    stopReason: answered ? "stop" : "toolUse",
    timestamp: Date.now(),
  };
  const stream = createAssistantMessageEventStream();
  stream.push({ type: "done", reason: message.stopReason, message });
  stream.end();
  return stream;
}

export default function scriptedModel(pi) {
  const model = {
    id: "asks-for-bash",
    name: "Asks for bash",
    reasoning: false,
    input: ["text"],
    cost: FREE,
    contextWindow: 128000,
    maxTokens: 1000,
  };
  pi.registerProvider("script", {
    api: "script",
    baseUrl: "http://127.0.0.1:1",
    apiKey: "demo",
    streamSimple,
    models: [model],
  });
}
