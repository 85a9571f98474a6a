import { rmSync } from "node:fs";
import { gapsOf, NO_DRAFT, plan, planPreset, wishFor } from "@toolscope/resolver";
import { writersOf } from "@toolscope/resolver/present";
import {
  createSandbox,
  DOCS,
  runPi,
  sentTools,
  server,
  showJson,
  startDashboard,
  TRUSTED,
  toolscope,
  until,
} from "@toolscope/testkit";
import { ADAPTER_OFFERED, sampleAdapterSetups } from "@toolscope/testkit/pi-mcp-adapter-setups";
import { expect, test } from "vitest";
import { ADAPTER_PACKAGE, adapterAttempts, adapterServers } from "./adapter-attempts.ts";

const settings = (more = {}) => ({ "agent/settings.json": { packages: [ADAPTER_PACKAGE], ...more } });
const WRITABLE = { ...TRUSTED, ...settings(), "agent/mcp.json": { mcpServers: adapterServers() } };
const WAYS = adapterAttempts("").map(({ way }) => way);

/** The ways by which a real Pi wrote a file. */
async function waysThatWrite(box, args = []) {
  const attempts = adapterAttempts(box.path("project"));
  box.model.script.push(...attempts.map(({ call }) => [call]));
  const { requests } = await runPi(box, ["--no-session", ...args]);
  expect(requests).toHaveLength(attempts.length + 1);
  const written = attempts.filter(({ file }) => box.exists(`project/${file}`));
  for (const { file } of written) rmSync(box.path(`project/${file}`));
  return written.map(({ way }) => way);
}

async function run(box, ...words) {
  const { status, stdout, stderr } = await toolscope(box, words);
  expect(status, stdout + stderr).toBe(0);
}

const statesOf = ({ tools }, source) =>
  Object.fromEntries(tools.flatMap((tool) => (tool.source === source ? [[tool.name, tool.state]] : [])));

test("the companion's rules hold by every way, and Pi's flags do not", async () => {
  await using box = await createSandbox(WRITABLE);
  expect(await waysThatWrite(box)).toEqual(WAYS);
  const flags = ["--exclude-tools", "*_write_file"];
  expect(await waysThatWrite(box, flags)).toEqual(WAYS.filter((way) => way !== "direct"));
  expect((await showJson(box, flags)).tool("declared_write_file")).toMatchObject({ state: "on-demand", via: "mcp" });

  await run(box, "companion", "install");
  for (const toolscope of [
    { off: ["*_write_file"] },
    { off: ["source:mcp:files", "source:mcp:declared"] },
    { off: ["source:pi-mcp-adapter", "!mcp", "!mcpScript"] },
    { only: ["read", "mcp", "mcpScript", "mcp__files", "files_read_file"] },
  ]) {
    box.write(settings({ toolscope }));
    const shown = await showJson(box, ["-p"]);
    expect([await waysThatWrite(box), shown.basis]).toEqual([[], "confirmed"]);
    expect(["files_write_file", "declared_write_file"].map((name) => shown.tool(name).state)).toEqual(["off", "off"]);
    expect(shown.predicted.toSorted()).toEqual(shown.declared.toSorted());
  }
  box.write(settings({ toolscope: { off: ["source:mcp:*", "!files_write_file"] } }));
  expect(await waysThatWrite(box)).toEqual(["mcp", "mcp-by-server", "mcpScript"]);
}, 300_000);

