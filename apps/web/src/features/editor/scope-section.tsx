import {
  type ListMode,
  listChange,
  listMode,
  type Scope,
  savedValue,
  splitEntry,
  stringsIn,
} from "@toolscope/resolver";
import type { ReactNode } from "react";
import { useModel } from "../../state/model.tsx";
import { chooseScope } from "../../state/scope.ts";
import { usePlanner } from "../../state/use-planner.ts";
import { Place } from "../../ui/prose.tsx";
import { AlsoSet } from "./also-set.tsx";
import { EntryList } from "./entry-list.tsx";

const SCOPE_LABELS: Record<Scope, string> = { user: "User, in every project", project: "This project" };

function modeText(mode: ListMode, scope: Scope, empty: boolean): string {
  const inherited = scope === "user" ? "Pi's defaults" : "your user selection";
  if (mode === "unset") return "has no list";
  if (mode === "replaces") return empty ? "selects nothing" : `replaces ${inherited}`;
  return empty ? `keeps ${inherited}` : `edits ${mode === "edits" ? inherited : "Pi's defaults"}`;
}

/** All that one scope sets. Choosing it sends switches and presets there. */
export function ScopeSection({ scope }: { scope: Scope }): ReactNode {
  const { now, snapshot, project, scope: chosen } = useModel();
  const planner = usePlanner();
  const { files } = now.run.setup;
  const file = files[`${scope}-settings`];
  const value = file.data.defaultTools;
  const entries = stringsIn(value);
  const inherited = scope === "project" ? files["user-settings"].data.defaultTools : undefined;
  const mode = listMode(inherited, value, now.run.features);
  const onChange = (next: string[]): void => {
    const named = [...new Set(entries).symmetricDifference(new Set(next))].map((entry) => splitEntry(entry).name);
    // An emptied list would turn every built-in tool off, so the key goes with its last entry.
    planner.edit(listChange(scope, next.length > 0 ? next : undefined), named);
  };
  const isInactive = scope === "project" && !now.run.trust.trusted && (file.exists || files["project-mcp"].exists);
  return (
    <fieldset className="scope" aria-label={SCOPE_LABELS[scope]} data-chosen={scope === chosen}>
      <div className="scope-head">
        <label title="Switches and presets write to the chosen scope">
          <input type="radio" name="scope" checked={scope === chosen} onChange={() => chooseScope(project, scope)} />
          {SCOPE_LABELS[scope]}
        </label>{" "}
        {!file.fault && <span className="muted">{modeText(mode, scope, entries.length === 0)}</span>}
      </div>
      {file.fault ? (
        <p className="muted small">
          This file cannot be edited until its error is mended. <Place file={file.path} line={file.fault.line} />
        </p>
      ) : (
        <EntryList
          entries={entries}
          saved={stringsIn(savedValue(snapshot.setup, listChange(scope)))}
          plain={mode === "replaces"}
          onChange={onChange}
        />
      )}
      {Array.isArray(value) && value.length === 0 && (
        <button type="button" className="button small" onClick={() => onChange([])}>
          Remove the empty list
        </button>
      )}
      <AlsoSet scope={scope} />
      {isInactive && <p className="muted small">Inactive until you trust the project in Pi.</p>}
      {file.readOnly && <p className="muted small">The file is read-only, so you get steps to follow by hand.</p>}
    </fieldset>
  );
}
