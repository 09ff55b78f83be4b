// Times the app's first odds after a drag, and its first advice, against whole default commands on the same scenario.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { max, median } from "simple-statistics";
import { BROWSER, COMMAND, DESKTOP, fullAnswer, launch, middleOf, NO_BROWSER, serve } from "../browser.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{first: number, full: number, frameBefore: number, frameAfter: number}} Timing */

const RUNS = 3;
const DRAGS = 8;
const PATIENCE_MS = 600_000;
const MOVES = 10;
const FRAME_MS = 16;

const OPENING = readFileSync(new URL("../../src/web/opening.yaml", import.meta.url), "utf8");
const MOB = "  - {name: Mob, base: 32mm, ring: {gap: 3, count: 7, arc: 200, bearing: 180}}\n";
const SCENARIOS = {
  "the opening example": OPENING,
  "the same, half surrounded": OPENING.replace("\nterrain:", `${MOB}\nterrain:`),
};

/**
 * @param {string} verb
 * @param {string} file
 * @param {string} folder
 * @returns {number}
 */
function timeCommand(verb, file, folder) {
  const started = performance.now();
  execFileSync(process.execPath, [COMMAND, verb, file], { cwd: folder, stdio: "ignore" });
  return performance.now() - started;
}

/**
 * Runs in the page. Notes when the scenario last changed, when each answer was painted, and each frame.
 * @returns {void}
 */
function watch() {
  const seen = { frames: [] };
  const odds = document.querySelector(".odds");
  addEventListener("pointermove", (event) => Object.assign(seen, { moved: event.timeStamp }), true);
  new MutationObserver(() => {
    const { state } = odds.dataset;
    requestAnimationFrame(() => Object.assign(seen, { [state]: performance.now() }));
  }).observe(odds, { attributeFilter: ["data-state"] });
  const frame = () => {
    seen.frames.push(performance.now());
    requestAnimationFrame(frame);
  };
  frame();
  globalThis.seen = seen;
}

/**
 * @param {number[]} frames
 * @param {number} from
 * @param {number} to
 * @returns {number}
 */
function longestFrame(frames, from, to) {
  return max(frames.map((at, i) => (i > 0 && at > from && at <= to ? at - frames[i - 1] : 0)));
}

/**
 * Drags the enemy to somewhere that it has not been, so that no worker remembers the board.
 * @param {Page} page
 * @param {number} turn
 * @returns {Promise<Timing>}
 */
async function timeDrag(page, turn) {
  const { x, y } = await middleOf(page, "Intercessors");
  const across = turn % 2 === 0 ? -40 : 37;
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.evaluate(() => globalThis.seen.frames.splice(0));
  for (let move = 1; move <= MOVES; move++) {
    await page.mouse.move(x + (across * move) / MOVES, y + move / 5);
    await sleep(FRAME_MS);
  }
  await page.mouse.up();
  await fullAnswer(page);
  await page.locator("figure[data-state=final]").first().waitFor();
  const { moved, rough, final, frames } = await page.evaluate(() => globalThis.seen);
  return {
    first: rough - moved,
    full: final - moved,
    frameBefore: longestFrame(frames, 0, final),
    frameAfter: longestFrame(frames, final, Infinity),
  };
}

/**
 * @param {Page} page
 * @param {string} folder
 * @param {string} name
 * @param {string} text
 * @returns {Promise<void>}
 */
async function compare(page, folder, name, text) {
  const file = join(folder, "scenario.yaml");
  writeFileSync(file, text);
  const command = median(Array.from({ length: RUNS }, () => timeCommand("run", file, folder)));
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("button", { name: text.includes(MOB) ? "Mob" : "Chaos Rhino", exact: true }).waitFor();
  await fullAnswer(page);
  const timings = [];
  for (let turn = 0; turn < DRAGS; turn++) timings.push(await timeDrag(page, turn));
  const row = (label, key, withRatio) => {
    const [typical, worst] = [median, max].map((of) => of(timings.map((timing) => timing[key])));
    const ratio = withRatio ? `, ${(typical / command).toFixed(2)} of the command` : "";
    console.log(`  ${label.padEnd(38)}${typical.toFixed(0).padStart(5)} ms (worst ${worst.toFixed(0)})${ratio}`);
  };
  console.log(`The app, on ${name} (medians of ${RUNS} runs and ${DRAGS} drags)`);
  console.log(`  ${"A whole default disembark run".padEnd(38)}${command.toFixed(0).padStart(5)} ms`);
  row("First answer after the last move", "first", true);
  row("Full answer", "full", true);
  row("Longest frame up to the full answer", "frameBefore");
  row("Longest frame while charts are drawn", "frameAfter");
}

/**
 * From a page that has only just given its first odds, as a player would.
 * @param {Page} page
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function compareAdvice(page, folder) {
  // The app's advice leaves the scenario's own plays out.
  const file = join(folder, "position.yaml");
  writeFileSync(file, OPENING.slice(0, OPENING.indexOf("\nplays:")));
  const command = timeCommand("advise", file, folder);
  await page.reload();
  await page.locator(".odds .plays > button").first().waitFor();
  await page.evaluate(watch);
  const started = performance.now();
  const timeUntil = (selector) =>
    page
      .locator(selector)
      .waitFor()
      .then(() => performance.now() - started);
  await page.getByRole("button", { name: "Find the best play" }).click();
  const [first, whole] = await Promise.all([".found", ".found[data-state=final]"].map(timeUntil));
  const frames = await page.evaluate(() => globalThis.seen.frames);
  const row = (label, time, more = "") => console.log(`  ${label.padEnd(38)}${time.toFixed(0).padStart(5)} ms${more}`);
  console.log("The app's advice, on the opening example (one run each)");
  row("A whole default disembark advise", command);
  row("First advice", first, `, ${(first / command).toFixed(2)} of the command`);
  row("Final advice", whole, `, ${(whole / command).toFixed(2)} of the command`);
  row("Longest frame meanwhile", longestFrame(frames, 0, Infinity));
}

if (BROWSER) {
  const folder = mkdtempSync(join(tmpdir(), "disembark-"));
  const [server, browser] = await Promise.all([serve(), launch()]);
  try {
    const page = await browser.newPage(DESKTOP);
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(server.url);
    await compareAdvice(page, folder);
    for (const [name, text] of Object.entries(SCENARIOS)) await compare(page, folder, name, text);
  } finally {
    await browser.close();
    server.stop();
    rmSync(folder, { recursive: true });
  }
} else console.log(`The app was not timed: ${NO_BROWSER}`);
