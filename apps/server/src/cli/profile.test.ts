import { createSandbox, toolscope } from "@toolscope/testkit";
import { expect, test } from "vitest";

const having = (...names: string[]) => ({
  toolscope: { profiles: Object.fromEntries(names.map((name) => [name, { tools: ["read"] }])) },
});

test("the list says which profile takes the place of each other one of its name", async () => {
  await using box = await createSandbox(
    {
      "agent/settings.json": having("far", "mine", "near"),
      "repo/.git/HEAD": "",
      "repo/.pi/settings.json": having("far", "near"),
      "repo/app/.pi/settings.json": having("near"),
    },
    { cwd: "repo/app" },
  );
  const { stdout } = await toolscope(box, ["profile", "list"]);
  const heads = stdout.replaceAll(box.path("repo"), "REPO").match(/^\S.*/gm);
  expect(heads.sort()).toEqual([
    "far  project, in REPO",
    "far  user, replaced by the one in REPO",
    "mine  user",
    "near  project",
    "near  project, in REPO, replaced by the project's",
    "near  user, replaced by the project's",
  ]);
});
