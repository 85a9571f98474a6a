import {
  count,
  decidingStep,
  figure,
  isEmptyDraft,
  KNOWN_VERSIONS,
  NO_DRAFT,
  PROFILE_FLAG,
  profilesOf,
  type Resolution,
  readCommand,
  ruleSources,
  scenarioOf,
  withFlag,
} from "@toolscope/resolver";
import {
  CONTEXT_STATE_LABELS,
  compareSides,
  FIELD_LABELS,
  LAYER_LABELS,
  NO_COMPARISON,
  type Parting,
  tokenDifference,
} from "@toolscope/resolver/present";
import { type ReactNode, useMemo, useState } from "react";
import { useFeed } from "../../api/use-feed.ts";
import { useDraft } from "../../state/drafts.ts";
import { type Model, useModel } from "../../state/model.tsx";
import { useProject } from "../../state/stored.ts";
import { type Evaluated, useEvaluation } from "../../state/use-evaluation.ts";
import { Note, StateLabel } from "../../ui/controls.tsx";
import { Prose } from "../../ui/prose.tsx";
import { type Side, SideCard } from "./side-card.tsx";
import "./compare.css";

const PLAIN: Side = { drafted: false, command: "" };
const MOST_ROWS = 300;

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
    ["Two flag sets", PLAIN, { ...PLAIN, command: "pi --tools read,grep,find,ls" }],
    ["Two Pi versions", { ...PLAIN, command: edits }, { ...PLAIN, command: edits, version }],
    otherModel !== undefined && ["Two models", PLAIN, { ...PLAIN, command: `pi --model ${otherModel}` }],
  ];
  return pairs.filter((pair) => pair !== false);
}

/** A side is not `ready` while another project's snapshot is on its way. */
function useSide({ project, drafted, trust, command, typed, version }: Side): { evaluated: Evaluated; ready: boolean } {
  const own = useModel().snapshot;
  const ownKey = useProject((state) => state.project);
  const feed = useFeed(project === undefined || project === own.setup.project ? ownKey : project);
  const snapshot = feed.snapshot ?? own;
  const unsaved = useDraft(snapshot);
  const draft = drafted ? unsaved : NO_DRAFT;
  const scenario = useMemo(
    () => ({ ...scenarioOf(readCommand(command)), draft, trust, version }),
    [command, draft, trust, version],
  );
  const ready = feed.snapshot !== undefined;
  return { evaluated: useEvaluation(snapshot, scenario, ready && !typed), ready };
}

function Cell({ row: { name, fields }, side }: { row: Parting; side: Resolution }): ReactNode {
  const tool = side.tools.get(name);
  const skill = tool ? undefined : side.context.find(({ id }) => id === name);
  const owner = fields.includes("source") ? `From \`${(tool ?? skill)?.source}\`. ` : "";
  const step = tool ? decidingStep(tool) : skill?.step;
  return (
    <td>
      {skill ? (
        <span className="state" data-state={skill.state === "sent" ? "declared" : "off"}>
          {CONTEXT_STATE_LABELS[skill.state]}
        </span>
      ) : (
        <StateLabel state={tool?.state ?? "off"} />
      )}
      <small>
        <Prose text={owner + (step?.text ?? "This set-up does not have it.")} />
      </small>
    </td>
  );
}

function Partings({ rows, left, right }: { rows: Parting[]; left: Resolution; right: Resolution }): ReactNode {
  return (
    <div className="card partings" data-kind="builtin">
      <table>
        <thead>
          <tr>
            <th scope="col">Tool</th>
            <th scope="col">Left</th>
            <th scope="col">They part at</th>
            <th scope="col">Right</th>
            <th scope="col">Tokens</th>
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST_ROWS).map((row) => (
            <tr key={row.name}>
              <th scope="row">{row.name}</th>
              <Cell row={row} side={left} />
              <td>
                <span className="pill">{LAYER_LABELS[row.layer]}</span>
                {row.fields.length > 0 && (
                  <small>Another {row.fields.map((field) => FIELD_LABELS[field].toLowerCase()).join(", ")}</small>
                )}
              </td>
              <Cell row={row} side={right} />
              <td>{row.tokens === 0 ? "–" : `${row.tokens > 0 ? "+" : "−"}${figure(Math.abs(row.tokens))}`}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > MOST_ROWS && <p className="muted">And {count(rows.length - MOST_ROWS, "more tool")}.</p>}
    </div>
  );
}

function titleOf(tools: number, skills: number, certain: boolean): string {
  if (tools + skills === 0) return certain ? "No tool differs" : "It is not known whether a tool differs";
  const subject = [tools > 0 && count(tools, "tool"), skills > 0 && count(skills, "skill")].filter(Boolean);
  return `${subject.join(" and ")} differ${tools + skills === 1 ? "s" : ""}${certain ? "" : ", as far as is known"}`;
}

export function CompareView(): ReactNode {
  const pairs = pairsFor(useModel());
  const [sides, setSides] = useState<[Side, Side]>([pairs[0]?.[1] ?? PLAIN, pairs[0]?.[2] ?? PLAIN]);
  const [left, right] = [useSide(sides[0]), useSide(sides[1])];
  const [a, b] = [left.evaluated.evaluation, right.evaluated.evaluation];
  const { rows: tools, skills, certain, tokens } = left.ready && right.ready ? compareSides(a, b) : NO_COMPARISON;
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
            aria-pressed={JSON.stringify(pair) === JSON.stringify(sides)}
            onClick={() => setSides(pair)}
          >
            {label}
          </button>
        ))}
      </div>
      <div className="sides">
        <SideCard
          name="Left"
          side={sides[0]}
          evaluated={left.evaluated}
          onChange={(side) => setSides([side, sides[1]])}
        />
        <SideCard
          name="Right"
          side={sides[1]}
          evaluated={right.evaluated}
          onChange={(side) => setSides([sides[0], side])}
        />
      </div>
      {rows.length > 0 && <Partings rows={rows} left={a.resolution} right={b.resolution} />}
      {rows.length === 0 && certain && <Note tone="success" text="Both sides give the model the same tools." />}
    </>
  );
}
