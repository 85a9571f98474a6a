import { count } from "@toolscope/resolver";
import type { ReactNode } from "react";
import { Panel } from "../features/inspector/panel.tsx";
import { useBaselineDate, useChangeReport } from "../state/use-changes.ts";
import { Later } from "./later.tsx";

function Summary(): ReactNode {
  const { changes, error } = useChangeReport();
  const since = useBaselineDate();
  if (error) return "What changed is not known";
  return (
    <>
      {count(changes.length, "change")} since {since}
      <small className="mono">
        {changes
          .slice(0, 3)
          .map(({ id }) => id)
          .join(", ")}
      </small>
    </>
  );
}

/** The side panel, with what changed since the user last looked. */
export function SidePanel(): ReactNode {
  const { changes, error } = useChangeReport();
  return (
    <Panel
      writers={<Later subject="writers">{({ Writers }) => <Writers />}</Later>}
      whyTool={(tool) => <Later subject={`tool ${tool.name}`}>{({ Why }) => <Why tool={tool} />}</Later>}
      whyText={(row) => <Later subject={`text ${row.id}`}>{({ WhyText }) => <WhyText row={row} />}</Later>}
      changes={{
        summary: (error || changes.length > 0) && <Summary />,
        list: <Later subject="changes">{({ ChangeList }) => <ChangeList />}</Later>,
      }}
    />
  );
}
