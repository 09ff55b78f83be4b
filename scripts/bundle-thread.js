// Node takes longer to load a worker's many modules than to play a plain run. One file loads several times faster.
import { build } from "vite";

await build({
  configFile: false,
  logLevel: "warn",
  build: { ssr: "dist/games/thread.js", outDir: "dist/games", emptyOutDir: false, target: "node20" },
});
