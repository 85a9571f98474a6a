// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: a table element cannot be laid out and virtualised like this, and the focus goes to the controls in the cells

import { figure, LAYERS, type Layer, type Step } from "@toolscope/resolver";
import { contextGroups, countsOf, heldBack, LAYER_LABELS } from "@toolscope/resolver/present";
import { type ReactNode, useMemo, useRef } from "react";
import { type Model, useModel } from "../../state/model.tsx";
import { useHues } from "../../state/use-hues.ts";
import { usePlanner } from "../../state/use-planner.ts";
import { NO_FILTERS, setView, useViewKeys } from "../../state/view.ts";
import { MARKS, Mark } from "../../ui/mark.tsx";
import { groupFacts } from "./group-facts.ts";
import { GroupRow } from "./group-row.tsx";
import { StateMenu } from "./state-menu.tsx";
import { TextRow } from "./text-row.tsx";
import { ToolRow } from "./tool-row.tsx";
import { useBadges } from "./use-badges.ts";
import type { Row } from "./use-layout.ts";
import { useLayout } from "./use-layout.ts";
import { useReveal } from "./use-reveal.ts";
import { useRowFocus } from "./use-row-focus.ts";
import { useRows } from "./use-rows.ts";
import "./table.css";
import "./track.css";

/** Up to this many rows are all drawn, so that the browser's own search finds them. */
const DRAW_ALL = 80;

const SHORT_LABELS: Record<Layer, string> = { ...LAYER_LABELS, extensions: "Exts", runtime: "Run" };

/** What keeps Pi from reading a layer's file. */
function faultOf({ now: { run } }: Model, layer: Layer): string | undefined {
  if (layer !== "user" && layer !== "project") return undefined;
  if (layer === "project" && !run.trust.trusted) return "not trusted";
  return run.setup.files[`${layer}-settings`].fault && "invalid";
}

function Head(): ReactNode {
  const model = useModel();
  return (
    <div role="rowgroup" className="table-head">
      <div role="row" className="row" aria-rowindex={1}>
        <div role="columnheader" className="cell-name">
          <span className="no-switch" />
          Tool
        </div>
        {LAYERS.map((layer) => {
          const fault = faultOf(model, layer);
          return (
            <div
              key={layer}
              role="columnheader"
              className="layer-head"
              title={[LAYER_LABELS[layer], fault].filter(Boolean).join(": ")}
            >
              {fault ? <s>{SHORT_LABELS[layer]}</s> : SHORT_LABELS[layer]}
              {fault && <span className="hidden">{fault}</span>}
            </div>
          );
        })}
        <div role="columnheader" className="cell-result">
          Result
        </div>
        <div
          role="columnheader"
          className="cell-number cell-tokens"
          title="An estimate: a quarter of the length of its declaration and its lines in the prompt"
        >
          Tokens
        </div>
        {model.usage && (
          <div role="columnheader" className="cell-number cell-calls" title="In this project's sessions">
            Calls
          </div>
        )}
      </div>
    </div>
  );
}

function Foot({ shown }: { shown: number }): ReactNode {
  const { registered, active, declared } = countsOf(useModel().now);
  return (
    <div className="table-foot">
      <ul className="legend" data-kind="builtin">
        {Object.entries(MARKS).map(([effect, [, meaning]]) => (
          <li key={effect}>
            <Mark effect={effect as Step["effect"]} />
            {meaning}
          </li>
        ))}
      </ul>
      <p>
        {figure(registered)} registered · {figure(active)} active · {figure(declared)} declared · {figure(shown)} shown
      </p>
    </div>
  );
}

export function ToolTable(): ReactNode {
  const { now, saved, usage } = useModel();
  const { sort, tool: selected, row: selectedRow, layer } = useViewKeys("sort", "tool", "row", "layer");
  const planner = usePlanner();
  const hueOf = useHues();
  const badges = useBadges();
  const { rows, shown } = useLayout();
  const held = useMemo(() => heldBack(now), [now]);
  const virtual = now.tools.size + now.context.length > DRAW_ALL;
  const body = useRef<HTMLDivElement>(null);
  const drawn = useRows(body, rows.length, virtual);
  const { focused, onFocus, onKeyDown } = useRowFocus(body, drawn);
  useReveal(body, rows, drawn);
  const dearest = Math.max(1, ...[...now.groups, ...contextGroups(now.context)].map(({ tokens }) => tokens));

  // A row is keyed by its place, so that a search refills the rows and does not rebuild them.
  const draw = (index: number): ReactNode => {
    const row = rows[index] as Row;
    const place = { index, focusable: index === focused };
    if ("text" in row) {
      const { id, state } = row.text;
      const isUnsaved = saved.resolution.context.find((other) => other.id === id)?.state !== state;
      return (
        <TextRow
          key={index}
          {...place}
          row={row.text}
          badge={badges.ofRow(id)}
          isUnsaved={isUnsaved}
          selected={id === selectedRow}
        />
      );
    }
    if ("isOpen" in row) {
      const { group, isOpen, isFiltered } = row;
      const own = "rows" in group ? group.rows : group.tools;
      const all =
        "rows" in group
          ? now.context.filter(({ kind }) => kind === "skill")
          : now.groups.find(({ source }) => source === group.source)?.tools;
      const shown = isFiltered && own.length < (all?.length ?? 0) ? own.map(({ name }) => name) : undefined;
      const isUnsaved =
        "rows" in group
          ? group.rows.some(
              ({ id, state }) => saved.resolution.context.find((other) => other.id === id)?.state !== state,
            )
          : group.tools.some(({ name, state }) => (saved.resolution.tools.get(name)?.state ?? "off") !== state);
      return (
        <GroupRow
          key={index}
          {...place}
          {...groupFacts(group)}
          isOpen={isOpen}
          shown={shown}
          changes={badges.ofGroup(group.source)}
          isUnsaved={isUnsaved && !isOpen}
          hue={hueOf(group.source)}
          share={group.tokens / dearest}
        />
      );
    }
    const { group, tool } = row;
    const before = saved.resolution.tools.get(tool.name)?.state ?? "off";
    const isSelected = tool.name === selected;
    return (
      <ToolRow
        key={index}
        {...place}
        tool={tool}
        kind={group.kind}
        hue={hueOf(group.source)}
        grouped={!sort}
        savedState={before === tool.state ? undefined : before}
        badge={badges.ofRow(tool.name)}
        isHeldBack={held.has(tool.name)}
        selected={isSelected}
        layer={isSelected ? layer : undefined}
        calls={usage && (usage.get(tool.name)?.calls ?? 0)}
        planner={planner}
      />
    );
  };

  return (
    <>
      <div
        role="grid"
        className="table"
        aria-label="Tools"
        aria-rowcount={rows.length + 1}
        data-calls={Boolean(usage)}
        onKeyDown={onKeyDown}
        onFocus={onFocus}
      >
        <Head />
        <div role="rowgroup" ref={body} style={drawn.padding}>
          {drawn.indexes.map(draw)}
        </div>
      </div>
      {rows.length === 0 && (
        <div className="empty">
          <p>No tool matches.</p>
          <button type="button" className="button" onClick={() => setView(NO_FILTERS)}>
            Clear the search and filters
          </button>
        </div>
      )}
      <StateMenu />
      <Foot shown={shown} />
    </>
  );
}
