import { describe, expect, it } from "vitest";
import { duel, east, expectMeans, gun, unit, us } from "../testing/duel.ts";
import { woundsOf } from "../testing/odds.ts";
import { afterAttacks, woundsTaken } from "../testing/slow-attacks.ts";

const EITHER = [
  "Anti-Infantry 4+",
  "Devastating Wounds",
  "Hazardous",
  "Lethal Hits",
  "One Shot",
  "Precision",
  "Psychic",
  "Sustained Hits 1",
  "Twin-linked",
];
const RANGED = [
  ...EITHER,
  "Assault",
  "Blast",
  "Conversion",
  "Heavy",
  "Ignores Cover",
  "Indirect Fire",
  "Melta 1",
  "Pistol",
  "Rapid Fire 1",
  "Torrent",
];
const MELEE = [...EITHER, "Cleave 1", "Extra Attacks", "Lance"];

/** So few guards that the leader is often reached, and each group saves on a different roll. */
const MODELS = [
  { name: "Guard", count: 1, wounds: 1, save: 5, points: 10 },
  { name: "Veteran", count: 3, wounds: 1, save: 4, points: 11 },
  { name: "Leader", count: 1, wounds: 3, save: 2, invulnerable: 4, feelNoPain: 5, points: 150, character: true },
];
const TARGET = { toughness: 5, models: MODELS.flatMap((model) => new Array(model.count).fill(model)) };

function enemyAt(gap) {
  const at = TARGET.models.map((_, i) => east(gap + 1.1 * (i % 2), 1.1 * (i >> 1)));
  return { ...unit("Them", at), toughness: 5, stealth: true, base: "25.4mm", models: MODELS };
}

function worthTaken(odds) {
  const worth = (left) =>
    woundsOf(left).reduce(
      (sum, wounds, i) => sum + TARGET.models[i].points * (1 - wounds / TARGET.models[i].wounds),
      0,
    );
  return [...odds].reduce((sum, [left, chance]) => sum + chance * worth(left), 0);
}

/** The attacker's best way with Precision and Lethal Hits. */
function bestOdds(weapon, how) {
  const choices = (ability) => (weapon.abilities.includes(ability) ? [false, true] : [false]);
  const ways = choices("Precision").flatMap((picksOut) =>
    choices("Lethal Hits").map((rollsLethals) => afterAttacks(weapon, TARGET, { ...how, picksOut, rollsLethals })),
  );
  return ways.reduce((best, way) => (worthTaken(way) > worthTaken(best) + 1e-9 ? way : best));
}

describe.each([
  ["shooting", RANGED, 30, 13, { cover: true, halfRange: true, longRange: true, steady: true }, ["shoot"]],
  ["melee", MELEE, "melee", 3, { charged: true }, [{ charge: { target: "Them", bonus: 10 } }, "fight"]],
])("in %s", (_, all, range, gap, how, steps) => {
  it.each(all)("%s agrees with a slow enumeration, alone and with every other ability", async (first) => {
    for (const second of all.slice(all.indexOf(first))) {
      const abilities = [...new Set([first, second])];
      const weapon = gun({ range, attacks: 2, skill: 4, strength: 4, ap: 1, damage: 2, abilities });
      const play = await duel(
        { passengers: [us({ weapons: [weapon], model: { points: 0 } })], enemies: [enemyAt(gap)] },
        ...steps,
      );
      const odds = bestOdds(weapon, how);
      const shares = new Map(play.metrics.woundsDealt.distribution.map(({ value, share }) => [value, share]));
      for (const [wounds, chance] of woundsTaken(odds, TARGET))
        expect(shares.get(wounds) ?? 0, `${abilities}: ${wounds} wounds`).toBeCloseTo(chance, 9);
      expect(play.metrics.trade.mean, `${abilities}`).toBeCloseTo(worthTaken(odds), 5);
    }
  });
});

describe("saves", () => {
  const volley = gun({ skill: undefined, attacks: 2, abilities: ["Torrent"] });
  const led = (guard, leader) => ({
    ...us(),
    at: [
      [10, 22],
      [12, 22],
    ],
    base: "25.4mm",
    models: [
      { name: "Guard", wounds: 1, ...guard },
      { name: "Leader", wounds: 1, character: true, ...leader },
    ],
  });
  const attacked = (rules, ours, ...weapons) =>
    duel({ rules, passengers: [ours] }, { attack: { target: "Us", weapons } });
  const BOTH_WOUND = 25 / 36;

  it("go from the lowest roll up in the 11th edition, so the leader gets the better die", async () => {
    // The leader dies if both dice show 1 or 2. One at a time, the guard's may show up to 4.
    const ours = led({ save: 5 }, { save: 3 });
    expectMeans(await attacked("11e", ours, volley), { characterLost: BOTH_WOUND * (2 / 6) ** 2 });
    expectMeans(await attacked("10e", ours, volley), { characterLost: BOTH_WOUND * (4 / 6) * (2 / 6) });
  });

  it("are rolled as one pool for identical attacks, and pool by pool for others", async () => {
    const [ours, one] = [led({ save: 5 }, { save: 3 }), { ...volley, attacks: 1 }];
    expectMeans(await attacked("11e", ours, one, { ...one, name: "Twin" }), {
      characterLost: BOTH_WOUND * (2 / 6) ** 2,
    });
    expectMeans(await attacked("11e", ours, one, { ...one, name: "Big", damage: 2 }), {
      characterLost: BOTH_WOUND * (4 / 6) * (2 / 6),
    });
  });

  it("fall first on a group with a wounded model, however dear", async () => {
    const ours = led({ points: 5 }, { character: false, wounds: 2, woundsLeft: 1, points: 50 });
    expectMeans(await attacked("11e", ours, { ...volley, attacks: 1 }), { pointsLost: 50 * (5 / 6) });
  });
});

it("fires pools in the order that wastes the least damage", async () => {
  const flamer = (name, damage) => gun({ name, damage, skill: undefined, abilities: ["Torrent"] });
  const enemies = [unit("Them", [east(5), east(7)], { model: { wounds: 2 } })];
  expectMeans(await duel({ passengers: [us({ weapons: [flamer("Small", 1), flamer("Big", 2)] })], enemies }, "shoot"), {
    woundsDealt: 3 * (5 / 6),
  });
});

it("picks out with Precision only a character that the attacker can see", async () => {
  const models = [
    { name: "Guard", wounds: 1, points: 5 },
    { name: "Leader", wounds: 1, points: 80, character: true },
  ];
  const board = {
    passengers: [us({ weapons: [gun({ abilities: ["Precision"] })] })],
    enemies: [{ ...unit("Them", [east(10), east(10, 2.5)]), base: "25.4mm", models }],
  };
  expectMeans(await duel(board, "shoot"), { pointsKilled: 80 * (5 / 9) });
  const terrain = [
    {
      wall: [
        [20, 23.3],
        [20, 30],
      ],
    },
  ];
  expectMeans(await duel({ ...board, terrain }, "shoot"), { pointsKilled: 5 * (5 / 9) });
});
