import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

// The mode "export" builds one script and one style sheet, which an exported file holds whole.
export default defineConfig(({ mode }) => ({
  plugins: [react()],
  build: {
    outDir: mode === "export" ? "../../dist/export" : "../../dist/web",
    emptyOutDir: true,
    target: "esnext",
    cssTarget: ["chrome123", "firefox128", "safari17.5"],
    cssCodeSplit: false,
    assetsInlineLimit: Infinity,
    modulePreload: false,
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      output: {
        entryFileNames: "app.js",
        chunkFileNames: "[name].js",
        assetFileNames: "app[extname]",
        codeSplitting: mode !== "export",
      },
    },
  },
}));
