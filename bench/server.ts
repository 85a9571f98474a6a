import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { processesOf, runPi, startDashboard, until } from "@toolscope/testkit";
import { inTurns, memoryOf, report, SIZES, timed } from "./measure.ts";
import { freePort, launchPeer, peerSandbox } from "./peer.ts";
import { sandboxFor } from "./set-up.ts";

const stop = (child) => child.kill() && once(child, "exit");

async function launch(box, peer, size: number) {
  const measure = (start) => async () => {
    const port = await freePort();
    const began = performance.now();
    const { child } = await start(port);
    const time = performance.now() - began;
    await stop(child);
    return time;
  };
  const ours = measure(async () => {
    const dashboard = await startDashboard(box);
    await dashboard.listen();
    return dashboard;
  });
  const [own, theirs] = await inTurns(
    9,
    ours,
    measure((port) => launchPeer(peer, port)),
  );
  report(`Launch to first data, ${size} tools`, own, "ms", { beside: ["the peer", theirs, 0.5] });
}

const ticksOf = (pid) =>
  readFileSync(`/proc/${pid}/stat`, "utf8")
    .split(" ")
    .slice(13, 15)
    .reduce((sum, ticks) => sum + Number(ticks), 0);

async function running(box, peer, size: number) {
  const dashboard = await startDashboard(box);
  let fresh = Promise.withResolvers<void>();
  const tab = await dashboard.listen((change) => "setup" in change && fresh.resolve());
  const theirs = await launchPeer(peer, await freePort());
  await tab.answered();

  await sleep(6000);
  const ticks = ticksOf(dashboard.child.pid);
  await sleep(5000);
  report(`Idle memory, ${size} tools`, memoryOf(dashboard.child.pid, "VmRSS"), "MB", {
    beside: ["the peer", memoryOf(theirs.child.pid, "VmRSS"), 1],
  });
  report(`Idle processor time in 5 s, ${size} tools`, (ticksOf(dashboard.child.pid) - ticks) * 10, "ms", { most: 10 });
  report(`Idle Pi and MCP processes, ${size} tools`, processesOf(box).length - 1, "", { most: 0 });

  let round = 0;
  const edit = (save, arrival) => async () => {
    await tab.answered();
    await sleep(300);
    const arrived = arrival();
    save(++round);
    return timed(() => arrived);
  };
  const ourEdit = edit(
    (at) => box.write({ "agent/settings.json": { defaultTools: ["+grep", at % 4 > 1 ? "+ls" : "+find"] } }),
    () => {
      fresh = Promise.withResolvers();
      return fresh.promise;
    },
  );
  const [own, other] = await inTurns(11, ourEdit, edit(peer.edit, theirs.nextData));
  report(`Outside edit to fresh data, ${size} tools`, own, "ms", { beside: ["the peer", other, 0.5] });
  await stop(theirs.child);

  const cold = () => timed(() => runPi(box));
  const [piTime] = await inTurns(1, cold);
  const verdict = async () => {
    const edits = [{ file: "project-settings", path: ["defaultTools"], value: ["-bash", `-round_${++round}`] }];
    const scenario = { draft: { edits, repairs: [], installCompanion: false }, args: [], env: {} };
    await dashboard.post("/api/ask", { scenario, when: "soon" });
    // The user goes on editing for as long as Pi takes to start.
    await sleep(piTime + 300);
    const time = await timed(() => tab.ask(scenario));
    await until(() => processesOf(box).length === 1);
    return time;
  };
  const [review, pi] = await inTurns(size > 200 ? 3 : 7, verdict, cold);
  report(`Review to Pi's verdict, ${size} tools`, review, "ms", { beside: ["`pi -p`", pi, 0.5] });
}

export async function server() {
  await using peer = await peerSandbox();
  for (const size of SIZES) {
    await using box = await sandboxFor(size);
    await launch(box, peer, size);
    await running(box, peer, size);
  }
}
