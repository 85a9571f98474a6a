import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { resolve } from "@toolscope/resolver";
import { LAUNCH, startDashboard } from "@toolscope/testkit";
import { median, percentile, quiet, report, SIZES } from "./measure.ts";
import { freePort, launchPeer, peerSandbox } from "./peer.ts";
import { sandboxFor } from "./set-up.ts";

/** A multiple of the length of each typed series, so that a series ends with its field empty. */
const ROUNDS = 180;

/** Runs in the page. Each action starts with a frame, and its time ends once that frame is painted. */
async function act({ selector, texts, times, menu, from = 0 }): Promise<number[]> {
  const results = [];
  const nextTask = () =>
    new Promise<number>((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now());
      port2.postMessage(0);
    });
  const pause = () => new Promise((done) => setTimeout(done, 40));
  for (let round = from; round < from + times; round++) {
    await pause();
    if (menu) {
      document.querySelector(menu).click();
      do await pause();
      while (!document.querySelector(".menu-item .aside:not(:empty)"));
      await pause();
    }
    const targets = [...document.querySelectorAll(selector)]
      .filter((target) => target.checkVisibility())
      .filter(
        (target, at) =>
          (at === 0 || target.getBoundingClientRect().top < innerHeight) && !/…/.test(menu && target.textContent),
      );
    const target = targets[(round * 11) % targets.length];
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    const painted = nextTask();
    if (texts) {
      Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(
        target,
        texts[round % texts.length],
      );
      target.dispatchEvent(new Event("input", { bubbles: true }));
    } else target.click();
    results.push((await painted) - start);
  }
  return results;
}

/** Runs in the page. The presets are planned as their menu opens, which this times until the menu has the results. */
async function openPresets(menu: string): Promise<number> {
  const start = performance.now();
  document.querySelector(menu).click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(".menu-item .aside:not(:empty)"));
  const time = performance.now() - start;
  document.querySelector(menu).click();
  await new Promise((done) => setTimeout(done, 100));
  return time;
}

const typing = (text: string): string[] => [...Array.from(text, (_, at) => text.slice(0, at + 1)), ""];

/** The scripts that the page's HTML names, which must load before it can draw. */
async function firstLoad(url: string): Promise<number> {
  const html = await (await fetch(url)).text();
  const names = html.matchAll(/<(?:script|link rel="modulepreload")[^>]*(?:src|href)="([^"]+\.js)"/g);
  const scripts = await Promise.all(
    [...new Set(Array.from(names, ([, name]) => name))].map(async (name) => (await fetch(new URL(name, url))).bytes()),
  );
  return scripts.reduce((sum, bytes) => sum + gzipSync(bytes).length / 1000, 0);
}

function timeResolve({ setup }, answer, size: number) {
  const input = { setup, args: [], version: answer.version, catalog: answer.catalog };
  const times = Array.from({ length: 300 }, () => {
    const start = performance.now();
    resolve(input);
    return performance.now() - start;
  });
  report(`\`resolve()\`, ${size} tools`, median(times), "ms", { most: Math.max(1, size / 200) });
}

export async function page() {
  await using browser = await chromium.launch(LAUNCH);
  for (const size of SIZES) {
    await using box = await sandboxFor(size);
    const dashboard = await startDashboard(box);
    const tab = await dashboard.listen();
    const answer = await tab.answered();
    timeResolve(tab.now, answer, size);
    await using page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(dashboard.url);
    await page.getByRole("banner").getByText("Confirmed by Pi").waitFor();
    const requests: string[] = [];
    page.on("request", (request) => requests.push(new URL(request.url()).pathname));
    const most = size > 200 ? 50 : 16;
    const run = async (what: string, selector: string, texts?: string[], menu?: string) => {
      await quiet();
      const times = await page.evaluate(act, { selector, texts, menu, times: ROUNDS });
      report(`${what} to paint, p95, ${size} tools`, percentile(times, 0.95), "ms", { most });
    };
    /** Each of the targets once, before the browser has compiled or styled anything for it. */
    const runFirst = async (what: string, selector: string, count: number, menu?: string) => {
      const times = [];
      for (let from = 1; from <= count; from++) {
        await quiet();
        times.push(...(await page.evaluate(act, { selector, menu, from, times: 1 })));
      }
      report(`${what} to paint, the slowest first use, ${size} tools`, Math.max(...times), "ms", { most });
    };

    // With every group open, which is the most work.
    const sources = resolve({ setup: tab.now.setup, args: [], ...answer }).groups.map(({ source }) => source);
    await page.goto(`${dashboard.origin}/#opened=${encodeURIComponent(sources.join("\n"))}`);
    await run("Selecting a tool", ".tool-name");
    await run("A key in the search", "input[type=search]", typing("find page 1"));
    await run("A key in the flags", ".command input", typing("pi -t read,fi*"));
    await run("A switch", ".tool-row [role=switch]");
    report(
      `Requests that those waited for, ${size} tools`,
      requests.filter((path) => path !== "/api/ask" && !path.startsWith("/assets/")).length,
      "",
      { most: 0 },
    );
    for (const discard of await page.getByRole("button", { name: "Discard" }).all()) await discard.click();
    await runFirst("A change of view", "nav button", 5);
    await run("A change of view", "nav button");
    await page.getByRole("button", { name: "Tools", exact: true }).click();
    const [presets, menu] = [".editor .menu-item", ".editor [popovertarget]"];
    await runFirst("A preset", presets, 7, menu);
    // Presets come slowly enough for the page to start the review's Pi, which the other series do not.
    await run("A preset amid Pi's starts", presets, undefined, menu);
    await page.route("**/api/ask*", (route) => route.fulfill({ json: {} }));
    await run("A preset", presets, undefined, menu);
    // Each opening is on another draft, so that none finds its work done.
    const openings = [];
    for (const toggle of (await page.locator(".tool-row [role=switch]").all()).slice(0, 5)) {
      await toggle.click();
      await quiet();
      openings.push(await page.evaluate(openPresets, menu));
    }
    report(`The presets' menu to its figures, ${size} tools`, median(openings), "ms");

    if (size !== SIZES.at(-1)) continue;
    await using peer = await peerSandbox();
    const theirs = await firstLoad((await launchPeer(peer, await freePort())).url);
    report("First-load JavaScript, gzipped", await firstLoad(dashboard.origin), "kB", {
      beside: ["the peer", theirs, 1],
    });
  }
}
