import {
  figure,
  LOADER,
  PRESETS,
  type PresetId,
  profilesOf,
  ruleList,
  ruleSources,
  SCOPES,
  type Tool,
} from "@toolscope/resolver";
import { memo, type ReactNode, useState } from "react";
import { useModel } from "../../state/model.tsx";
import { usePlanner } from "../../state/use-planner.ts";
import { chooseProfile } from "../../state/view.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { MenuItem, Popover } from "../../ui/popover.tsx";
import { PresetItem } from "./preset-item.tsx";
import { ProfileDialog } from "./profile-dialog.tsx";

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

type Opened = "keep" | "profile";

/** A preset edits the settings, so none is offered while a profile is on screen. */
function Items({ open }: { open: (dialog: Opened) => void }): ReactNode {
  const { run } = useModel().now;
  const item = (title: string, note: string, act: () => void): ReactNode => (
    <MenuItem key={title} title={title} note={note} onClick={act} />
  );
  return (
    <>
      {profilesOf(ruleSources(run)).map(({ name, scope }) =>
        item(`Profile ${name}`, scope === "user" ? "Yours" : "The project's", () => chooseProfile(name)),
      )}
      {item("Save as a profile…", "A named set to start Pi with", () => open("profile"))}
      {run.flags.profile === undefined && <hr />}
      {run.flags.profile === undefined &&
        Object.entries(PRESETS).map(([id, { label, description }]) =>
          id === "balanced" ? (
            item(label, description, () => open("keep"))
          ) : (
            <PresetItem key={id} id={id as PresetId} />
          ),
        )}
    </>
  );
}

export const PresetsMenu = memo(function PresetsMenu(): ReactNode {
  const [dialog, setDialog] = useState<Opened>();
  const onClose = (): void => setDialog(undefined);
  return (
    <>
      <Popover label="Presets and profiles">{() => <Items open={setDialog} />}</Popover>
      {dialog === "keep" && <KeepDialog onClose={onClose} />}
      {dialog === "profile" && <ProfileDialog onClose={onClose} />}
    </>
  );
});
