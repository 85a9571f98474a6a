import { defineConfig } from "@playwright/test";
import { LAUNCH } from "@toolscope/testkit";

export default defineConfig({
  testMatch: "*.spec.ts",
  ...(process.env.TOOLSCOPE_LONG ? { grep: /@long/ } : { grepInvert: /@long/ }),
  outputDir: "../test-results",
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { viewport: { width: 1440, height: 900 }, launchOptions: LAUNCH, actionTimeout: 30_000 },
});
