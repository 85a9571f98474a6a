import type { KeyboardEvent, ReactNode } from "react";
import { useModel } from "../../state/model.tsx";
import { setView, useView, type View } from "../../state/view.ts";
import { Icon } from "../../ui/icon.tsx";
import { Problems } from "./problems.tsx";
import { Saving } from "./saving.tsx";
import { Why } from "./why.tsx";
import { WhyText } from "./why-text.tsx";
import { Writers } from "./writers.tsx";
import "./inspector.css";

type Tab = NonNullable<View["panel"]>;

function onArrow(event: KeyboardEvent): void {
  const tab = event.target as HTMLElement;
  const next = { ArrowLeft: tab.previousElementSibling, ArrowRight: tab.nextElementSibling }[event.key] as
    | HTMLElement
    | null
    | undefined;
  if (!next || !tab.matches(":focus-visible")) return;
  event.preventDefault();
  next.focus();
  next.click();
}

export function Panel(): ReactNode {
  const model = useModel();
  const { now } = model;
  const [panel, name] = [useView((view) => view.panel), useView((view) => view.tool)];
  const tool = now.tools.get(name ?? "");
  const id = useView((view) => view.row);
  const row = now.context.find((one) => one.id === id);
  const isSelected = Boolean(tool ?? row);
  const current: Tab = panel ?? (!isSelected && now.problems.length > 0 ? "problems" : "tool");
  const [worst] = now.problems;
  const tabs: [Tab, ReactNode][] = [
    ["tool", "Tool"],
    [
      "problems",
      <>
        Problems{" "}
        {worst && (
          <span className="pill" data-tone={worst.severity}>
            {now.problems.length}
          </span>
        )}
      </>,
    ],
    ["writers", "What can still write?"],
  ];
  return (
    <section className="card panel" aria-label="Inspector" data-sheet={current === "tool" && isSelected}>
      <div className="panel-head">
        <div role="tablist" className="tabs" onKeyDown={onArrow}>
          {tabs.map(([tab, label]) => (
            <button
              key={tab}
              type="button"
              role="tab"
              id={`tab-${tab}`}
              aria-selected={tab === current}
              tabIndex={tab === current ? 0 : -1}
              onClick={() => setView({ panel: tab })}
            >
              {label}
            </button>
          ))}
        </div>
        {current === "tool" && isSelected && (
          <button
            type="button"
            className="button quiet square"
            aria-label="Clear the selection"
            onClick={() => setView({ tool: undefined, row: undefined, layer: undefined, panel: undefined })}
          >
            <Icon name="close" />
          </button>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div role="tabpanel" className="panel-body" aria-labelledby={`tab-${current}`} tabIndex={0}>
        {current === "problems" && <Problems evaluation={model.evaluation} />}
        {current === "writers" && <Writers evaluated={model} />}
        {current === "tool" && tool && <Why tool={tool} />}
        {current === "tool" && row && <WhyText row={row} />}
        {current === "tool" && !isSelected && (
          <>
            <Saving />
            <p className="muted">Select a tool, or a mark on its line, to see why it is on or off.</p>
          </>
        )}
      </div>
      <p className="panel-foot">Declared is not authorised: every tool runs with the permissions of the Pi process.</p>
    </section>
  );
}
