// Commands that play the enemy's turn for them, against 3 enemy units and against 30.
import { openWreck } from "./boards.js";
import { print, timeInTurns, wholeCommand } from "./measure.js";

const WRECK_ROUNDS = 5;
const ARMY = ["Necron Warriors", "Immortals", "Deathmarks"];

/**
 * The middle of a game. Past the first three, the enemy's units fill the far part of the table, the nearest first.
 * @param {number} units
 */
export function midGame(units) {
  const reserves = Array.from({ length: units - 3 }, (_, i) => ({
    name: `Rank ${i + 1}`,
    datasheet: ARMY[i % ARMY.length],
    at: [36 + 5 * Math.floor(i / 6), 3.5 + 7.4 * (i % 6)],
  }));
  return {
    layout: "bm-purge-vs-assets-01",
    transport: { name: "Rhino", datasheet: "Rhino", faction: "Space Marines", at: [13, 6] },
    passengers: [
      {
        name: "Squad",
        datasheet: "Assault Intercessor Squad",
        faction: "Space Marines",
        count: 10,
        leaders: ["Chaplain"],
      },
    ],
    enemies: [
      { name: "Line", datasheet: "Immortals", count: 5, at: [16, 23] },
      { name: "Hunters", datasheet: "Lokhust Heavy Destroyers", count: 2, at: [30, 27] },
      { name: "Ark", datasheet: "Doomsday Ark", at: [12, 40.5] },
      ...reserves,
    ],
    plays: [
      {
        name: "Charge",
        steps: ["disembark", { move: { toward: "Line" } }, "shoot", { charge: "Line" }, "fight", "enemyTurn"],
      },
      { name: "Wait", steps: ["enemyTurn"] },
    ],
  };
}

/**
 * Prints a default command's time against the open wreck's whole run, and how it grows with the enemy.
 * @param {string} verb
 * @param {number} fewTrials For the growth, since a default run against 30 units takes minutes.
 * @param {string[]} options
 * @returns {Promise<void>}
 */
export async function againstArmies(verb, fewTrials, ...options) {
  const [wreck] = await timeInTurns(WRECK_ROUNDS, [() => wholeCommand("run", openWreck)]);
  print("A run of the open wreck", `${wreck.toFixed(2)} s`);
  const measure = async (what, units, more, against, name) => {
    let megabytes = 0;
    const job = () => ({ megabytes } = wholeCommand(verb, midGame(units), ...options, ...more));
    const [time] = await timeInTurns(1, [job]);
    print(what, `${time.toFixed(2)} s`, `${megabytes.toFixed(0)} MB   ${(time / against).toFixed(1)}× ${name}`);
    return time;
  };
  const few = ["--trials", String(fewTrials)];
  await measure("3 enemy units", 3, [], wreck, "the wreck");
  const three = await measure(`3 enemy units, ${fewTrials} trials`, 3, few, wreck, "the wreck");
  await measure(`30 enemy units, ${fewTrials} trials`, 30, few, three, "the time for 3");
}
