import { extension, runs } from "@toolscope/testkit";
import { anyFiles } from "@toolscope/testkit/arbitraries";
import { inputFor } from "@toolscope/testkit/model-input";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { NO_DRAFT } from "../config/draft.ts";
import { compose, differences } from "../layers/compose.ts";
import { withDraft } from "../layers/input.ts";
import { plan } from "./plan.ts";
import { planInProfile, planNewProfile } from "./profiles.ts";
import { wishFor } from "./wish.ts";

const USE = ["--tool-profile", "p"];
const under = (input, draft) => compose(withDraft({ ...input, args: USE }, draft));
const switches = fc.array(fc.tuple(fc.nat(), fc.constantFrom("off", "declared", "on-demand", "on")), { maxLength: 4 });

test("a saved profile gives the tools on screen or names those that it cannot, and its switches leave the default alone", () => {
  const property = fc.property(anyFiles, switches, switches, (files, first, second) => {
    const given = inputFor(files);
    const input = { ...given, setup: { ...given.setup, companion: "installed" } };
    fc.pre(!input.setup.files["user-settings"].fault);
    const names = [...compose(input).tools.keys()].filter((name) => name !== "toolscope_load");
    const wishOf = ([index, state]) => wishFor("user", [names[index % names.length]], state);
    const shown = compose(
      withDraft(
        input,
        first.reduce((draft, one) => plan(input, draft, wishOf(one)).draft, NO_DRAFT),
      ),
    );
    const { draft, left } = planNewProfile(input, NO_DRAFT, "user", "p", shown);
    const differing = differences(shown, under(input, draft)).filter(({ name }) => name !== "toolscope_load");
    expect(differing.map(({ name }) => name).sort()).toEqual(left.map(({ name }) => name).sort());
    if (first.length === 0) expect(left).toEqual([]);

    let edited = draft;
    for (const one of second) {
      const [[name, state]] = wishOf(one).tools;
      const planned = planInProfile(input, edited, "p", wishOf(one));
      if (planned.refused.length > 0) expect(planned.draft).toEqual(edited);
      else
        expect(state === "on" ? ["declared", "on-demand"] : [state]).toContain(
          under(input, planned.draft).tools.get(name)?.state ?? "off",
        );
      edited = planned.draft;
    }
    expect(differences(compose(input), compose(withDraft(input, edited)))).toEqual([]);
  });
  fc.assert(property, { seed: 15, numRuns: runs(150, 3000) });
});

test.for([
  ["all of a source", [], ["source:db.ts"]],
  ["all but one of many", ["-xt", "db_write_0"], ["source:db.ts", "!db_write_0"]],
  ["those with one prefix", ["-xt", "db_write_*"], ["db_read_*"]],
])("%s is stored in few entries", ([, args, entries]) => {
  const tools = ["read", "write"].flatMap((verb) => Array.from({ length: 20 }, (_, index) => `db_${verb}_${index}`));
  const input = inputFor({ "agent/settings.json": { defaultTools: [] }, "agent/extensions/db.ts": extension(tools) });
  expect(planNewProfile(input, NO_DRAFT, "user", "p", compose({ ...input, args })).draft.edits[0].value).toEqual(
    entries,
  );
});
