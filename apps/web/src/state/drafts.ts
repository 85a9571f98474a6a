import { type Draft, isEmptyDraft, NO_DRAFT, type Scope, sameJson } from "@toolscope/resolver";
import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import { EXPORTED } from "../api/connection.ts";

interface Drafts {
  drafts: Record<string, Draft>;
  scope: Scope;
}

let isLoaded = false;

/** Each project's unsaved changes. Tabs share the drafts, but each keeps its own scope. */
export const useDrafts = create<Drafts>()(
  persist((): Drafts => ({ drafts: {}, scope: "user" }), {
    name: "toolscope:drafts",
    version: 1,
    storage: createJSONStorage(() => (EXPORTED ? sessionStorage : localStorage)),
    merge: (kept, now) => ({ ...now, ...(kept as Drafts), ...(isLoaded && { scope: now.scope }) }),
  }),
);
isLoaded = true;

// Reading again writes nothing, so a slow tab cannot put back a draft that another has saved.
addEventListener("storage", ({ key }) => {
  if (key === "toolscope:drafts") void useDrafts.persist.rehydrate();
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
