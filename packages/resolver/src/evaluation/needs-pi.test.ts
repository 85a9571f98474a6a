import { extension } from "@toolscope/testkit";
import { inputFor } from "@toolscope/testkit/model-input";
import { expect, test } from "vitest";
import { NO_DRAFT } from "../config/draft.ts";
import { withDraft } from "../layers/input.ts";
import { needsPi } from "./needs-pi.ts";
import { resolve } from "./resolve.ts";

const withOff = (value) => ({ ...NO_DRAFT, edits: [{ file: "user-settings", path: ["toolscope", "off"], value }] });

test.for([
  [["bash"], true],
  [["web"], false],
  [["web", "bash", "edit"], false],
])("with `web` and `bash` off by a rule, whether the rule %j needs Pi is %s", ([off, expected]) => {
  const files = inputFor({ "agent/extensions/web.ts": extension(["web"]) });
  const input = withDraft(files, { ...withOff(["web", "bash"]), installCompanion: true });
  const draft = withOff(off);
  expect(needsPi({ scenario: { draft }, resolution: resolve(withDraft(input, draft)) }, resolve(input))).toBe(expected);
});
