// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: see ToolTable

import { figure, type Group, type Layer, sameJson, sentTokens, type Tool, type ToolState } from "@toolscope/resolver";
import { STATE_LABELS } from "@toolscope/resolver/present";
import { memo, type ReactNode } from "react";
import type { Planner } from "../../state/use-planner.ts";
import { selectTool } from "../../state/view.ts";
import { Switch } from "../../ui/controls.tsx";
import { ToolName } from "../../ui/prose.tsx";
import { type RowProps, RowShell } from "./row-shell.tsx";
import { StateButton } from "./state-menu.tsx";
import { Track } from "./track.tsx";

interface ToolRowProps extends RowProps {
  tool: Tool;
  kind: Group["kind"];
  hue?: number;
  grouped: boolean;
  isHeldBack: boolean;
  badge?: string;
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
    tool.cost,
    tool.steps,
    tool.registration.tool.sentAs,
  ];
  return sameJson(drawn(a), drawn(b));
}

export const ToolRow = memo(function ToolRow({
  tool,
  kind,
  hue,
  grouped,
  isHeldBack,
  badge,
  index,
  focusable,
  savedState,
  selected,
  layer,
  calls,
  planner,
}: ToolRowProps): ReactNode {
  const { name, state, cost: tokens } = tool;
  const { sentAs } = tool.registration.tool;
  const tabIndex = focusable ? 0 : -1;
  const header = (
    <>
      <Switch
        label={name}
        state={state}
        tabIndex={tabIndex}
        onToggle={() =>
          planner.flip(name, state !== "off", () => planner.setTool(name, state === "off" ? "on" : "off"))
        }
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
      {savedState && <span className="hidden">unsaved, and saved as {STATE_LABELS[savedState].toLowerCase()}</span>}
    </>
  );
  return (
    <RowShell
      index={index}
      header={header}
      badge={badge}
      className="tool-row"
      aria-selected={selected}
      data-tool={name}
      data-kind={kind}
      data-hue={hue}
      data-unsaved={savedState !== undefined}
      data-state={state}
      data-sent={sentTokens(tool) > 0}
    >
      <Track name={name} steps={tool.steps} selected={layer} onSelect={selectTool} />
      <div role="gridcell" className="cell-result">
        <StateButton name={name} state={state} isHeldBack={isHeldBack} />
      </div>
      <div role="gridcell" className="cell-number cell-tokens">
        {tokens > 0 ? figure(tokens) : "–"}
      </div>
      {calls !== undefined && (
        <div role="gridcell" className="cell-number cell-calls">
          {figure(calls)}
        </div>
      )}
    </RowShell>
  );
}, sameRow);
