import { once } from "node:events";
import { AS_SAVED, NO_DRAFT } from "@toolscope/resolver";
import { contextOf, createSandbox } from "@toolscope/testkit";
import { expect, test } from "vitest";
import { OpenProjects } from "../project/open-projects.ts";
import { buildApp } from "./app.ts";
import { LaunchCode } from "./launch-code.ts";

const authorization = "Bearer secret";

async function appIn(files = {}) {
  const box = await createSandbox(files);
  const projects = new OpenProjects(contextOf(box), box.cwd);
  const app = buildApp({
    projects,
    secret: "secret",
    launchCode: new LaunchCode(),
    demo: {},
    startDemo: async () => "",
  });
  const routes = [];
  app.addHook("onRoute", ({ method, url }) => void routes.push({ method: [method].flat()[0], url }));
  await app.ready();
  const post = (url, payload) => app.inject({ method: "POST", url, payload, headers: { authorization } });
  const dispose = () => Promise.all([app.close(), projects.close()]).then(box[Symbol.asyncDispose]);
  return { app, box, projects, routes, post, [Symbol.asyncDispose]: dispose };
}

test("every route refuses a foreign Host or Origin, and all but the page's files need the secret", async () => {
  await using server = await appIn();
  expect(server.routes.map(({ url }) => url)).toEqual(
    expect.arrayContaining(["/*", "/api/enter", "/api/events", "/api/save", "/api/demo/go"]),
  );
  for (const { method, url } of [...server.routes, { method: "GET", url: "/%61pi/projects" }]) {
    const statusWith = async (headers) => (await server.app.inject({ method, url, headers })).statusCode;
    const foreign = [{ host: "example.test" }, { origin: "http://example.test" }, { origin: "null" }];
    for (const headers of foreign) expect([url, await statusWith({ authorization, ...headers })]).toEqual([url, 403]);
    if (url === "/*") continue;
    for (const headers of [{}, { authorization: "Bearer wrong" }, { "sec-websocket-protocol": "toolscope, wrong" }]) {
      expect([url, await statusWith(headers)]).toEqual([url, 401]);
    }
  }
});

test("the socket takes the secret as a subprotocol, and starts with the whole snapshot", async () => {
  await using server = await appIn();
  const connect = (secret, options) =>
    server.app.injectWS(
      "/api/events",
      { headers: { host: "localhost", "sec-websocket-protocol": `toolscope, ${secret}` } },
      options,
    );
  await expect(connect("wrong")).rejects.toThrow("401");
  let first: Promise<unknown[]>;
  const socket = await connect("secret", {
    onInit: (early) => {
      first = once(early, "message");
    },
  });
  expect(JSON.parse(String(await first.then(([data]) => data)))).toMatchObject({
    setup: { project: server.box.cwd },
    answers: [],
  });
  socket.terminate();
});

test("a malformed request, and a project that is not open, are refused with the cause", async () => {
  await using server = await appIn();
  const refusal = async (url, payload) => {
    const response = await server.post(url, payload);
    return `${response.statusCode} ${response.json().error}`;
  };
  const edit = (more) => ({
    draft: { ...NO_DRAFT, edits: [{ file: "user-settings", path: ["defaultTools"], ...more }] },
  });
  expect(await refusal("/api/save", edit({ file: "../x" }))).toMatch(/^400 body\/draft\/edits\/0\/file must be/);
  expect(await refusal("/api/save", edit({ path: "defaultTools" }))).toBe("400 body/draft/edits/0/path must be array");
  expect(await refusal("/api/save", undefined)).toBe("400 body must be object");
  expect(await refusal("/api/refresh?project=a&project=b", {})).toBe("400 querystring/project must be string");
  expect(await refusal("/api/ask", { scenario: { ...AS_SAVED, cwd: "/" }, when: "soon" })).toMatch(
    /^400 body\/scenario/,
  );
  expect(await refusal("/api/open", { path: "a".repeat(1_000_000) })).toMatch(/^400 body\/path must not have more/);
  expect(await refusal("/api/save", edit({ value: JSON.parse(`${"[".repeat(500)}${"]".repeat(500)}`) }))).toBe(
    "422 The request nests too deeply.",
  );
  expect(await refusal(`/api/refresh?project=${server.box.path("home")}`, {})).toBe("422 That project is not open.");
  expect(await refusal("/api/open", { path: server.box.path("nowhere") })).toMatch(/^422 There is no folder/);
  expect(server.box.exists("agent/settings.json")).toBe(false);
});

test.for([
  { args: ["-e", "a.ts"] },
  { args: ["--approve"] },
  { args: ["--tools", "--approve"] },
  { args: ["a prompt"] },
  { model: "--approve" },
  { env: { PI_CODING_AGENT_DIR: "elsewhere" } },
  { env: { NODE_OPTIONS: "x" } },
  { trust: "trusted" },
])("the page cannot have Pi run with %j", async (more) => {
  await using server = await appIn({ "project/.pi/settings.json": {} });
  for (const when of ["always", "soon"]) {
    expect((await server.post("/api/ask", { scenario: { ...AS_SAVED, ...more }, when })).statusCode).toBe(422);
  }
  expect(server.projects.first.snapshot().asking).toEqual([]);
});
