import { TRUSTED } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { expect, test } from "vitest";
import { compose } from "../layers/compose.ts";
import { entryProblems } from "./entries.ts";

function messages(user, project?, args = []) {
  const files = {
    ...TRUSTED,
    "agent/settings.json": { defaultTools: user },
    "project/.pi/settings.json": { defaultTools: project },
  };
  return entryProblems(compose(inputFor(files, { args }))).map(({ message }) => message);
}

test.for([[["read", "bash", "bash", "-bash"]], [["read", "bash", "bash"], ["-bash"]], [[], ["+bash"]]])(
  "an entry without which the tool would be off is not redundant: %j",
  ([user, project]) => {
    expect(messages(user, project).join()).not.toContain("redundant");
  },
);

test.for([
  [["+bash"], ["-bash"]],
  [["bash", "bash"], ["read"]],
  [["+bash"], undefined, ["--exclude-tools", "bash"]],
])("a redundant entry does not call a tool on that is off: %j", ([user, project, args]) => {
  expect(messages(user, project, args)).toEqual([expect.stringContaining("`bash` is off with or without it")]);
});

test("a copy that the project's list replaces does not survive its minus", () => {
  expect(messages(["bash", "bash"], ["read", "bash", "-bash"]).join()).not.toContain("only one copy");
});
