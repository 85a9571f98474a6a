import { runs } from "@toolscope/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { jsonLine, jsonlReader } from "./jsonl.ts";

test("records survive any cutting of the stream, and any noise between them", async () => {
  const record = fc.record({ text: fc.string({ unit: fc.constantFrom(...'a"\n\r\u2028\u2029{}😀') }) });
  const noise = fc.constantFrom("", "\n", "\r\n", "not json\n", '{"cut":\n', "null\n", "7\n");
  const property = fc.property(fc.array(fc.tuple(noise, record)), fc.array(fc.nat(20)), (items, sizes) => {
    const seen: unknown[] = [];
    const read = jsonlReader((one) => seen.push(one));
    let rest = items.map(([before, one]) => before + jsonLine(one)).join("");
    for (const size of [...sizes, Infinity]) {
      read(rest.slice(0, size));
      rest = rest.slice(size);
    }
    expect(seen).toEqual(items.map(([, one]) => one));
  });
  await fc.assert(property, { seed: 11, numRuns: runs(1000, 50_000) });
});
