import { expect, test } from "./dashboard.ts";

const pi = { runner: { type: "pi" }, source: "builtin", executable: true };
const AGENTS = [
  { ...pi, name: "worker", tools: { names: ["read", "grep", "bash", "edit", "write"] } },
  { ...pi, name: "researcher", tools: { names: ["read", "web_search"] } },
  { ...pi, name: "other-cli", runner: { type: "external-cli", command: "other", available: false } },
];
const LISTING = JSON.stringify({ content: [], details: { agentCapabilities: { agents: AGENTS } } });

/** A stand-in that only lists its agents. The long tests use the real package. */
const FILES = {
  "agent/extensions/pi-subagents/package.json": { name: "pi-subagents" },
  "agent/extensions/pi-subagents/index.ts": `export default (pi) => pi.registerTool({
    name: "subagent", label: "", description: "Starts a child.", parameters: { type: "object" }, execute: async () => (${LISTING}),
  });`,
};

test("the companion can be declined where only children need it, and the page says what they keep", async ({
  page,
  open,
  ui,
}) => {
  const { box } = await open(FILES);
  await ui.confirmed();
  await ui.toggle("bash").click();
  await ui.row("subagent").getByText("subagent", { exact: true }).click();
  const agents = page.getByRole("region", { name: "Child agents" });
  await expect(agents).toContainText("Gets read, grep, edit and write. The rules keep bash off.");
  await ui.expectAccessible();

  await ui.button("Review and save").click();
  await expect(ui.button("Install the companion and save")).toBeEnabled();
  await ui.button("Leave out the companion").click();
  await expect(ui.dialog).toContainText("Child agents keep bash");
  await ui.button("Save").click();
  await expect(ui.dialog).toBeHidden();
  expect([box.json("agent/settings.json"), box.exists("agent/extensions/toolscope")]).toEqual([
    { defaultTools: ["-bash"] },
    false,
  ]);
  await ui.button(/^Overview/).click();
  await ui.showWriters();
  await expect(ui.inspector.getByRole("button", { name: /^bash ?in child agents/ })).toBeVisible();
});
