import { openWreck } from "./boards.js";
import { commandIn, print, runCommand, timeInTurns } from "./measure.js";

const ROUNDS = 3;
const SMALL_FACTION = "Orks";

/** Each is about 2,000 points: one with dear transports and shared rides, and one with many, that split squads. */
const LISTS = {
  "Space Marines": `Captain in Terminator Armour\nLeading: Terminator Squad\nCaptain\nLeading: Bladeguard Veteran Squad
Lieutenant\nLeading: Hellblaster Squad\n5x Terminator Squad\n6x Bladeguard Veteran Squad\n10x Hellblaster Squad
5x Intercessor Squad\n10x Assault Intercessor Squad\n3x Aggressor Squad\n5x Scout Squad
Land Raider Redeemer\nRepulsor\nImpulsor\nRhino\nPredator Destructor`,
  Drukhari: `Archon\nLeading: Kabalite Warriors\nSuccubus\nLeading: Wyches\nHaemonculus\nLeading: Wracks\nDrazhar\nLeading: Incubi
10x Kabalite Warriors\n10x Kabalite Warriors\n10x Wyches\n10x Wyches\n10x Wracks\n5x Incubi\n5x Incubi\n10x Hand of the Archon
5x Mandrakes\nRaider\nRaider\nRaider\nVenom\nVenom\nVenom\nVenom\nRavager\nRavager\nRavager`,
};

/** A line is read as a unit if it has a count. */
const textOf = (list) => list.replace(/^(?!\d|Leading)/gm, "1x ");

/**
 * Prints each command's time as a multiple of the open wreck's whole run, and its peak memory.
 * @param {number} rounds
 * @param {Record<string, [files: Record<string, string>, ...words: string[]]>} commands
 * @returns {Promise<void>}
 */
async function againstWreck(rounds, commands) {
  const [wreck] = await timeInTurns(5, [() => runCommand(openWreck)]);
  print("The open wreck", `${wreck.toFixed(2)} s`);
  for (const [name, command] of Object.entries(commands)) {
    let megabytes = 0;
    const [time] = await timeInTurns(rounds, [() => ({ megabytes } = commandIn(...command))]);
    print(name, `${time.toFixed(1)} s`, `${megabytes.toFixed(0)} MB   ${(time / wreck).toFixed(0)}× the first`);
  }
}

/** @returns {Promise<void>} */
export function army() {
  const commands = Object.entries(LISTS).map(([name, list]) => [
    name,
    [{ "list.txt": textOf(list) }, "army", "list.txt"],
  ]);
  return againstWreck(ROUNDS, Object.fromEntries(commands));
}

/** @returns {Promise<void>} */
export function atlas() {
  return againstWreck(1, {
    [`${SMALL_FACTION} alone`]: [{}, "atlas", "--faction", SMALL_FACTION],
    "Every faction": [{}, "atlas"],
  });
}
