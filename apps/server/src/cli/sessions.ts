import type { SessionSummary } from "@toolscope/protocol";
import { count, listNames, type Resolution } from "@toolscope/resolver";
import { type Drift, driftOf, type Usage, unusedTools } from "@toolscope/resolver/sessions";
import { readDisk } from "../files/disk.ts";
import { OpenSessions, withOpen } from "../sessions/open-sessions.ts";
import { SessionIndex, sessionFolder } from "../sessions/session-index.ts";
import { basisLines } from "./basis-lines.ts";
import { evaluateOnce } from "./evaluate-once.ts";
import type { Invocation } from "./options.ts";
import { oneLine, paint, print, printError, printJson, warn } from "./terminal.ts";

const LISTED = 20;

function sessionLines({
  id,
  open,
  updatedAt,
  declared,
  requests,
  calls,
  drift,
}: SessionSummary & { drift?: Drift }): string[] {
  const when = new Date(updatedAt).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
  const facts = [
    declared ? count(declared.length, "tool") : "tools not recorded",
    count(requests, "request"),
    count(calls, "call"),
  ];
  const differs = [
    drift?.extra.length && `still has ${listNames(drift.extra)}`,
    drift?.missing.length && `lacks ${listNames(drift.missing)}`,
  ];
  return [
    `${open ? paint("green", "● open") : "      "}  ${when}  ${paint("dim", id)}  ${facts.join(", ")}`,
    ...(drift?.remedy
      ? [`        ${oneLine(`It ${differs.filter(Boolean).join(", and ")}. ${drift.remedy} ends that.`)}`]
      : []),
  ];
}

function unusedLines(fresh: Resolution | undefined, usage: Usage): string[] {
  const unused = fresh ? unusedTools(fresh, usage) : [];
  const tokens = unused.reduce((sum, tool) => sum + tool.tokens, 0);
  const names = listNames(
    unused.map(({ name }) => name),
    10,
  );
  return unused.length > 0
    ? [
        "",
        oneLine(
          `Not called in ${count(usage.sessions, "session")}, at about ${count(tokens, "token")} a request: ${names}.`,
        ),
      ]
    : [];
}

export async function sessions(invocation: Invocation, options: { json?: boolean; drift?: boolean }): Promise<boolean> {
  const { context, project } = invocation;
  const looking = options.drift ? evaluateOnce(invocation) : undefined;
  const index = new SessionIndex(sessionFolder(context, readDisk(context, project)), project);
  const open = new OpenSessions(context.agentDir, project, () => {});
  const connecting = open.look();
  index.look();
  for (const path of index.unread()) await index.read(path, false);
  await connecting;
  const states = open.states();
  open.close();

  const seen = await looking;
  if (seen?.answer?.kind === "failed") warn(seen.answer.failure);
  if (seen?.basis === "partial") printError(...basisLines(seen, context.home));
  const fresh = seen?.basis === "failed" ? undefined : seen?.resolution;
  const all = withOpen(index.summaries(), states).map((one) => ({
    ...one,
    drift: fresh && one.declared ? driftOf(one.declared, fresh) : undefined,
  }));
  const usage = index.usage();
  if (options.json) {
    const iso = (time: number): string => new Date(time).toISOString();
    printJson({
      sessions: all.map((one) => ({ ...one, startedAt: iso(one.startedAt), updatedAt: iso(one.updatedAt) })),
      usage: usage.tools.map(([name, use]) => ({ name, ...use })).sort((a, b) => b.calls - a.calls),
    });
  } else if (all.length === 0) print(oneLine(`This project has no sessions in ${index.folder}.`));
  else {
    const older = all.length > LISTED ? [paint("dim", `And ${count(all.length - LISTED, "older session")}.`)] : [];
    print(...all.slice(0, LISTED).flatMap(sessionLines), ...older, ...unusedLines(fresh, usage));
  }
  return !options.drift || fresh !== undefined;
}
