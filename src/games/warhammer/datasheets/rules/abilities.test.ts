import { describe, expect, it } from "vitest";
import { duel, east, expectMeans, gun, them } from "../../testing/duel.ts";
import { twoDiceAtLeast } from "../../testing/odds.ts";
import { read, rowsOf } from "../testing/read.ts";

const row = (count, x = 10) => Array.from({ length: count }, (_, i) => [x, 22 + 2 * i]);
const ours = (faction, unit, count) => ({ faction, passengers: [{ name: "Us", at: row(count), ...unit }] });
const modelsOf = async (faction, unit, count) =>
  (await read({ ...ours(faction, unit, count), enemies: [them(10)], plays: [{ steps: ["charge"] }] })).passengers[0]
    .models;
const tally = (models, key) => models.flatMap((model) => Array(model.count).fill(model[key])).sort();

describe("wargear that a model wears", () => {
  it("changes as many models as the scenario says", async () => {
    const guard = { datasheet: "Wolf Guard Terminators", wargear: { "Storm Shield": 2 } };
    expect(tally(await modelsOf("Space Wolves", guard, 5), "wounds")).toEqual([3, 3, 3, 4, 4]);
    expect(tally(await modelsOf("Space Wolves", { ...guard, wargear: {} }, 5), "wounds")).toEqual([3, 3, 3, 3, 3]);
  });

  it("goes with a weapon, or to the sergeant", async () => {
    const hammers = {
      datasheet: "Terminator Assault Squad",
      wargear: { "Thunder hammer": 3, "Twin lightning claws": 2 },
    };
    for (const { wounds, weapons } of await modelsOf("Space Marines", hammers, 5)) {
      expect(wounds).toBe(/hammer/i.test(JSON.stringify(weapons)) ? 4 : 3);
    }
    const drones = { datasheet: "Breacher Team", wargear: { "Shield Drone": 2 } };
    expect(tally(await modelsOf("Tau", drones, 10), "wounds")).toEqual([...Array(9).fill(1), 3]);
  });

  it("is given up for what replaces it", async () => {
    const bullgryns = (wargear) => modelsOf("Astra Militarum", { datasheet: "Bullgryn Squad", wargear }, 3);
    expect(tally(await bullgryns({}), "wounds")).toEqual([4, 4, 4]);
    const mixed = await bullgryns({ "Brute Shield": 1 });
    expect(tally(mixed, "wounds")).toEqual([3, 4, 4]);
    for (const { wounds, invulnerable } of mixed) expect(invulnerable).toBe(wounds === 3 ? 4 : undefined);
  });
});

describe("a datasheet's abilities", () => {
  /** One attack that always hits, wounds on 2+, and allows no armour save. */
  const struck = (board, more = {}) =>
    duel(board, {
      attack: {
        target: "Us",
        weapons: [{ attacks: 1, abilities: ["Torrent"], strength: 20, ap: -6, damage: 2, ...more }],
      },
    });

  it("take 1 from the Damage to Deathwing Knights", async () => {
    expectMeans(await struck(ours("Dark Angels", { datasheet: "Deathwing Knights" }, 5)), {
      woundsLost: (5 / 6) * (1 / 2),
    });
  });

  it("may give Deep Strike to a leader's whole unit", async () => {
    const strikes = async (wargear) => {
      const board = ours("Votann", { datasheet: "Einhyr Hearthguard", leaders: [{ datasheet: "Kâhl", wargear }] }, 6);
      return (await read({ ...board, enemies: [them(10)], plays: [{ steps: ["charge"] }] })).passengers[0].deepStrike;
    };
    expect([await strikes({}), await strikes({ "Teleport Crest": 1 })].map(Boolean)).toEqual([false, true]);
  });

  it("need a unit to lead, where they say so", async () => {
    const alone = ours("Thousand Sons", { datasheet: "Exalted Sorcerer" }, 1);
    const { sources } = await read({ ...alone, enemies: [them(10)], plays: [{ steps: ["charge"] }] });
    expect(rowsOf(sources, "Abilities with no bearing").join()).toMatch(/Arcane Shield.*not leading/);
    const rubrics = (leaders) => ours("Thousand Sons", { datasheet: "Rubric Marines", leaders }, 5 + leaders.length);
    expectMeans(await struck(rubrics([]), { damage: 1 }), { woundsLost: (5 / 6) * (4 / 6) });
    expectMeans(await struck(rubrics([{ datasheet: "Exalted Sorcerer" }]), { damage: 1 }), {
      woundsLost: (5 / 6) * (3 / 6),
    });
  });
});

describe("an army rule", () => {
  const armed = (faction, datasheet, gap, more = {}) => ({
    ...ours(faction, { datasheet, count: 1, base: "25.4mm", weapons: [gun({ strength: 4 })], ...more }, 1),
    enemies: [them(gap)],
  });
  const HITS = 4 / 6;

  it("that is chosen does nothing until it is used", async () => {
    const marines = armed("Space Marines", "Intercessor Squad", 9);
    const run = ["advance", "charge"];
    expectMeans(await duel(marines, ...run), { chargeMade: 0 });
    expectMeans(await duel(marines, { use: "Assault Doctrine" }, ...run), { chargeMade: twoDiceAtLeast(9) });
  });

  it("makes a Dark Pact at the risk of D3 mortal wounds", async () => {
    const lord = armed("Chaos Space Marines", "Chaos Lord", 10);
    const pact = await duel(lord, { use: "Dark Pact: Sustained Hits" }, "shoot");
    expectMeans(pact, { woundsDealt: (5 / 6) * (1 / 2), woundsLost: 2 * (1 - twoDiceAtLeast(6)) });
  });

  it("spreads Nurgle's Gift farther each round", async () => {
    const plague = armed("Death Guard", "Plague Marines", 5);
    expectMeans(await duel({ ...plague, round: 1 }, "shoot"), { woundsDealt: HITS * (3 / 6) });
    expectMeans(await duel({ ...plague, round: 2 }, "shoot"), { woundsDealt: HITS * (4 / 6) });
  });

  it("empowers a whole unit with one Pain token", async () => {
    const kabalites = armed("Drukhari", "Kabalite Warriors", 10);
    expectMeans(await duel(kabalites, "shoot"), { woundsDealt: HITS / 2 });
    expectMeans(await duel(kabalites, { use: "Power from Pain" }, "shoot"), { woundsDealt: (HITS / 2) * (7 / 6) });
  });

  it("lets an officer give an Order to a regiment", async () => {
    const friends = [{ datasheet: "Cadian Castellan", name: "Officer", at: [east(-4)] }];
    const board = { ...armed("Astra Militarum", "Cadian Shock Troops", 10), friends };
    const order = { use: { rule: "Take Aim!", unit: "Officer", target: "Us" } };
    expectMeans(await duel(board, order, { shoot: { unit: "Us" } }), { woundsDealt: (5 / 6) * (1 / 2) });
  });

  it("guides everyone but the Observer", async () => {
    const board = armed("Tau", "Strike Team", 10);
    const friends = [{ datasheet: "Pathfinder Team", name: "Eyes", count: 1, at: [east(-4)] }];
    const shot = (unit) =>
      duel({ ...board, friends }, { use: { rule: "For the Greater Good", unit } }, { shoot: { unit: "Us" } });
    expectMeans(await shot("Eyes"), { woundsDealt: (5 / 6) * (1 / 2) });
    expectMeans(await shot("Us"), { woundsDealt: HITS / 2 });
  });
});
