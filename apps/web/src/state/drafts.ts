import { type Draft, isEmptyDraft, NO_DRAFT, type Scope, sameJson } from "@toolscope/resolver";
import { create } from "zustand";
import { EXPORTED } from "../api/connection.ts";
import { stored } from "./stored.ts";

/** Each project's unsaved changes. */
export const useDrafts = stored<{ drafts: Record<string, Draft>; scope: Scope }>(
  "drafts",
  { drafts: {}, scope: "user" },
  () => (EXPORTED ? sessionStorage : localStorage),
);

// Tabs share the drafts, so that one never overwrites another's.
addEventListener("storage", ({ key, newValue }) => {
  const drafts = key === "toolscope:drafts" && newValue && JSON.parse(newValue).state.drafts;
  if (drafts && !sameJson(drafts, useDrafts.getState().drafts)) useDrafts.setState({ drafts });
});

interface History {
  project?: string;
  past: Draft[];
  future: Draft[];
}

export const useHistory = create<History>(() => ({ past: [], future: [] }));

const draftOf = (project: string): Draft => useDrafts.getState().drafts[project] ?? NO_DRAFT;

/** Replaces the draft without a step to undo. */
export function putDraft(project: string, draft: Draft): void {
  const { [project]: _old, ...others } = useDrafts.getState().drafts;
  useDrafts.setState({ drafts: isEmptyDraft(draft) ? others : { ...others, [project]: draft } });
}

export function changeDraft(project: string, draft: Draft): void {
  if (sameJson(draft, draftOf(project))) return;
  const history = useHistory.getState();
  useHistory.setState({
    project,
    past: [...(history.project === project ? history.past : []), draftOf(project)].slice(-200),
    future: [],
  });
  putDraft(project, draft);
}

export function travel(project: string, to: "past" | "future"): void {
  const history = useHistory.getState();
  const draft = history.project === project ? history[to].at(-1) : undefined;
  if (!draft) return;
  const from = to === "past" ? "future" : "past";
  useHistory.setState({ [to]: history[to].slice(0, -1), [from]: [...history[from], draftOf(project)] });
  putDraft(project, draft);
}

export function forgetHistory(): void {
  useHistory.setState({ past: [], future: [] });
}
