import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { median } from "simple-statistics";

const COMMAND = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const PEAK_MEMORY = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

/**
 * Runs the jobs in turn, several times over, so that a slow spell on the machine falls on them all alike.
 * @param {number} rounds
 * @param {(() => unknown)[]} jobs
 * @returns {Promise<number[]>} Each job's median time, in seconds.
 */
export async function timeInTurns(rounds, jobs) {
  const times = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, job] of jobs.entries()) {
      const started = performance.now();
      await job();
      times[i].push((performance.now() - started) / 1000);
    }
  }
  return times.map(median);
}

/**
 * A whole command in a process of its own.
 * @param {string} verb
 * @param {object} scenario
 * @param {string[]} options
 * @returns {{output: string, megabytes: number}}
 */
export function wholeCommand(verb, scenario, ...options) {
  return commandIn({ "bench.json": JSON.stringify(scenario) }, verb, "bench.json", ...options);
}

/**
 * The same, in a folder that holds these files.
 * @param {Record<string, string>} files
 * @param {string[]} words
 * @returns {{output: string, megabytes: number}}
 */
export function commandIn(files, ...words) {
  const cwd = mkdtempSync(join(tmpdir(), "disembark-bench-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const line = ["--import", PEAK_MEMORY, COMMAND, ...words];
  const { status, stdout, stderr } = spawnSync(process.execPath, line, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
  rmSync(cwd, { recursive: true });
  if (status !== 0) throw new Error(stderr);
  return { output: stdout, megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024 };
}

/**
 * @param {object} scenario
 * @param {string[]} options
 * @returns {{output: string, megabytes: number}}
 */
export function runCommand(scenario, ...options) {
  return wholeCommand("run", scenario, ...options);
}

/**
 * @param {string} what
 * @param {string} figure
 * @param {string} [comparison]
 */
export function print(what, figure, comparison = "") {
  console.log(`  ${what.padEnd(44)}${figure.padStart(14)}   ${comparison}`.trimEnd());
}
