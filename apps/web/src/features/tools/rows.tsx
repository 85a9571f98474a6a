// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: see ToolTable

import { figure, type Group, type Layer, sameJson, type Tool, type ToolState } from "@toolscope/resolver";
import { STATE_LABELS } from "@toolscope/resolver/present";
import { memo, type ReactNode } from "react";
import type { Planner } from "../../state/use-planner.ts";
import { selectTool } from "../../state/view.ts";
import { Switch } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Prose, ToolName } from "../../ui/prose.tsx";
import { SourceMenu } from "./source-menu.tsx";
import { StateButton } from "./state-menu.tsx";
import { Track } from "./track.tsx";

interface RowProps {
  index: number;
  /** The one row that Tab stops at. Arrow keys reach the others. */
  focusable: boolean;
}

interface ToolRowProps extends RowProps {
  tool: Tool;
  kind: Group["kind"];
  grouped: boolean;
  /** Its state without the draft, where that differs. */
  savedState?: ToolState;
  selected: boolean;
  layer?: Layer;
  calls?: number;
  planner: Planner;
}

function sameRow(a: ToolRowProps, b: ToolRowProps): boolean {
  const drawn = ({ tool, planner: _planner, ...rest }: ToolRowProps): unknown => [
    rest,
    tool.name,
    tool.state,
    tool.tokens,
    tool.steps,
    tool.registration.tool.sentAs,
  ];
  return sameJson(drawn(a), drawn(b));
}

export const ToolRow = memo(function ToolRow({
  tool,
  kind,
  grouped,
  index,
  focusable,
  savedState,
  selected,
  layer,
  calls,
  planner,
}: ToolRowProps): ReactNode {
  const { name, state, tokens } = tool;
  const { sentAs } = tool.registration.tool;
  const tabIndex = focusable ? 0 : -1;
  return (
    <div
      role="row"
      className="row tool-row"
      aria-rowindex={index + 2}
      aria-selected={selected}
      data-index={index}
      data-tool={name}
      data-kind={kind}
      data-state={state}
    >
      <div role="rowheader" className="cell-name">
        <Switch
          label={name}
          state={state}
          tabIndex={tabIndex}
          onToggle={() => planner.setTool(name, state === "off" ? "on" : "off")}
        />
        <button
          type="button"
          className="tool-name"
          tabIndex={tabIndex}
          title={name}
          aria-label={name}
          onClick={() => selectTool(name)}
        >
          <ToolName name={name} grouped={grouped} />
          {sentAs && <small className="muted"> as {sentAs}</small>}
        </button>
        {savedState && (
          <span className="pill" data-tone="warning" title={`Saved: ${STATE_LABELS[savedState].toLowerCase()}`}>
            unsaved
          </span>
        )}
      </div>
      <Track tool={tool} selected={layer} onSelect={selectTool} />
      <div role="gridcell" className="cell-result">
        <StateButton name={name} state={state} />
      </div>
      <div role="gridcell" className="cell-number cell-tokens">
        {tokens > 0 ? figure(tokens) : "–"}
      </div>
      {calls !== undefined && (
        <div role="gridcell" className="cell-number cell-calls">
          {figure(calls)}
        </div>
      )}
    </div>
  );
}, sameRow);

interface GroupRowProps extends RowProps {
  group: Group;
  collapsed: boolean;
  onCollapse: () => void;
}

export function GroupRow({ group, index, focusable, collapsed, onCollapse }: GroupRowProps): ReactNode {
  const { label, kind, tools, tokens, unknown, empty } = group;
  const having = (state: ToolState): number => tools.filter((tool) => tool.state === state).length;
  const onDemand = having("on-demand") > 0 ? `, ${figure(having("on-demand"))} on demand` : "";
  const summary = unknown
    ? `Tools unknown. ${unknown}`
    : (empty ?? `${figure(having("declared"))} of ${figure(tools.length)} declared${onDemand}`);
  const tabIndex = focusable ? 0 : -1;
  return (
    <div
      role="row"
      className="row group-row"
      aria-rowindex={index + 2}
      data-index={index}
      data-kind={kind}
      data-group={group.source}
    >
      <div role="rowheader" aria-colspan={10}>
        <button
          type="button"
          className="group-name"
          tabIndex={tabIndex}
          aria-expanded={!collapsed}
          onClick={onCollapse}
        >
          <Icon name={collapsed ? "right" : "down"} />
          {label}
        </button>
        <span className="group-summary" title={summary.replaceAll("`", "")}>
          <Prose text={summary} />
        </span>
        {(tools.length > 0 || group.server) && <SourceMenu source={group.source} label={label} tabIndex={tabIndex} />}
        <span className="cell-number">{tokens > 0 && figure(tokens)}</span>
      </div>
    </div>
  );
}
