import type { ToolState } from "@toolscope/resolver";
import { STATE_LABELS } from "@toolscope/resolver/present";
import { type ReactNode, useId, useState } from "react";
import { Icon } from "./icon.tsx";
import { Prose } from "./prose.tsx";
import { toastError } from "./toasts.tsx";

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: ReactNode])[];
  onChange: (value: Value) => void;
}

export function Segmented<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}

export function Select<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): ReactNode {
  return (
    <select
      className="select"
      aria-label={label}
      value={value}
      data-set={value !== options[0]?.[0]}
      onChange={(event) => onChange(event.target.value as Value)}
    >
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** A select with its label beside it, for a menu of settings. */
export function Setting<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  return (
    <>
      <span aria-hidden="true">{props.label}</span>
      <Select {...props} />
    </>
  );
}

interface SwitchProps {
  label: string;
  state: ToolState;
  tabIndex?: number;
  disabled?: boolean;
  onToggle: () => void;
}

/** On demand counts as on, with the knob halfway. */
export function Switch({ label, state, tabIndex, disabled, onToggle }: SwitchProps): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      className="switch"
      aria-label={label}
      aria-checked={state !== "off"}
      data-state={state}
      tabIndex={tabIndex}
      disabled={disabled}
      onClick={onToggle}
    />
  );
}

export function StateLabel({ state }: { state: ToolState }): ReactNode {
  return (
    <span className="state" data-state={state}>
      {STATE_LABELS[state]}
    </span>
  );
}

export function CopyButton({ text, label = "Copy" }: { text: string; label?: string }): ReactNode {
  const [copied, setCopied] = useState<string>();
  return (
    <button
      type="button"
      className="button"
      onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(text), toastError)}
    >
      {copied === text && <Icon name="check" />}
      {copied === text ? "Copied" : label}
    </button>
  );
}

interface NoteProps {
  tone?: "info" | "warning" | "error" | "success" | "busy";
  text: string;
  children?: ReactNode;
}

const NOTE_ICONS = { info: "info", warning: "alert", error: "close", success: "check", busy: "spin" } as const;

/** A message in a tinted box, with room for what to do about it. */
export function Note({ tone = "info", text, children }: NoteProps): ReactNode {
  return (
    <div className="note" data-tone={tone}>
      <span className="badge" role="img" aria-label={tone}>
        <Icon name={NOTE_ICONS[tone]} />
      </span>
      <p>
        <Prose text={text} />
      </p>
      {children && <div className="note-actions">{children}</div>}
    </div>
  );
}
