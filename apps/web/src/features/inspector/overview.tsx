import type { Evaluation } from "@toolscope/resolver";
import { count } from "@toolscope/resolver";
import { reachableWriters } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { useModel } from "../../state/model.tsx";
import type { View } from "../../state/view.ts";
import { setView } from "../../state/view.ts";
import { Icon } from "../../ui/icon.tsx";
import { Problems } from "./problems.tsx";
import { Saving } from "./saving.tsx";

function Link({ panel, children }: { panel: View["panel"]; children: ReactNode }): ReactNode {
  return (
    <button type="button" className="overview-link" onClick={() => setView({ panel })}>
      <span>{children}</span>
      <Icon name="right" />
    </button>
  );
}

function writersText({ resolution, basis }: Evaluation): string {
  const { length } = reachableWriters(resolution);
  if (basis === "confirmed") return length > 0 ? `${count(length, "tool")} may write` : "Nothing can write";
  return length > 0 ? `At least ${count(length, "tool")} may write` : "What can write is not known";
}

/** What is worth knowing about the set-up as a whole. */
export function Overview({ changes }: { changes: ReactNode }): ReactNode {
  const { evaluation } = useModel();
  return (
    <div className="overview">
      <Saving />
      {changes && <Link panel="changes">{changes}</Link>}
      <Link panel="writers">{writersText(evaluation)}</Link>
      <section aria-label="Problems">
        <Problems evaluation={evaluation} />
      </section>
    </div>
  );
}
