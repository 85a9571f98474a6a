import type { LiveState, SessionSummary } from "@toolscope/protocol";
import { count, type Evaluation, listNames, type Resolution } from "@toolscope/resolver";
import { modeName } from "@toolscope/resolver/present";
import {
  type Comparison,
  driftText,
  neededScenarios,
  sessionJudge,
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

function sessionLines(session: SessionSummary, comparison: Comparison | undefined): string[] {
  const { id, open, updatedAt, declared, requests, calls, mode, model, pid, profile } = session;
  const when = new Date(updatedAt).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
  const facts = [
    declared ? count(declared.length, "tool") : "tools not recorded",
    count(requests, "request"),
    count(calls, "call"),
    profile && `profile ${profile}`,
    model,
    mode && `${mode} mode`,
    pid && `process ${pid}`,
  ].filter(Boolean);
  const row = `${open ? paint("green", "● open") : "      "}  ${when}  ${paint("dim", oneLine(id))}  ${oneLine(facts.join(", "))}`;
  if (!comparison) return [row];
  const text = `        ${oneLine(driftText(comparison, modeName(comparison.against.input.mode), open))}`;
  return [row, comparison.drift.remedy ? text : paint("dim", text)];
}

function sessionJson({ recorded: _, ...session }: SessionSummary, comparison: Comparison | undefined): object {
  return {
    ...session,
    startedAt: new Date(session.startedAt).toISOString(),
    updatedAt: new Date(session.updatedAt).toISOString(),
    drift: comparison && { ...comparison.drift, mode: comparison.against.input.mode, basis: comparison.against.basis },
  };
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
  comparisons: (Comparison | undefined)[];
}

/** Asks Pi about as many modes, models and profiles as the sessions call for. */
async function compare({ evaluator, ask }: Inquiry, summaries: SessionSummary[], open: LiveState[]): Promise<Compared> {
  const saved = await ask();
  const answered = new Map<string, Evaluation>();
  for (const asked = new Set<string>(); ; ) {
    const judge = sessionJudge((scenario) => evaluator.evaluate(scenario), answered);
    const verdicts = summaries.map((summary) =>
      judge(
        summary,
        open.find(({ id }) => id === summary.id),
      ),
    );
    const scenario = neededScenarios(verdicts).find((needed) => !asked.has(JSON.stringify(needed)));
    if (!scenario) return { saved, comparisons: verdicts.map((one) => (one && "drift" in one ? one : undefined)) };
    asked.add(JSON.stringify(scenario));
    await ask(scenario);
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
  const { saved, comparisons } = options.drift
    ? await inquire(invocation, (inquiry) => compare(inquiry, summaries, states))
    : {};
  if (saved?.answer?.kind === "failed") warn(saved.answer.failure);
  if (saved) printError(...basisLines(saved, context.home));
  const fresh = saved?.basis === "failed" ? undefined : saved?.resolution;
  const usage = index.usage();
  if (options.json) {
    printJson({
      sessions: summaries.map((one, at) => sessionJson(one, comparisons?.[at])),
      usage: usage.tools.map(([name, use]) => ({ name, ...use })).sort((a, b) => b.calls - a.calls),
    });
  } else if (summaries.length === 0) print(oneLine(`This project has no sessions in ${index.folder}.`));
  else {
    const unlisted = summaries.length - LISTED;
    const older = unlisted > 0 ? [paint("dim", `And ${count(unlisted, "older session")}.`)] : [];
    const rows = summaries.slice(0, LISTED).flatMap((one, at) => sessionLines(one, comparisons?.[at]));
    print(...rows, ...older, ...unusedLines(fresh, usage));
  }
  return !options.drift || fresh !== undefined;
}
