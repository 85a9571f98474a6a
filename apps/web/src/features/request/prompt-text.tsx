import type { PromptPart } from "@toolscope/resolver";
import { count, estimateTokens } from "@toolscope/resolver";
import type { ReactNode } from "react";
import { useModel } from "../../state/model.tsx";
import { useHues } from "../../state/use-hues.ts";
import { useView } from "../../state/view.ts";
import { CopyButton } from "../../ui/controls.tsx";
import { Verbatim } from "../../ui/prose.tsx";

interface Props {
  title: string;
  text: string;
  parts: PromptPart[];
  /** The tool whose declaration is open. */
  tool?: string;
}

const reveal = (mark: HTMLElement | null): void => mark?.scrollIntoView({ block: "start" });

/** A text of the request, with each part marked by what it is there for. It opens at the selected row. */
export function PromptText({ title, text, parts, tool: open }: Props): ReactNode {
  const { now } = useModel();
  const selected = useView((view) => view.row);
  const kinds = new Map(now.groups.map(({ source, kind }) => [source, kind]));
  const rows = new Map(now.context.map((row) => [row.id, row]));
  const hueOf = useHues();
  const first = parts.findIndex(({ row }) => row !== undefined && row === selected);
  return (
    <section className="card" aria-label={title}>
      <div className="card-head">
        <h2>
          {title} <small>about {count(estimateTokens(text), "token")}</small>
        </h2>
        <CopyButton text={text} />
      </div>
      <pre className="prompt">
        {parts.map((part, index) => {
          const { tool } = part;
          const row = rows.get(part.row ?? "");
          const isCurrent = tool ? tool === open && !selected : part.row === selected;
          return (
            <mark
              // biome-ignore lint/suspicious/noArrayIndexKey: the parts of one text have no other identity
              key={index}
              ref={index === first ? reveal : undefined}
              data-kind={tool ? kinds.get(now.tools.get(tool)?.source ?? "") : "context"}
              data-hue={hueOf(now.tools.get(tool ?? "")?.source)}
              data-tool={tool}
              data-label={tool ?? (row?.kind === "pi" && !isCurrent ? undefined : row?.name)}
              aria-current={isCurrent}
            >
              <Verbatim text={part.text} />
            </mark>
          );
        })}
      </pre>
    </section>
  );
}
