import type { ProjectSnapshot } from "@toolscope/protocol";
import {
  KNOWN_VERSIONS,
  MODES,
  PROFILE_FLAG,
  pastedLine,
  profilesOf,
  ruleSources,
  withFlag,
  withMode,
} from "@toolscope/resolver";
import { MODE_LABELS } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { useModel } from "../state/model.tsx";
import { useCommand } from "../state/use-command.ts";
import type { Evaluated } from "../state/use-evaluation.ts";
import { Note, Setting } from "../ui/controls.tsx";
import { Icon } from "../ui/icon.tsx";
import { Popover } from "../ui/popover.tsx";

interface Props {
  evaluated: Evaluated;
  /** Of the project that the line is for. */
  snapshot: ProjectSnapshot;
  command: string;
  version?: string;
  onChange: (change: { command?: string; version?: string }) => void;
}

/** A `pi …` line, a mode, a model and a Pi version to try. */
export function CommandForm({ evaluated, snapshot, command, version, onChange }: Props): ReactNode {
  const { online } = useModel();
  const { notices } = useCommand(command, snapshot);
  const { evaluation, stage, ask } = evaluated;
  const { scenario, resolution, answer, closest } = evaluation;
  const { flags } = resolution.run;
  const own = snapshot.version;
  const models = new Set([...(closest?.models ?? []), ...(flags.model ? [flags.model] : [])]);
  const profiles = new Set([
    ...profilesOf(ruleSources(resolution.run)).map(({ name }) => name),
    ...(flags.profile ? [flags.profile] : []),
  ]);
  const others = KNOWN_VERSIONS.filter((other) => other !== own);
  const error = scenario.unreadable ?? (flags.error && `Pi stops with: \`Error: ${flags.error}\``);
  const model = flags.model ?? (closest?.model?.placeholder ? undefined : closest?.model?.id);
  const launch = [
    MODE_LABELS[scenario.mode ?? snapshot.mode],
    model?.split("/").at(-1),
    flags.profile,
    version && `Pi ${version}`,
  ]
    .filter(Boolean)
    .join(" · ");
  const runnable = ask !== undefined && !error && !stage;
  const needsRun =
    runnable &&
    !answer &&
    (scenario.model !== undefined || evaluation.input.mode !== snapshot.mode || Object.keys(scenario.env).length > 0);
  return (
    <>
      <form className="command-form" action={() => void (runnable && ask())}>
        <div className="field command">
          <span aria-hidden="true">$</span>
          <input
            className="mono"
            aria-label="Pi command line"
            placeholder="Try a pi command line"
            value={command}
            spellCheck={false}
            autoCapitalize="off"
            // Otherwise the browser saves the line, and a key in it, to restore the tab.
            autoComplete="off"
            aria-invalid={Boolean(error)}
            onChange={(event) => onChange({ command: event.target.value })}
            onPaste={(event) => {
              const field = event.currentTarget;
              event.preventDefault();
              const pasted = pastedLine(event.clipboardData.getData("text"));
              const before = command.slice(0, field.selectionStart ?? 0) + pasted;
              flushSync(() => onChange({ command: before + command.slice(field.selectionEnd ?? 0) }));
              field.setSelectionRange(before.length, before.length);
            }}
          />
          {online && (
            <button
              type="submit"
              className={needsRun ? "run due" : "run"}
              aria-label="Run in Pi"
              title="Run in Pi"
              disabled={!runnable}
            >
              <Icon name="play" />
            </button>
          )}
        </div>
        <Popover
          label={<span>{launch}</span>}
          name={`Launch: ${launch}`}
          className={
            scenario.mode || scenario.model || flags.profile || version ? "button launch chosen" : "button launch"
          }
        >
          {() => (
            <div className="settings">
              <Setting
                label="Mode"
                value={scenario.mode ?? snapshot.mode}
                options={MODES.map((mode) => [mode, MODE_LABELS[mode]])}
                onChange={(mode) => onChange({ command: withMode(command, mode, snapshot.mode) })}
              />
              {online && models.size > 0 && (
                <Setting
                  label="Model"
                  value={flags.model ?? ""}
                  options={[["", "Your model"], ...[...models].map((id) => [id, id] as const)]}
                  onChange={(model) => onChange({ command: withFlag(command, "--model", model) })}
                />
              )}
              {profiles.size > 0 && (
                <Setting
                  label="Profile"
                  value={flags.profile ?? ""}
                  options={[["", "No profile"], ...[...profiles].map((name) => [name, name] as const)]}
                  onChange={(name) => onChange({ command: withFlag(command, `--${PROFILE_FLAG}`, name) })}
                />
              )}
              <Setting
                label="Pi version"
                value={version ?? ""}
                options={[["", `Pi ${own}`], ...others.map((other) => [other, `As Pi ${other}`] as const)]}
                onChange={(other) => onChange({ version: other || undefined })}
              />
            </div>
          )}
        </Popover>
      </form>
      {error && <Note tone="error" text={error} />}
      {needsRun && (
        <Note text="Extensions choose their tools by the mode, the model and variables, so only a run of Pi shows what these change." />
      )}
      {notices.map((notice) => (
        <Note key={notice} text={notice} />
      ))}
    </>
  );
}
