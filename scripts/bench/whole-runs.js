import { inlinePool, readScenario, runScenario } from "../../dist/index.js";
import * as boards from "./boards.js";
import * as heavyBoards from "./heavy-boards.js";
import { print, runCommand, timeInTurns } from "./measure.js";

const ROUNDS = 5;
const HEAVY_ROUNDS = 3;
const PLACEMENTS = 10;
const UNCACHED_TRIALS = "5000";

const seconds = (time) => `${time.toFixed(2)} s`;

/**
 * Prints each scenario's time as a multiple of the first's, and its peak memory.
 * @param {Record<string, object>} scenarios
 * @param {number} rounds
 * @param {string[]} options
 * @returns {Promise<void>}
 */
async function compare(scenarios, rounds = ROUNDS, ...options) {
  const peaks = [];
  const jobs = Object.values(scenarios).map((scenario, i) => () => {
    peaks[i] = Math.max(peaks[i] ?? 0, runCommand(scenario, ...options).megabytes);
  });
  const times = await timeInTurns(rounds, jobs);
  for (const [i, name] of Object.keys(scenarios).entries()) {
    const ratio = i > 0 ? `   ${(times[i] / times[0]).toFixed(2)}× the first` : "";
    print(name, seconds(times[i]), `${peaks[i].toFixed(0)} MB${ratio}`);
  }
}

/** @returns {Promise<void>} */
export async function placing() {
  const scenarios = { "Open ground, 18 models": boards.twoUnitsInTheOpen, "Crowded, 18 models": boards.crowdedWreck };
  const jobs = Object.values(scenarios).map((document) => async () => {
    const scenario = await readScenario(JSON.stringify(document), "bench.json");
    await runScenario(scenario, { pool: inlinePool(), trials: PLACEMENTS, caches: false });
  });
  const times = await timeInTurns(ROUNDS, jobs);
  for (const [i, name] of Object.keys(scenarios).entries()) {
    print(
      name,
      `${((1000 * times[i]) / PLACEMENTS).toFixed(1)} ms`,
      i > 0 ? `${(times[i] / times[0]).toFixed(0)}× the first` : "",
    );
  }
}

/** @returns {Promise<void>} */
export function crowds() {
  return compare({
    "Two units, open ground": boards.twoUnitsInTheOpen,
    "Crowded: some stand engaged (11e)": boards.crowdedWreck,
    "Crowded: some have no room (11e-launch)": boards.crowdedWreckAtLaunch,
  });
}

/** @returns {Promise<void>} */
export async function turns() {
  await compare({ "The open wreck": boards.openWreck, "Two turns among walls, under fire": boards.twoTurns });
  const bytes = (...options) => runCommand(boards.twoTurns, "--json", "--trials", UNCACHED_TRIALS, ...options).output;
  const isSame = bytes() === bytes("--no-caches");
  print(`With the caches off, ${UNCACHED_TRIALS} trials`, isSame ? "same bytes" : "DIFFERENT");
  if (!isSame) process.exitCode = 1;
}

/** @returns {Promise<void>} */
export function heavy() {
  const scenarios = {
    "The open wreck": boards.openWreck,
    "Two units Advance and are both shot": heavyBoards.bothShot,
    "Two transports Advance and are wrecked": heavyBoards.bothWrecked,
    "A wreck and a charge, at 13 distances": heavyBoards.wreckSweep,
  };
  return compare(scenarios, HEAVY_ROUNDS);
}

/** @returns {Promise<void>} */
export function scale() {
  return compare({ "12 models": heavyBoards.horde(1), "120 models": heavyBoards.horde(10) }, 1);
}

/** @returns {Promise<void>} */
export function position() {
  return compare({ "The open wreck": boards.openWreck, "Both sides' turns": heavyBoards.position }, HEAVY_ROUNDS);
}

/** @returns {Promise<void>} */
export function shapes() {
  const scenarios = {
    "The open wreck": boards.openWreck,
    "A hull of 200 corners drives and unloads": heavyBoards.manyCorners,
    "60 oval bases leave a wreck": heavyBoards.manyOvals,
  };
  return compare(scenarios, HEAVY_ROUNDS, "--trials", "1", "--json");
}

/** @returns {void} */
export function memory() {
  for (const [name, scenario] of Object.entries({ "Open wreck": boards.openWreck, "Two turns": boards.twoTurns })) {
    const [few, many] = ["100000", "1000000"].map((trials) => runCommand(scenario, "--trials", trials).megabytes);
    print(`${name}, 100,000 trials`, `${few.toFixed(0)} MB`);
    print(`${name}, 1,000,000 trials`, `${many.toFixed(0)} MB`, `${(many / few).toFixed(2)}×`);
  }
}

/** @returns {Promise<void>} */
export function sweeps() {
  return compare({ "20 points": boards.gapSweep(20), "200 points": boards.gapSweep(200) });
}

/** @returns {Promise<void>} */
export async function loads() {
  const scenarios = {
    "40 models in 4 units": boards.fortyModels,
    "250 models in 25 units, 1,000 enemies": boards.largestLoad,
  };
  for (const [name, scenario] of Object.entries(scenarios)) {
    const [time] = await timeInTurns(1, [() => runCommand(scenario)]);
    print(name, seconds(time));
  }
}