test("switches use the adapter's keys, keep every comment, and can be taken back", async () => {
  const { files, declared } = adapterServers();
  const text = `// mine\n{\n  "mcpServers": {\n    "files": ${JSON.stringify(files)}, // the project\n  },\n}\n`;
  const shared = { "home/.config/mcp/mcp.json": { mcpServers: { declared } } };
  await using box = await createSandbox({ ...WRITABLE, ...shared, "agent/mcp.json": text });
  const [before, sharedBefore] = [box.read("agent/mcp.json"), box.read("home/.config/mcp/mcp.json")];
  expect(await waysThatWrite(box)).toEqual(WAYS);
  expect((await toolscope(box, ["check", "--deny", "*write_file"])).stdout).toContain("files_write_file is on demand");

  await run(box, "set", "mcp:files", "off", "--scope", "user");
  await run(box, "set", "declared_write_file", "off", "--scope", "project");
  expect(box.json("project/.pi/mcp.json")).toEqual({ mcpServers: { declared: { excludeTools: ["write_file"] } } });
  expect(box.read("agent/mcp.json")).toMatch(/\/\/ mine.*"disabled": true.*\/\/ the project/s);
  expect(await waysThatWrite(box)).toEqual([]);
  await run(box, "check", "--deny", "*write_file");

  await run(box, "undo");
  await run(box, "set", "mcp:files", "on", "--scope", "user");
  expect([box.read("agent/mcp.json"), box.read("home/.config/mcp/mcp.json")]).toEqual([before, sharedBefore]);
  expect([box.exists("project/.pi/mcp.json"), await waysThatWrite(box)]).toEqual([false, WAYS]);
}, 300_000);

test("Read-only leaves no writer, and no attempt writes", async () => {
  await using box = await createSandbox(WRITABLE);
  expect(await waysThatWrite(box)).toEqual(WAYS);
  const dashboard = await startDashboard(box);
  const tab = await dashboard.listen();
  await tab.answered();
  const writers = () => writersOf(tab.evaluation()).tools.map(({ name }) => name);
  expect(writers()).toEqual(expect.arrayContaining(["files_write_file", "declared_write_file"]));
  const { draft } = planPreset(tab.evaluation().input, NO_DRAFT, "project", "read-only");
  expect((await dashboard.post("/api/save", { draft })).status).toBe(200);
  await tab.answered(["read", "grep", "find", "ls"]);
  expect([writers(), tab.evaluation().basis, await waysThatWrite(box)]).toEqual([[], "confirmed", []]);
}, 120_000);

test("a shared file is followed, a draft is confirmed, and no private value leaves the server", async () => {
  const docs = (more) => ({ mcpServers: { docs: server(DOCS, { env: { KEY: "MARK-8f3a1c9e" }, ...more }) } });
  await using box = await createSandbox({ ...TRUSTED, ...settings(), "project/.mcp.json": docs({}) });
  const tab = await (await startDashboard(box)).listen();
  await tab.answered();
  const { draft } = plan(tab.evaluation().input, NO_DRAFT, wishFor("project", ["docs_search"], "declared"));
  const previewed = tab.evaluation({ draft }).resolution.declared;
  expect([(await tab.ask({ draft })).declared.toSorted(), previewed.includes("docs_search")]).toEqual([
    previewed.toSorted(),
    true,
  ]);
  box.write({ "project/.mcp.json": docs({ excludeTools: ["delete_*"] }) });
  await until(() => tab.evaluation().resolution.tools.get("docs_delete_page")?.state === "off");
  await tab.answered();
  expect([tab.evaluation().basis, box.exists("agent/mcp-cache.json")]).toEqual(["confirmed", false]);
  expect(JSON.stringify(tab.changes)).not.toContain("MARK");
}, 120_000);

test("a server that fails, and one of an untrusted project, stay unknown", async () => {
  await using box = await createSandbox({
    ...settings(),
    "agent/mcp.json": { mcpServers: { docs: server(DOCS), broken: server(["--exit"]) } },
    "project/.pi/mcp.json": { mcpServers: { theirs: server(["get_a"]) } },
  });
  const { basis, unknown, codes } = await showJson(box);
  expect([basis, unknown.map(({ source }) => source)]).toEqual(["partial", ["mcp:broken", "mcp:theirs"]]);
  expect(codes).toContain("mcp-server-failed");
});

