import type { ReactNode } from "react";
import { BasisPill } from "../../components/basis.tsx";
import { ProjectPicker } from "../../components/project-picker.tsx";
import { AFrameLater, useModel } from "../../state/model.tsx";
import { setView, TABS, useTab } from "../../state/view.ts";
import { MoreMenu } from "./more-menu.tsx";
import "./header.css";

function OpenCount(): ReactNode {
  const open = useModel().snapshot.live.length;
  return (
    open > 0 && (
      <span className="pill" data-tone="success">
        {open} open
      </span>
    )
  );
}

function Status(): ReactNode {
  return <BasisPill evaluated={useModel()} name="Status" />;
}

export function Header({ share }: { share: ReactNode }): ReactNode {
  const current = useTab();
  return (
    <header className="header-box">
      <div className="header">
        <span className="brand">
          <svg viewBox="0 0 24 24" aria-hidden="true">
            {["builtin", "extension", "mcp"].map((kind, index) => (
              <g key={kind} data-kind={kind}>
                <path d={`M${4 + index * 6} ${5 + index * 7}H21`} />
                <circle cx={4 + index * 6} cy={5 + index * 7} r="3.2" />
              </g>
            ))}
          </svg>
          Toolscope
        </span>
        <nav aria-label="Views">
          {TABS.map((tab) => (
            <button
              key={tab}
              type="button"
              aria-current={tab === current ? "page" : undefined}
              onClick={() => setView({ tab: tab === "tools" ? undefined : tab })}
            >
              {tab[0]?.toUpperCase() + tab.slice(1)}
              {tab === "sessions" && <OpenCount />}
            </button>
          ))}
        </nav>
        <div className="header-context">
          <AFrameLater>
            <ProjectPicker />
          </AFrameLater>
          <Status />
        </div>
        <div className="header-actions">
          <AFrameLater>
            {share}
            <MoreMenu />
          </AFrameLater>
        </div>
      </div>
    </header>
  );
}
