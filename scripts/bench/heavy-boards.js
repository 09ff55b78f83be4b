// Plays in which most trials are new, and single trials that are hard on the geometry.

const LAYOUT = "bm-purge-vs-assets-01";
const toward = { toward: "Line" };
const runIn = ["nextTurn", { advance: toward }, { charge: "Line" }];
const eager = { chargeAfter: ["advance"] };

const warriors = { name: "Line", datasheet: "Necron Warriors", count: 10 };

/**
 * Places in two ranks.
 * @param {number} count
 * @param {number} y
 */
function ranks(count, y) {
  return Array.from({ length: count }, (_, i) => [14 + 1.4 * ((i >> 1) - count / 4), y + 1.4 * (i % 2)]);
}

/** @param {string} target */
function fire(target) {
  const weapons = [{ name: "Flayer", count: 10, attacks: 2, skill: 4, strength: 4, ap: 1, damage: 1 }];
  return { attack: { target, weapons } };
}

const mobs = [
  { name: "Mob", datasheet: "Boyz", count: 10, leaders: ["Warboss"], ...eager },
  { name: "Snaggas", datasheet: "Beast Snagga Boyz", count: 10, ...eager },
];

export const bothShot = {
  faction: "Orks",
  layout: LAYOUT,
  transport: { datasheet: "Battlewagon", at: [13, 4] },
  passengers: mobs,
  enemies: [{ ...warriors, at: ranks(10, 32) }],
  plays: [{ name: "Run in", steps: ["disembark", { advance: toward }, fire("Mob"), fire("Snaggas"), ...runIn] }],
};

const trucks = ["Left", "Right"];

export const bothWrecked = {
  ...bothShot,
  transport: undefined,
  enemies: [{ ...warriors, at: ranks(10, 40) }],
  transports: trucks.map((name, i) => ({ name, datasheet: "Trukk", at: [9 + 8 * i, 3] })),
  passengers: mobs.map((mob, i) => ({ ...mob, in: trucks[i] })),
  plays: [
    {
      name: "Run in",
      steps: [
        ...trucks.map((unit) => ({ advance: { unit, ...toward } })),
        ...trucks.map((transport) => ({ destroyed: { transport } })),
        ...runIn,
      ],
    },
  ],
};

export const wreckSweep = {
  faction: "Orks",
  transport: { datasheet: "Battlewagon", at: [30, 12] },
  passengers: mobs,
  enemies: [{ ...warriors, line: { gap: 14 } }],
  sweep: { "enemies.Line.line.gap": { from: 11, to: 23 } },
  plays: [{ name: "Run in", steps: ["destroyed", ...runIn] }],
};

/**
 * Two mobs get out, Advance, are shot at and charge next turn, with `scale` times the models and the shots.
 * @param {number} scale
 */
export function horde(scale) {
  const names = ["Mob", "Horde"];
  const shots = (target) => ({ attack: { target, weapons: [{ ...fire().attack.weapons[0], count: 5 * scale }] } });
  return {
    transport: { name: "Hauler", hull: "300x220mm", at: [14, 10], capacity: 250, move: 10 },
    passengers: names.map((name) => ({
      name,
      toughness: 4,
      save: 5,
      models: [{ name: "Fighter", count: 6 * scale, base: 25, points: 8 }],
      ...eager,
    })),
    enemies: [{ name: "Line", base: 25, at: ranks(3 * scale, 40) }],
    plays: [{ name: "Run in", steps: ["disembark", { advance: toward }, ...names.map(shots), ...runIn] }],
  };
}

const enemyTurn = [
  { move: { unit: "Line", toward: "Rhino" } },
  { move: { unit: "Guard", toward: "Rhino" } },
  { shoot: { unit: "Ark", target: "Rhino" } },
  { shoot: { unit: "Line" } },
  { charge: { unit: "Guard", target: "Rhino" } },
  "fight",
];

/** The middle of a game: both sides shoot, charge and fight. */
export const position = {
  faction: "Space Marines",
  layout: LAYOUT,
  transport: { name: "Rhino", datasheet: "Rhino", at: [13, 6] },
  passengers: [{ name: "Squad", datasheet: "Assault Intercessor Squad", count: 10, leaders: ["Chaplain"] }],
  enemies: [
    { ...warriors, count: 20, at: [16, 21] },
    { name: "Guard", datasheet: "Lychguard", count: 5, at: [27, 18] },
    { name: "Ark", datasheet: "Doomsday Ark", at: [4, 22] },
  ],
  plays: [
    { name: "Charge", steps: ["disembark", { move: toward }, "shoot", { charge: "Line" }, "fight", { enemyTurn }] },
    { name: "Wait", steps: [{ enemyTurn }] },
  ],
};

const screen = { name: "Line", base: 32, line: { gap: 14, count: 7 } };

/** A gear wheel of 200 corners, in millimetres. */
const gear = Array.from({ length: 200 }, (_, corner) => {
  const [angle, radius] = [(corner * Math.PI) / 100, corner % 2 === 0 ? 52 : 57];
  return [radius * Math.cos(angle), radius * Math.sin(angle)].map((length) => Number(length.toFixed(2)));
});

export const manyCorners = {
  transport: { name: "Gear", outline: gear, at: [30, 12], capacity: 12, move: 10 },
  passengers: [{ name: "Squad", models: [{ name: "Trooper", count: 11, base: 32 }] }],
  enemies: [screen],
  terrain: [
    {
      wall: [
        [27, 21],
        [27, 18],
        [32, 18],
      ],
    },
  ],
  plays: [{ name: "Drive", steps: [{ advance: { unit: "Gear", ...toward } }, "disembark"] }],
};

export const manyOvals = {
  transport: { name: "Hauler", hull: "120x80mm", capacity: 250, move: 10 },
  passengers: [{ name: "Riders", models: [{ name: "Rider", count: 60, base: "60x35mm", wounds: 3 }] }],
  enemies: [screen],
  plays: [{ name: "Destroyed", steps: ["destroyed"] }],
};
