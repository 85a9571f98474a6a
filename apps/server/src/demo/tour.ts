import type { TourStop } from "@toolscope/protocol";
import type { Json } from "@toolscope/resolver";

/** The files of one stop. Whatever it does not name is at its plainest. */
export interface Scene {
  user?: Json;
  project?: Json;
  untrusted?: boolean;
  packages?: string[];
  /** The exposure of each of the demo's MCP servers that is configured. */
  servers?: Record<string, string>;
  /** The companion is installed, with these rules. */
  rules?: Json;
  /** The project has an `AGENTS.md`, and the user has skills. */
  hasTexts?: boolean;
}

const SEARCH = ["+grep", "+find", "+ls"];
const WEB = ["pi-web-tools"];
const MODES = ["balanced", "loader-only", "all-active"].map((mode) => ({
  label: mode,
  command: `PI_TRACKER_LOADING_MODE=${mode} pi`,
}));

const loadingStop = (index: number, text: string): TourStop & { scene: Scene } => ({
  step: 7,
  title: `A package with a loader: ${MODES[index]?.label}`,
  text,
  view: { command: MODES[index]?.command, tool: "tracker_load", folded: "builtin" },
  contrast: MODES,
  scene: { packages: ["pi-tracker"] },
});

export const TOUR: (TourStop & { scene: Scene })[] = [
  {
    step: 1,
    title: "Four tools by default",
    text: "With no settings, Pi offers `read`, `bash`, `edit` and `write`. Follow a line from left to right to see which layer turns each tool on.",
    view: { tool: "bash" },
    scene: {},
  },
  {
    step: 2,
    title: "A + adds to the defaults",
    text: '`["+grep", "+find", "+ls"]` in your user settings keeps the four defaults and adds three.',
    view: { tool: "grep" },
    scene: { user: SEARCH },
  },
  {
    step: 2,
    title: "Plain names replace them",
    text: '`["read", "powershell"]` has no signs, so it is the whole list. The other defaults go off.',
    view: { tool: "edit" },
    scene: { user: ["read", "powershell"] },
  },
  {
    step: 2,
    title: "A − takes one away",
    text: '`["-bash"]` edits the defaults: three are left.',
    view: { tool: "bash" },
    scene: { user: ["-bash"] },
  },
  {
    step: 2,
    title: "codemode is a tool too",
    text: '`["+codemode"]` lets the model write scripts that call its other tools. It also lengthens some of their descriptions.',
    view: { tool: "codemode" },
    scene: { user: ["+codemode"] },
  },
  {
    step: 3,
    title: "A project edits your list",
    text: 'You add the search tools, and this project says `["-bash", "-write"]`. Both hold.',
    view: { tool: "bash", scope: "project" },
    scene: { user: SEARCH, project: ["-bash", "-write"] },
  },
  {
    step: 3,
    title: "Unless it is not trusted",
    text: "The same files, for a teammate who has not trusted the folder. Pi ignores `.pi` without a word, and `bash` is back.",
    view: { tool: "bash", scope: "project" },
    scene: { user: SEARCH, project: ["-bash", "-write"], untrusted: true },
  },
  {
    step: 4,
    title: "--tools replaces the selection",
    text: "For one run, `--tools read,grep` is the whole list, whatever the settings say.",
    view: { command: "pi --tools read,grep", tool: "find" },
    scene: { user: SEARCH },
  },
  {
    step: 4,
    title: "Today, --tools can edit too",
    text: "Since Pi 1.1.0, `--tools +codemode,-bash` edits the selection, as `defaultTools` does.",
    view: { command: "pi --tools +codemode,-bash", tool: "codemode" },
    scene: { user: SEARCH },
  },
  {
    step: 4,
    title: "On Pi 1.0.4, it cannot",
    text: "Pi 1.0.4 takes the same words for two unknown tools, and sends none. This is a prediction from the rules of that version.",
    view: { command: "pi --tools +codemode,-bash", version: "1.0.4", tool: "read" },
    scene: { user: SEARCH },
  },
  {
    step: 5,
    title: "MCP switches tools on by itself",
    text: "No list names `codemode` or `tool_search`. MCP turns them on, so that the model can reach each server's tools.",
    view: { tool: "codemode" },
    scene: { servers: { github: "codemode", database: "deferred" } },
  },
  {
    step: 5,
    title: "--tools leaves MCP reachable",
    text: "`--tools read,codemode` looks read-only. But a script can still call `delete_branch`.",
    view: { command: "pi --tools read,codemode", tool: "mcp__github__delete_branch" },
    scene: { servers: { github: "codemode", database: "deferred" } },
  },
  {
    step: 5,
    title: "Until --no-mcp",
    text: "`--no-mcp` starts no server, so there is nothing left to reach.",
    view: { command: "pi --tools read,codemode --no-mcp", tool: "codemode" },
    scene: { servers: { github: "codemode", database: "deferred" } },
  },
  {
    step: 6,
    title: "-web_search does nothing",
    text: "An extension turns its tools on after Pi has read your list, so the entry has no effect. Pi gives no warning.",
    view: { tool: "web_search" },
    scene: { packages: WEB, user: ["-web_search"] },
  },
  {
    step: 6,
    title: "The switch that works",
    text: "The row's switch writes a `toolscope.off` rule. The companion, a small extension, then keeps the tool out of every request.",
    view: { tool: "web_search" },
    scene: { packages: WEB, rules: { off: ["web_search"] } },
  },
  loadingStop(
    0,
    "This package declares its everyday tools. It holds the rest back until the model asks `tracker_load` for them.",
  ),
  loadingStop(1, "Now only the loader is declared. Each request is smallest, and a first use takes one more step."),
  loadingStop(2, "With everything declared, every request pays for every tool, used or not."),
  {
    step: 8,
    title: "What is not declared cannot run",
    text: "`bash` is off, and a scripted model asks for it anyway. A real Pi answers with a failed result, and nothing runs.",
    view: { tool: "bash" },
    call: true,
    scene: { user: ["-bash"] },
  },
  {
    step: 9,
    title: "The whole bill",
    text: "Tools are only a part of the first request. Instruction files and skills cost tokens too, and a skill has a switch like a tool's.",
    view: { row: "skill:release", folded: "builtin" },
    scene: { packages: WEB, hasTexts: true },
  },
  {
    step: 10,
    title: "A profile for each kind of work",
    text: "`--tool-profile review` starts Pi with a named set: here, tools that only read. The default set-up stays as it is.",
    view: { command: "pi --tool-profile review", tool: "bash" },
    scene: { packages: WEB, rules: { profiles: { review: { tools: ["read", "grep", "find", "ls"] } } } },
  },
  {
    step: 11,
    title: "Make it yours",
    text: "Every layer at once. Flip a switch, try a preset, or see what can still write. Then run `pi-toolscope` in a project of your own.",
    view: {},
    scene: {
      hasTexts: true,
      packages: WEB,
      user: ["+grep", "-web_search"],
      project: ["-bash"],
      servers: { github: "deferred" },
    },
  },
];
