import { describe, expect, it } from "vitest";
import { blade, box, cart, duel, east, expectMeans, facesHitting, them, unit, us } from "../testing/duel.ts";
import { reasons, replay } from "../testing/playing.ts";

/** One wound each, and each blow kills with this chance. So whoever strikes second does so only if it lives. */
const KILLS = 5 / 9;
const SECOND = (1 - KILLS) * KILLS;
const duellist = (more = {}) => ({ weapons: [blade()], model: { wounds: 1 }, ...more });
const SURE_CHARGE = { charge: { target: "Them", bonus: 10 } };

/** Who struck, in order. Nobody can die of it. */
async function order(board, ...steps) {
  const told = await replay({ transport: null, ...board, steps });
  return told.flatMap(({ log }) => log.flatMap((line) => /^(.*): fights /.exec(line)?.[1] ?? []));
}

describe("the order of fights", () => {
  const pair = (gap, ours, theirs) => ({ passengers: [us(duellist(ours))], enemies: [them(gap, duellist(theirs))] });

  it("starts with the active player", async () => {
    expectMeans(await duel(pair(1), "fight"), { modelsKilled: KILLS, modelsLost: SECOND });
    expectMeans(await duel(pair(1), { enemyTurn: ["fight"] }), { modelsKilled: SECOND, modelsLost: KILLS });
  });

  it("puts Fights First ahead, and a charger level with it", async () => {
    const quick = { fightsFirst: true };
    expectMeans(await duel(pair(1, {}, quick), "fight"), { modelsKilled: SECOND, modelsLost: KILLS });
    expectMeans(await duel(pair(5, {}, quick), SURE_CHARGE, "fight"), { modelsKilled: KILLS, modelsLost: SECOND });
  });

  it("alternates, and after the last charger lets the other player pick first", async () => {
    const armed = (attacks) => ({ weapons: [blade({ attacks })] });
    const board = (gap) => ({
      passengers: [us(armed(1)), unit("Stuck", [[10, 40]], armed(2))],
      enemies: [them(gap, armed(1)), unit("Others", [[12, 40]], armed(2))],
    });
    expect(await order(board(1), "fight")).toEqual(["Stuck", "Others", "Us", "Them"]);
    const charge = { charge: { ...SURE_CHARGE.charge, unit: "Us" } };
    expect(await order(board(5), charge, "fight")).toEqual(["Us", "Others", "Stuck", "Them"]);
  });

  it("has one Fight phase in a turn, and none unless it is written", async () => {
    const board = { passengers: [us({ weapons: [blade()] })], enemies: [them(1)] };
    const twice = await duel(board, "fight", "fight");
    expect([facesHitting(twice), reasons(twice)]).toEqual([4, ["the Fight phase is over"]]);
    expect(facesHitting(await duel(board, "nextTurn", { enemyTurn: [] }))).toBe(0);
  });
});

