// `/toolscope`: a menu that switches tools for the user, at once and for good.

import {
  type ExtensionAPI,
  type ExtensionCommandContext,
  getSettingsListTheme,
  type ToolInfo,
} from "@earendil-works/pi-coding-agent";
import { type SettingItem, SettingsList, truncateToWidth } from "@earendil-works/pi-tui";
import { configPaths, recordSave, saveDraft } from "@toolscope/config-files";
import {
  type Change,
  compose,
  differences,
  type Input,
  isIndirect,
  LOADER,
  NO_DRAFT,
  type Plan,
  plan,
  planFix,
  ruleList,
  type Wish,
  wishFor,
  withDraft,
} from "@toolscope/resolver";
import { plainText } from "@toolscope/resolver/present";
import { sourceOfTool } from "../describe/describe-tool.ts";
import type { Enforcer } from "./enforce.ts";
import { openDashboard } from "./open-dashboard.ts";
import { sessionInput } from "./session-input.ts";

interface Menu {
  pi: ExtensionAPI;
  context: ExtensionCommandContext;
  enforcer: Enforcer;
  agentDir: string;
}

const ENABLE_ALL = "Enable all";
const DASHBOARD = "Open the dashboard";

const toolsOf = ({ enforcer }: Menu): ToolInfo[] =>
  enforcer.tools().filter(({ name, exposure }) => name !== LOADER && exposure !== "hidden");

function originOf(tool: ToolInfo): string {
  return sourceOfTool(tool)
    .replace(/^builtin$/, "built in")
    .replace(/^mcp:/, "MCP · ");
}

function itemsOf(menu: Menu): SettingItem[] {
  const [active, hidden] = [new Set(menu.pi.getActiveTools()), new Set(menu.enforcer.hidden())];
  const stateOf = ({ name, exposure }: ToolInfo): string => {
    if (menu.enforcer.policy.isOutsideProfile(name)) return "not in use";
    if (menu.enforcer.policy.isOff(name)) return "disabled";
    if (active.has(name)) return hidden.has(name) ? "on demand" : "on";
    return isIndirect(exposure) ? "on demand" : "inactive";
  };
  const tools = toolsOf(menu).map((tool) => ({
    id: `tool:${tool.name}`,
    label: plainText(tool.name),
    currentValue: `${stateOf(tool).padEnd(10)} ${plainText(originOf(tool))}`,
  }));
  const action = (label: string): SettingItem => ({ id: label, label, currentValue: "" });
  // The list opens on its first item, which must be harmless.
  return [action(DASHBOARD), ...tools, action(ENABLE_ALL)];
}

function titleOf(menu: Menu): string {
  const tools = toolsOf(menu);
  return `Toolscope: ${tools.filter(({ name }) => menu.enforcer.policy.isOff(name)).length} of ${tools.length} tools disabled`;
}

/** Saves what the planner makes of a wish, and has this session follow. */
async function grant(menu: Menu, tools: ToolInfo[], makePlan: (input: Input) => Plan): Promise<void> {
  const { pi, context, enforcer, agentDir } = menu;
  const input = sessionInput(context, agentDir, toolsOf(menu));
  const { draft, refused } = makePlan(input);
  if (refused[0]) throw new Error(`${refused[0].name} cannot be switched. ${refused[0].reason}`);
  const done = await saveDraft(configPaths(agentDir, context.cwd), draft);
  const changes = differences(compose(input), compose(withDraft(input, draft)));
  recordSave(agentDir, draft, done, { by: "pi", project: context.cwd, tools: changes, installedCompanion: false });
  enforcer.refresh(context);
  for (const { name, exposure } of tools) {
    enforcer.policy.off.delete(name);
    if (enforcer.policy.isKeptOff(name)) context.ui.notify(`The project's settings keep ${name} off.`, "warning");
    else if (enforcer.unlisted.has(name)) context.ui.notify(`${name} comes back after /reload.`, "info");
    else if (!isIndirect(exposure)) enforcer.apply([...pi.getActiveTools(), name]);
  }
}

async function enableAll(menu: Menu): Promise<void> {
  const { policy } = menu.enforcer;
  const keys = (["off", "only"] as const).filter((key) => ruleList(policy.sources.user, key));
  const rules = keys.map((key) => `${key}: ${ruleList(policy.sources.user, key)?.join(", ")}`).join("\n");
  if (keys.length > 0 && !(await menu.context.ui.confirm("Remove these rules, for every project?", plainText(rules))))
    return;
  const changes = keys.map((key): Change => ({ file: "user-settings", path: ["toolscope", key] }));
  const disabled = toolsOf(menu).filter(({ name }) => policy.isOff(name));
  await grant(menu, disabled, (input) => planFix(input, NO_DRAFT, { label: ENABLE_ALL, changes }));
}

async function choose(menu: Menu, id: string): Promise<void> {
  const { pi, context, enforcer } = menu;
  enforcer.refresh(context);
  if (id === DASHBOARD) return openDashboard(context, menu.agentDir);
  const tool = toolsOf(menu).find(({ name }) => id === `tool:${name}`);
  if (!tool) return enableAll(menu);
  const { name, exposure } = tool;
  if (enforcer.policy.isOutsideProfile(name))
    throw new Error(
      `The profile ${enforcer.policy.profile?.name} leaves ${name} out. /toolscope use leaves the profile.`,
    );
  const isOn = !enforcer.policy.isOff(name) && (isIndirect(exposure) || pi.getActiveTools().includes(name));
  const wish: Wish = { ...wishFor("user", [name], isOn ? "off" : "on"), means: "rules" };
  await grant(menu, isOn ? [] : [tool], (input) => plan(input, NO_DRAFT, wish));
}

/** Closes with the id of an item that needs a dialog of its own. */
function showList(menu: Menu, act: (id: string) => Promise<void>): Promise<string | undefined> {
  return menu.context.ui.custom<string | undefined>((tui, theme, _keys, done) => {
    const items = itemsOf(menu).map((item) => ({ ...item, values: [item.currentValue] }));
    let pending = Promise.resolve();
    const onChange = (id: string): void => {
      if (id === ENABLE_ALL) {
        done(id);
        return;
      }
      pending = pending.then(async () => {
        await act(id);
        for (const item of itemsOf(menu)) list.updateValue(item.id, item.currentValue);
        tui.requestRender();
      });
    };
    const list = new SettingsList(items, 14, getSettingsListTheme(), onChange, () => done(undefined), {
      enableSearch: true,
    });
    return {
      render: (width) => [truncateToWidth(theme.bold(titleOf(menu)), width), "", ...list.render(width)],
      handleInput: (data) => list.handleInput(data),
      invalidate: () => list.invalidate(),
    };
  });
}

export async function showMenu(menu: Menu, words: string): Promise<void> {
  const { context } = menu;
  const act = (id: string): Promise<void> =>
    choose(menu, id).catch((error: Error) => context.ui.notify(error.message, "error"));
  if (words === "open") return act(DASHBOARD);
  menu.enforcer.refresh(context);
  if (context.mode === "tui") return showList(menu, act).then((id) => (id ? act(id) : undefined));
  // RPC clients have only the plain picker.
  for (;;) {
    const items = itemsOf(menu);
    const labels = items.map(({ label, currentValue }) => `${label}  ${currentValue}`.trim());
    const picked = items[labels.indexOf((await context.ui.select(titleOf(menu), labels)) ?? "")];
    if (!picked) return;
    await act(picked.id);
  }
}
