import { PROFILE_FLAG, planRename, profileNamed, ruleSources, whyUnusable } from "@toolscope/resolver";
import type { ReactNode } from "react";
import { useState } from "react";
import { changeDraft } from "../../state/drafts.ts";
import { useModel } from "../../state/model.tsx";
import { inputToPlan } from "../../state/use-planner.ts";
import { chooseProfile } from "../../state/view.ts";
import { Prose } from "../../ui/prose.tsx";
import { ProfileDialog } from "./profile-dialog.tsx";

/** With a profile on screen, this takes the place of the two scopes, since the switches edit the profile. */
export function ProfileSection({ name }: { name: string }): ReactNode {
  const model = useModel();
  const { now, snapshot, draft } = model;
  const [isRenaming, setRenaming] = useState(false);
  const rules = ruleSources(now.run);
  const profile = profileNamed(rules, name);
  const fault = whyUnusable(rules, name);
  const isEditable = !fault && profile.parent === undefined;
  const remove = (): void => {
    changeDraft(snapshot.setup, planRename(inputToPlan(model), draft, profile));
    chooseProfile(undefined);
  };
  return (
    <section className="scope profile" aria-label="Profile" data-chosen="true">
      <p>
        <Prose
          text={
            fault ??
            `The switches edit ${profile.scope === "user" ? "your" : "the project's"} profile. Start with it: \`pi --${PROFILE_FLAG} ${name}\``
          }
        />
      </p>
      <div className="toolbar-row">
        <button type="button" className="button small" onClick={() => chooseProfile(undefined)}>
          Back to the default tools
        </button>
        {isEditable && (
          <>
            <button type="button" className="button small" onClick={() => setRenaming(true)}>
              Rename…
            </button>
            <button type="button" className="button small" onClick={remove}>
              Remove
            </button>
          </>
        )}
      </div>
      {isRenaming && <ProfileDialog renamed={profile} onClose={() => setRenaming(false)} />}
    </section>
  );
}
