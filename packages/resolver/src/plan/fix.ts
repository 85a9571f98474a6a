import { type Draft, revise } from "../config/draft.ts";
import type { Input } from "../layers/input.ts";
import type { Fix } from "../problems/problem.ts";
import { type Plan, plan } from "./plan.ts";
import { wishFor } from "./wish.ts";

export function planFix(input: Input, draft: Draft, fix: Fix): Plan {
  const changed: Draft = {
    ...revise(input.setup, draft, fix.changes ?? []),
    repairs: [...new Set([...draft.repairs, ...(fix.repair ? [fix.repair] : [])])],
    installCompanion: draft.installCompanion || fix.installCompanion === true,
  };
  const { scope = "user", names = [], state = "off" } = fix.wish ?? {};
  return plan(input, changed, wishFor(scope, names, state));
}
