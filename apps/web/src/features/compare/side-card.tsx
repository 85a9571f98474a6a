import type { ProjectSnapshot } from "@toolscope/protocol";
import { count } from "@toolscope/resolver";
import { hasNoTools } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { BasisPill, Doubts } from "../../components/basis.tsx";
import { CommandForm } from "../../components/command-form.tsx";
import { ProjectPicker } from "../../components/project-picker.tsx";
import type { Evaluated } from "../../state/use-evaluation.ts";
import { Note, Select } from "../../ui/controls.tsx";
import type { Side } from "./use-sides.ts";
import { markOpened } from "./use-sides.ts";

interface Props {
  name: string;
  side: Side;
  evaluated: Evaluated;
  snapshot: ProjectSnapshot;
  /** Why a project that is being opened is not there yet. */
  status?: string;
  onChange: (side: Side) => void;
}

/** Another project starts from its own trust, and not from what was set for the last. */
function pick({ side, onChange }: Props, project: string): void {
  markOpened(project);
  onChange({ ...side, project, trust: undefined });
}

/** For a side whose project is not chosen, or not open. */
export function WaitingCard(props: Props): ReactNode {
  const { name, status } = props;
  const { project = "" } = props.side;
  const offer = project
    ? "The address names this project. Opening it runs Pi in it."
    : "Choose the project to set beside the other.";
  return (
    <section className="card" aria-label={name}>
      <div className="toolbar-row">
        <ProjectPicker project={project} onPick={(picked) => pick(props, picked)} />
      </div>
      <Note text={status ?? offer}>
        {project && !status && (
          <button type="button" className="button" onClick={() => markOpened(project)}>
            Open it
          </button>
        )}
      </Note>
    </section>
  );
}

export function SideCard(props: Props): ReactNode {
  const { name, side, evaluated, onChange } = props;
  const now = evaluated.evaluation.resolution;
  return (
    <section className="card" aria-label={name}>
      <div className="card-head">
        <h2>
          {hasNoTools(evaluated.evaluation) ? (
            "No list of tools"
          ) : (
            <>
              {count(now.declared.length, "tool")} <small>about {count(now.totalTokens, "token")}</small>
            </>
          )}
        </h2>
        <BasisPill evaluated={evaluated} name={`Basis of the ${name.toLowerCase()} side`} />
      </div>
      <div className="toolbar-row">
        <ProjectPicker project={side.project} onPick={(project) => pick(props, project)} />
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
        snapshot={props.snapshot}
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
