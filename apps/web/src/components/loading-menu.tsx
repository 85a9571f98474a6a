import {
  type Composition,
  figure,
  type Group,
  groupsOf,
  LOADER,
  type LoadingMode,
  PRESETS,
  type PresetId,
  TOOL_STATES,
  wishForGroups,
  wishForLoading,
} from "@toolscope/resolver";
import { memo, type ReactNode, useState } from "react";
import { useModel } from "../state/model.tsx";
import { usePlanner } from "../state/use-planner.ts";
import { Dialog } from "../ui/dialog.tsx";
import { MenuItem, Popover } from "../ui/popover.tsx";

const MODES: [LoadingMode, title: string, note: string][] = [
  ["all-active", "All active", "Declare every tool that is reachable"],
  ["balanced", "Balanced…", "Keep those you choose, and load the rest on demand"],
  ["loader-only", "Loader only", "Load every tool on demand"],
];
const GROUP_ACTIONS = { declared: "Turn all on", "on-demand": "Set all on demand", off: "Turn all off" };

/** One group, or all of them. */
const groupsIn = (now: Composition, source?: string): Group[] =>
  groupsOf(now).filter((group) => (source ?? group.source) === group.source);

function KeepDialog({ source, onClose }: { source?: string; onClose: () => void }): ReactNode {
  const { now, usage } = useModel();
  const planner = usePlanner();
  const tools = groupsIn(now, source).flatMap((group) =>
    group.tools.filter(
      ({ state, name, registration }) => state !== "off" && name !== LOADER && !registration.tool.reaches,
    ),
  );
  const [kept, setKept] = useState(
    () =>
      new Set(
        tools.filter((tool) => tool.source === "builtin" || usage?.get(tool.name)?.calls).map(({ name }) => name),
      ),
  );
  const apply = (): void => {
    planner.wish((planned, scope) => wishForLoading(planned, scope, groupsIn(planned, source), "balanced", [...kept]));
    onClose();
  };
  const footer = (
    <button type="button" className="button primary" onClick={apply}>
      Keep {kept.size}, and load the rest on demand
    </button>
  );
  return (
    <Dialog title="Which tools stay declared?" onClose={onClose} footer={footer}>
      <div className="choices">
        {tools.map(({ name, tokens }) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={kept.has(name)}
              onChange={() => setKept(kept.symmetricDifference(new Set([name])))}
            />
            <span className="mono">{name}</span>
            <small>{figure(tokens)} tokens</small>
          </label>
        ))}
      </div>
    </Dialog>
  );
}

type Item = [title: string, note: string | undefined, act: () => void];

function Items({
  items,
  source,
  close,
  onChoose,
}: {
  items: Item[];
  source?: string;
  close: () => void;
  onChoose: () => void;
}): ReactNode {
  const planner = usePlanner();
  const modes = MODES.map(
    ([mode, title, note]): Item => [
      title,
      note,
      mode === "balanced"
        ? onChoose
        : () => planner.wish((now, scope) => wishForLoading(now, scope, groupsIn(now, source), mode)),
    ],
  );
  const draw = ([title, note, act]: Item): ReactNode => (
    <MenuItem
      key={title}
      title={title}
      note={note}
      onClick={() => {
        close();
        act();
      }}
    />
  );
  return (
    <>
      {items.map(draw)}
      <p className="menu-title">Loading mode</p>
      {modes.map(draw)}
    </>
  );
}

function Menu({
  items,
  source,
  ...button
}: {
  items: Item[];
  source?: string;
  label: string;
  name?: string;
  className?: string;
  tabIndex?: number;
}): ReactNode {
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <Popover {...button}>
        {(close) => <Items items={items} source={source} close={close} onChoose={() => setChoosing(true)} />}
      </Popover>
      {choosing && <KeepDialog source={source} onClose={() => setChoosing(false)} />}
    </>
  );
}

export const LoadingMenu = memo(function LoadingMenu({
  source,
  label,
  tabIndex,
}: {
  source: string;
  label: string;
  tabIndex: number;
}): ReactNode {
  const planner = usePlanner();
  const items = TOOL_STATES.map(
    (state): Item => [
      GROUP_ACTIONS[state],
      undefined,
      () => planner.wish((now, scope) => wishForGroups(now, scope, groupsIn(now, source), () => state)),
    ],
  );
  return (
    <Menu
      items={items}
      source={source}
      label="Set all"
      name={`Set all of ${label}`}
      className="button quiet small"
      tabIndex={tabIndex}
    />
  );
});

export const PresetsMenu = memo(function PresetsMenu(): ReactNode {
  const planner = usePlanner();
  return (
    <Menu
      items={Object.entries(PRESETS).map(([id, { label, description }]) => [
        label,
        description,
        () => planner.preset(id as PresetId),
      ])}
      label="Presets"
    />
  );
});
