import { mkdirSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { createSandbox, LAUNCH, startDashboard, toolscope } from "@toolscope/testkit";
import { memoryOf, report, timed } from "./measure.ts";

const FILES = 2000;

/** Half a megabyte of turns, whose results are mostly a few hundred bytes and sometimes tens of kilobytes. */
function turns(): string {
  const lines: string[] = [];
  const add = (message: object) => {
    const [id, parentId] = [lines.length, lines.length - 1].map((at) =>
      at < 0 ? null : at.toString(16).padStart(8, "0"),
    );
    lines.push(JSON.stringify({ type: "message", id, parentId, timestamp: "2026-01-01T00:00:00.000Z", message }));
  };
  const text = (size: number) => [{ type: "text", text: 'const é = "line";\n'.repeat(size / 20) }];
  add({
    role: "system",
    toolsAdded: Array.from({ length: 30 }, (_, at) => ({ name: `tool_${at}`, description: text(600)[0].text })),
  });
  for (let turn = 0; Buffer.byteLength(lines.join("\n")) < 500_000; turn++) {
    const toolName = `tool_${turn % 20}`;
    if (turn % 8 === 0) add({ role: "user", content: text(200) });
    add({
      role: "assistant",
      content: [...text(400), { type: "toolCall", id: "c", name: toolName, arguments: {} }],
      usage: { cost: { total: 0 } },
      timestamp: 1,
    });
    add({
      role: "toolResult",
      toolCallId: "c",
      toolName,
      content: text(turn % 10 === 0 ? 24_000 : 200 + (turn % 7) * 300),
      isError: turn % 15 === 0,
      timestamp: 1,
    });
  }
  return `${lines.join("\n")}\n`;
}

export async function sessions() {
  await using box = await createSandbox({ "agent/settings.json": { sessionDir: "$ROOT/sessions" } });
  const body = turns();
  mkdirSync(box.path("sessions"));
  for (let at = 0; at < FILES; at++) {
    writeFileSync(
      box.path(`sessions/${at}.jsonl`),
      `${JSON.stringify({ type: "session", version: 3, id: `s${at}`, cwd: box.cwd })}\n${body}`,
    );
  }
  const megabytes = (Buffer.byteLength(body) * FILES) / 1e6;
  await using browser = await chromium.launch(LAUNCH);
  const page = await browser.newPage();

  const dashboard = await startDashboard(box);
  const start = performance.now();
  const [listed, counted] = [Promise.withResolvers<number>(), Promise.withResolvers<number>()];
  await dashboard.listen(({ sessions }) => {
    if (sessions?.recent.length > 0) listed.resolve(performance.now() - start);
    if (sessions?.total === FILES) counted.resolve(performance.now() - start);
  });
  report("Session list, 1 GB in 2,000 files", await listed.promise, "ms", { most: 500 });
  await page.goto(`${dashboard.url}&tab=sessions`);
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
      window.longest = Math.max(window.longest, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
  });
  report("Full count, with Pi and the page starting", megabytes / ((await counted.promise) / 1000), "MB/s", {
    least: 200,
  });
  report("The page's longest task meanwhile (0 if under 50 ms)", await page.evaluate(() => window.longest), "ms");
  report("The server's peak memory meanwhile", memoryOf(dashboard.child.pid, "VmHWM"), "MB", { most: 200 });
  report(
    "`sessions --json`",
    megabytes / ((await timed(() => toolscope(box, ["sessions", "--json"]))) / 1000),
    "MB/s",
    { least: 200 },
  );
}
