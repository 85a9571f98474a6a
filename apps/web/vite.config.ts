import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

// One script and one style sheet, with the fonts inside, so that an export can hold the whole page.
export default defineConfig({
  plugins: [react()],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    target: "esnext",
    cssTarget: ["chrome123", "firefox128", "safari17.5"],
    assetsInlineLimit: Infinity,
    modulePreload: false,
    license: { fileName: "LICENSES.md" },
    rolldownOptions: { output: { entryFileNames: "app.js", assetFileNames: "app[extname]" } },
  },
});
