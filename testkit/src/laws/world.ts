// The world that the laws of editing are checked in: real files for a user and two projects, and their drafts.

import * as fc from "fast-check";
import { installCompanion } from "../../../apps/server/src/files/companion.ts";
import { readDisk } from "../../../apps/server/src/files/disk.ts";
import { readHistory } from "../../../packages/config-files/src/index.ts";
import {
  compose,
  editsFor,
  joinDrafts,
  NO_DRAFT,
  partFor,
  replay,
  withDraft,
  withRowsOfStoppedServers,
} from "../../../packages/resolver/src/index.ts";
import { contextOf, createSandbox, extension, server } from "../index.ts";
import { inputFor } from "../model-input.ts";

export const SOURCES = {
  builtin: ["read", "bash", "edit", "write", "grep", "ls"],
  "web.ts": ["web_search", "web_fetch"],
  "mcp:docs": ["mcp__docs__search", "mcp__docs__write_page", "mcp__docs__write_note"],
  "mcp:my-db": ["mcp__my_db__get", "mcp__my_db__drop"],
};
export const TOOLS = Object.values(SOURCES).flat();
/** What an update of each source will add. */
export const FUTURE = { "web.ts": "web_new", "mcp:docs": "mcp__docs__new", "mcp:my-db": "mcp__my_db__new" };
export const USER_FILES = ["agent/settings.json", "agent/mcp.json", "agent/extensions/pi-disable-tools/config.json"];
export const filesIn = (project) => [`${project}/.pi/settings.json`, `${project}/.pi/mcp.json`];
export const FILES = [...USER_FILES, ...filesIn("a"), ...filesIn("b")];

const sources = ({ docs = {}, db = {} }, more: string[] = []) => ({
  "agent/extensions/web.ts": extension([...SOURCES["web.ts"], ...more.map((name) => `web_${name}`)]),
  "agent/mcp.json": {
    mcpServers: {
      docs: server(["search", "write_page", "write_note", ...more], docs),
      "my-db": server(["get", "drop", ...more], db),
    },
  },
});
const TODAY = inputFor(sources({})).catalog;
const UPDATED = inputFor(sources({}, ["new"])).catalog;

const oneOf = fc.constantFrom;
const anyServer = fc.record(
  {
    enabled: oneOf(true, false),
    exposure: oneOf("direct", "codemode", "deferred", "hidden"),
    toolExposure: oneOf({ "write_*": "hidden" }, { search: "direct", drop: "hidden" }, { "*e*": "deferred" }),
  },
  { requiredKeys: [], noNullPrototype: true },
);
const anySettings = fc.record(
  {
    defaultTools: oneOf(["-bash"], ["+grep", "+find"], ["read", "bash"], []),
    toolscope: oneOf(
      { off: ["mcp__*"] },
      { off: ["web_*", "!web_search"] },
      { off: ["web_fetch"], onDemand: ["bash", "web_search"] },
      { onDemand: ["source:web.ts", "mcp__*"] },
      { only: ["read", "web_*"] },
    ),
  },
  { requiredKeys: [], noNullPrototype: true },
);
export const anyStart = fc.record({
  docs: anyServer,
  db: anyServer,
  user: anySettings,
  a: anySettings,
  override: fc.option(anyServer),
  trustsB: fc.boolean(),
});

/** Projects `a` and `b` with their drafts, and `bare`, which never has a file. The user's draft is one for all. */
export async function openWorld(start) {
  const box = await createSandbox(
    {
      ...sources(start),
      "agent/settings.json": { theme: "dark", ...start.user },
      [USER_FILES[2]]: { disabled: ["bash"] },
      "agent/trust.json": { "$ROOT/a": true, "$ROOT/b": start.trustsB },
      "a/.pi/settings.json": start.a,
      ...(start.override && { "a/.pi/mcp.json": { mcpServers: { docs: start.override } } }),
      "b/README": "",
      "bare/README": "",
    },
    { cwd: "a" },
  );
  if (start.user.toolscope || start.a.toolscope) installCompanion({ agentDir: box.path("agent"), project: box.cwd });
  const drafts = { user: NO_DRAFT, a: NO_DRAFT, b: NO_DRAFT, bare: NO_DRAFT };
  const disk = (project) => readDisk(contextOf(box), box.path(project));
  const history = () => readHistory(box.path("agent"));
  const view = (project) => {
    const { setup } = disk(project);
    const input = { setup, version: "1.11.0", args: [], catalog: TODAY, earlier: editsFor(setup.project, history()) };
    // Pi lists no tool of a disabled server, and the page keeps those that it has seen.
    const { servers } = compose(input).mcp;
    const listed = { ...TODAY, tools: TODAY.tools.filter(({ mcp }) => !mcp || servers.get(mcp.server).enabled) };
    return {
      input: { ...input, catalog: withRowsOfStoppedServers({ ...input, catalog: listed }, TODAY) },
      draft: replay(setup, joinDrafts(drafts[project], drafts.user)),
    };
  };
  return {
    box,
    start,
    drafts,
    disk,
    history,
    view,
    /** How many entries another program has added. */
    outsiders: 0,
    keep(project, draft) {
      drafts.user = partFor(draft, (file) => !file.startsWith("project"));
      drafts[project] = partFor(draft, (file) => file.startsWith("project"));
    },
    /** The tools with the draft saved, and with every source updated. */
    tools(project, trust?) {
      const { input, draft } = view(project);
      return compose(withDraft({ ...input, trust, catalog: UPDATED }, draft)).tools;
    },
    texts: (names = FILES) => names.map((name) => (box.exists(name) ? box.read(name) : "{}")),
  };
}
