import { createSandbox, extension, startDashboard } from "@toolscope/testkit";
import { test } from "vitest";

const APIS = [
  ["anthropic-messages", "input_schema"],
  ["openai-completions", "function"],
  ["openai-responses", "parameters"],
  ["openai-codex-responses", "parameters"],
  ["azure-openai-responses", "parameters"],
  ["google-generative-ai", "parametersJsonSchema"],
  ["google-vertex", "parametersJsonSchema"],
  ["google-interactions", "parameters"],
  ["mistral-conversations", "function"],
  ["bedrock-converse-stream", "toolSpec"],
  ["pi-messages", "parameters"],
];
const TOOLS = ["read", "bash", "edit", "write", "codemode"];

async function requestFor(files: object, model: string) {
  await using box = await createSandbox({ "agent/settings.json": { defaultTools: ["+codemode"] } });
  box.write(typeof files === "function" ? files(box.model.url) : files);
  const dashboard = await startDashboard(box, ["--", "--model", model]);
  const answer = await (await dashboard.listen()).answered();
  const { body } = await dashboard.get(`/api/request?answer=${answer.id}`);
  return { answer, request: body, reached: box.model.requests.length };
}

test.concurrent.for(APIS)("the request of %s is read from its own payload", async ([api, key], { expect }) => {
  const files = (baseUrl) => ({
    "agent/models.json": { providers: { p: { api, baseUrl, apiKey: "k", models: [{ id: "m" }] } } },
  });
  const { answer, request, reached } = await requestFor(files, "p/m");
  expect([answer.declared, answer.model.api, request.fromPayload, reached]).toEqual([TOOLS, api, true, 0]);
  expect(request.tools[0].declaration).toHaveProperty(key);
  expect(request.systemPrompt).toContain("- read: ");
});

test.concurrent.for(["openai", "openai-codex", "anthropic", "google", "amazon-bedrock"])(
  "the newest models of %s are read with no key",
  async (provider, { expect }) => {
    const { answer, request } = await requestFor(
      {},
      `${provider}/${provider.startsWith("openai") ? "gpt" : provider === "google" ? "gemini" : "claude"}`,
    );
    expect([answer.declared, request.fromPayload]).toEqual([TOOLS, true]);
  },
);

test.concurrent("under Anthropic's OAuth, the tools keep Pi's names", async ({ expect }) => {
  const auth = { "agent/auth.json": { anthropic: { type: "oauth", access: "a", refresh: "r", expires: 1 } } };
  const { answer, request } = await requestFor(auth, "anthropic/claude");
  expect([answer.declared, request.tools[0].declaration.name]).toEqual([TOOLS, "Read"]);
});

test.concurrent("a custom API is never called", async ({ expect }) => {
  const code = `pi.registerProvider("p", { api: "custom", baseUrl: "http://127.0.0.1:1", apiKey: "k", streamSimple() { process.exit(9); },
    models: [{ id: "m", name: "m", input: ["text"], cost: {}, contextWindow: 9000, maxTokens: 10 }] });`;
  const { answer, request } = await requestFor({ "agent/extensions/a.ts": extension([], code) }, "p/m");
  expect([answer.declared, request.fromPayload]).toEqual([TOOLS, false]);
});
