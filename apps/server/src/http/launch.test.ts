import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { contextOf, createSandbox } from "@toolscope/testkit";
import { expect, test, vi } from "vitest";
import { Dashboard } from "./dashboard.ts";

async function launched() {
  const box = await createSandbox();
  const dashboard = new Dashboard(contextOf(box), box.cwd);
  await dashboard.listen(0);
  const [origin, code] = dashboard.launchUrl().split("/#code=");
  const call = (route, method) => fetch(origin + route, { method, headers: { authorization: `Bearer ${code}` } });
  const enter = () => call("/api/enter", "POST");
  const dispose = () => dashboard.close().then(box[Symbol.asyncDispose]);
  return { dashboard, origin, code, call, enter, [Symbol.asyncDispose]: dispose };
}

test("the launch code buys the secret once, and opens nothing else", async () => {
  await using server = await launched();
  expect((await server.call("/api/projects", "GET")).status).toBe(401);
  const replies = await Promise.all([server.enter(), server.enter(), server.enter()]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
  const { secret } = await replies.find(({ ok }) => ok).json();
  expect(server.dashboard.url).toBe(`${server.origin}/#token=${secret}`);
});

test("the launch code expires", async () => {
  await using server = await launched();
  using _later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 121_000);
  expect((await server.enter()).status).toBe(401);
});

test.runIf(process.getuid() === 0)("another user can neither use the launch code nor spend it", async () => {
  await using server = await launched();
  const script = `fetch("${server.origin}/api/enter", { method: "POST", headers: { authorization: "Bearer ${server.code}" } })
    .then(({ status }) => console.log(String(status)))`;
  const asNobody = `process.setuid(65534); ${script}`;
  expect((await promisify(execFile)(process.execPath, ["-e", asNobody])).stdout).toBe("401\n");
  expect((await server.enter()).status).toBe(200);
});
