import type { Snapshot } from "@toolscope/protocol";
import {
  applyDraft,
  beginPiStart,
  count,
  decidingStep,
  figure,
  isEmptyDraft,
  KNOWN_VERSIONS,
  NO_CATALOG,
  NO_DRAFT,
  type Tool,
} from "@toolscope/resolver";
import { LAYER_LABELS, type Parting, partings, tokenDifference } from "@toolscope/resolver/present";
import { type ReactNode, useState } from "react";
import { useFeed } from "../../api/use-snapshot.ts";
import { useDrafts } from "../../state/drafts.ts";
import { type Model, useModel } from "../../state/model.tsx";
import { useProject } from "../../state/stored.ts";
import { type Outcome, piVersionOf, useOutcome } from "../../state/use-evaluation.ts";
import { Note, StateLabel } from "../../ui/controls.tsx";
import { Prose } from "../../ui/prose.tsx";
import { type Side, SideCard } from "./side-card.tsx";
import "./compare.css";

const PLAIN: Side = { drafted: false, trust: "as-is", command: "" };
const MOST_ROWS = 300;

function pairsFor({ snapshot, draft }: Model): [label: string, left: Side, right: Side][] {
  const { models = [], model } = snapshot.answer ?? {};
  const [otherModel] = models.filter((id) => id !== model?.id);
  const version = KNOWN_VERSIONS.find((other) => other !== piVersionOf(snapshot) && other.startsWith("1.0"));
  const edits = "pi --tools +grep,-bash";
  const pairs: (ReturnType<typeof pairsFor>[number] | false)[] = [
    !isEmptyDraft(draft) && ["Saved and draft", PLAIN, { ...PLAIN, drafted: true }],
    ["Trusted and untrusted", { ...PLAIN, trust: "trusted" }, { ...PLAIN, trust: "untrusted" }],
    ["Two flag sets", PLAIN, { ...PLAIN, command: "pi --tools read,grep,find,ls" }],
    ["Two Pi versions", { ...PLAIN, command: edits }, { ...PLAIN, command: edits, version }],
    otherModel !== undefined && ["Two models", PLAIN, { ...PLAIN, command: `pi --model ${otherModel}` }],
  ];
  return pairs.filter((pair) => pair !== false);
}

function useSide(side: Side): { outcome: Outcome; ready: boolean } {
  const own = useModel().snapshot;
  const ownKey = useProject((state) => state.project);
  const feed = useFeed(side.project === undefined || side.project === own.setup.project ? ownKey : side.project);
  const snapshot: Snapshot = feed.snapshot ?? own;
  const draft = useDrafts((state) => (side.drafted && state.drafts[snapshot.setup.project]) || NO_DRAFT);
  const command = side.trust === "untrusted" ? `${side.command} --no-approve` : side.command;
  const { trust } = beginPiStart({
    setup: applyDraft(snapshot.setup, draft),
    args: snapshot.args,
    version: piVersionOf(snapshot),
    catalog: NO_CATALOG,
  });
  const approve = side.trust === "trusted" && !trust.trusted;
  return {
    outcome: useOutcome(snapshot, { draft, command, version: side.version, approve }),
    ready: feed.snapshot !== undefined,
  };
}

function Cell({ tool }: { tool?: Tool }): ReactNode {
  return (
    <td>
      <StateLabel state={tool?.state ?? "off"} />
      <small>
        <Prose text={tool ? decidingStep(tool).text : "This set-up does not have it."} />
      </small>
    </td>
  );
}

function Partings({ rows, left, right }: { rows: Parting[]; left: Outcome; right: Outcome }): ReactNode {
  if (rows.length === 0) return <Note tone="success" text="Both sides give the model the same tools." />;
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
          {rows.slice(0, MOST_ROWS).map(({ name, layer, tokens }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <Cell tool={left.now.tools.get(name)} />
              <td>
                <span className="pill">{LAYER_LABELS[layer]}</span>
              </td>
              <Cell tool={right.now.tools.get(name)} />
              <td>{tokens === 0 ? "–" : `${tokens > 0 ? "+" : "−"}${figure(Math.abs(tokens))}`}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > MOST_ROWS && <p className="muted">And {count(rows.length - MOST_ROWS, "more tool")}.</p>}
    </div>
  );
}

export function CompareView(): ReactNode {
  const pairs = pairsFor(useModel());
  const [sides, setSides] = useState<[Side, Side]>([pairs[0]?.[1] ?? PLAIN, pairs[0]?.[2] ?? PLAIN]);
  const [left, right] = [useSide(sides[0]), useSide(sides[1])];
  const rows = partings(left.outcome.now, right.outcome.now);
  const tokens = right.outcome.now.tokens - left.outcome.now.tokens;
  return (
    <>
      <div className="headline-text">
        <h1>
          {rows.length === 0
            ? "No tool differs"
            : `${count(rows.length, "tool")} differ${rows.length === 1 ? "s" : ""}`}
        </h1>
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
        <SideCard name="Left" side={sides[0]} outcome={left.outcome} onChange={(side) => setSides([side, sides[1]])} />
        <SideCard
          name="Right"
          side={sides[1]}
          outcome={right.outcome}
          onChange={(side) => setSides([sides[0], side])}
        />
      </div>
      {left.ready && right.ready && <Partings rows={rows} left={left.outcome} right={right.outcome} />}
    </>
  );
}
