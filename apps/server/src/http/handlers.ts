import { randomUUID } from "node:crypto";
import { Refusal } from "@toolscope/config-files";
import type { Api } from "@toolscope/protocol";
import { installCompanion, removeCompanion } from "../files/companion.ts";
import { reviewOf, save } from "../files/save.ts";
import { exportPage } from "../project/export-page.ts";
import { knownProjects } from "../project/known-projects.ts";
import type { Project } from "../project/project.ts";
import type { Dashboard } from "./dashboard.ts";

type Reply<Route extends keyof Api> = Api[Route]["reply"] extends null ? unknown : Api[Route]["reply"];

export type Handlers = {
  [Route in keyof Api]: (body: Api[Route]["body"], project: Project) => Reply<Route> | Promise<Reply<Route>>;
};

const UNDOABLE = 20;

export function handlersFor(dashboard: Dashboard): Handlers {
  const receipts = new Map<string, () => Promise<void>>();
  const demo = (): NonNullable<Dashboard["demo"]> => {
    if (!dashboard.demo) throw new Refusal("That exists only in the demo.");
    return dashboard.demo;
  };
  return {
    async "/api/ask"(question, project) {
      project.reread();
      const stamp = project.prober.key;
      return { answer: await project.prober.ask(question), stamp };
    },
    "/api/warm": (question, { prober }) => prober.warm(question),
    "/api/refresh"({ inFolder }, project) {
      project.reread();
      project.prober.refresh(inFolder);
    },
    "/api/request": ({ answer }, { prober }) => prober.requestOf(answer) ?? null,
    "/api/review": ({ draft }, project) => reviewOf(project.reread(), draft),
    async "/api/save"({ draft }, project) {
      const receipt = randomUUID();
      receipts.set(receipt, await save(project.disk, draft).finally(() => project.reread()));
      for (const old of [...receipts.keys()].slice(0, -UNDOABLE)) receipts.delete(old);
      return { receipt };
    },
    async "/api/undo"({ receipt }, project) {
      const undo = receipts.get(receipt);
      if (!undo) throw new Refusal("That save can no longer be undone.");
      await undo();
      receipts.delete(receipt);
      project.reread();
    },
    "/api/companion"({ installed }, project) {
      (installed ? installCompanion : removeCompanion)(project.disk.setup.agentDir);
      project.reread();
    },
    "/api/projects": (_body, { disk }) => dashboard.demo?.projects ?? knownProjects(disk),
    "/api/open": ({ path }) => dashboard.open(path).snapshot(),
    "/api/export": (_body, project) => ({ html: exportPage(project.snapshot()) }),
    "/api/timeline": ({ session }, { sessions }) => sessions.timeline(session),
    "/api/steer": ({ session, command }, { sessions }) => sessions.open.send(session, command),
    "/api/demo/start": async () => ({ url: await dashboard.startDemo() }),
    "/api/demo/go"({ index }, project) {
      demo().go(index);
      project.reread();
    },
    "/api/demo/call": () => demo().call(),
  };
}
