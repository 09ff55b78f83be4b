import { describe, it } from "vitest";
import { blade, box, duel, east, expectMeans, gun, gunWith, them, unit, us, wallAt } from "../testing/duel.ts";
import { twoDiceAtLeast } from "../testing/odds.ts";

/** Unchanged, a gun hits on 3+ and wounds on 2+. */
const PLAIN = (4 / 6) * (5 / 6);
const BETTER = (5 / 6) * (5 / 6);

const shooting = (effects, board = {}, weapon = gun()) =>
  duel(
    { passengers: [us({ weapons: [weapon], effects })], enemies: [them(10)], ...board },
    { shoot: { target: "Them" } },
  );

describe("attacks", () => {
  it.each([
    [{ exceptWeapons: "Gun", hit: 1 }, gun(), PLAIN],
    [{ exceptWeapons: "Bow", hit: 1 }, gun(), BETTER],
    [{ with: "melta", hit: 1 }, gun(), PLAIN],
    [{ with: "melta", hit: 1 }, gun({ range: 12, abilities: ["Melta 2"] }), BETTER],
  ])("may be picked out by weapon: %j", async (made, weapon, woundsDealt) => {
    expectMeans(await shooting({ made }, {}, weapon), { woundsDealt });
  });

  it("may ignore a penalty to one roll, and still suffer the others and cover", async () => {
    const enemies = [them(10, { effects: { taken: { hit: -1, wound: -1, cover: true } } })];
    expectMeans(await shooting({ made: { ignoreHitModifiers: true } }, { enemies }), {
      woundsDealt: (3 / 6) * (4 / 6),
    });
    expectMeans(await shooting({ made: { ignoreWoundModifiers: true } }, { enemies }), {
      woundsDealt: (2 / 6) * (5 / 6),
    });
  });

  it("may be safer to make", async () => {
    const risky = gun({ strength: 14, damage: 5, abilities: ["Hazardous"] });
    expectMeans(await shooting([], {}, risky), { woundsLost: 2 / 6 });
    expectMeans(await shooting({ hazard: 1 }, {}, risky), { woundsLost: 1 / 6 });
  });

  it("may change for the rest of a model's unit, or for models of one name", async () => {
    const squad = (effects) => {
      const models = ["Trooper", "Chief"].map((name) => ({ name, base: "25.4mm", wounds: 1, points: 1 }));
      const armed = [
        { ...models[0], weapons: [gun({ attacks: 2 })] },
        { ...models[1], weapons: [gun()], effects },
      ];
      return {
        passengers: [
          {
            ...unit("Us", [
              [10, 22],
              [10, 23.5],
            ]),
            models: armed,
          },
        ],
      };
    };
    expectMeans(await shooting([], squad({ to: "others", made: { hit: 1 } })), { woundsDealt: 2 * BETTER + PLAIN });
    expectMeans(await shooting([], squad({ only: "Chief", made: { hit: 1 } })), { woundsDealt: 2 * PLAIN + BETTER });
  });
});

describe("a target", () => {
  const against = (fact) => ({ against: fact, made: { hit: 1 } });

  it("is the closest unless a nearer enemy could be shot", async () => {
    const enemies = [them(10), unit("Others", [[5, 22]])];
    expectMeans(await shooting(against("closestTarget"), { enemies }), { woundsDealt: PLAIN });
    expectMeans(await shooting(against("closestTarget"), { enemies, terrain: [wallAt(7)] }), { woundsDealt: BETTER });
  });

  it("may be tougher than its attacker", async () => {
    expectMeans(await shooting(against("tougher")), { woundsDealt: PLAIN });
    const enemies = [them(10, { toughness: 5 })];
    expectMeans(await shooting(against("tougher"), { enemies }), { woundsDealt: (5 / 6) * (4 / 6) });
  });

  it("contests an objective that is level, and not one that is lost", async () => {
    const objectives = [{ name: "Flag", area: box(5, 20, 25, 24) }];
    const board = (oc) => ({ objectives, enemies: [them(10, { model: { oc } })] });
    expectMeans(await shooting(against("contesting"), board(1)), { woundsDealt: BETTER });
    expectMeans(await shooting(against("contesting"), board(0)), { woundsDealt: PLAIN });
  });

  it("is not marked by a rule that marks its own unit", async () => {
    const spot = { name: "Spot", use: { pick: { side: "enemy" } }, lasts: "turn", marks: "Watching" };
    const effects = [spot, { if: { under: "Watching" }, against: { notUnder: "Watching" }, made: { hit: 1 } }];
    const board = { passengers: [us({ weapons: [gunWith()], effects })], enemies: [them(10)] };
    expectMeans(await duel(board, { use: "Spot" }, "shoot"), { woundsDealt: BETTER });
  });
});

describe("tests and mortal wounds", () => {
  const FAILS = 1 - twoDiceAtLeast(7);
  const using = (effect, ...more) => {
    const effects = [{ name: "It", use: true, ...effect }, ...more];
    return duel({ passengers: [us({ leadership: 7, effects })], enemies: [them(10)] }, { use: "It" });
  };

  it("a test may be re-rolled, or taken on three dice", async () => {
    expectMeans(await using({ battleShock: "test" }, { may: "rerollTests" }), { battleShocked: FAILS ** 2 });
    expectMeans(await using({ battleShock: "test" }, { may: "testOnThreeDice" }), { battleShocked: 20 / 216 });
  });

  it("a Leadership test may ward them off, always on two dice", async () => {
    const pact = { mortalWounds: { each: "D3", unlessTest: true } };
    expectMeans(await using(pact, { may: "testOnThreeDice" }), { woundsLost: 2 * FAILS, battleShocked: 0 });
  });

  it("they may be rolled for each wound that a unit has left", async () => {
    expectMeans(await using({ to: "enemies", per: { count: "wounds" }, mortalWounds: { on: 4 } }), { woundsDealt: 5 });
  });

  it("the start of the Fight phase sets a rule off before anyone strikes", async () => {
    const effects = [
      { on: "fightPhase", to: "enemies", who: "inMelee", battleShock: "test" },
      { against: "battleShocked", made: { hit: 1 } },
    ];
    const board = {
      passengers: [us({ weapons: [blade()], effects })],
      enemies: [unit("Them", [east(1)], { leadership: 7 })],
    };
    expectMeans(await duel(board, "fight"), { woundsDealt: FAILS * BETTER + (1 - FAILS) * PLAIN });
  });
});
