import { CASES, createSandbox, PI_VERSION, showJson } from "@toolscope/testkit";
import { test } from "vitest";

// A version with no recorded results is covered by the generated set-ups instead.
test.concurrent.for(CASES.filter(({ pi }) => PI_VERSION in pi))(
  `the probe gives what Pi ${PI_VERSION} sent: $id`,
  async ({ files, args, env, cwd, opaque, pi }, { expect }) => {
    await using box = await createSandbox(files, { cwd, env });
    const shown = await showJson(box, args);
    const { declared = null } = pi[PI_VERSION];

    expect(shown.declared).toEqual(declared);
    expect(shown.status).toBe(declared ? 0 : 1);
    expect(box.model.requests).toEqual([]);
    if (declared) {
      const states = shown.tools.filter(({ state }) => state === "declared").map(({ name }) => name);
      expect(states.sort()).toEqual(declared.toSorted());
      expect(shown.stdout).not.toContain("unattributed");
      if (!opaque) expect(shown.predicted).toEqual(declared);
    } else expect(shown.problems[0].severity).toBe("error");
  },
);
