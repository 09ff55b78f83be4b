// Installs the packed package in an empty folder, as a user would, and runs the command, the library and the app.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "./browser.js";

const LIBRARY_USE = `
import { readFileSync } from "node:fs";
import { nodePool, readScenario, runScenario } from "disembark";
const scenario = await readScenario(readFileSync("charge-or-drive.yaml", "utf8"), "charge-or-drive.yaml");
const pool = nodePool(1);
console.log(JSON.stringify(await runScenario(scenario, { pool, trials: 20000 })));
await pool.close();
`;

const folder = mkdtempSync(join(tmpdir(), "disembark-package-"));

/**
 * @param {string} command
 * @param {string} cwd
 * @returns {string}
 */
function run(command, cwd = folder) {
  return execSync(command, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

try {
  run(`npm pack --silent --pack-destination "${folder}"`, process.cwd());
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  run(`npm install --no-audit --no-fund ./${tarball}`);
  run("npx --no disembark init");
  run("npx --no disembark run charge-or-drive.yaml --trials 20000 --workers 2 --format html,png");

  const report = join(folder, "reports", "charge-or-drive");
  const files = readdirSync(report);
  assert(files.includes("index.html") && files.some((name) => name.endsWith(".png")), `The report has only ${files}.`);
  writeFileSync(join(folder, "library.mjs"), LIBRARY_USE);
  assert.deepEqual(JSON.parse(run("node library.mjs")), JSON.parse(readFileSync(join(report, "result.json"), "utf8")));

  assert.match(run("npx --no disembark find Trukk"), /Orks/);

  const server = await serve(join(folder, "node_modules/disembark/dist/cli/main.js"));
  const page = await fetch(server.url)
    .then((response) => response.text())
    .finally(server.stop);
  assert.match(page, /<title>Disembark/);
  console.log("The packed package installs and runs.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
