// `/toolscope`: a menu that edits the user's `off` rule.

import {
  type ExtensionAPI,
  type ExtensionCommandContext,
  getSettingsListTheme,
  type ToolInfo,
} from "@earendil-works/pi-coding-agent";
import { type SettingItem, SettingsList, truncateToWidth } from "@earendil-works/pi-tui";
import { configPaths, saveDraft } from "@toolscope/config-files";
import {
  type Change,
  entriesWithout,
  extensionLabel,
  getIn,
  isIndirect,
  LOADER,
  matcher,
  NO_DRAFT,
  ruleList,
  setRules,
} from "@toolscope/resolver";
import { plainText } from "@toolscope/resolver/present";
import type { Enforcer } from "./enforce.ts";
import { openDashboard } from "./open-dashboard.ts";
import { switchTool } from "./steer.ts";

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

function originOf({ sourceInfo, namespace }: ToolInfo): string {
  if (sourceInfo.source !== "builtin") return extensionLabel(sourceInfo);
  return namespace?.name.replace(/^mcp__/, "MCP · ") ?? "built in";
}

function itemsOf(menu: Menu): SettingItem[] {
  const [active, hidden] = [new Set(menu.pi.getActiveTools()), new Set(menu.enforcer.hidden())];
  const stateOf = ({ name, exposure }: ToolInfo): string => {
    if (menu.enforcer.policy.isOff(name)) return "disabled";
    if (active.has(name)) return hidden.has(name) ? "on demand" : "on";
    return isIndirect(exposure) ? "on demand" : "inactive";
  };
  const tools = toolsOf(menu).map((tool) => ({
    id: `tool:${tool.name}`,
    label: plainText(tool.name),
    currentValue: `${stateOf(tool).padEnd(10)} ${plainText(originOf(tool))}`,
  }));
  return [...[ENABLE_ALL, DASHBOARD].map((label) => ({ id: label, label, currentValue: "" })), ...tools];
}

function titleOf(menu: Menu): string {
  const tools = toolsOf(menu);
  return `Toolscope: ${tools.filter(({ name }) => menu.enforcer.policy.isOff(name)).length} of ${tools.length} tools disabled`;
}

async function save({ context, enforcer, agentDir }: Menu, changes: Change[]): Promise<void> {
  const edits = changes.map((change) => ({
    ...change,
    base: getIn(enforcer.policy.sources.user, change.path.slice(1)),
  }));
  await saveDraft(configPaths(agentDir, context.cwd), { ...NO_DRAFT, edits });
  enforcer.refresh(context);
}

async function enable(menu: Menu, tools: ToolInfo[], changes: Change[]): Promise<void> {
  const { pi, context, enforcer } = menu;
  await save(menu, changes);
  for (const { name, exposure } of tools) {
    enforcer.policy.off.delete(name);
    if (enforcer.policy.isKeptOff(name)) context.ui.notify(`The project's settings keep ${name} off.`, "warning");
    else if (enforcer.unlisted.has(name)) context.ui.notify(`${name} comes back after /reload.`, "info");
    else if (!isIndirect(exposure)) switchTool(pi, enforcer, name, true);
  }
}

async function choose(menu: Menu, id: string): Promise<void> {
  const { policy } = menu.enforcer;
  menu.enforcer.refresh(menu.context);
  const [off = [], only] = [ruleList(policy.sources.user, "off"), ruleList(policy.sources.user, "only")];
  const tools = toolsOf(menu);
  const tool = tools.find(({ name }) => id === `tool:${name}`);
  if (id === DASHBOARD) await openDashboard(menu.context, menu.agentDir);
  else if (!tool) {
    const disabled = tools.filter(({ name }) => policy.isOff(name));
    await enable(menu, disabled, [setRules("user", "off", []), { ...setRules("user", "only", []), value: undefined }]);
  } else if (!policy.isOff(tool.name)) await save(menu, [setRules("user", "off", [...off, tool.name])]);
  else {
    const lifted = setRules(
      "user",
      "off",
      entriesWithout(
        off,
        [tool.name],
        tools.map(({ name }) => name),
      ),
    );
    await enable(
      menu,
      [tool],
      only && !matcher(only)(tool.name) ? [lifted, setRules("user", "only", [...only, tool.name])] : [lifted],
    );
  }
}

function showList(menu: Menu, act: (id: string) => Promise<void>): Promise<void> {
  return menu.context.ui.custom<void>((tui, theme, _keys, done) => {
    const items = itemsOf(menu).map((item) => ({ ...item, values: [item.currentValue] }));
    let pending = Promise.resolve();
    const onChange = (id: string): void => {
      pending = pending.then(async () => {
        await act(id);
        for (const item of itemsOf(menu)) list.updateValue(item.id, item.currentValue);
        tui.requestRender();
      });
    };
    const list = new SettingsList(items, 14, getSettingsListTheme(), onChange, () => done(), { enableSearch: true });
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
  if (context.mode === "tui") return showList(menu, act);
  // RPC clients have only the plain picker.
  for (;;) {
    const items = itemsOf(menu);
    const labels = items.map(({ label, currentValue }) => `${label}  ${currentValue}`.trim());
    const picked = items[labels.indexOf((await context.ui.select(titleOf(menu), labels)) ?? "")];
    if (!picked) return;
    await act(picked.id);
  }
}
