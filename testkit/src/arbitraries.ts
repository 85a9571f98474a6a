// Generated set-ups, in which every layer meets the others.
import * as fc from "fast-check";
import { extension, register, server } from "./fixtures.ts";

const BUILTINS = ["read", "bash", "edit", "write", "grep", "find", "ls", "powershell", "codemode", "tool_search"];
const OTHERS = [
  "web_search",
  "web_fetch",
  "deploy",
  "lint",
  "mcp__docs__search",
  "mcp__db__query",
  "read_mcp_resource",
  "nope",
];
const name = fc.constantFrom(...BUILTINS, ...BUILTINS.slice(0, 5), ...OTHERS);
const sometimes = <T>(arbitrary: fc.Arbitrary<T>, oneIn = 2) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: oneIn - 1 }, { arbitrary, weight: 1 });
const signed = (...signs: string[]) => fc.tuple(fc.constantFrom(...signs), name).map(([sign, tool]) => sign + tool);
const few = <T>(arbitrary: fc.Arbitrary<T>, minLength = 0) => fc.array(arbitrary, { minLength, maxLength: 4 });

export const soundList = fc.oneof(
  few(signed("+", "-")),
  few(signed("+", "-"), 1),
  few(signed("")),
  few(signed("", "+", "-")),
);
export const anyList = fc.oneof(
  { arbitrary: soundList, weight: 8 },
  fc.constantFrom<unknown>(
    "read",
    null,
    ["+", "-"],
    ["+grep", 7],
    ["read,grep"],
    [" bash", "*"],
    ["bash", "bash", "-bash"],
  ),
);

const settings = fc.record({
  defaultTools: fc.option(anyList, { nil: undefined, freq: 4 }),
  codemode: sometimes(fc.constantFrom({ mode: "only" }, { mode: "on" }, { inlineBudget: 10 }), 4),
  extensions: sometimes(
    few(
      fc.constantFrom(
        "-builtin:mcp",
        "+builtin:mcp",
        "-builtin:codemode",
        "!builtin:tool-*",
        "-extensions/a.js",
        "!b.js",
        "+extensions/b.js",
      ),
    ),
    5,
  ),
});

const exposure = fc.constantFrom("direct", "direct", "codemode", "deferred", "hidden");
const serverSettings = fc.record({
  enabled: sometimes(fc.boolean(), 5),
  exposure: sometimes(exposure),
  toolExposure: sometimes(
    fc.dictionary(fc.constantFrom("search", "query", "*_page", "get_*", "*", "odd_param"), exposure, {
      maxKeys: 3,
      noNullPrototype: true,
    }),
  ),
});
const serverWith = (tools: string[]) =>
  fc
    .tuple(serverSettings, fc.subarray(["--resources", "odd_param"]), sometimes(fc.constant("--exit"), 10))
    .map(([entry, more, exit]) => server([...tools, ...more, ...(exit ? [exit] : [])], entry));

const toolsNamed = (...names: string[]) =>
  fc
    .uniqueArray(
      fc.record({
        name: fc.constantFrom(...names),
        exposure: sometimes(fc.constantFrom("direct", "model-only", "codemode", "deferred", "hidden")),
        defaultActive: sometimes(fc.boolean(), 3),
      }),
      { selector: (tool) => tool.name, minLength: 1 },
    )
    .map((tools) => extension(tools));

