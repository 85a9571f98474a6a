import { EXPOSURES, TOOL_STATES } from "@toolscope/resolver";
import { type Query, SORTS, STATE_LABELS } from "@toolscope/resolver/present";
import { type ReactNode, useRef } from "react";
import { useModel } from "../../state/model.tsx";
import { setView, useView } from "../../state/view.ts";
import { Select } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";
import { usePageKeys } from "../../ui/keys.ts";

export function Filters(): ReactNode {
  const { now } = useModel();
  const view = useView();
  const search = useRef<HTMLInputElement>(null);
  usePageKeys((event) => {
    if (event.key !== "/") return;
    event.preventDefault();
    search.current?.focus();
  });
  const exposures = new Set([...EXPOSURES, ...Array.from(now.tools.values(), (tool) => tool.registration.exposure)]);
  const filter = (key: keyof Query, label: string, options: (readonly [string, string])[]): ReactNode => (
    <Select
      label={label}
      value={view[key] ?? ""}
      options={[["", label], ...options]}
      onChange={(value) => setView({ [key]: value || undefined })}
    />
  );
  return (
    <div className="toolbar-row">
      <label className="field search">
        <Icon name="search" />
        <input
          ref={search}
          type="search"
          aria-label="Search tools"
          placeholder="Search tools"
          value={view.words ?? ""}
          spellCheck={false}
          onChange={(event) => setView({ words: event.target.value })}
        />
        <kbd>/</kbd>
      </label>
      {filter(
        "state",
        "Any state",
        TOOL_STATES.map((state) => [state, STATE_LABELS[state]]),
      )}
      {filter("activity", "Active or not", [
        ["active", "Active"],
        ["inactive", "Inactive"],
      ])}
      {filter(
        "exposure",
        "Any exposure",
        [...exposures].map((exposure) => [exposure, exposure]),
      )}
      {filter(
        "source",
        "Any source",
        now.groups.map(({ source, label }) => [source, label]),
      )}
      <Select
        label="Sort"
        value={view.sort ?? "source"}
        options={SORTS.map((sort) => [sort, `By ${sort}`])}
        onChange={(sort) => setView({ sort: sort === "source" ? undefined : sort })}
      />
    </div>
  );
}
