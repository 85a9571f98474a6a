import { parseJson } from "@toolscope/resolver";
import { runs } from "@toolscope/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { entryOf, readLine } from "./read-line.ts";

const text = fc.string({
  unit: fc.constantFrom("a", "é", '"', "\\", "}", '"nestedCalls":', ',"isError":false}}', "Tool x not found"),
});
const content = text.map((one) => [{ type: "text", text: one }]);
const name = fc.constantFrom("bash", "mcp__a__b", "not a name");
const message = fc.oneof(
  fc.record({ role: fc.constantFrom("user", "assistant", "custom"), content }),
  fc.record({ role: fc.constant("system"), toolsAdded: fc.array(fc.record({ name })) }),
  fc.record({
    role: fc.constant("toolResult"),
    toolCallId: text,
    toolName: name,
    content,
    details: fc.option(fc.record({ isError: fc.boolean() }), { nil: undefined }),
    nestedCalls: fc.option(
      fc.record({ calls: fc.array(fc.record({ name, status: fc.constantFrom("ok", "error") })) }),
      { nil: undefined },
    ),
    isError: fc.boolean(),
    timestamp: fc.nat(),
  }),
);
const entry = fc.record({
  type: fc.constant("message"),
  id: fc.constantFrom("a1", "b-2"),
  parentId: fc.constantFrom(null, "a0"),
  timestamp: fc.constant("2026-01-02T03:04:05.000Z"),
  message,
});

test("skimming a line gives what parsing it gives", async () => {
  const property = fc.property(entry, (one) => {
    const line = JSON.stringify(one);
    expect(readLine(Buffer.from(line))).toEqual(entryOf(parseJson(line)));
  });
  await fc.assert(property, { seed: 13, numRuns: runs(3000, 100_000) });
});

test("no damage to a line throws, or lets its text through", async () => {
  const secret = fc.oneof(
    entry,
    fc.jsonValue(),
    fc.record({ type: fc.constantFrom("message", "session", "custom"), message: fc.jsonValue() }),
  );
  const property = fc.property(secret, fc.nat(400), fc.nat(400), (one, from, to) => {
    const line = JSON.stringify(one).replaceAll('"text":"', '"text":"PRIVATE words');
    expect(JSON.stringify(readLine(Buffer.from(line.slice(0, from) + line.slice(from + to)))) ?? "").not.toContain(
      "PRIVATE words",
    );
  });
  await fc.assert(property, { seed: 14, numRuns: runs(3000, 100_000) });
});
