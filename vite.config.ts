import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  // Relative addresses let any static host serve the app from any folder.
  base: "./",
  logLevel: "warn",
  worker: {
    format: "es",
    // Safari runs a worker's entry a second time if a chunk imports it, so the entry holds no shared code.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "analysis", test: /(analyst|telling)\.ts$/ }] } } },
  },
  build: {
    outDir: "../../dist/app",
    emptyOutDir: true,
    reportCompressedSize: false,
    modulePreload: false,
    license: { fileName: "licences.md" },
    // The datasheets and Vega are large, and load only when they are needed.
    chunkSizeWarningLimit: Infinity,
  },
});
