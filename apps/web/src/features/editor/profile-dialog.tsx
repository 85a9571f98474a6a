import type { Profile } from "@toolscope/resolver";
import {
  isProfileEdit,
  isProfileName,
  PROFILE_FLAG,
  PROFILE_NAME_RULE,
  planNewProfile,
  planRename,
  profilesIn,
  withFlag,
} from "@toolscope/resolver";
import { leftText } from "@toolscope/resolver/present";
import type { ReactNode, SyntheticEvent } from "react";
import { useId, useState } from "react";
import { changeDraft } from "../../state/drafts.ts";
import { useModel } from "../../state/model.tsx";
import { openReview } from "../../state/review.ts";
import { inputToPlan } from "../../state/use-planner.ts";
import { chooseProfile, setView } from "../../state/view.ts";
import { Note, Segmented } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";

/** Asks for a name, to save the tools on screen under or to rename a profile to. */
export function ProfileDialog({ renamed, onClose }: { renamed?: Profile; onClose: () => void }): ReactNode {
  const model = useModel();
  const { snapshot, draft, now } = model;
  const [name, setName] = useState(renamed?.name ?? "");
  const [scope, setScope] = useState(renamed?.scope ?? model.scope);
  const form = useId();
  const file = now.run.setup.files[`${scope}-settings`];
  const isTaken = name !== renamed?.name && profilesIn(file.data.toolscope, scope).some((other) => other.name === name);
  const fault = file.fault
    ? `\`${file.path}\` must be repaired first.`
    : name !== "" && !isProfileName(name)
      ? PROFILE_NAME_RULE
      : undefined;
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    const input = inputToPlan(model);
    if (renamed) {
      changeDraft(snapshot.setup, planRename(input, draft, renamed, name));
      chooseProfile(name);
    } else {
      const planned = planNewProfile(input, draft, scope, name, now);
      const hadOthers = draft.edits.some((edit) => !isProfileEdit(edit));
      changeDraft(snapshot.setup, planned.draft);
      setView({ command: withFlag("", `--${PROFILE_FLAG}`, name) });
      openReview(
        [
          leftText(planned.left) ?? [],
          planned.notes,
          hadOthers ? "Your other unsaved changes have left the draft. Undo brings them back." : [],
        ].flat(),
      );
    }
    onClose();
  };
  const footer = (
    <button
      type="submit"
      form={form}
      className="button primary"
      disabled={name === "" || fault !== undefined || name === renamed?.name}
    >
      {renamed ? "Rename" : "Review the profile"}
    </button>
  );
  return (
    <Dialog
      title={renamed ? `Rename ${renamed.name}` : "Save these tools as a profile"}
      onClose={onClose}
      footer={footer}
    >
      <form id={form} className="toolbar-row" onSubmit={submit}>
        <label className="field search">
          <input
            aria-label="Name of the profile"
            placeholder="Name, such as review"
            value={name}
            onChange={(event) => setName(event.target.value.trim())}
          />
        </label>
        {!renamed && (
          <Segmented
            label="Scope of the profile"
            value={scope}
            options={[
              ["user", "For me"],
              ["project", "For this project"],
            ]}
            onChange={setScope}
          />
        )}
      </form>
      {!renamed && (
        <p className="muted">
          It gets every tool that is declared or on demand now, whatever the search shows. Your default set-up stays as
          it is saved.
        </p>
      )}
      {fault && <Note tone="error" text={fault} />}
      {isTaken && <Note tone="warning" text={`This replaces the profile \`${name}\`.`} />}
    </Dialog>
  );
}
