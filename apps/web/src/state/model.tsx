import type { ProjectSnapshot } from "@toolscope/protocol";
import {
  AS_SAVED,
  type Command,
  type Draft,
  type Evaluation,
  inputOf,
  isEmptyDraft,
  lineContextOf,
  namesSavedProfile,
  type Resolution,
  type Scope,
  scenarioOf,
} from "@toolscope/resolver";
import type { ToolUse } from "@toolscope/resolver/sessions";
import {
  createContext,
  type ReactNode,
  type RefObject,
  use,
  useDeferredValue,
  useEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { HomeContext, PresentingContext } from "../ui/prose.tsx";
import { dropSavedEdits, useDraft } from "./drafts.ts";
import { useScope } from "./scope.ts";
import { useCommand } from "./use-command.ts";
import { type Evaluated, useAnswerForDraft, useEvaluation, usePlainEvaluation } from "./use-evaluation.ts";
import { readLinesAgainst, useView } from "./view.ts";

/** Everything that the views are drawn from. */
export interface Model extends Evaluated {
  snapshot: ProjectSnapshot;
  /** The evaluation's resolution, for short. */
  now: Resolution;
  /** The same scenario without the draft. */
  saved: Evaluation;
  /** The saved files, with no flags either. */
  plain: Resolution;
  /** The typed `pi …` line. */
  command: Command;
  project: string;
  draft: Draft;
  scope: Scope;
  /** The server can be reached. */
  online: boolean;
  /** Missing until a session has been counted. */
  usage?: Map<string, ToolUse>;
}

const ModelContext = createContext<Model | null>(null);

/** The newest model, for event handlers. Reading it does not redraw a component. */
export const LatestModel = createContext({} as RefObject<Model>);

/** Gives its children the model a frame late, so that the table is painted first. */
export function AFrameLater({ children }: { children: ReactNode }): ReactNode {
  return <ModelContext value={useDeferredValue(useModel())}>{children}</ModelContext>;
}

/** How long the model must stay the same for a hidden view to catch up with it. */
const SETTLING_MS = 400;

/** Unless `isShown`, its children skip the models that soon give way to another, as in typing. */
export function OnceSettled({ isShown, children }: { isShown: boolean; children: ReactNode }): ReactNode {
  const model = useModel();
  const [settled, setSettled] = useState(model);
  if (isShown && settled !== model) setSettled(model);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(model), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [model]);
  return <ModelContext value={settled}>{children}</ModelContext>;
}

export const useModel = (): Model => use(ModelContext) as Model;

export function ModelProvider({
  snapshot,
  online,
  children,
}: {
  snapshot: ProjectSnapshot;
  online: boolean;
  children: ReactNode;
}): ReactNode {
  const { setup, sessions, tour } = snapshot;
  const { project } = setup;
  const scope = useScope(setup);
  const draft = useDraft(snapshot);
  useEffect(() => dropSavedEdits(setup), [setup]);

  useEffect(() => readLinesAgainst(lineContextOf(snapshot, snapshot.answers)), [snapshot]);

  const line = useView((view) => view.command) ?? "";
  const version = useView((view) => view.version);
  const presenting = useView((view) => Boolean(view.present));
  const stop = useView((view) => view.stop);
  // The tour's own commands are run without being asked for.
  const eager = line !== "" && tour?.[Number(stop)]?.view.command === line && draft.edits.length === 0;
  const command = useCommand(line, snapshot);
  const undrafted = useMemo(() => ({ ...scenarioOf(command), version }), [command, version]);
  const drafted = useMemo(() => ({ ...undrafted, draft }), [undrafted, draft]);
  const isDrafted = !isEmptyDraft(draft);
  useAnswerForDraft(snapshot, draft);
  const isSavedProfile = useMemo(() => namesSavedProfile(inputOf(snapshot, undrafted)), [snapshot, undrafted]);
  const evaluated = useEvaluation(
    snapshot,
    isDrafted ? drafted : undrafted,
    eager || (!isDrafted && (undrafted.mode !== undefined || isSavedProfile)),
  );
  const { evaluation } = evaluated;
  const saved = usePlainEvaluation(snapshot, undrafted);
  const plain = usePlainEvaluation(snapshot, AS_SAVED).resolution;
  const usage = useMemo(() => (sessions?.usage.sessions ? new Map(sessions.usage.tools) : undefined), [sessions]);
  const model = {
    ...evaluated,
    now: evaluation.resolution,
    saved,
    plain,
    command,
    snapshot,
    project,
    draft,
    scope,
    online,
    usage,
  };
  const latest = useRef<Model>(model);
  latest.current = model;
  return (
    <LatestModel value={latest}>
      <ModelContext value={model}>
        <HomeContext value={setup.home}>
          <PresentingContext value={presenting}>{children}</PresentingContext>
        </HomeContext>
      </ModelContext>
    </LatestModel>
  );
}
