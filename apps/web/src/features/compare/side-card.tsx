import { count, type TrustChoice } from "@toolscope/resolver";
import type { ReactNode } from "react";
import { BasisPill, Doubts } from "../../components/basis.tsx";
import { CommandForm } from "../../components/command-form.tsx";
import { ProjectPicker } from "../../components/project-picker.tsx";
import type { Evaluated } from "../../state/use-evaluation.ts";
import { Note, Select } from "../../ui/controls.tsx";

export interface Side {
  /** Missing for the project that the page is on. */
  project?: string;
  drafted: boolean;
  trust?: TrustChoice;
  command: string;
  /** The line is being typed, so Pi waits to be asked. */
  typed?: boolean;
  version?: string;
}

interface Props {
  name: string;
  side: Side;
  evaluated: Evaluated;
  onChange: (side: Side) => void;
}

export function SideCard({ name, side, evaluated, onChange }: Props): ReactNode {
  const now = evaluated.evaluation.resolution;
  return (
    <section className="card" aria-label={name}>
      <div className="card-head">
        <h2>
          {count(now.declared.length, "tool")} <small>about {count(now.totalTokens, "token")}</small>
        </h2>
        <BasisPill evaluated={evaluated} name={`Basis of the ${name.toLowerCase()} side`} />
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
          value={side.trust ?? "as-is"}
          options={[
            ["as-is", "Trust as it is"],
            ["trusted", "Trusted"],
            ["untrusted", "Untrusted"],
          ]}
          onChange={(trust) => onChange({ ...side, trust: trust === "as-is" ? undefined : trust })}
        />
      </div>
      <CommandForm
        evaluated={evaluated}
        command={side.command}
        version={side.version}
        onChange={(change) => onChange({ ...side, ...change, typed: "command" in change })}
      />
      {evaluated.evaluation.answer?.kind === "failed" ? (
        <Note tone="error" text={evaluated.evaluation.answer.failure} />
      ) : (
        <Doubts evaluated={{ ...evaluated, ask: undefined }} lead="This side is not fully known." />
      )}
    </section>
  );
}
