import type { FieldDifference } from "@toolscope/protocol";
import type { Resolution } from "@toolscope/resolver";
import { stateOfName } from "@toolscope/resolver";
import { FIELD_LABELS } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { useModel } from "../../state/model.tsx";
import type { Change } from "../../state/use-changes.ts";
import { usePlanner } from "../../state/use-planner.ts";
import { Verbatim } from "../../ui/prose.tsx";

const KINDS = {
  new: { label: "New", tone: "warning" },
  changed: { label: "Changed", tone: "warning" },
  removed: { label: "Removed", tone: undefined },
} as const;
const TAGS = { same: "span", added: "ins", removed: "del" } as const;

/** All of a new tool is new, so none of it is marked. */
function Words({ parts, isPlain }: Pick<FieldDifference, "parts"> & { isPlain: boolean }): ReactNode {
  return parts.map(({ kind, text }, index) => {
    const Tag = TAGS[isPlain ? "same" : kind];
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of one text have no other identity
      <Tag key={index}>
        <Verbatim text={text} />
      </Tag>
    );
  });
}

interface Props {
  change: Change;
  /** The default set-up with the draft, which is what the changes are about. */
  now: Resolution;
  onSeen: () => void;
}

export function ChangeItem({ change, now, onSeen }: Props): ReactNode {
  const { id, kind, source, differences } = change;
  const { online } = useModel();
  const planner = usePlanner();
  const isOff = stateOfName(now, id) === "off";
  const turnOff = (): void => {
    if (now.tools.has(id)) planner.turnOff(id);
    else planner.load({ kind: "skill", name: id.slice("skill:".length), on: false });
  };
  return (
    <li aria-label={id}>
      <div className="change-head">
        <div>
          <b className="mono">{id}</b>
          <small className="muted">{source}</small>
        </div>
        <span className="pill" data-tone={KINDS[kind].tone}>
          {KINDS[kind].label}
        </span>
      </div>
      {differences.length > 0 && (
        <dl>
          {differences.map(({ field, parts }) => (
            <div key={field} data-field={field}>
              <dt>{FIELD_LABELS[field]}</dt>
              <dd>
                <Words parts={parts} isPlain={kind === "new"} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      <div className="actions">
        <button type="button" className="button" disabled={!online} onClick={onSeen}>
          Mark as seen
        </button>
        {kind !== "removed" && (
          <button type="button" className="button" disabled={isOff} onClick={turnOff}>
            {isOff ? "Off" : "Turn off"}
          </button>
        )}
      </div>
    </li>
  );
}
