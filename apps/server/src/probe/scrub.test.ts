// biome-ignore-all lint/suspicious/noTemplateCurlyInString: Pi's own syntax for a variable
import { contextOf, createSandbox } from "@toolscope/testkit";
import { expect, test } from "vitest";
import { readDisk } from "../files/disk.ts";
import { scrubbersFor } from "./scrub.ts";

const KEY = "Zq81xTr0Lm55vB";

async function scrubbersIn(files, env = {}, args = []) {
  await using box = await createSandbox(files, { env });
  const context = { ...contextOf(box), args };
  const { prose, error } = scrubbersFor(context, readDisk(context, box.cwd), []);
  return { prose, error, root: box.root };
}

const withServer = (entry) => ({ "agent/mcp.json": { mcpServers: { one: entry } } });

test.for([
  [{ args: [`postgres://me:${KEY}@db.test/app`] }, KEY],
  [{ args: ["--db=postgres://me:sunshine@db.test/app"] }, "sunshine"],
  [{ args: ["redis://:hunter2@db.test"] }, "hunter2"],
  [{ args: ["mysql://me:p%40ss%2Fw0rd@db.test"] }, "p@ss/w0rd"],
  [{ args: [`https://${KEY}@git.test/a`] }, KEY],
  [{ args: [`https://a.test/sse?mode=fast&k=${KEY}#top`] }, KEY],
  [{ args: [`https://a.test/s/${KEY}/mcp`] }, KEY],
  [{ args: ["--header", `Authorization: Bearer ${KEY}`] }, KEY],
  [{ args: ["--header", "X-Api-Key:buttercup"] }, "buttercup"],
  [{ args: ["--header", "X-Team: ab/Cd+9/xY=="] }, "ab/Cd+9/xY=="],
  [{ args: ["--password", "two words"] }, "two words"],
  [{ args: ["-e", `ANYTHING=${KEY}`] }, KEY],
  [{ args: ["--config", '{"apiKey":"buttercup"}'] }, "buttercup"],
  [{ args: ["-c", "cd $ROOT/project && run --token buttercup"] }, "buttercup"],
  [{ command: `env A=${KEY} run` }, KEY],
  [{ command: ["run", "--token", "buttercup"] }, "buttercup"],
  [{ env: { DSN: "Server=db;Password=buttercup;Port=1" } }, "buttercup"],
  [{ env: { DATABASE: "${FROM_SHELL}" } }, "shell-Pa55"],
  [{ headers: { Cookie: `theme=dark; sid=${KEY}` } }, KEY],
  [{ headers: { Authorization: `Basic ${btoa("me:buttercup")}` } }, "buttercup"],
  [{ url: "https://a.test/?token=a%2Bb%2Fc1234" }, "a%2Bb%2Fc1234"],
  [{ bearerToken: "buttercup" }, "buttercup"],
  [{ requestHeadersCommand: { command: "sign", args: [KEY] } }, KEY],
])("the secret part of %j is masked alone", async ([entry, secret]) => {
  const { prose } = await scrubbersIn(withServer(entry), { FROM_SHELL: "pg://me:shell-Pa55@db.test" });
  expect(prose(`Uses ${secret}.`)).toBe("Uses [hidden].");
});

test("words, names, packages, plain addresses and the project's paths stay readable", async () => {
  const args = [
    "@modelcontextprotocol/server-filesystem@1.2.3",
    "mcp-server-sqlite",
    "production",
    "read-only",
    "--allow-write-access",
    "GITHUB_ACCESS_TOKEN",
    "https://mcp.example.test/v1/stream",
    "/usr/local/bin/python3",
    "$ROOT/project/data/Q3x2024Report.db",
  ];
  const more = ["postgres://postgres:postgres@localhost/app", "--header", "Authorization: Bearer ${UNSET_TOKEN}"];
  const entry = { command: "npx", args: [...args, ...more], env: { GITHUB_ACCESS_TOKEN: KEY } };
  const { prose, error, root } = await scrubbersIn(withServer(entry));
  const text = `${args.join(" ")} postgres localhost Authorization UNSET_TOKEN`.replace("$ROOT", root);
  expect([prose(text), error(text)]).toEqual([text, text]);
});

const SERVERS = `{ "one": { "args": ["pg://me:${KEY}@db.test"], }, }`;
const COMMENTED = `// mine\n{ "mcpServers": ${SERVERS} }`;
const IMPORTS = { "agent/mcp.json": { imports: ["cursor", "codex", "opencode"] } };

test.for([
  { "agent/mcp.json": COMMENTED },
  { "project/.pi/mcp.json": `{ "mcp-servers": ${SERVERS}` },
  { "project/.mcp.json": COMMENTED },
  { ".mcp.json": COMMENTED },
  { "home/.config/mcp/mcp.json": COMMENTED },
  { "home/.agents/mcp.json": COMMENTED },
  { "home/.agents/mcp/mcp.json": COMMENTED },
  { "project/named.json": COMMENTED },
  { "home/.cursor/mcp.json": COMMENTED, ...IMPORTS },
  { "project/opencode.json": `{ "mcp": ${SERVERS} }`, ...IMPORTS },
  { "home/.codex/config.toml": `[mcp_servers.one.env]\nA = "${KEY}"\n`, ...IMPORTS },
])("a server's secret is found in %j", async (files) => {
  const { prose } = await scrubbersIn(files, {}, ["--mcp-config", "named.json"]);
  expect(prose(KEY)).toBe("[hidden]");
});

test("errors lose the environment's values and the models' keys, even cut short or escaped", async () => {
  const { prose, error } = await scrubbersIn(
    {
      "agent/auth.json": { a: { type: "api_key", key: "auth-0123456789abcdef" }, b: { refresh: "buttercup" } },
      "agent/models.json": `// mine\n{ "providers": { "p": { "apiKey": "dandelion", "headers": { "X-Org": "${KEY}" },
        "models": [{ "id": "gpt-4o-2024-08-06" }] } } }`,
    },
    { ANYTHING: "env-9f8e7d6c", DB_PASSWORD: 'qu"ote-d', PROXY: "http://me:marigold@proxy.test", MODE: "production" },
  );
  const secrets = ["auth-0123456789abcdef", "buttercup", "dandelion", KEY, 'qu\\"ote-d', "marigold"];
  for (const secret of secrets) expect([error(secret), prose(secret)]).toEqual(["[hidden]", "[hidden]"]);
  expect(error("env-9f8e7d6c, auth-0123456789a...")).toBe("[hidden], [hidden]...");
  const plain = "No api_key for gpt-4o-2024-08-06 in production: set DB_PASSWORD, or see /usr/bin";
  expect(error(plain)).toBe(plain);
});

test("a prompt among Pi's flags stays readable, and their key does not", async () => {
  const flags = ["--system-prompt", "Basic arithmetic only", "--api-key", "buttercup", "--their-token=dandelion"];
  const { prose } = await scrubbersIn({}, {}, flags);
  expect(prose("Basic arithmetic only, buttercup, dandelion")).toBe("Basic arithmetic only, [hidden], [hidden]");
});

test("a file that is deep, huge or a folder stops nothing", async () => {
  const { prose } = await scrubbersIn({
    "project/.mcp.json": "[".repeat(100_000),
    "home/.agents/mcp.json/inside": "",
    ...withServer({ args: ["key=".repeat(100_000), "a".repeat(400_000), KEY] }),
  });
  expect(prose(KEY)).toBe("[hidden]");
});
