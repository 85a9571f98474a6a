import type { ContextRow, Group, Resolution, Tool } from "@toolscope/resolver";
import { COMPANION } from "@toolscope/resolver";
import type { ContextGroup } from "@toolscope/resolver/present";
import {
  contextGroups,
  filterContext,
  filterGroups,
  isLarge,
  isNarrowing,
  sortContext,
  sortTools,
  steadyGroups,
  toolFilter,
} from "@toolscope/resolver/present";
import { useMemo } from "react";
import { useModel } from "../../state/model.tsx";
import { sourcesIn, useViewKeys } from "../../state/view.ts";

export type Row =
  | { group: Group | ContextGroup; isOpen: boolean; isFiltered: boolean }
  | { group: Group; tool: Tool }
  | { text: ContextRow };

/** All groups in the table's order, whatever the filters. */
export function useGroups(): (Group | ContextGroup)[] {
  const { now, saved, plain } = useModel();
  return useMemo(
    () => inOrder(steadyGroups(saved.resolution, now, plain), contextGroups(now.context)),
    [saved, now, plain],
  );
}

function inOrder(groups: Group[], texts: ContextGroup[]): (Group | ContextGroup)[] {
  const isLast = ({ source }: Group): boolean => source === COMPANION;
  return [...groups.filter((group) => !isLast(group)), ...texts, ...groups.filter(isLast)];
}

/** Pi lists it everywhere, but it works only on Windows. */
const isForeign = ({ name, state, steps }: Tool, { run }: Resolution): boolean =>
  name === "powershell" && state === "off" && steps.length === 1 && run.setup.platform !== "win32";

/** The table's rows, and the number of tools that match. A row that matched as saved stays, however it is switched. */
export function useLayout(): { rows: Row[]; shown: number } {
  const {
    now,
    plain,
    saved: { resolution: saved },
  } = useModel();
  const { words, state, activity, exposure, source, sort, folded, opened } = useViewKeys(
    "words",
    "state",
    "activity",
    "exposure",
    "source",
    "sort",
    "folded",
    "opened",
  );
  const steady = useMemo(() => steadyGroups(saved, now, plain), [saved, now, plain]);
  return useMemo(() => {
    const query = { words, state, activity, exposure, source };
    const isFiltered = isNarrowing(query) || Boolean(source);
    const startsFolded = isLarge(saved) && !isFiltered;
    const test = toolFilter(query);
    const matches = (tool: Tool): boolean => {
      const before = saved.tools.get(tool.name) ?? tool;
      return isFiltered
        ? test(tool) || test(before)
        : !(startsFolded && isForeign(tool, now) && before.state === "off");
    };
    const groups = filterGroups(steady, query, matches);
    const textIds = new Set([now, saved].flatMap(({ context }) => filterContext(context, query)).map(({ id }) => id));
    const texts = contextGroups(
      sortContext(
        now.context.filter(({ id }) => textIds.has(id)),
        sort,
      ),
    );
    const rowsOf = (group: Group | ContextGroup): Row[] => {
      const isOpen =
        sourcesIn(opened).includes(group.source) ||
        (!sourcesIn(folded).includes(group.source) && (!startsFolded || group.source === "builtin"));
      if (!isOpen) return [{ group, isOpen, isFiltered }];
      return [
        { group, isOpen, isFiltered },
        ...("rows" in group ? group.rows.map((text) => ({ text })) : group.tools.map((tool) => ({ group, tool }))),
      ];
    };
    const shown = isFiltered ? groups.reduce((sum, { tools }) => sum + tools.length, 0) : now.tools.size;
    if (!sort || sort === "source") return { shown, rows: inOrder(groups, texts).flatMap(rowsOf) };
    const flat = new Map(groups.flatMap((group) => group.tools.map((tool) => [tool.name, { group, tool }])));
    const order = sortTools(
      [...flat.values()].map(({ tool }) => saved.tools.get(tool.name) ?? tool),
      sort,
    );
    return { shown, rows: [...order.flatMap(({ name }) => flat.get(name) ?? []), ...texts.flatMap(rowsOf)] };
  }, [now, saved, steady, words, state, activity, exposure, source, sort, folded, opened]);
}
