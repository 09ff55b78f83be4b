// The scenarios that the benchmark plays, as documents.

const rhino = { name: "Rhino", hull: "115x75mm", at: [30, 22], capacity: 250, move: 12, deadlyDemise: "D3" };
const hero = { name: "Hero", character: true, wounds: 4, base: 40, points: 80 };
const wreckOnly = [{ name: "Destroyed", steps: ["destroyed"] }];

/**
 * @param {number} count
 * @param {number} base
 * @param {number} wounds
 */
function troopers(count, base, wounds) {
  return { name: "Trooper", count, base, wounds, points: 18 };
}

export const openWreck = {
  transport: rhino,
  passengers: [{ name: "Squad", feelNoPain: 5, models: [hero, troopers(10, 32, 2)] }],
  plays: wreckOnly,
};

/** The enemy leaves one pocket, which is too small for everyone. */
const wrap = [
  { name: "Inner", base: 25, ring: { gap: 0.3, count: 9, arc: 220, bearing: 270 } },
  { name: "Outer", base: 25, ring: { gap: 4.9, count: 34 } },
];

const twoSquads = [
  { name: "Marines", models: [hero, troopers(7, 32, 2)] },
  { name: "Guard", models: [troopers(10, 25, 1)] },
];

export const twoUnitsInTheOpen = { transport: rhino, passengers: twoSquads, plays: wreckOnly };
export const crowdedWreck = { ...twoUnitsInTheOpen, enemies: wrap };
export const crowdedWreckAtLaunch = { ...crowdedWreck, rules: "11e-launch" };

/** @param {string} target */
function fire(target) {
  const weapons = [{ name: "Rifle", count: 10, attacks: 2, skill: 3, strength: 4, ap: 1, damage: 1 }];
  return { attack: { target, weapons } };
}

const toward = { toward: "Screen" };

export const twoTurns = {
  transport: { ...rhino, at: [12, 22] },
  passengers: [
    { name: "First", toughness: 4, save: 3, models: [hero, troopers(5, 32, 2)] },
    { name: "Second", toughness: 4, save: 3, models: [troopers(6, 32, 2)] },
  ],
  enemies: [{ name: "Screen", base: 32, line: { gap: 26, count: 9 } }],
  terrain: [
    {
      wall: [
        [21, 16],
        [21, 21],
        [25, 21],
      ],
    },
    {
      wall: [
        [27, 28],
        [27, 23],
        [31, 23],
      ],
    },
    {
      wall: [
        [34, 17],
        [34, 22],
      ],
    },
  ],
  plays: [
    {
      name: "Two turns",
      steps: [
        "disembark",
        { advance: toward },
        fire("First"),
        fire("Second"),
        "nextTurn",
        { move: toward },
        { charge: "Screen" },
      ],
    },
  ],
};

/**
 * @param {number} units
 * @param {number} size
 */
function load(units, size) {
  return Array.from({ length: units }, (_, i) => ({ name: `Squad ${i + 1}`, models: [troopers(size, 25, 1)] }));
}

export const fortyModels = {
  transport: { ...rhino, name: "Stormlord", hull: "220x180mm" },
  passengers: load(4, 10),
  enemies: [{ name: "Screen", base: 25, line: { gap: 10, count: 9 } }],
};

/** As many passengers and enemies as the limits allow, round a hull that has no room for them all. */
export const largestLoad = {
  transport: rhino,
  passengers: load(25, 10),
  enemies: Array.from({ length: 25 }, (_, row) => ({
    name: `Rank ${row + 1}`,
    base: 25,
    at: Array.from({ length: 40 }, (_, file) => [row < 13 ? 59 - 1.1 * row : 1.1 * row - 13, 0.55 + 1.1 * file]),
  })),
};

/** @param {number} points */
export function gapSweep(points) {
  return {
    transport: rhino,
    passengers: openWreck.passengers,
    enemies: [{ name: "Screen", base: 32, line: { gap: 10, count: 9 } }],
    plays: [{ name: "Charge", steps: ["disembark", { move: toward }, { charge: "Screen" }] }],
    sweep: { "enemies.Screen.line.gap": Array.from({ length: points }, (_, i) => 10 + (10 * i) / points) },
  };
}
