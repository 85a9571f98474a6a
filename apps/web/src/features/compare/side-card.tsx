import { count } from "@toolscope/resolver";
import type { ReactNode } from "react";
import { CommandForm } from "../../components/command-form.tsx";
import { ProjectPicker } from "../../components/project-picker.tsx";
import type { Outcome } from "../../state/use-evaluation.ts";
import { Note, Select } from "../../ui/controls.tsx";

export interface Side {
  /** Missing for the project that the page is on. */
  project?: string;
  drafted: boolean;
  trust: "as-is" | "trusted" | "untrusted";
  command: string;
  version?: string;
}

interface Props {
  name: string;
  side: Side;
  outcome: Outcome;
  onChange: (side: Side) => void;
}

function basisOf({ answer, asking, predictionOnly }: Outcome): [tone: string, text: string] {
  if (answer) return answer.kind === "failed" ? ["error", "Pi gave no answer"] : ["success", "Confirmed by Pi"];
  return asking ? ["busy", "Asking Pi…"] : ["warning", predictionOnly ? "Prediction" : "Preview"];
}

export function SideCard({ name, side, outcome, onChange }: Props): ReactNode {
  const { now, input } = outcome;
  const [tone, basis] = basisOf(outcome);
  return (
    <section className="card" aria-label={name}>
      <div className="card-head">
        <h2>
          {count(now.declared.length, "tool")} <small>about {count(now.tokens, "token")}</small>
        </h2>
        <span className="pill" data-tone={tone}>
          {basis}
        </span>
      </div>
      <div className="toolbar-row">
        <ProjectPicker project={side.project} onPick={(project) => onChange({ ...side, project })} />
        <Select
          label="Files"
          value={side.drafted ? "draft" : "saved"}
          options={[
            ["saved", "As saved"],
            ["draft", "With the draft"],
          ]}
          onChange={(files) => onChange({ ...side, drafted: files === "draft" })}
        />
        <Select
          label="Trust"
          value={side.trust}
          options={[
            ["as-is", "Trust as it is"],
            ["trusted", "Trusted"],
            ["untrusted", "Untrusted"],
          ]}
          onChange={(trust) => onChange({ ...side, trust })}
        />
      </div>
      <CommandForm
        outcome={outcome}
        command={side.command}
        version={side.version}
        onChange={(change) => onChange({ ...side, ...change })}
      />
      {outcome.predictionOnly && input.args.at(-1) === "--approve" && (
        <Note text="Toolscope never grants trust, so the tools of this project's own extensions and servers are not known." />
      )}
    </section>
  );
}
