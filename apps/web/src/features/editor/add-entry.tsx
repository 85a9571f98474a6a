import { beyondLists, type Composition, splitEntry } from "@toolscope/resolver";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { useModel } from "../../state/model.tsx";

/** Entries that match what was typed, each with the sign that would change something, useful ones first. */
function completions(
  { tools, selection }: Composition,
  typed: string,
  plain: boolean,
): { entry: string; note: string }[] {
  const { sign, name } = splitEntry(typed.trim());
  const needle = name.toLowerCase();
  return [...tools.values()]
    .filter((tool) => tool.name.toLowerCase().includes(needle))
    .map((tool) => {
      const selected = selection.includes(tool.name);
      const chosen = sign || (tool.active ? "-" : plain ? "" : "+");
      const useless = beyondLists(tool.registration, chosen) !== undefined || selected === (chosen !== "-");
      const note = useless ? "no effect" : chosen === "-" ? "turns it off" : "turns it on";
      return { entry: chosen + tool.name, note, rank: Number(useless) * 2 + Number(!tool.name.startsWith(needle)) };
    })
    .sort((a, b) => a.rank - b.rank)
    .slice(0, 8);
}

export function AddEntry({ plain, onAdd }: { plain: boolean; onAdd: (entries: string[]) => void }): ReactNode {
  const { now } = useModel();
  const id = useId();
  const [typed, setTyped] = useState("");
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const options = open ? completions(now, typed, plain) : [];

  const add = (text: string): void => {
    const entries = text.split(/[\s,"[\]]+/).filter(Boolean);
    if (entries.length > 0) onAdd(entries);
    setTyped("");
    setActive(-1);
    setOpen(false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      setOpen(true);
      setActive(Math.max(-1, Math.min(open ? options.length - 1 : 0, active + step)));
    } else if (event.key === "Enter") add(options[active]?.entry ?? typed);
    else if (event.key === "Escape") setOpen(false);
    else return;
    event.preventDefault();
  };

  return (
    <>
      <input
        role="combobox"
        className="mono"
        aria-label="Add an entry"
        aria-autocomplete="list"
        aria-expanded={options.length > 0}
        aria-controls={id}
        aria-activedescendant={options[active] && `${id}-${active}`}
        placeholder="Add…"
        spellCheck={false}
        autoCapitalize="off"
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          setActive(-1);
          setOpen(true);
        }}
        onClick={() => setOpen(true)}
        onBlur={() => setOpen(false)}
        onKeyDown={onKeyDown}
      />
      <div id={id} role="listbox" className="completions" aria-label="Tools" hidden={options.length === 0}>
        {options.map(({ entry, note }, index) => (
          <div
            key={entry}
            id={`${id}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onMouseDown={(event) => {
              event.preventDefault();
              add(entry);
            }}
          >
            <span className="mono">{entry}</span>
            <small>{note}</small>
          </div>
        ))}
      </div>
    </>
  );
}
