// Node takes longer to load the command's hundreds of modules than to play a short run. A few files load faster.
import { rmSync } from "node:fs";
import { build } from "vite";

/** As deep in `dist` as `cli` is, so that paths from `import.meta.url` still hold. */
const FOLDER = "command";

/** These find files of their own, or are large and seldom needed. */
const LEFT_OUT = ["piscina", "@resvg/resvg-js", "@alpaca-software/40kdc-data", "vega", "vega-lite"];

rmSync(`dist/${FOLDER}`, { recursive: true, force: true });
await build({
  configFile: false,
  logLevel: "warn",
  ssr: { noExternal: true, external: LEFT_OUT },
  build: {
    ssr: "dist/cli/main.js",
    outDir: "dist",
    emptyOutDir: false,
    target: "node20",
    license: { fileName: `${FOLDER}/licences.md` },
    rolldownOptions: { output: { entryFileNames: "cli/main.js", chunkFileNames: `${FOLDER}/[name].js` } },
  },
});
