import { argsOf, count, figure } from "@toolscope/resolver";
import { countsOf, offeredText, tokenDifference } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { useModel } from "../../state/model.tsx";
import { useHues } from "../../state/use-hues.ts";
import { useGroups } from "./use-layout.ts";
import { revealGroup } from "./use-reveal.ts";

/** Each part of the request, as wide as it is dear. */
function CostBar(): ReactNode {
  const hueOf = useHues();
  const parts = useGroups().filter(({ tokens }) => tokens > 0);
  return (
    <fieldset className="cost-bar" aria-label="Parts of the request">
      {parts.map((group) => {
        const name = `${group.label}: ${count(group.tokens, "token")}`;
        return (
          <button
            key={group.source}
            type="button"
            data-kind={"rows" in group ? "context" : group.kind}
            data-part={group.source}
            data-hue={hueOf(group.source)}
            style={{ flexGrow: group.tokens }}
            title={name}
            aria-label={name}
            onClick={() => revealGroup(group.source)}
          >
            <span>{group.label.replace("MCP · ", "")}</span>
          </button>
        );
      })}
    </fieldset>
  );
}

export function Headline(): ReactNode {
  const { now, saved, evaluation } = useModel();
  const { onDemand } = countsOf(now);
  const change = now.totalTokens - saved.resolution.totalTokens;
  const model = evaluation.closest?.model;
  const window = model && !model.placeholder ? model.contextWindow : 0;
  const facts = [
    onDemand > 0 && `${figure(onDemand)} more on demand`,
    window > 0 && `${((now.totalTokens / window) * 100).toFixed(1)}% of the context`,
  ];
  // Pi answers about the saved files, so it is the typed line that stops it.
  const stops =
    now.refusal ||
    (evaluation.basis === "failed" && evaluation.closest !== undefined && argsOf(evaluation.scenario).length > 0);
  const cost = now.run.catalog.known ? `, ${count(now.totalTokens, "token")} before you type` : "";
  return (
    <div className="headline">
      <div className="headline-text">
        <h1>{stops ? "Pi will not start like this" : offeredText(now) + cost}</h1>
        <p>{stops ? "Below is what it would offer otherwise." : facts.filter(Boolean).join(" · ")}</p>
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
