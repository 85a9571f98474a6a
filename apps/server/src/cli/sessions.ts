import type { SessionSummary } from "@toolscope/protocol";
import {
  AS_SAVED,
  type Basis,
  count,
  type Evaluation,
  listNames,
  MODES,
  type Mode,
  type Resolution,
} from "@toolscope/resolver";
import { modeName } from "@toolscope/resolver/present";
import {
  type Drift,
  judgeSession,
  neededModes,
  type SessionVerdict,
  type Usage,
  unusedTools,
} from "@toolscope/resolver/sessions";
import { readDisk } from "../files/disk.ts";
import { OpenSessions, withOpen } from "../sessions/open-sessions.ts";
import { SessionIndex, sessionFolder } from "../sessions/session-index.ts";
import { basisLines } from "./basis-lines.ts";
import { type Inquiry, inquire } from "./evaluate-once.ts";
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
}: SessionSummary & { drift?: Drift & { mode?: Mode; basis: Basis } }): string[] {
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
      : drift
        ? [
            paint(
              "dim",
              `        ${drift.basis === "confirmed" ? "It has" : "As far as is known, it has"} the tools of a new session in ${modeName(drift.mode)} mode.`,
            ),
          ]
        : []),
  ];
}

function unusedLines(fresh: Resolution | undefined, usage: Usage): string[] {
  const unused = fresh ? unusedTools(fresh, usage) : [];
  const tokens = unused.reduce((sum, tool) => sum + tool.cost, 0);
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

interface Compared {
  saved: Evaluation;
  verdicts: (SessionVerdict | undefined)[];
}

/** Asks Pi about as many modes as the sessions call for. */
async function compare({ evaluator, ask }: Inquiry, summaries: SessionSummary[]): Promise<Compared> {
  const saved = await ask();
  for (const asked = new Set<Mode>(); ; ) {
    const byMode = Object.fromEntries(MODES.map((mode) => [mode, evaluator.evaluate({ ...AS_SAVED, mode })])) as Record<
      Mode,
      Evaluation
    >;
    const verdicts = summaries.map((summary) => judgeSession(summary, (mode) => byMode[mode]));
    const mode = neededModes(verdicts).find((needed) => !asked.has(needed));
    if (!mode) return { saved, verdicts };
    asked.add(mode);
    await ask({ ...AS_SAVED, mode });
  }
}

export async function sessions(invocation: Invocation, options: { json?: boolean; drift?: boolean }): Promise<boolean> {
  const { context, project } = invocation;
  const index = new SessionIndex(sessionFolder(context, readDisk(context, project)), project);
  const open = new OpenSessions(context.agentDir, project, () => {});
  const connecting = open.connectNew();
  index.scan();
  for (const path of index.unread()) await index.read(path, false);
  await connecting;
  const states = open.states();
  open.close();

  const summaries = withOpen(index.summaries(), states);
  const { saved, verdicts } = options.drift ? await inquire(invocation, (inquiry) => compare(inquiry, summaries)) : {};
  if (saved?.answer?.kind === "failed") warn(saved.answer.failure);
  if (saved) printError(...basisLines(saved, context.home));
  const fresh = saved?.basis === "failed" ? undefined : saved?.resolution;
  const all = summaries.map((one, index) => {
    const verdict = verdicts?.[index];
    return {
      ...one,
      drift:
        verdict && "drift" in verdict
          ? { ...verdict.drift, mode: verdict.against.input.mode, basis: verdict.against.basis }
          : undefined,
    };
  });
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
