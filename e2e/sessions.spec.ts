import { docsServer, extension, openPi, runPi, sentTools, TRUSTED, toolscope } from "@toolscope/testkit";
import { expect, test } from "./dashboard.ts";

const SETTINGS = "agent/settings.json";
const WEB = { "agent/extensions/web.ts": extension(["web_search", "web_fetch"]) };

test("a switch in the page takes a tool out of an open Pi's next request", async ({ page, open, ui }) => {
  const { box } = await open({ [SETTINGS]: {} });
  await toolscope(box, ["companion", "install"]);
  await ui.button("Sessions").click();
  const pi = await openPi(box);
  expect((await pi.prompt())[0].tools).toContain("bash");
  await ui.toggle("bash in this session").click();
  await expect(ui.toggle("bash in this session")).not.toBeChecked();
  expect((await pi.prompt())[0].tools).toEqual(["read", "edit", "write"]);
  expect(box.json(SETTINGS)).toEqual({});
  await expect(page.getByRole("list", { name: "Timeline" })).toContainText("Removed bash. mid-conversation");
  await ui.button("bash").click();
  await expect(page.getByText("Read-onlyNot declared")).toBeVisible();
  await ui.expectAccessible();

  box.write({ [SETTINGS]: { defaultTools: ["-write"] } });
  await expect(page.getByText(/has write, and lacks bash. \/new ends that/)).toBeVisible();
  await ui.button("Apply the saved settings now").click();
  await expect(page.getByText("It has the tools that a new session would get in RPC mode.")).toBeVisible();
  expect((await pi.prompt())[0].tools.sort()).toEqual(["bash", "edit", "read"]);
  pi.child.stdin.end();
  await expect(ui.toggle("bash in this session")).toBeHidden();
});

test("an on-demand tool shows as such, and what Apply cannot do is not offered", async ({ page, open, ui }) => {
  const { box } = await open(docsServer());
  await toolscope(box, ["companion", "install"]);
  await ui.button("Sessions").click();
  const pi = await openPi(box);
  await pi.prompt();
  const search = ui.toggle("mcp__docs__search in this session");
  await expect(search).toHaveAttribute("data-state", "on-demand");
  for (const state of ["off", "on-demand"]) {
    await search.click();
    await expect(search).toHaveAttribute("data-state", state);
  }
  box.write(docsServer({ toolExposure: { search: "hidden" } }));
  await expect(page.getByText(/can still reach mcp__docs__search on demand. \/reload ends that/)).toContainText(
    "cannot be applied",
  );
  await expect(ui.button("Apply the saved settings now")).toBeHidden();
});

test("the session on screen stays while another Pi is busy, and rows tell the two apart", async ({
  page,
  open,
  ui,
}) => {
  const { box } = await open({ [SETTINGS]: { toolscope: { profiles: { review: { tools: ["read"] } } } } });
  await toolscope(box, ["companion", "install"]);
  await ui.button("Sessions").click();
  const first = await openPi(box);
  const rows = page.getByRole("list", { name: "Recent sessions" }).getByRole("button");
  await expect(rows).toContainText([`RPC · gpt-test · process ${first.child.pid}`]);
  const second = await openPi(box, ["--tool-profile", "review", "--model", "gpt-other"]);
  box.model.script.push([["read", { path: "none" }]]);
  await second.prompt();
  await expect(rows.first()).toContainText(
    `profile reviewRPC · gpt-other · process ${second.child.pid}1 tool · 1 call`,
  );
  await expect(rows.last()).toHaveAttribute("aria-current", "true");
  await rows.first().click();
  await expect(page.getByText("a new session would get in RPC mode with the profile review.")).toBeVisible();
});

const OWN_LOADER = `pi.registerTool({ name: "load", description: "Load", parameters: { type: "object" },
    execute: async () => { pi.setActiveTools([...pi.getActiveTools(), "later"]); return { content: [] }; } });`;

for (const [whose, files, call] of [
  [
    "an extension's",
    { "agent/extensions/a.ts": extension([{ name: "later", defaultActive: false }], OWN_LOADER) },
    ["load", {}],
  ],
  [
    "the companion's",
    { "agent/extensions/a.ts": extension(["later"]), [SETTINGS]: { toolscope: { onDemand: ["later"] } } },
    ["toolscope_load", { names: ["later"] }],
  ],
] as const) {
  test(`the timeline shows ${whose} loader activating a tool as it happens`, async ({ page, open, ui }) => {
    const { box } = await open(files);
    if (SETTINGS in files) await toolscope(box, ["companion", "install"]);
    await ui.button("Sessions").click();
    const timeline = page.getByRole("list", { name: "Timeline" });
    const held = Promise.withResolvers<[]>();
    box.model.script.push([["grep", {}], call], () => held.promise);
    const turn = (await openPi(box)).prompt();
    await expect(timeline).toContainText("Added later.");
    await expect(timeline).toContainText("A call to grep failed, because the tool was absent.");
    await expect(timeline.getByRole("listitem").first()).not.toContainText("later");
    held.resolve([]);
    expect((await turn)[1].tools).toContain("later");
  });
}

test("tools that are never called become a draft in one click", async ({ page, open, ui }) => {
  const { box } = await open({ ...TRUSTED, ...WEB, [SETTINGS]: { defaultTools: [] } });
  for (let session = 0; session < 3; session++) {
    box.model.script.push([["web_search", {}]]);
    await runPi(box, []);
  }
  await expect(ui.row("web_search").locator(".cell-calls")).toHaveText("3");
  await ui.button("web_search").click();
  await expect(ui.inspector).toContainText("3 calls, in 3 of 3 sessions");
  await ui.button("Sessions").click();
  await expect(
    page.getByRole("heading", { name: /This tool costs about \d+ tokens a request and was not called in 3 sessions/ }),
  ).toBeVisible();
  await ui.button("Turn off here").click();
  await ui.save("Install the companion and save");
  expect(await sentTools(box)).toEqual(["web_search"]);
  expect(box.json(SETTINGS)).toEqual({ defaultTools: [] });
});
