import { type Sign, splitEntry } from "@toolscope/resolver";
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import { Icon } from "../../ui/icon.tsx";
import { AddEntry } from "./add-entry.tsx";

const NEXT_SIGN: Record<Sign, Sign> = { "+": "-", "-": "", "": "+" };

interface Props {
  entries: string[];
  /** The entries in the file. Any other is marked as unsaved. */
  saved: string[];
  /** The list replaces what it inherits, so new names are offered without a sign. */
  plain: boolean;
  onChange: (entries: string[]) => void;
}

export function EntryList({ entries, saved, plain, onChange }: Props): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const dragged = useRef<number>(undefined);
  const refocus = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (refocus.current !== undefined)
      list.current?.children[refocus.current]?.querySelector<HTMLElement>("button, input")?.focus();
    refocus.current = undefined;
  });

  const change = (next: string[], focus: number): void => {
    refocus.current = focus;
    onChange(next);
  };
  const move = (from: number, to: number): void => {
    if (to >= 0 && to < entries.length && to !== from)
      change(entries.toSpliced(from, 1).toSpliced(to, 0, entries[from] ?? ""), to);
  };
  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    const step = event.altKey && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) move(index, index + step);
    else if (event.key === "Delete" || event.key === "Backspace") change(entries.toSpliced(index, 1), index);
    else return;
    event.preventDefault();
  };

  return (
    <ul ref={list} className="entries" aria-label="Entries of defaultTools">
      {entries.map((entry, index) => {
        const { sign, name } = splitEntry(entry);
        const flipped = NEXT_SIGN[sign] + name;
        return (
          <li
            // biome-ignore lint/suspicious/noArrayIndexKey: a list may hold one entry twice
            key={index}
            className="entry"
            data-sign={sign}
            data-unsaved={!saved.includes(entry)}
            draggable
            onDragStart={() => {
              dragged.current = index;
            }}
            onDragEnd={() => {
              dragged.current = undefined;
            }}
            onDragOver={(event) => {
              if (dragged.current !== undefined) event.preventDefault();
            }}
            onDrop={() => {
              if (dragged.current !== undefined) move(dragged.current, index);
              dragged.current = undefined;
            }}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            <button
              type="button"
              className="entry-text"
              aria-label={`${entry}: change to ${flipped}`}
              title={`Change to ${flipped}. Drag, or press Alt and an arrow, to move it.`}
              onClick={() => onChange(entries.with(index, flipped))}
            >
              <b>{sign}</b>
              {name}
            </button>
            {index > 0 && (
              <button
                type="button"
                className="entry-move"
                aria-label={`Move ${entry} earlier`}
                title="Move earlier"
                onClick={() => move(index, index - 1)}
              >
                <Icon name="left" />
              </button>
            )}
            <button
              type="button"
              aria-label={`Remove ${entry}`}
              title="Remove"
              onClick={() => change(entries.toSpliced(index, 1), index)}
            >
              <Icon name="close" />
            </button>
          </li>
        );
      })}
      <li className="entry-add">
        <AddEntry plain={plain} onAdd={(added) => onChange([...entries, ...added])} />
      </li>
    </ul>
  );
}
