import type { ProjectSnapshot } from "@toolscope/protocol";
import {
  count,
  isEmptyDraft,
  KNOWN_VERSIONS,
  NO_DRAFT,
  PROFILE_FLAG,
  profilesOf,
  ruleSources,
  sameJson,
  scenarioOf,
  withFlag,
} from "@toolscope/resolver";
import { compareSides, NO_COMPARISON, tokenDifference } from "@toolscope/resolver/present";
import { type ReactNode, useMemo } from "react";
import { EXPORTED } from "../../api/connection.ts";
import { useFeed } from "../../api/use-feed.ts";
import { useDraft } from "../../state/drafts.ts";
import { type Model, useModel } from "../../state/model.tsx";
import { useProject } from "../../state/stored.ts";
import { useCommand } from "../../state/use-command.ts";
import { type Evaluated, useEvaluation } from "../../state/use-evaluation.ts";
import { Note } from "../../ui/controls.tsx";
import { Partings } from "./partings.tsx";
import { SideCard, WaitingCard } from "./side-card.tsx";
import type { Side } from "./use-sides.ts";
import { useOpened, useSides } from "./use-sides.ts";
import "./compare.css";

const PLAIN: Side = { drafted: false, command: "" };

function pairsFor({ snapshot, draft, saved }: Model): [label: string, left: Side, right: Side][] {
  const { models = [], model } = saved.closest ?? {};
  const [otherModel] = models.filter((id) => id !== model?.id);
  const version = KNOWN_VERSIONS.find((other) => other !== snapshot.version && other.startsWith("1.0"));
  const [first, second] = profilesOf(ruleSources(saved.resolution.run)).map(({ name }) => name);
  const using = (name: string | undefined): Side => ({ ...PLAIN, command: withFlag("", `--${PROFILE_FLAG}`, name) });
  const edits = "pi --tools +grep,-bash";
  const pairs: (ReturnType<typeof pairsFor>[number] | false)[] = [
    !isEmptyDraft(draft) && ["Saved and draft", PLAIN, { ...PLAIN, drafted: true }],
    second !== undefined && ["Two profiles", using(first), using(second)],
    first !== undefined && second === undefined && ["Default and profile", PLAIN, using(first)],
    ["Trusted and untrusted", { ...PLAIN, trust: "trusted" }, { ...PLAIN, trust: "untrusted" }],
    !EXPORTED && ["Two projects", PLAIN, { ...PLAIN, project: "" }],
    ["Two flag sets", PLAIN, { ...PLAIN, command: "pi --tools read,grep,find,ls" }],
    ["Two Pi versions", { ...PLAIN, command: edits }, { ...PLAIN, command: edits, version }],
    otherModel !== undefined && ["Two models", PLAIN, { ...PLAIN, command: `pi --model ${otherModel}` }],
  ];
  return pairs.filter((pair) => pair !== false);
}

/** A side is not `ready` while another project's snapshot is on its way. */
function useSide({ project, drafted, trust, command, typed, version }: Side): {
  evaluated: Evaluated;
  snapshot: ProjectSnapshot;
  ready: boolean;
  status?: string;
} {
  const own = useModel().snapshot;
  const ownKey = useProject((state) => state.project);
  const isOwn = project === undefined || project === own.setup.project;
  const isUnopened = useOpened(({ projects }) => !isOwn && !projects.includes(project));
  const feed = useFeed(isOwn || isUnopened ? ownKey : project);
  const snapshot = feed.snapshot ?? own;
  const unsaved = useDraft(snapshot);
  const draft = drafted ? unsaved : NO_DRAFT;
  const read = useCommand(command, snapshot);
  const scenario = useMemo(() => ({ ...scenarioOf(read), draft, trust, version }), [read, draft, trust, version]);
  const ready = !isUnopened && feed.snapshot !== undefined;
  const status = isUnopened ? undefined : (feed.lost?.message ?? "Opening the project…");
  return { evaluated: useEvaluation(snapshot, scenario, ready && !typed), snapshot, ready, status };
}

function titleOf(tools: number, skills: number, certain: boolean): string {
  if (tools + skills === 0) return certain ? "No tool differs" : "It is not known whether a tool differs";
  const subject = [tools > 0 && count(tools, "tool"), skills > 0 && count(skills, "skill")].filter(Boolean);
  return `${subject.join(" and ")} differ${tools + skills === 1 ? "s" : ""}${certain ? "" : ", as far as is known"}`;
}

export function CompareView(): ReactNode {
  const pairs = pairsFor(useModel());
  const [sides, setSides] = useSides([pairs[0]?.[1] ?? PLAIN, pairs[0]?.[2] ?? PLAIN]);
  const [left, right] = [useSide(sides[0]), useSide(sides[1])];
  const [a, b] = [left.evaluated.evaluation, right.evaluated.evaluation];
  const isReady = left.ready && right.ready;
  const comparison = useMemo(() => (isReady ? compareSides(a, b) : NO_COMPARISON), [isReady, a, b]);
  const { rows: tools, skills, certain, tokens } = comparison;
  const rows = [...tools, ...skills];
  return (
    <>
      <div className="headline-text">
        <h1>{titleOf(tools.length, skills.length, certain)}</h1>
        {tokens !== 0 && <p>about {tokenDifference(tokens)} a request on the right</p>}
      </div>
      <div className="actions">
        {pairs.map(([label, ...pair]) => (
          <button
            key={label}
            type="button"
            className="button"
            aria-pressed={pair[1].project === "" ? sides[0].project !== sides[1].project : sameJson(pair, sides)}
            onClick={() => setSides(pair)}
          >
            {label}
          </button>
        ))}
      </div>
      <div className="sides">
        {[left, right].map(({ evaluated, snapshot, ready, status }, at) => {
          const Card = ready ? SideCard : WaitingCard;
          const name = at === 0 ? "Left" : "Right";
          const onChange = (side: Side): void => setSides(at === 0 ? [side, sides[1]] : [sides[0], side]);
          return (
            <Card
              key={name}
              name={name}
              side={sides[at] ?? PLAIN}
              evaluated={evaluated}
              snapshot={snapshot}
              status={status}
              onChange={onChange}
            />
          );
        })}
      </div>
      {rows.length > 0 && <Partings rows={rows} left={a.resolution} right={b.resolution} />}
      {rows.length === 0 && certain && <Note tone="success" text="Both sides give the model the same tools." />}
    </>
  );
}
