// Lets `npm start` and `npm test` be the first command on a fresh clone: installs what is missing, then builds.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/**
 * @param {string} path
 * @returns {number}
 */
function modified(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/**
 * @param {string} command
 * @returns {void}
 */
function run(command) {
  try {
    execSync(command, { stdio: ["inherit", process.stderr, "inherit"] });
  } catch {
    console.error(`Set-up stopped, because "${command}" failed.`);
    process.exit(1);
  }
}

const installed = modified("node_modules/.package-lock.json");
if (installed < modified("package-lock.json") || modified("node_modules/typescript") === 0) {
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error");
}
run("npm run --silent build");
