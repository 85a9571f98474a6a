// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: a table element cannot be laid out and virtualised like this, and the focus goes to the controls in the cells

import type { ContextRow } from "@toolscope/resolver";
import { figure, type Group, LAYERS, type Layer, type Step, type Tool } from "@toolscope/resolver";
import type { ContextGroup } from "@toolscope/resolver/present";
import {
  contextGroups,
  countsOf,
  filterContext,
  filterGroups,
  LAYER_LABELS,
  sortContext,
  sortTools,
} from "@toolscope/resolver/present";
import { type ReactNode, useMemo, useRef } from "react";
import { type Model, useModel } from "../../state/model.tsx";
import { usePlanner } from "../../state/use-planner.ts";
import { setView, useView } from "../../state/view.ts";
import { MARKS, Mark } from "../../ui/mark.tsx";
import { TextRow } from "./context-rows.tsx";
import { GroupRow } from "./group-row.tsx";
import { ToolRow } from "./rows.tsx";
import { StateMenu } from "./state-menu.tsx";
import { useRowFocus } from "./use-row-focus.ts";
import { useRows } from "./use-rows.ts";
import "./table.css";
import "./track.css";

/** Up to this many tools are all drawn, so that the browser's own search finds them. */
const DRAW_ALL = 70;

type Row = { group: Group | ContextGroup } | { group: Group; tool: Tool } | { text: ContextRow };

function layerNotes({ now, evaluation: { input } }: Model): Record<Layer, string> {
  const { files } = now.run.setup;
  const fileNote = (id: "user-settings" | "project-settings"): string =>
    files[id].fault ? "invalid" : files[id].exists ? "settings.json" : "no file";
  const flag = input.args.find((word) => word.startsWith("-"));
  return {
    defaults: "defaults",
    user: fileNote("user-settings"),
    project: now.run.trust.trusted ? fileNote("project-settings") : "not trusted",
    flags: flag ?? "none",
    extensions: "on load",
    mcp: "mcp.json",
    runtime: "code, rules",
  };
}

function Head(): ReactNode {
  const model = useModel();
  const notes = layerNotes(model);
  return (
    <div role="rowgroup" className="table-head">
      <div role="row" className="row" aria-rowindex={1}>
        <div role="columnheader" className="cell-name">
          Tool
        </div>
        {LAYERS.map((layer) => (
          <div
            key={layer}
            role="columnheader"
            className="layer-head"
            data-bad={/^(invalid|not trusted)$/.test(notes[layer])}
          >
            {LAYER_LABELS[layer]}
            <small>{notes[layer]}</small>
          </div>
        ))}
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
  const { words, state, activity, exposure, source, sort, folded, tool: selected, row: selectedRow, layer } = useView();
  const planner = usePlanner();
  const collapsed = useMemo(() => new Set(folded ? folded.split("\n") : []), [folded]);

  const groups = useMemo(
    () => filterGroups(now.groups, { words, state, activity, exposure, source }),
    [now, words, state, activity, exposure, source],
  );
  const rows = useMemo((): Row[] => {
    const texts = contextGroups(filterContext(now.context, { words, state, activity, exposure, source })).flatMap(
      (group): Row[] => [
        { group },
        ...(collapsed.has(group.source) ? [] : sortContext(group.rows, sort).map((text) => ({ text }))),
      ],
    );
    if (!sort)
      return [
        ...groups.flatMap((group) => [
          { group },
          ...(collapsed.has(group.source) ? [] : group.tools.map((tool) => ({ group, tool }))),
        ]),
        ...texts,
      ];
    const bySource = new Map(groups.map((group) => [group.source, group]));
    return [
      ...sortTools(
        groups.flatMap(({ tools }) => tools),
        sort,
      ).map((tool) => ({ tool, group: bySource.get(tool.source) as Group })),
      ...texts,
    ];
  }, [now, groups, words, state, activity, exposure, source, sort, collapsed]);
  const virtual = now.tools.size + now.context.length > DRAW_ALL;
  const body = useRef<HTMLDivElement>(null);
  const drawn = useRows(body, rows.length, virtual);
  const { focused, onFocus, onKeyDown } = useRowFocus(body, drawn);

  // In a long table a row is keyed by its place, so that a search refills the rows and does not rebuild them.
  const draw = (index: number): ReactNode => {
    const row = rows[index] as Row;
    const place = { index, focusable: index === focused };
    if ("text" in row) {
      const { id, state } = row.text;
      const isUnsaved = saved.resolution.context.find((other) => other.id === id)?.state !== state;
      return (
        <TextRow
          key={virtual ? index : id}
          {...place}
          row={row.text}
          isUnsaved={isUnsaved}
          selected={id === selectedRow}
        />
      );
    }
    if (!("tool" in row)) {
      const { group } = row;
      const toggle = (): void =>
        setView({ folded: [...collapsed.symmetricDifference(new Set([group.source]))].join("\n") });
      return (
        <GroupRow key={index} {...place} group={group} collapsed={collapsed.has(group.source)} onCollapse={toggle} />
      );
    }
    const { group, tool } = row;
    const before = saved.resolution.tools.get(tool.name)?.state ?? "off";
    const isSelected = tool.name === selected;
    return (
      <ToolRow
        key={virtual ? index : tool.name}
        {...place}
        tool={tool}
        kind={group.kind}
        grouped={!sort}
        savedState={before === tool.state ? undefined : before}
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
          <button
            type="button"
            className="button"
            onClick={() =>
              setView({
                words: undefined,
                state: undefined,
                activity: undefined,
                exposure: undefined,
                source: undefined,
              })
            }
          >
            Clear the search and filters
          </button>
        </div>
      )}
      <StateMenu />
      <Foot shown={groups.reduce((sum, { tools }) => sum + tools.length, 0)} />
    </>
  );
}
