import { type ContextRow, count, type Tool } from "@toolscope/resolver";
import type { ReactNode } from "react";
import { useModel } from "../../state/model.tsx";
import { setView, useViewKeys } from "../../state/view.ts";
import { Icon } from "../../ui/icon.tsx";
import { Overview } from "./overview.tsx";
import "./inspector.css";

interface Props {
  writers: ReactNode;
  whyTool: (tool: Tool) => ReactNode;
  whyText: (row: ContextRow) => ReactNode;
  /** What changed since the user last looked, in a line and in full. */
  changes?: { summary: ReactNode; list: ReactNode };
}

export function Panel({ changes, writers, whyTool, whyText }: Props): ReactNode {
  const { now } = useModel();
  const { panel, tool: name, row: id } = useViewKeys("panel", "tool", "row");
  const tool = now.tools.get(name ?? "");
  const row = now.context.find((one) => one.id === id);
  let page: [title: string, body: ReactNode] | undefined;
  if (panel === "writers") page = ["What can still write?", writers];
  else if (panel === "changes" && changes) page = ["What changed", changes.list];
  else if (tool) page = ["Tool", whyTool(tool)];
  else if (row) page = ["Text", whyText(row)];
  const [worst] = now.problems;
  return (
    <section className="card panel" aria-label="Inspector" data-sheet={page !== undefined}>
      <div className="panel-head">
        {page ? (
          <button
            type="button"
            className="button quiet"
            title="Back to the overview"
            onClick={() => setView({ tool: undefined, row: undefined, layer: undefined, panel: undefined })}
          >
            <Icon name="left" />
            Overview
            {worst && (
              <span className="pill" data-tone={worst.severity}>
                {count(now.problems.length, "problem")}
              </span>
            )}
          </button>
        ) : (
          <h2>Overview</h2>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section className="panel-body" aria-label={page?.[0] ?? "Overview"} tabIndex={0}>
        {page?.[1] ?? <Overview changes={changes?.summary} />}
      </section>
    </section>
  );
}
