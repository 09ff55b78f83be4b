import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import seedrandom from "seedrandom";
import { nodePool, readScenario, runScenario } from "../../dist/index.js";
import { openWreck } from "./boards.js";
import { print, timeInTurns } from "./measure.js";

const TRIALS = 20_000_000;
const LIBRARY_TRIALS = 20_000;
const LONG_RUN = 60_000_000;

/**
 * Only the open wreck's dice: eleven hazards, the explosion and its D3, and a Feel No Pain for each wound.
 * @param {() => number} random
 * @param {number} trials
 * @returns {number} Mean wounds lost.
 */
function diceLoop(random, trials) {
  const roll = (sides) => Math.floor(random() * sides) + 1;
  let lost = 0;
  for (let trial = 0; trial < trials; trial++) {
    let wounds = 0;
    for (let model = 0; model < 11; model++) wounds += Number(roll(6) <= 2);
    if (roll(6) === 6) wounds += roll(3);
    for (let wound = 0; wound < wounds; wound++) lost += Number(roll(6) < 5);
  }
  return lost / trials;
}

/**
 * @param {number} trials
 * @returns {number} Mean wounds lost.
 */
function diceLibrary(trials) {
  let lost = 0;
  for (let trial = 0; trial < trials; trial++) {
    const wounds = new DiceRoll("11d6<=2").total + (new DiceRoll("1d6").total === 6 ? new DiceRoll("1d3").total : 0);
    if (wounds > 0) lost += new DiceRoll(`${wounds}d6<5`).total;
  }
  return lost / trials;
}

/**
 * @param {number} workers
 * @param {number} trials
 * @returns {Promise<number>} Mean wounds lost.
 */
async function wholeTrials(workers, trials) {
  const pool = nodePool(workers);
  const scenario = await readScenario(JSON.stringify(openWreck), "bench.json");
  const { plays } = await runScenario(scenario, { pool, trials });
  await pool.close();
  return plays[0].metrics.woundsLost.mean;
}

const rate = (trials, seconds) => `${(trials / seconds / 1e6).toPrecision(3)} M/s`;

/** @returns {Promise<void>} */
export async function dice() {
  const means = [];
  const [ours, loop, library] = await timeInTurns(3, [
    async () => means.push(await wholeTrials(1, TRIALS)),
    () => means.push(diceLoop(seedrandom.alea("bench"), TRIALS)),
    () => means.push(diceLibrary(LIBRARY_TRIALS)),
  ]);
  if (Math.max(...means) - Math.min(...means) > 0.06) throw new Error(`They did not roll the same dice: ${means}`);
  const libraryRatio = library / LIBRARY_TRIALS / (ours / TRIALS);
  print("Whole trials, on one worker", rate(TRIALS, ours));
  print("A plain loop, dice only", rate(TRIALS, loop), `we run at ${(loop / ours).toFixed(2)}× its speed`);
  print("rpg-dice-roller, dice only", rate(LIBRARY_TRIALS, library), `we run at ${libraryRatio.toFixed(0)}× its speed`);
}

/** @returns {Promise<void>} */
export async function workers() {
  const [one, two] = await timeInTurns(3, [() => wholeTrials(1, LONG_RUN), () => wholeTrials(2, LONG_RUN)]);
  print("One worker", rate(LONG_RUN, one));
  print("Two workers", rate(LONG_RUN, two), `${(one / two).toFixed(2)}× one worker`);
}
