// Follows each piece of advice about an open session in a real Pi, and compares the outcome with a new session.
import {
  createSandbox,
  DOCS,
  docsServer,
  extension,
  openPi,
  startDashboard,
  toolscope,
  until,
} from "@toolscope/testkit";
import { describe, expect, test } from "vitest";

const settings = (value: object) => ({ "agent/settings.json": value });
const rules = (value: object, more = {}) => settings({ toolscope: value, ...more });
const tools = (...defaultTools: string[]) => settings({ defaultTools });
const WEB = { "agent/extensions/web.ts": extension(["web_search", "web_fetch"]) };
const PACKAGE = {
  "kit/package.json": { name: "kit", pi: { extensions: ["a.ts"] } },
  "kit/a.ts": extension(["kit_run"]),
};
const DIRECT = docsServer({ exposure: "direct" });
const DEFERRED = docsServer({ exposure: "deferred" });
const ONLY = settings({ codemode: { mode: "only" } });
const review = (...names: string[]) => rules({ profiles: { review: { tools: names } } });
const SEARCH = "mcp__docs__search";

/** `/again` reloads, since RPC has no such command. */
const RELOAD = {
  "agent/extensions/again.ts": extension(
    [],
    'pi.registerCommand("again", { handler: (_, context) => context.reload() });',
  ),
};

interface Row {
  name: string;
  before: object;
  after: object;
  /** The advice: its remedy, and then "apply" where that is offered. Empty where there is nothing to do. */
  advice: string[];
  /** Typed before the change. */
  typed?: string;
  profile?: string;
  /** Without the companion, the session is known only by its file. */
  bare?: boolean;
}

const row = (name: string, before: object, after: object, advice: string, more = {}): Row => ({
  name,
  before,
  after,
  advice: advice.split(" ").filter(Boolean),
  ...more,
});
const IN_REVIEW = { typed: "/toolscope use review", profile: "review" };
const BARE = { bare: true };

const ROWS = [
  row("defaultTools gains a tool", {}, tools("+grep"), "/reload apply"),
  row("defaultTools drops a tool", {}, tools("-bash"), "/new apply"),
  row("defaultTools takes a default back", tools("-bash"), settings({}), "/reload apply"),
  row("off is added", WEB, rules({ off: ["bash", "web_fetch"] }), ""),
  row("off is added for an on-demand tool", docsServer(), rules({ off: [SEARCH] }), ""),
  row("off is lifted from a default", rules({ off: ["bash"] }), settings({}), "/new apply"),
  row(
    "off is lifted from a listed tool",
    rules({ off: ["grep"] }, { defaultTools: ["+grep"] }),
    tools("+grep"),
    "/new apply",
  ),
  row("off is lifted from an extension", { ...WEB, ...rules({ off: ["web_*"] }) }, settings({}), "/reload apply"),
  row(
    "off is lifted from an on-demand tool",
    { ...docsServer(), ...rules({ off: [SEARCH] }) },
    settings({}),
    "/reload",
  ),
  row("only is added", WEB, rules({ only: ["read", "web_search"] }), ""),
  row("only is lifted", { ...WEB, ...rules({ only: ["read"] }) }, settings({}), "/new apply"),
  row("onDemand is added", { ...WEB, ...DEFERRED }, rules({ onDemand: ["web_*"] }), ""),
  row("onDemand is lifted", { ...WEB, ...rules({ onDemand: ["web_*"] }) }, settings({}), ""),
  row("a server is enabled", docsServer({ enabled: false }), docsServer(), "/reload"),
  row("a direct server is disabled", DIRECT, docsServer({ exposure: "direct", enabled: false }), "/reload apply"),
  row("a scripted server is disabled", docsServer(), docsServer({ enabled: false }), "/new"),
  row("exposure becomes direct", docsServer(), DIRECT, "/new"),
  row("exposure becomes deferred", DIRECT, DEFERRED, "/new"),
  row(
    "toolExposure hides an on-demand tool",
    docsServer(),
    docsServer({ toolExposure: { search: "hidden" } }),
    "/reload",
  ),
  row("toolExposure declares a tool", docsServer(), docsServer({ toolExposure: { search: "direct" } }), "/reload"),
  row("codemode becomes the only way", docsServer(), ONLY, "/reload"),
  row("codemode stays the only way", { ...docsServer({ toolExposure: { search: "direct" } }), ...ONLY }, {}, ""),
  row("an extension is added", {}, WEB, "/reload"),
  row("an extension is removed", WEB, settings({ extensions: ["-extensions/web.ts"] }), "/reload apply"),
  row(
    "a package is unloaded",
    { ...PACKAGE, ...settings({ packages: ["../kit"] }) },
    settings({ packages: [{ source: "../kit", extensions: [] }] }),
    "/reload apply",
  ),
  row("a profile is edited", review("read", "bash"), review("read", "grep"), "", IN_REVIEW),
  row("a profile gains an extension", review("read", "web_*"), WEB, "/reload", IN_REVIEW),
  row(
    "a profile's server changes exposure",
    { ...DIRECT, ...review("read", "tool_search", "mcp__*") },
    DEFERRED,
    "/new",
    IN_REVIEW,
  ),
  row("in a file, defaultTools gains a tool", {}, tools("+grep"), "/reload", BARE),
  row("in a file, defaultTools drops a tool", {}, tools("-bash"), "/new", BARE),
  row("in a file, an extension is added", {}, WEB, "/reload", BARE),
];

