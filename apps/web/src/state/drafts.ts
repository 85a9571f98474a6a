import type { ProjectSnapshot } from "@toolscope/protocol";
import {
  type Draft,
  type Edit,
  isEmptyDraft,
  joinDrafts,
  NO_DRAFT,
  partFor,
  pendingPart,
  replay,
  type Scope,
  type Setup,
  sameJson,
  scopeOfFile,
  withCurrentSteps,
  withDatedSteps,
  withStandingSteps,
} from "@toolscope/resolver";
import { withCheckedUndo } from "@toolscope/resolver/present";
import { useMemo } from "react";
import { create } from "zustand";
import { EXPORTED } from "../api/connection.ts";
import { dismissToast } from "../ui/toasts.tsx";
import { stored } from "./stored.ts";

interface Drafts {
  /** By project. One that also holds edits to the user's files hands them over when its project is opened. */
  drafts: Record<string, Draft>;
  /** The edits to the user's files, by agent directory, so that its projects share them. */
  userDrafts: Record<string, Draft>;
}

const NO_DRAFTS: Drafts = { drafts: {}, userDrafts: {} };

/** Unsaved changes as they were made. All tabs share them. */
const useDrafts = stored("drafts", NO_DRAFTS, () => (EXPORTED ? sessionStorage : localStorage));

// Reading again writes nothing, so a slow tab cannot put back a draft that another has saved.
addEventListener("storage", ({ key }) => {
  if (key !== "toolscope:drafts") return;
  void useDrafts.persist.rehydrate();
  // Going back to an earlier draft of this tab would discard the other tab's edit.
  useSteps.setState({ past: [], future: [] });
});

/** The stored edits, replayed on the files as they are now. */
export function useDraft({ setup, history }: ProjectSnapshot): Draft {
  const user = useDrafts((state) => state.userDrafts[setup.agentDir]) ?? NO_DRAFT;
  const own = useDrafts((state) => state.drafts[setup.project]) ?? NO_DRAFT;
  return useMemo(
    () =>
      withCheckedUndo(setup, history, replay(setup, withCurrentSteps(joinDrafts(user, own), setup.project, history))),
    [setup, history, user, own],
  );
}

function storedDraft({ agentDir, project }: Setup): Draft {
  const { drafts, userDrafts } = useDrafts.getState();
  return joinDrafts(userDrafts[agentDir] ?? NO_DRAFT, drafts[project] ?? NO_DRAFT);
}

/** The companion's install stays with the rules that need it, and with the project where there are none. */
function splitByScope(draft: Draft): Record<Scope, Draft> {
  const part = (scope: Scope): Draft => partFor(draft, (file) => scopeOfFile(file) === scope);
  const editsRules = (scope: Scope): boolean => part(scope).edits.some(({ path }) => path[0] === "toolscope");
  const installs = draft.installCompanion;
  return {
    user: { ...part("user"), installCompanion: installs && editsRules("user"), installProjectCompanion: undefined },
    project: { ...part("project"), installCompanion: installs && (editsRules("project") || !editsRules("user")) },
  };
}

/** A draft with only steps has nothing to save, but still knows what a tool had before it went off. */
function withEntry(drafts: Record<string, Draft>, key: string, draft: Draft): Record<string, Draft> {
  const { [key]: _old, ...others } = drafts;
  return isEmptyDraft(draft) && !draft.steps?.length ? others : { ...drafts, [key]: draft };
}

function putDraft(setup: Setup, draft: Draft): void {
  const { user, project } = splitByScope(withDatedSteps(draft, new Date().toISOString()));
  const { drafts, userDrafts } = useDrafts.getState();
  const next = {
    drafts: withEntry(drafts, setup.project, project),
    userDrafts: withEntry(userDrafts, setup.agentDir, user),
  };
  if (JSON.stringify(next) !== JSON.stringify({ drafts, userDrafts })) useDrafts.setState(next);
}

const hasNothingToDo = (setup: Setup, edit: Edit): boolean =>
  replay(setup, { ...NO_DRAFT, edits: [edit] }).edits.length === 0;

/** Forgets what the files hold already. A file that is away holds nothing, so its edits wait for it. */
export function dropSavedEdits(setup: Setup): void {
  const draft = storedDraft(setup);
  const rest = {
    ...draft,
    edits: draft.edits.filter((edit) => !setup.files[edit.file].exists || !hasNothingToDo(setup, edit)),
    repairs: draft.repairs.filter((id) => !setup.files[id].exists || setup.files[id].fault),
    installCompanion: draft.installCompanion && setup.companion !== "installed",
    installProjectCompanion: pendingPart(setup, draft).installProjectCompanion,
  };
  putDraft(setup, withStandingSteps(setup, rest));
}

interface Steps {
  project?: string;
  past: Draft[];
  future: Draft[];
}

/** What Undo and Redo go through. */
export const useSteps = create<Steps>(() => ({ past: [], future: [] }));

function stepTo(setup: Setup, draft: Draft): void {
  const { project } = setup;
  const before = storedDraft(setup);
  putDraft(setup, draft);
  if (sameJson(before, storedDraft(setup))) return;
  const steps = useSteps.getState();
  useSteps.setState({
    project,
    past: [...(steps.project === project ? steps.past : []), before].slice(-200),
    future: [],
  });
  dismissToast();
}

/** Takes a changed copy of what `useDraft` gave. The edits that wait for a file are not in that, and are kept. */
export function changeDraft(setup: Setup, draft: Draft): void {
  const isReplaced = ({ file, path }: Edit): boolean =>
    draft.edits.some((edit) => edit.file === file && sameJson(edit.path, path));
  const waiting = storedDraft(setup).edits.filter(
    (edit) => !setup.files[edit.file].exists && hasNothingToDo(setup, edit) && !isReplaced(edit),
  );
  stepTo(setup, { ...draft, edits: [...draft.edits, ...waiting] });
}

export function discardDraft(setup: Setup): void {
  stepTo(setup, NO_DRAFT);
}

export function travel(setup: Setup, to: "past" | "future"): void {
  const steps = useSteps.getState();
  const draft = steps.project === setup.project ? steps[to].at(-1) : undefined;
  if (!draft) return;
  const from = to === "past" ? "future" : "past";
  useSteps.setState({ [to]: steps[to].slice(0, -1), [from]: [...steps[from], storedDraft(setup)] });
  putDraft(setup, draft);
  dismissToast();
}

/** After a save: what was not saved is the draft, and there is no step to undo. */
export function restartDraft(setup: Setup, rest: Draft): void {
  putDraft(setup, rest);
  useSteps.setState({ past: [], future: [] });
}

export function forgetAllDrafts(): void {
  useDrafts.setState(NO_DRAFTS);
  useSteps.setState({ past: [], future: [] });
}

/** The last click on a switch, if it changed the draft. */
let flipped: { id: string; wasOn: boolean; setup: Setup; past: Draft[] } | undefined;

/** Runs a switch's edit. If the same switch made the last change, that is taken back whole in its place. */
export function flipSwitch(setup: Setup, id: string, isOn: boolean, edit: () => void): void {
  const { past } = useSteps.getState();
  const isSecond = flipped?.id === id && flipped.wasOn !== isOn && flipped.setup === setup && flipped.past === past;
  const before = past.at(-1);
  const takesBack = isSecond && before !== undefined;
  if (takesBack) stepTo(setup, before);
  else edit();
  const after = useSteps.getState().past;
  // A third click is planned anew, so that the page says again what it does.
  flipped = takesBack || after === past ? undefined : { id, wasOn: isOn, setup, past: after };
}
