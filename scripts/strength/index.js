// How well turns are played, and how good the advice is, on random positions: see docs/advice.md.
import { parseArgs } from "node:util";
import { advise, differenceBetween, nodePool, readScenario, runScenario } from "../../dist/index.js";
import { Chooser, positionOf, randomTurn } from "./positions.js";

const { values: flags, positionals: parts } = parseArgs({
  allowPositionals: true,
  options: {
    from: { type: "string", default: "0" },
    positions: { type: "string", default: "10" },
    turns: { type: "string", default: "1" },
    workers: { type: "string" },
  },
});
const pool = nodePool(flags.workers && Number(flags.workers));
const TRIALS = 500;
const RANDOM_PLAYS = 200;
/** A unit answers with its own rules only in a played turn, which would count against that turn. */
const NO_ANSWERS = { updates: { rules: { "Astra Militarum": { abilities: { "Warrior Elite": null } } } } };

/**
 * @param {object} position
 * @param {unknown[][]} plays
 * @param {number} trials
 * @param {string} seed
 * @returns {Promise<object[]>}
 */
async function resultsOf(position, plays, trials, seed) {
  const text = JSON.stringify({ ...position, plays: plays.map((steps, i) => ({ name: `Play ${i}`, steps })) });
  return (await runScenario(await readScenario(text, "position.json"), { pool, trials, seed })).plays;
}

/**
 * @param {object} ours
 * @param {object[]} rivals
 * @param {number} sign 1 if a high trade is good for the side that plays, else -1.
 * @returns {{ behind: number, isMiss: boolean, rival: number }} Against the rival that does best.
 */
function against(ours, rivals, sign) {
  const gaps = rivals.map((rival) => differenceBetween(rival, ours, "trade", TRIALS));
  const rival = gaps.reduce((best, gap, i) => (sign * gap.mean > sign * gaps[best].mean ? i : best), 0);
  return { behind: sign * gaps[rival].mean, isMiss: gaps.some(({ low, high }) => (sign > 0 ? low : -high) > 0), rival };
}

/** Each gives how our play stands against its rivals in one position, and a line about it. */
const CHECKS = {
  async turns(position, index) {
    const [first] = position.enemies;
    const isOut = index % 2 === 1;
    const before = isOut ? ["disembark", { move: { toward: first.name } }] : [];
    const simple = [["shoot", "fight"]];
    for (const target of isOut ? ["Ride", "Squad"] : ["Ride"]) {
      const walk = { move: { toward: target } };
      simple.push(
        [walk, "shoot", "fight"],
        [walk, { charge: target }, "fight"],
        [walk, "shoot", { charge: target }, "fight"],
      );
    }
    const plays = ["enemyTurn", ...simple.map((steps) => ({ enemyTurn: steps }))].map((turn) => [...before, turn]);
    const [played, ...rivals] = await resultsOf({ ...position, ...NO_ANSWERS }, plays, TRIALS, "turns");
    const standing = against(played, rivals, -1);
    return {
      ...standing,
      line: `${(-played.metrics.trade.mean).toFixed(1)} against ${JSON.stringify(simple[standing.rival])}`,
    };
  },

  async advice(position, index) {
    const turns = Number(flags.turns);
    const { result, aim } = await advise(JSON.stringify(position), "position.json", { pool, turns });
    const choose = new Chooser(`plays ${index}`);
    let plays = Array.from({ length: RANDOM_PLAYS }, () => [...randomTurn(choose, position), ...aim.laterTurns]);
    // The best random play is found by heats too, and then judged on fresh dice.
    for (const [trials, kept] of [
      [12, 24],
      [80, 3],
    ]) {
      const means = [];
      for (let i = 0; i < plays.length; i += 100) {
        means.push(
          ...(await resultsOf(position, plays.slice(i, i + 100), trials, "heats")).map(
            ({ metrics }) => metrics.trade.mean,
          ),
        );
      }
      plays = [...plays.keys()]
        .sort((a, b) => means[b] - means[a])
        .slice(0, kept)
        .map((i) => plays[i]);
    }
    const [advised, ...rivals] = await resultsOf(position, [result.plays[0].steps, ...plays], TRIALS, "final");
    const standing = against(advised, rivals, 1);
    const shown = result.plays.map(({ name, metrics }) => `\n    ${metrics.trade.mean.toFixed(1)} ${name}`).join("");
    return {
      ...standing,
      line: `${advised.metrics.trade.mean.toFixed(1)} against ${JSON.stringify(plays[standing.rival])}${shown}`,
    };
  },
};

try {
  for (const part of parts.length > 0 ? parts : Object.keys(CHECKS)) {
    const standings = [];
    for (let index = Number(flags.from); standings.length < Number(flags.positions); index++) {
      const standing = await CHECKS[part](await positionOf(index), index);
      standings.push(standing);
      console.log(
        `${part} ${index}: ${standing.isMiss ? "MISS" : "holds"}, ${(-standing.behind).toFixed(1)} ahead. ${standing.line}`,
      );
    }
    const misses = standings.filter(({ isMiss }) => isMiss);
    const worst = Math.max(0, ...misses.map(({ behind }) => behind)).toFixed(1);
    console.log(
      `${part}: holds in ${standings.length - misses.length} of ${standings.length}. The worst miss is ${worst} points.`,
    );
  }
} finally {
  await pool.close();
}
