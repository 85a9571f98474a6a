import { KNOWN_VERSIONS, shellQuote } from "@toolscope/resolver";
import type { ReactNode } from "react";
import { useModel } from "../state/model.tsx";
import { type Outcome, piVersionOf } from "../state/use-evaluation.ts";
import { setView, useView } from "../state/view.ts";
import { Note, Select } from "../ui/controls.tsx";

function withModel(command: string, model: string): string {
  const rest = command.replace(/\s*--model\s+\S+/g, "").trim();
  return model ? `${rest || "pi"} --model ${shellQuote(model)}` : rest;
}

interface Props {
  outcome: Outcome;
  command: string;
  version?: string;
  onChange: (change: { command?: string; version?: string }) => void;
}

/** A `pi …` line, a model and a Pi version to try. */
export function CommandForm({ outcome, command, version, onChange }: Props): ReactNode {
  const { snapshot, online } = useModel();
  const { flags } = outcome.now.run;
  const own = piVersionOf(snapshot);
  const models = new Set([...(snapshot.answer?.models ?? []), ...(flags.model ? [flags.model] : [])]);
  const others = KNOWN_VERSIONS.filter((other) => other !== own);
  const error = outcome.command.error ?? (flags.error && `Pi stops with: \`Error: ${flags.error}\``) ?? outcome.error;
  const runnable = online && !outcome.predictionOnly && !error && !outcome.asking;
  const needsRun =
    !outcome.answer &&
    !outcome.asking &&
    !error &&
    (outcome.command.args.includes("--model") || Object.keys(outcome.command.env).length > 0);
  return (
    <>
      <form className="toolbar-row" action={() => void (runnable && outcome.ask())}>
        <label className="field command">
          <span aria-hidden="true">$</span>
          <input
            className="mono"
            aria-label="Pi command line"
            placeholder="Try flags: pi --tools read,grep"
            value={command}
            spellCheck={false}
            autoCapitalize="off"
            aria-invalid={Boolean(error)}
            onChange={(event) => onChange({ command: event.target.value })}
          />
        </label>
        {online && models.size > 0 && (
          <Select
            label="Model"
            value={flags.model ?? ""}
            options={[["", "Your model"], ...[...models].map((id) => [id, id] as const)]}
            onChange={(model) => onChange({ command: withModel(command, model) })}
          />
        )}
        <Select
          label="Pi version"
          value={version ?? ""}
          options={[["", `Pi ${own}`], ...others.map((other) => [other, `As Pi ${other}`] as const)]}
          onChange={(other) => onChange({ version: other || undefined })}
        />
        {online && (
          <button type="submit" className={needsRun ? "button primary" : "button"} disabled={!runnable}>
            Run in Pi
          </button>
        )}
      </form>
      {error && <Note tone="error" text={error} />}
      {needsRun && (
        <Note text="Extensions choose their tools by the model and by variables, so only a run of Pi shows what these change." />
      )}
      {outcome.command.notices.map((notice) => (
        <Note key={notice} text={notice} />
      ))}
    </>
  );
}

export function Playground(): ReactNode {
  const command = useView((view) => view.command) ?? "";
  return (
    <CommandForm outcome={useModel()} command={command} version={useView((view) => view.version)} onChange={setView} />
  );
}
