import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { contentsOf, disembark, workFolder } from "../../../cli/testing/command.ts";

/** Runs a scenario, and gives what each thread loaded of the package and of the records. Thread 0 is the main one. */
function loadedFor(transport: string): string[] {
  const cwd = workFolder({
    "s.yaml": `faction: Orks\ntransport: ${transport}\npassengers: [{models: [{count: 5, base: 32mm}]}]`,
    "watch.mjs": `import { writeFileSync } from "node:fs";
      import { createRequire, register } from "node:module";
      import { threadId } from "node:worker_threads";
      const { extensions } = createRequire(import.meta.url);
      const readJson = extensions[".json"];
      extensions[".json"] = (module, path) => {
        const [, faction] = /details.(.*)[.]json$/.exec(path) ?? [];
        if (path.endsWith("units.json") || faction) writeFileSync("loaded-" + threadId + "-" + (faction ?? "units"), "");
        readJson(module, path);
      };
      register("./hooks.mjs", import.meta.url, { data: threadId });`,
    "hooks.mjs": `import { writeFileSync } from "node:fs";
      let thread;
      export const initialize = (id) => { thread = id; writeFileSync("watched-" + id, ""); };
      export function resolve(name, context, next) {
        if (name.includes("40kdc-data")) writeFileSync("loaded-" + thread + "-package", "");
        return next(name, context);
      }`,
  });
  const env = { ...process.env, NODE_OPTIONS: `--import ${pathToFileURL(`${cwd}/watch.mjs`)}` };
  expect(disembark(["run", "s.yaml", "--trials", "100", "--workers", "1"], { cwd, env }).status).toBe(0);
  const files = Object.keys(contentsOf(cwd));
  expect(files.filter((name) => name.startsWith("watched-")).length).toBeGreaterThan(1);
  return files.filter((name) => name.startsWith("loaded-")).sort();
}

test("a run reads only the factions that it names, on the main thread, and never loads the package", () => {
  expect(loadedFor("{hull: 150x85mm, capacity: 12}")).toEqual([]);
  expect(loadedFor("{datasheet: Trukk}")).toEqual(["loaded-0-orks", "loaded-0-units"]);
});
