import { count, figure } from "@toolscope/resolver";
import { countsOf, tokenDifference } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { useModel } from "../../state/model.tsx";
import { setView, useView } from "../../state/view.ts";

const MOST_LABELS = 4;

function CostBar(): ReactNode {
  const { now, evaluation } = useModel();
  const source = useView((view) => view.source);
  const groups = now.groups.filter(({ tokens }) => tokens > 0);
  const labelled = new Set(groups.toSorted((a, b) => b.tokens - a.tokens).slice(0, MOST_LABELS));
  const model = evaluation.closest?.model;
  const share =
    model && !model.placeholder && model.contextWindow > 0 ? now.totalTokens / model.contextWindow : undefined;
  return (
    <div className="cost">
      <div className="cost-bar" aria-hidden="true">
        {groups.map((group) => (
          <span
            key={group.source}
            data-kind={group.kind}
            style={{ flexGrow: group.tokens }}
            title={`${group.label}: ${count(group.tokens, "token")}`}
          />
        ))}
        <span
          className="cost-prompt"
          style={{ flexGrow: now.totalTokens - now.tokens || (groups.length > 0 ? 0 : 1) }}
          title="The rest of the prompt"
        />
      </div>
      <div className="cost-legend">
        {groups
          .filter((group) => labelled.has(group))
          .map((group) => (
            <button
              key={group.source}
              type="button"
              data-kind={group.kind}
              aria-pressed={source === group.source}
              onClick={() => setView({ source: source === group.source ? undefined : group.source })}
            >
              <span>{group.label.replace("MCP · ", "")}</span> <b>{figure(group.tokens)}</b>
            </button>
          ))}
        {groups.length > MOST_LABELS && <span>+{groups.length - MOST_LABELS}</span>}
        {now.promptTokens !== undefined && (
          <span className="cost-label">
            The rest <b>{figure(now.totalTokens - now.tokens)}</b>
            {share !== undefined && ` · in all, ${(share * 100).toFixed(1)}% of the context`}
          </span>
        )}
      </div>
    </div>
  );
}

export function Headline(): ReactNode {
  const {
    now,
    saved: { resolution: saved },
  } = useModel();
  const { onDemand } = countsOf(now);
  const change = now.totalTokens - saved.totalTokens;
  const facts = [
    now.run.catalog.known && `about ${count(now.totalTokens, "token")} before you type`,
    onDemand > 0 && `${figure(onDemand)} more on demand`,
  ];
  return (
    <div className="headline">
      <div className="headline-text">
        <h1>
          {now.refusal ? "Pi will not start like this" : `The model is offered ${count(now.declared.length, "tool")}`}
        </h1>
        <p>{now.refusal ? "Below is what it would offer otherwise." : facts.filter(Boolean).join(" · ")}</p>
        {change !== 0 && (
          <span className="pill" data-tone="warning">
            {tokenDifference(change)} than saved
          </span>
        )}
      </div>
      <CostBar />
    </div>
  );
}
