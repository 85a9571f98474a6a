import { figure, LOADER, PRESETS, type PresetId, ruleList, SCOPES, type Tool } from "@toolscope/resolver";
import { memo, type ReactNode, useState } from "react";
import { useModel } from "../../state/model.tsx";
import { usePlanner } from "../../state/use-planner.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { MenuItem, Popover } from "../../ui/popover.tsx";

function KeepDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { now, usage } = useModel();
  const planner = usePlanner();
  const tools = now.groups.flatMap((group) =>
    group.tools.filter(
      ({ state, name, registration }) => state !== "off" && name !== LOADER && !registration.tool.reaches,
    ),
  );
  // Where tools are deferred already, that is the choice to start from.
  const hasChoice =
    tools.some(({ via }) => via === LOADER) ||
    SCOPES.some((scope) => ruleList(now.run.files[`${scope}-settings`].data.toolscope, "onDemand")?.includes("*"));
  const isKept = ({ name, source, state }: Tool): boolean =>
    hasChoice ? state === "declared" : source === "builtin" || Boolean(usage?.get(name)?.calls);
  const [kept, setKept] = useState(() => new Set(tools.filter(isKept).map(({ name }) => name)));
  const apply = (): void => {
    planner.preset("balanced", [...kept]);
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
        {tools.map(({ name, cost: tokens }) => (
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

export const PresetsMenu = memo(function PresetsMenu(): ReactNode {
  const planner = usePlanner();
  const [choosing, setChoosing] = useState(false);
  const choose = (id: PresetId): void => (id === "balanced" ? setChoosing(true) : planner.preset(id));
  return (
    <>
      <Popover label="Presets">
        {(close) =>
          Object.entries(PRESETS).map(([id, { label, description }]) => (
            <MenuItem
              key={id}
              title={label}
              note={description}
              onClick={() => {
                close();
                choose(id as PresetId);
              }}
            />
          ))
        }
      </Popover>
      {choosing && <KeepDialog onClose={() => setChoosing(false)} />}
    </>
  );
});
