import type { ReactNode } from "react";
import { Editor } from "../editor/editor.tsx";
import { Panel } from "../inspector/panel.tsx";
import { AFrameLater } from "../state/model.tsx";
import { Banners } from "./banners.tsx";
import { Filters } from "./filters.tsx";
import { Headline } from "./headline.tsx";
import { Playground } from "./playground.tsx";
import { ToolTable } from "./tool-table.tsx";
import "./tools-view.css";

export function ToolsView(): ReactNode {
  return (
    <div className="tools-view">
      <div className="tools-main">
        <Headline />
        <Banners />
        <section className="card composition" aria-label="How the tools are composed">
          <div className="toolbar">
            <AFrameLater>
              <Filters />
            </AFrameLater>
            <Playground />
          </div>
          <ToolTable />
        </section>
      </div>
      <div className="tools-side">
        <Editor />
        <AFrameLater>
          <Panel />
        </AFrameLater>
      </div>
    </div>
  );
}