test("imported servers, a parent folder's files and MCP_DIRECT_TOOLS count", async () => {
  await using box = await createSandbox(
    {
      ...settings(),
      "agent/mcp.json": { imports: ["cursor"], settings: { ancestorConfigRoots: ["~/work"] } },
      "home/.cursor/mcp.json": { mcpServers: { docs: server(DOCS, { excludeTools: ["search"] }) } },
      "home/work/.mcp.json": { mcpServers: { kb: server(["get_a", "get_b"]) } },
      "home/work/app/README": "",
    },
    { cwd: "home/work/app", env: { MCP_DIRECT_TOOLS: "kb/get_a" } },
  );
  await run(box, "set", "docs_delete_page", "off", "--scope", "user");
  const shown = await showJson(box, ["-p"]);
  expect(box.json("agent/mcp.json").mcpServers).toEqual({ docs: { excludeTools: ["search", "delete_page"] } });
  expect([shown.basis, shown.predicted.toSorted()]).toEqual(["confirmed", (await sentTools(box)).sort()]);
  expect({ ...statesOf(shown, "mcp:docs"), ...statesOf(shown, "mcp:kb") }).toMatchObject({
    docs_get_page: "on-demand",
    docs_search: "off",
    docs_delete_page: "off",
    kb_get_a: "declared",
    kb_get_b: "on-demand",
  });
}, 120_000);

test.for(await sampleAdapterSetups(13, Number(process.env.TOOLSCOPE_ADAPTER_SETUPS ?? 16)))(
  "generated set-up $index: what is shown is what Pi sends and can call",
  { timeout: 120_000 },
  async ({ files, warm }) => {
    await using box = await createSandbox({ ...TRUSTED, ...settings(), ...files });
    if (warm) await runPi(box);
    const shown = await showJson(box, ["-p"]);
    const calls = Object.entries(ADAPTER_OFFERED).flatMap(([server, tools]) =>
      tools.map((tool) => ({ server, tool: tool === "--resources" ? "read_a" : tool, args: {} })),
    );
    box.model.script.push(calls.map((call) => ["mcp", call]));
    const [first, second] = (await runPi(box)).requests;
    expect([shown.basis, shown.predicted.toSorted()]).toEqual(["confirmed", first.tools.toSorted()]);

    const isReachable = ({ server, tool }) =>
      shown.tools.some(
        ({ name, source, state }) =>
          source === `mcp:${server}` && name.endsWith(tool.replace(".", "_")) && state !== "off",
      );
    const refused = /not found|is disabled/;
    expect(calls.map(isReachable), second.results.join("\n")).toEqual(
      second.results.map((text) => !refused.test(text)),
    );
  },
);

test("looking starts no lazy server of a folder that the user has not trusted", async () => {
  const marker = { command: "sh", args: ["-c", "touch $ROOT/started"] };
  await using box = await createSandbox({ ...settings(), "agent/mcp.json": { mcpServers: { docs: server(DOCS) } } });
  await runPi(box);
  box.write({ "project/.mcp.json": { mcpServers: { marker } } });
  const shown = await showJson(box);
  expect([box.exists("started"), shown.tool("docs_search").state]).toEqual([false, "on-demand"]);
  expect(shown.unknown).toEqual([{ source: "mcp:marker", reason: expect.stringContaining("/trust") }]);
  await showJson(box, ["--approve"]);
  expect(box.exists("started")).toBe(true);
}, 120_000);

test("a project's first edit is seen not to hold in a subfolder, once Pi has answered for it", async () => {
  await using box = await createSandbox(WRITABLE);
  const dashboard = await startDashboard(box);
  const tab = await dashboard.listen();
  await tab.answered();
  const { draft } = plan(tab.evaluation().input, NO_DRAFT, wishFor("project", ["files_write_file"], "off"));
  await tab.ask({ draft });
  expect(gapsOf(tab.evaluation({ draft }).input, draft)).toContainEqual(
    expect.objectContaining({ place: "subfolder", back: ["files_write_file"] }),
  );
}, 120_000);
