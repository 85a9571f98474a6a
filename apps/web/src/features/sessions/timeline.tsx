import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { SessionSummary } from "@toolscope/protocol";
import { count, listNames } from "@toolscope/resolver";
import type { TimelineEvent } from "@toolscope/resolver/sessions";
import type { ReactNode } from "react";
import { get } from "../../api/connection.ts";
import { useModel } from "../../state/model.tsx";
import { Note } from "../../ui/controls.tsx";
import { Mark } from "../../ui/mark.tsx";
import { Prose } from "../../ui/prose.tsx";

type CallEvent = Extract<TimelineEvent, { kind: "call" }>;
type ChangeEvent = Extract<TimelineEvent, { kind: "change" }>;
type Item = Exclude<TimelineEvent, CallEvent> | CallEvent[];

/** Calls that follow each other share a line, unless the tool was absent. */
function itemsOf(events: TimelineEvent[]): Item[] {
  const items: Item[] = [];
  for (const event of events) {
    const last = items.at(-1);
    if (event.kind !== "call") items.push(event);
    else if (
      Array.isArray(last) &&
      ![event, last[0]].some((call) => call?.outcome === "absent") &&
      event.at - (last[0]?.at ?? 0) < 60_000
    )
      last.push(event);
    else items.push([event]);
  }
  return items;
}

function Change({ event: { added, removed, midConversation } }: { event: ChangeEvent }): ReactNode {
  const parts = [
    added.length > 0 && `${midConversation ? "Added" : "Declared"} ${listNames(added, 12)}.`,
    removed.length > 0 && `Removed ${listNames(removed, 12)}.`,
  ];
  return (
    <>
      <Mark effect={added.length > 0 ? "on" : "off"} />
      <p>
        <Prose text={parts.filter(Boolean).join(" ")} />{" "}
        {midConversation && (
          <span className="pill" data-tone="warning">
            mid-conversation: can cost the prompt cache
          </span>
        )}
      </p>
    </>
  );
}

function Calls({ calls }: { calls: CallEvent[] }): ReactNode {
  const absent = calls[0]?.outcome === "absent";
  const texts = [
    ...Map.groupBy(
      calls,
      ({ name, via, outcome }) =>
        `\`${name}\`${via ? ` from \`${via}\`` : ""}${outcome === "error" ? " (failed)" : ""}`,
    ),
  ].map(([text, same]) => (same.length > 1 ? `${text} ×${same.length}` : text));
  return (
    <>
      {absent ? <Mark effect="none" /> : <span className="dot" />}
      <p>
        <Prose
          text={absent ? `A call to ${texts[0]} failed, because the tool was absent.` : `Called ${texts.join(", ")}.`}
        />
      </p>
    </>
  );
}

function Happening({ item }: { item: Item }): ReactNode {
  if (Array.isArray(item)) return <Calls calls={item} />;
  if (item.kind === "change") return <Change event={item} />;
  return (
    <>
      <span className="dot" />
      <p>Forked here. What came before is its parent's, and is not counted again.</p>
    </>
  );
}

export function Timeline({ session }: { session: SessionSummary }): ReactNode {
  const { project } = useModel();
  const { data, error } = useQuery({
    queryKey: ["timeline", project, session],
    queryFn: () => get("/api/timeline", project, { session: session.id }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (error) return <Note tone="error" text={error.message} />;
  if (!data) return null;
  if (data.events.length === 0) return <p className="muted">Nothing has happened to its tools yet.</p>;
  return (
    <ol className="timeline" aria-label="Timeline" data-kind="builtin">
      {data.earlier > 0 && <li className="muted">{count(data.earlier, "earlier event")} left out.</li>}
      {itemsOf(data.events).map((item, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: events only ever join at the end
        <li key={index}>
          <time>
            {new Date((Array.isArray(item) ? item[0] : item)?.at ?? 0).toLocaleTimeString(undefined, {
              hourCycle: "h23",
            })}
          </time>
          <Happening item={item} />
        </li>
      ))}
    </ol>
  );
}