export const anyFiles = fc
  .record({
    "agent/settings.json": fc
      .tuple(settings, sometimes(fc.constantFrom("always", "never"), 5))
      .map(([rest, defaultProjectTrust]) => ({ ...rest, defaultProjectTrust })),
    "project/.pi/settings.json": sometimes(settings),
    "agent/trust.json": fc.constantFrom(
      undefined,
      '{ "$ROOT/project": true }',
      '{ "$ROOT": true }',
      '{ "$ROOT": true }',
      '{ "$ROOT": true, "$ROOT/project": false }',
    ),
    "agent/extensions/a.js": sometimes(toolsNamed("web_search", "web_fetch", "bash")),
    "agent/extensions/b.js": sometimes(toolsNamed("lint", "grep", "lint", "tool_search"), 3),
    "project/.pi/extensions/c.js": sometimes(toolsNamed("deploy", "deploy", "deploy", "lint"), 4),
    "agent/mcp.json": sometimes(
      fc.record({
        autoEnableCodemode: sometimes(fc.boolean(), 4),
        mcpServers: fc.record({ docs: serverWith(["get_page", "search", "delete_page"]) }),
      }),
    ),
    "project/.pi/mcp.json": sometimes(
      fc.record({
        autoEnableCodemode: sometimes(fc.boolean(), 4),
        mcpServers: fc.record({ docs: sometimes(serverSettings), db: sometimes(serverWith(["query"])) }),
      }),
      3,
    ),
  })
  .map((files) => JSON.parse(JSON.stringify(files)) as Record<string, unknown>);

const patterns = fc.oneof(name, name, fc.constantFrom("web_*", "mcp__*", "mcp__docs__*_page", "*", "*e*"));
const flag = (word: string, entry: fc.Arbitrary<string>) => few(entry).map((entries) => [word, entries.join(",")]);

export const anyArgs = fc
  .tuple(
    sometimes(fc.oneof(flag("--tools", patterns), flag("--tools", patterns), flag("-t", signed("+", "-"))), 3),
    sometimes(flag("--exclude-tools", patterns), 5),
    sometimes(
      fc.subarray(["--no-tools", "-nbt", "--no-extensions", "--no-mcp", "--approve", "-na"], { maxLength: 2 }),
      3,
    ),
  )
  .map((parts) => parts.flatMap((words) => words ?? []));

const drop = (tool: string) => `pi.setActiveTools(pi.getActiveTools().filter((name) => name !== "${tool}"));`;
const onPayload = (tools: string) =>
  `pi.on("before_provider_request", ({ payload }) => ({ ...payload, tools: (payload.tools ?? []).${tools} }));`;

const condition = fc.constantFrom(
  'context.mode === "tui"',
  'context.mode !== "tui"',
  "context.hasUI",
  "!context.hasUI",
  "true",
  'process.argv.includes("-p")',
  "process.stdout.isTTY",
);
const action = fc.constantFrom(
  drop("bash"),
  drop("ask"),
  register("late"),
  'pi.setActiveTools([...pi.getActiveTools(), "flow"]);',
);
const behaviour = fc.oneof(
  {
    weight: 3,
    arbitrary: fc
      .tuple(fc.constantFrom("session_start", "input", "before_agent_start"), condition, action)
      .map(([event, when, code]) => `pi.on("${event}", (event, context) => { if (${when}) { ${code} } });`),
  },
  {
    weight: 2,
    arbitrary: fc.constantFrom(
      `pi.on("input", ({ source }) => { if (source !== "interactive") { ${drop("edit")} } });`,
      onPayload('concat({ type: "web_search_preview" })'),
      onPayload('concat({ type: "function", function: { name: "ghost", parameters: {} } })'),
      onPayload('filter((tool) => tool.function?.name !== "read")'),
      onPayload(
        'map((tool) => tool.function?.name === "ask" ? { ...tool, function: { ...tool.function, name: "x_ask" } } : tool)',
      ),
      'pi.on("project_trust", () => ({ trusted: "yes" }));',
      'pi.on("project_trust", (_event, { mode }) => ({ trusted: mode === "tui" ? "no" : "undecided" }));',
    ),
  },
);

/** An extension whose effect only a run of Pi can tell: it depends on the mode, on input or on the payload. */
export const anyOpaqueExtension = fc
  .uniqueArray(behaviour, { minLength: 1, maxLength: 4 })
  .map((behaviours) => extension(["ask", { name: "flow", defaultActive: false }], behaviours.join("\n")));
