// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: see ToolTable

import { figure, LAYERS, sameJson, wishFor } from "@toolscope/resolver";
import type { CSSProperties, ReactNode } from "react";
import { memo } from "react";
import { usePlanner } from "../../state/use-planner.ts";
import { setOpen } from "../../state/view.ts";
import { Switch } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Prose } from "../../ui/prose.tsx";
import type { GroupFacts } from "./group-facts.ts";
import { type RowProps, RowShell } from "./row-shell.tsx";
import { SkillsMenu } from "./skills-menu.tsx";
import { SourceMenu } from "./source-menu.tsx";
import { Track } from "./track.tsx";

interface Props extends RowProps, GroupFacts {
  isOpen: boolean;
  /** It is folded over an unsaved change. */
  isUnsaved: boolean;
  hue?: number;
  /** What changed in it since the user last looked, as in "1 new". */
  changes?: string;
  /** Its cost, as a part of the dearest group's. */
  share: number;
}

export const GroupRow = memo(function GroupRow(props: Props): ReactNode {
  const { source, label, kind, tokens, result, state, steps, note, isLoaded, hasMenu, skills, index, isOpen } = props;
  const planner = usePlanner();
  const tabIndex = props.focusable ? 0 : -1;
  const toggle = (): void => {
    const on = state === "off";
    const { shown } = props;
    if (shown && skills) planner.load(...shown.map((name) => ({ kind: "skill" as const, name, on })));
    else if (shown) planner.wish((_now, scope) => wishFor(scope, shown, on ? "on" : "off"));
    else if (skills) planner.load(...skills.map(({ name }) => ({ kind: "skills" as const, name, on })));
    else if (isLoaded === false) planner.load({ kind: "package", name: source, on });
    else planner.setSource(source, on ? "on" : "off");
  };
  const header = (
    <>
      {state ? (
        <Switch
          label={`${props.shown ? "The rows" : "All"} of ${label}`}
          state={state}
          tabIndex={tabIndex}
          onToggle={() => planner.flip(`all of ${source} ${props.shown ?? ""}`, state !== "off", toggle)}
        />
      ) : (
        <span className="no-switch" />
      )}
      <button
        type="button"
        className="group-name"
        tabIndex={tabIndex}
        aria-label={label}
        aria-expanded={isOpen}
        onClick={() => setOpen(source, !isOpen)}
      >
        <Icon name={isOpen ? "down" : "right"} />
        <span>{label.replace("MCP · ", "")}</span>
      </button>
    </>
  );
  return (
    <RowShell
      index={index}
      header={header}
      badge={props.changes}
      className="group-row"
      data-kind={kind}
      data-hue={props.hue}
      data-group={source}
      data-unsaved={props.isUnsaved}
    >
      {steps && !note && !isOpen ? (
        <Track name={label} steps={steps} />
      ) : (
        <div role="gridcell" className="cell-origin" aria-colspan={LAYERS.length} title={note?.replaceAll("`", "")}>
          {note && (kind !== "context" || !isOpen) && <Prose text={note} />}
        </div>
      )}
      <div role="gridcell" className="cell-result">
        <span>{result}</span>
        {skills && <SkillsMenu sources={skills} tabIndex={tabIndex} />}
        {hasMenu && <SourceMenu source={source} label={label} isLoaded={isLoaded} tabIndex={tabIndex} />}
      </div>
      <div role="gridcell" className="cell-number cell-tokens" style={{ "--share": props.share } as CSSProperties}>
        {figure(tokens)}
      </div>
    </RowShell>
  );
}, sameJson);
