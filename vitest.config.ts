import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/src/**/*.test.ts", ...(process.env.TOOLSCOPE_LONG ? ["e2e/long/*.test.ts"] : [])],
    exclude: process.env.TOOLSCOPE_LONG ? [] : ["**/*.long.test.ts"],
    // Most tests wait for a real Pi, which takes a processor.
    maxWorkers: availableParallelism(),
    passWithNoTests: Boolean(process.env.TOOLSCOPE_TEST_PI),
    maxConcurrency: 2,
    testTimeout: process.env.TOOLSCOPE_LONG ? 3_600_000 : 240_000,
  },
});
