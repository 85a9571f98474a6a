import type { Evaluation } from "@toolscope/resolver";
import type { ReactNode } from "react";
import { FixButton } from "../../components/fix-button.tsx";
import { Note } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Place, Prose } from "../../ui/prose.tsx";

const ICONS = { error: "close", warning: "alert", info: "info" } as const;

export function Problems({ evaluation: { resolution, basis } }: { evaluation: Evaluation }): ReactNode {
  const { problems } = resolution;
  if (problems.length === 0) {
    return basis === "confirmed" ? (
      <Note tone="success" text="No problems found." />
    ) : (
      <Note text="No problems found in what is known so far." />
    );
  }
  return (
    <ul className="problems">
      {problems.map(({ code, severity, message, file, line, fix }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two entries on one line can have the same problem
        <li key={index} data-tone={severity} data-code={code}>
          <span className="badge" role="img" aria-label={severity}>
            <Icon name={ICONS[severity]} />
          </span>
          <div>
            <p>
              <Prose text={message} />
            </p>
            <p className="problem-meta">
              <span className="place">{code}</span> <Place file={file} line={line} />
            </p>
            {fix && <FixButton fix={fix} />}
          </div>
        </li>
      ))}
    </ul>
  );
}
