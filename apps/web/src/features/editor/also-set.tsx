import type { Scope } from "@toolscope/resolver";
import { entriesSetIn, entriesSummary, type SetEntry } from "@toolscope/resolver/present";
import { type ReactNode, useRef, useState } from "react";
import { useModel } from "../../state/model.tsx";
import { usePlanner } from "../../state/use-planner.ts";
import { Icon } from "../../ui/icon.tsx";

/** A scope's companion rules and MCP overrides. */
export function AlsoSet({ scope }: { scope: Scope }): ReactNode {
  const { files } = useModel().now.run.setup;
  const planner = usePlanner();
  const [isOpen, setOpen] = useState(false);
  const summary = useRef<HTMLElement>(null);
  const entries = entriesSetIn(files, scope);
  if (entries.length === 0) return null;
  const remove = ({ removal, text }: SetEntry): void => {
    // The button goes with its entry, and the keyboard must not lose its place.
    const next = entries.length > 1 ? summary.current : summary.current?.closest(".scope")?.querySelector("input");
    next?.focus({ preventScroll: true });
    planner.edit(removal(), [text]);
  };
  const groups = isOpen ? [...Map.groupBy(entries, ({ kind, group }) => `${kind} ${group}`)] : [];
  return (
    <details className="also-set" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary ref={summary}>Also here: {entriesSummary(entries)}</summary>
      <dl>
        {groups.map(([key, members]) => (
          <div key={key}>
            <dt>{members[0]?.group}</dt>
            <dd className="entries">
              {members.map((entry, index) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a list may hold one entry twice
                <span key={index} className="entry">
                  <span className="entry-label">{entry.text}</span>
                  <button
                    type="button"
                    aria-label={`Remove ${entry.text} from ${entry.group}`}
                    title="Remove"
                    onClick={() => remove(entry)}
                  >
                    <Icon name="close" />
                  </button>
                </span>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
