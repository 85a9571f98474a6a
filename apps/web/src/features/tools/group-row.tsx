// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: see ToolTable

import type { Group, ToolState } from "@toolscope/resolver";
import { figure } from "@toolscope/resolver";
import type { ContextGroup } from "@toolscope/resolver/present";
import type { ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";
import { Prose } from "../../ui/prose.tsx";
import { SkillsMenu } from "./context-rows.tsx";
import type { RowProps } from "./rows.tsx";
import { SourceMenu } from "./source-menu.tsx";

interface Props extends RowProps {
  group: Group | ContextGroup;
  collapsed: boolean;
  onCollapse: () => void;
}

function summaryOf(group: Group | ContextGroup): string {
  if ("rows" in group)
    return `${figure(group.rows.filter(({ state }) => state === "sent").length)} of ${figure(group.rows.length)} sent`;
  const { tools, unknown, empty } = group;
  const having = (state: ToolState): number => tools.filter((tool) => tool.state === state).length;
  const onDemand = having("on-demand") > 0 ? `, ${figure(having("on-demand"))} on demand` : "";
  return unknown
    ? `Tools unknown. ${unknown}`
    : (empty ?? `${figure(having("declared"))} of ${figure(tools.length)} declared${onDemand}`);
}

export function GroupRow({ group, index, focusable, collapsed, onCollapse }: Props): ReactNode {
  const { label, tokens } = group;
  const summary = summaryOf(group);
  const tabIndex = focusable ? 0 : -1;
  return (
    <div
      role="row"
      className="row group-row"
      aria-rowindex={index + 2}
      data-index={index}
      data-kind={"rows" in group ? "context" : group.kind}
      data-group={group.source}
    >
      <div role="rowheader" aria-colspan={10}>
        <button
          type="button"
          className="group-name"
          tabIndex={tabIndex}
          aria-expanded={!collapsed}
          onClick={onCollapse}
        >
          <Icon name={collapsed ? "right" : "down"} />
          {label}
        </button>
        <span className="group-summary" title={summary.replaceAll("`", "")}>
          <Prose text={summary} />
        </span>
        {"rows" in group
          ? group.rows[0]?.kind === "skill" && <SkillsMenu rows={group.rows} tabIndex={tabIndex} />
          : (group.tools.length > 0 || group.server || group.package) && (
              <SourceMenu
                source={group.source}
                label={label}
                isLoaded={group.package && !group.isShut}
                tabIndex={tabIndex}
              />
            )}
        <span className="cell-number">{tokens > 0 && figure(tokens)}</span>
      </div>
    </div>
  );
}
