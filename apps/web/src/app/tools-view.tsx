import { memo, type ReactNode, useDeferredValue } from "react";
import { Editor } from "../features/editor/editor.tsx";
import { Banners } from "../features/tools/banners.tsx";
import { Filters } from "../features/tools/filters.tsx";
import { Headline } from "../features/tools/headline.tsx";
import { Playground } from "../features/tools/playground.tsx";
import { ToolTable } from "../features/tools/tool-table.tsx";
import { AFrameLater } from "../state/model.tsx";
import { SidePanel } from "./side-panel.tsx";
import "./tools-view.css";

export const ToolsView = memo(function ToolsView(): ReactNode {
  // The overview plans a saving, which the first table need not wait for.
  const isTableDrawn = useDeferredValue(true, false);
  return (
    <div className="tools-view">
      <div className="tools-main">
        <Headline />
        <Banners />
        <section className="card composition" aria-label="How the tools are composed">
          <div className="toolbar">
            <Filters />
            <Playground />
          </div>
          <ToolTable />
        </section>
      </div>
      <div className="tools-side">
        <Editor />
        <AFrameLater>{isTableDrawn && <SidePanel />}</AFrameLater>
      </div>
    </div>
  );
});
