// Random positions from the middle of a game, on the tournament layouts, and random plays for them.
import seedrandom from "seedrandom";
import { BadInput, readScenario } from "../../dist/index.js";

const RIDES = [
  ["World Eaters", "Chaos Rhino", "Khorne Berzerkers", 10, "Master of Executions"],
  ["Space Marines", "Land Raider", "Terminator Squad", 5],
  ["Aeldari", "Wave Serpent", "Fire Dragons", 5],
  ["Orks", "Trukk", "Boyz", 10, "Warboss"],
  ["Drukhari", "Raider", "Incubi", 5],
  ["Astra Militarum", "Chimera", "Kasrkin", 10],
  ["Tau Empire", "Devilfish", "Breacher Team", 10],
  ["Space Marines", "Impulsor", "Bladeguard Veteran Squad", 6],
];

const ENEMIES = [
  ["Intercessor Squad", 5],
  ["Eradicator Squad", 3],
  ["Gladiator Lancer"],
  ["Necron Warriors", 10],
  ["Genestealers", 5],
  ["Redemptor Dreadnought"],
  ["Leman Russ Battle Tank"],
  ["Cadian Shock Troops", 10],
  ["Skorpekh Destroyers", 3],
];

const LAYOUTS = ["take-vs-take", "purge-vs-purge", "assets-vs-assets"].flatMap((mission) =>
  ["01", "02", "03"].map((number) => `bm-${mission}-${number}`),
);

/** Seeded choices. */
export class Chooser {
  /** @param {string} seed */
  constructor(seed) {
    this.random = seedrandom.alea(seed);
  }

  /**
   * @template Item
   * @param {readonly Item[]} items
   * @returns {Item}
   */
  one(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  /**
   * @param {number} least
   * @param {number} most
   * @returns {number}
   */
  between(least, most) {
    return Math.round(10 * (least + this.random() * (most - least))) / 10;
  }
}

/**
 * @param {number} index
 * @returns {Promise<object>} A scenario with no plays. Its transport is called Ride, and its passengers Squad.
 */
export async function positionOf(index) {
  const choose = new Chooser(`position ${index}`);
  const [faction, transport, squad, count, leader] = RIDES[index % RIDES.length];
  const kinds = new Set();
  while (kinds.size < 3) kinds.add(choose.one(ENEMIES));
  for (let attempt = 0; ; attempt++) {
    const position = {
      title: `Position ${index}`,
      faction,
      layout: choose.one(LAYOUTS),
      transport: { name: "Ride", datasheet: transport, at: [choose.between(10, 22), choose.between(8, 36)] },
      passengers: [{ name: "Squad", datasheet: squad, count, leaders: leader && [leader] }],
      enemies: [...kinds].map(([datasheet, size], i) => ({
        name: datasheet,
        datasheet,
        count: size,
        at: [choose.between(30 + 5 * i, 40 + 7 * i), choose.between(8, 36)],
      })),
    };
    try {
      await readScenario(JSON.stringify(position), "position.json");
      return position;
    } catch (error) {
      // Something stands on a wall or on something else.
      if (!(error instanceof BadInput) || attempt === 200) throw error;
    }
  }
}

/**
 * @param {Chooser} choose
 * @param {object} position
 * @returns {unknown[]} Your whole turn, at random.
 */
export function randomTurn(choose, { transport, enemies }) {
  const enemy = choose.one(enemies).name;
  const [x, y] = transport.at;
  const go = (unit) => {
    const to = [Math.max(1, x + choose.between(-8, 14)), Math.min(43, Math.max(1, y + choose.between(-13, 13)))];
    return {
      [choose.one(["move", "move", "move", "advance"])]: { unit, ...choose.one([{ to }, { to }, { toward: enemy }]) },
    };
  };
  const out = { disembark: { toward: enemy } };
  const movement = choose.one([
    [go("Ride")],
    [go("Ride"), out],
    ["disembark", go("Squad")],
    ["disembark", go("Squad"), go("Ride")],
  ]);
  return [...movement, "shoot", ...choose.one([[], [{ charge: enemy }]]), "fight"];
}
