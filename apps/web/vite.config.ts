import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

// The mode "export" builds one script and one style sheet, which an exported file holds whole.
export default defineConfig(({ mode }) => ({
  plugins: [react()],
  build: {
    outDir: mode === "export" ? "../../dist/export" : "../../dist/web",
    emptyOutDir: true,
    // For the syntax of scripts and styles. `tsconfig.json` keeps the built-ins to the same browsers.
    target: ["chrome123", "firefox128", "safari17.5"],
    cssCodeSplit: false,
    chunkSizeWarningLimit: 700,
    assetsInlineLimit: Infinity,
    modulePreload: false,
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      output:
        mode === "export" ? { entryFileNames: "app.js", assetFileNames: "app[extname]", codeSplitting: false } : {},
    },
  },
}));