describe("who strikes", () => {
  const struck = async (ours, enemies, ...before) =>
    facesHitting(await duel({ passengers: [ours], enemies }, ...before, "fight"));
  const armed = { weapons: [blade()] };

  it("is a unit within 2 inches", async () => {
    expect([await struck(us(armed), [them(2)]), await struck(us(armed), [them(2.01)])]).toEqual([4, 0]);
  });

  it("is each model that a pile-in of 3 inches brings within 2", async () => {
    const file = (last) =>
      unit(
        "Us",
        [
          [10, 22],
          [8, 22],
          [10 - last, 22],
        ],
        armed,
      );
    expect([await struck(file(4.99), [them(0)]), await struck(file(5.01), [them(0)])]).toEqual([12, 8]);
  });

  it("uses one weapon, and its Extra Attacks besides", async () => {
    const weapons = [
      blade(),
      blade({ name: "Knife", skill: 5 }),
      blade({ name: "Tail", skill: 6, abilities: ["Extra Attacks"] }),
    ];
    expect(await struck(us({ weapons }), [them(1)])).toBe(4 + 1);
  });

  it("has Lance only after a charge move, and Cleave for each five models", async () => {
    const lancer = us({ weapons: [blade({ strength: 4, abilities: ["Lance"] })] });
    expectMeans(await duel({ passengers: [lancer], enemies: [them(1)] }, "fight"), { woundsDealt: (4 / 6) * (3 / 6) });
    expectMeans(await duel({ passengers: [lancer], enemies: [them(5)] }, SURE_CHARGE, "fight"), {
      woundsDealt: (4 / 6) * (4 / 6),
    });
    const cleaver = us({ weapons: [blade({ abilities: ["Cleave 2"] })] });
    const mob = (count) =>
      unit(
        "Them",
        Array.from({ length: count }, (_, i) => east(1, 1.1 * i)),
      );
    expect([await struck(cleaver, [mob(4)]), await struck(cleaver, [mob(5)])]).toEqual([4, 12]);
  });

  it("is not hindered by cover, and must fly to reach an aircraft", async () => {
    expect(await struck(us(armed), [them(1, { stealth: true })])).toBe(4);
    const jet = them(1, { keywords: ["Vehicle", "Aircraft", "Fly"] });
    expect([await struck(us(armed), [jet]), await struck(us({ ...armed, keywords: ["Fly"] }), [jet])]).toEqual([0, 4]);
  });

  it("loses first the models that are not engaged", async () => {
    const enemies = [unit("Them", [east(1), east(3.5), east(6)], { model: { wounds: 1 } })];
    const passengers = [us({ weapons: [blade({ attacks: 2 })] })];
    for (let trial = 0; trial < 6; trial++) {
      const [table] = await replay({ transport: null, passengers, enemies, steps: ["fight"] }, trial);
      expect(table.enemies.map(({ at }) => at)).toEqual([east(1), east(3.5), east(6)].slice(0, table.enemies.length));
    }
  });
});

describe("overruns", () => {
  it("take a unit whose foe has died to another within 5 inches", async () => {
    const board = (gap) => ({
      passengers: [unit("First", [east(0, 1)], { weapons: [blade({ skill: 2 })] }), us({ weapons: [blade()] })],
      enemies: [them(0, { model: { wounds: 1 } }), unit("Behind", [[9 - gap, 22]])],
    });
    const dealt = async (gap) => (await duel(board(gap), "fight")).enemies[1].metrics.woundsDealt.mean;
    expect(await dealt(4.99)).toBeCloseTo((25 / 36) * KILLS, 9);
    expect(await dealt(5.01)).toBe(0);
  });

  it("let a second attacker reach a wreck's passengers, who then strike back", async () => {
    const board = {
      passengers: [unit("First", [east(0, 1)], { weapons: [blade({ skill: 2 })] }), us({ weapons: [blade()] })],
      enemies: [cart("Truck", east(0), { wounds: 1 }), unit("Crew", undefined, { in: "Truck", weapons: [blade()] })],
    };
    const { enemies, metrics } = await duel(board, "fight");
    const [byFirst, byUs] = [25 / 36, (11 / 36) * KILLS];
    expect(enemies[1].metrics.woundsDealt.mean).toBeCloseTo((byFirst + byUs) / 3 + byFirst * KILLS, 9);
    expect(metrics.woundsLost.mean).toBeCloseTo(byFirst * KILLS, 9);
  });
});

describe("consolidation", () => {
  const won = (more) =>
    duel(
      {
        passengers: [us({ weapons: [blade()] })],
        ...more,
        enemies: [them(0, { model: { wounds: 1 } }), ...(more.enemies ?? [])],
      },
      "fight",
    );

  it("goes onto an objective within 3 inches", async () => {
    const north = (gap) => ({ objectives: [{ name: "Flag", area: box(5, 22.5 + gap, 15, 35) }] });
    expectMeans(await won(north(2.99)), { objectivesHeld: KILLS });
    expectMeans(await won(north(3.01)), { objectivesHeld: 0 });
  });

  it("engages a harmless enemy within 3 inches, but not one that would strike at once", async () => {
    const behind = (gap, more) => ({ enemies: [unit("Behind", [[9 - gap, 22]], more)] });
    expectMeans(await won(behind(3)), { engaged: 1 });
    expectMeans(await won(behind(3.01)), { engaged: 1 - KILLS });
    expectMeans(await won(behind(3, { weapons: [blade()] })), { engaged: 1 - KILLS, woundsLost: 0 });
  });
});