/** Harmless calls that succeed wherever the tool can be called. */
const CALLS: Record<string, object> = {
  read: { path: "../agent/models.json" },
  bash: { command: "true" },
  grep: { pattern: "x" },
  web_search: {},
  web_fetch: {},
  kit_run: {},
  ...Object.fromEntries(DOCS.map((name) => [`mcp__docs__${name}`, { query: "x" }])),
};

/** The next request's tools, and what the model gets to run by each way that it has. */
async function observe(box, pi) {
  const ran = () => pi.records.filter(({ type, isError }) => type === "tool_execution_end" && !isError);
  const from = ran().length;
  const names = Object.keys(CALLS);
  const script = names.map(
    (name) => `try { await tools.${name}(${JSON.stringify(CALLS[name])}); text("ran:" + "${name}"); } catch {}`,
  );
  box.model.script.push(
    [["codemode", { code: script.join("\n") }]],
    [["tool_search", { query: "mcp docs test tool" }], ...names.map((name) => ["toolscope_load", { names: [name] }])],
    Object.entries(CALLS),
  );
  const [first] = await pi.prompt();
  const results = ran().slice(from);
  return {
    declared: first.tools.toSorted(),
    scripted: JSON.stringify(results.find(({ toolName }) => toolName === "codemode") ?? "").match(/ran:\w+/g),
    called: [...new Set(results.map(({ toolName }) => toolName).filter((name) => name in CALLS))].sort(),
  };
}

/** A script that calls a tool of a server waits for it to connect. */
async function warmUp(box, pi) {
  box.model.script.push([["codemode", { code: `await tools.${SEARCH}({ query: "x" })` }]]);
  await pi.prompt();
}

describe.concurrent.for(ROWS)("$name", ({ before, after, advice, typed, profile, bare }) => {
  test.for(advice.length > 0 ? advice : ["nothing"])("%s gives a new session's tools", async (step) => {
    await using box = await createSandbox({ ...RELOAD, ...before });
    if (!bare) await toolscope(box, ["companion", "install"]);
    const pi = await openPi(box);
    const type = (message: string) => pi.send({ type: "prompt", message });
    if (typed) await type(typed);
    await warmUp(box, pi);
    box.write(after);

    const { stdout } = await toolscope(box, ["sessions", "--json", "--drift"]);
    const { drift } = JSON.parse(stdout).sessions[0];
    expect([drift.remedy, drift.canApply && "apply"].filter(Boolean), JSON.stringify(drift)).toEqual(advice);

    if (step === "/reload") await type("/again");
    if (step === "/new") await pi.send({ type: "new_session" });
    if (step === "/new" && drift.followUp) await type(drift.followUp);
    if (step === "apply") {
      const dashboard = await startDashboard(box);
      const tab = await dashboard.listen();
      await tab.ask({ mode: "rpc" });
      await until(() => tab.now.live.length === 1);
      const earlier = JSON.stringify(tab.now.live);
      const active = [...tab.evaluation({ mode: "rpc" }).resolution.run.active];
      await dashboard.post("/api/steer", { session: pi.sessionId, command: { type: "apply", active } });
      await until(() => JSON.stringify(tab.now.live) !== earlier);
    }
    await warmUp(box, pi);
    const outcome = await observe(box, pi);

    const fresh = await openPi(box, ["--no-session", ...(profile ? ["--tool-profile", profile] : [])]);
    await warmUp(box, fresh);
    const expected = await observe(box, fresh);
    // Every set-up has `read`, which shows that the calls get through.
    expect(expected.declared.includes("codemode") ? expected.scripted : expected.called).toContainEqual(
      expect.stringMatching(/^(ran:)?read$/),
    );
    expect(outcome).toEqual(expected);
  });
});
