import { EXPOSURES, TOOL_STATES } from "@toolscope/resolver";
import type { Query } from "@toolscope/resolver/present";
import { SORTS, STATE_LABELS } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { memo, useRef } from "react";
import { useModel } from "../../state/model.tsx";
import { setView, useView } from "../../state/view.ts";
import { Setting } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";
import { usePageKeys } from "../../ui/keys.ts";
import { Popover } from "../../ui/popover.tsx";

function Choices(): ReactNode {
  const { now } = useModel();
  const view = useView();
  const exposures = new Set([...EXPOSURES, ...Array.from(now.tools.values(), (tool) => tool.registration.exposure)]);
  const filter = (key: keyof Query, label: string, options: (readonly [string, string])[]): ReactNode => (
    <Setting
      label={label}
      value={view[key] ?? ""}
      options={options}
      onChange={(value) => setView({ [key]: value || undefined })}
    />
  );
  const any = ["", "Any"] as const;
  return (
    <div className="settings">
      {filter("state", "State", [any, ...TOOL_STATES.map((state) => [state, STATE_LABELS[state]] as const)])}
      {filter("activity", "Activity", [any, ["active", "Active"], ["inactive", "Inactive"]])}
      {filter("exposure", "Exposure", [any, ...[...exposures].map((exposure) => [exposure, exposure] as const)])}
      {filter("source", "Source", [any, ...now.groups.map(({ source, label }) => [source, label] as const)])}
      {filter(
        "sort",
        "Sort",
        SORTS.map((sort) => [sort === "source" ? "" : sort, `By ${sort}`]),
      )}
    </div>
  );
}

export const Filters = memo(function Filters(): ReactNode {
  const words = useView((view) => view.words);
  const chosen = useView(
    ({ state, activity, exposure, source, sort }) => [state, activity, exposure, source, sort].filter(Boolean).length,
  );
  const search = useRef<HTMLInputElement>(null);
  usePageKeys((event) => {
    if (event.key !== "/") return;
    event.preventDefault();
    search.current?.focus();
  });
  return (
    <>
      <label className="field search">
        <Icon name="search" />
        <input
          ref={search}
          type="search"
          aria-label="Search tools"
          placeholder="Search"
          value={words ?? ""}
          spellCheck={false}
          onChange={(event) => setView({ words: event.target.value })}
        />
        <kbd>/</kbd>
      </label>
      <Popover label={chosen > 0 ? `Filter · ${chosen}` : "Filter"} className={chosen > 0 ? "button chosen" : "button"}>
        {() => <Choices />}
      </Popover>
    </>
  );
});
