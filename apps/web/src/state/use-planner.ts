import type { Catalog, LoadingWish } from "@toolscope/resolver";
import {
  AS_SAVED,
  attemptOf,
  type Change,
  type Composition,
  changesLoading,
  closestAnswer,
  compose,
  type Draft,
  decidingStep,
  differences,
  editsFor,
  type Fix,
  type Input,
  inputOf,
  listNames,
  type Plan,
  type PresetId,
  plan,
  planFix,
  planInProfile,
  planPreset,
  revise,
  type Scope,
  satisfies,
  type Wish,
  type WishedState,
  wishFor,
  wishForSources,
  wishToLoad,
  withChanges,
  withDraft,
} from "@toolscope/resolver";
import { contextNotes, effectsText, exposedText, leftText, overruledText } from "@toolscope/resolver/present";
import { use, useMemo } from "react";
import { dismissToast, toast } from "../ui/toasts.tsx";
import { changeDraft, flipSwitch } from "./drafts.ts";
import { evaluateOnce } from "./evaluations.ts";
import { LatestModel, type Model } from "./model.tsx";

export interface Planner {
  /** For a click on a switch, which `edit` plans. Two clicks in a row leave the draft as it was. */
  flip: (id: string, isOn: boolean, edit: () => void) => void;
  setTool: (name: string, state: WishedState) => void;
  /** In the settings, whatever profile is on screen. */
  turnOff: (name: string) => void;
  setSource: (source: string, state: WishedState) => void;
  load: (...wishes: LoadingWish[]) => void;
  wish: (make: (now: Composition, scope: Scope) => Wish) => void;
  preset: (id: PresetId, keep?: string[]) => void;
  /** For a plan that was made on the model as it is now. */
  adopt: (planned: Plan) => void;
  fix: (fix: Fix) => void;
  /** Makes one change as it is, and says what happens to tools other than the `named` ones. */
  edit: (change: Change, named: string[]) => void;
}

/** Settings are planned for the user's real Pi, without the flags and the version that are being tried out. */
export function inputToPlan({ snapshot, evaluation, draft }: Model, wish?: Wish): Input {
  const plain = closestAnswer(snapshot, { ...AS_SAVED, draft }, snapshot.answers)?.catalog;
  const shown = evaluation.input.catalog;
  // A tool that only the launch on screen has can still be switched.
  const has = ({ tools }: Catalog, name: string): boolean => tools.some((tool) => tool.name === name);
  const needsShown = !plain || [...(wish?.tools.keys() ?? [])].some((name) => has(shown, name) && !has(plain, name));
  return {
    ...inputOf(snapshot, AS_SAVED, needsShown ? shown : plain),
    earlier: editsFor(snapshot.setup.project, snapshot.history),
  };
}

function overruledByFlags(model: Model, draft: Draft, wish: Wish | undefined): string | undefined {
  if (!wish || (model.command.args.length === 0 && model.evaluation.basis !== "prediction")) return undefined;
  const { tools } = compose(withDraft(model.evaluation.input, draft));
  const tool = [...wish.tools].flatMap(([name, state]) =>
    satisfies(tools.get(name)?.state ?? "off", state) ? [] : (tools.get(name) ?? []),
  )[0];
  return tool && `What you are trying out overrules the settings for \`${tool.name}\`. ${decidingStep(tool).text}`;
}

function notesFor({ now, snapshot, evaluation: { input, scenario } }: Model, draft: Draft): string[] {
  const hasAny = Boolean(input.catalog.skills?.length) || changesLoading(input.setup, draft);
  return hasAny ? contextNotes(now, evaluateOnce(snapshot, { ...scenario, draft }).resolution) : [];
}

/** A switch never pretends: whatever the plan could not do, or did besides, is said. */
function adopt(
  model: Model,
  { draft, refused, left, overruled, sideEffects, exposed, inactive }: Plan,
  wish?: Wish,
): void {
  changeDraft(model.snapshot.setup, draft);
  const [first] = refused;
  const besides = [leftText(left), exposedText(exposed), effectsText(sideEffects), ...notesFor(model, draft)].filter(
    Boolean,
  );
  const warning = [
    first && `${listNames(refused.map(({ name }) => name))} cannot be switched. ${first.reason}`,
    inactive && `The edit is in the draft, but stays inactive until you trust the project in Pi: ${inactive}.`,
    overruledText(overruled),
    overruledByFlags(model, draft, wish),
  ].find(Boolean);
  if (warning) toast(warning, { tone: "warning" });
  else if (besides.length > 0) toast(besides.join(" "));
  else dismissToast();
}

function editDirectly(model: Model, change: Change, named: string[]): void {
  const { setup } = model.snapshot;
  const before = attemptOf(inputToPlan(model), model.draft);
  // The companion's install leaves with the last rule that needs it, and taking a rule out never brings it in.
  const installCompanion = model.draft.installCompanion && withChanges(before, [change]).draft.installCompanion;
  const after = attemptOf(before.input, { ...revise(setup, model.draft, [change]), installCompanion });
  changeDraft(setup, after.draft);
  const effects = differences(before.now, after.now).filter(({ name }) => !named.includes(name));
  const besides = [effectsText(effects), ...notesFor(model, after.draft)].filter(Boolean);
  if (besides.length > 0) toast(besides.join(" "));
}

/** The same functions on every render, so that rows that take them need not redraw. */
export function usePlanner(): Planner {
  const latest = use(LatestModel);
  return useMemo(() => {
    const grant = (wish: Wish): void => {
      const model = latest.current;
      const { profile } = model.now.run.flags;
      const input = inputToPlan(model, wish);
      // With a profile on screen, the tools' switches are that profile's.
      if (profile !== undefined && !wish.loading) adopt(model, planInProfile(input, model.draft, profile, wish), wish);
      else adopt(model, plan(input, model.draft, wish), wish);
    };
    return {
      flip(id, isOn, edit) {
        const { snapshot, scope, command } = latest.current;
        flipSwitch(snapshot.setup, JSON.stringify([id, scope, command.args]), isOn, edit);
      },
      setTool: (name, state) => grant(wishFor(latest.current.scope, [name], state)),
      wish: (make) =>
        grant(make(compose(withDraft(inputToPlan(latest.current), latest.current.draft)), latest.current.scope)),
      turnOff(name) {
        const model = latest.current;
        adopt(model, plan(inputToPlan(model), model.draft, wishFor(model.scope, [name], "off")));
      },
      setSource: (source, state) => grant(wishForSources(latest.current.scope, [source], state)),
      load: (...wishes) => grant(wishToLoad(latest.current.scope, ...wishes)),
      preset: (id, keep) =>
        adopt(
          latest.current,
          planPreset(inputToPlan(latest.current), latest.current.draft, latest.current.scope, id, keep),
        ),
      adopt: (planned) => adopt(latest.current, planned),
      fix: (fix) => adopt(latest.current, planFix(inputToPlan(latest.current), latest.current.draft, fix)),
      edit: (change, named) => editDirectly(latest.current, change, named),
    };
  }, [latest]);
}
