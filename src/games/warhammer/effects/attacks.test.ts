import { describe, expect, it } from "vitest";
import { blade, cart, duel, east, expectMeans, gun, them, unit, us } from "../testing/duel.ts";
import { replay } from "../testing/playing.ts";

/** The wounds that one attack takes on average. Unchanged, it hits on 3+, wounds on 4+, and does 2. */
async function dealt({ ours = [], theirs = [], weapon = {}, target = {}, gap = 10, step = "shoot" }) {
  const weapons = [gun({ strength: 4, damage: 2, ...weapon })];
  const board = { passengers: [us({ weapons, effects: ours })], enemies: [them(gap, { effects: theirs, ...target })] };
  return (await duel(board, step)).metrics.woundsDealt.mean;
}

const mean = (hit = 4 / 6, wound = 3 / 6, damage = 2, unsaved = 1) => hit * wound * damage * unsaved;

describe("attacks that a unit makes", () => {
  it.each([
    [{ hit: 1 }, mean(5 / 6)],
    [{ hit: 2 }, mean(5 / 6)],
    [{ skill: -1, hit: -1 }, mean(2 / 6)],
    [{ wound: 1 }, mean(4 / 6, 4 / 6)],
    [{ attacks: 2 }, 3 * mean()],
    [{ attacks: -1 }, mean()],
    [{ strength: 4 }, mean(4 / 6, 5 / 6)],
    [{ damage: 1 }, mean(4 / 6, 3 / 6, 3)],
    [{ rerollHits: "ones" }, mean((4 / 6) * (7 / 6))],
    [{ rerollWounds: "failed" }, mean(4 / 6, 3 / 4)],
    [{ abilities: "Sustained Hits 2" }, mean(1)],
    [{ abilities: "Lethal Hits", criticalHit: 5 }, mean(2 / 6) + mean(2 / 6, 1)],
    [{ rerollOneHit: true, rerollOneWound: true }, mean(8 / 9, 3 / 4)],
    [{ rerollOneHit: true, attacks: 1 }, mean(8 / 6 + (5 / 9) * (4 / 6))],
    [{ criticalWound: 2 }, mean(4 / 6, 5 / 6)],
    [{ abilities: "Anti-Infantry 3+" }, mean(4 / 6, 4 / 6)],
    [{ with: "melee", hit: 1 }, mean()],
    [{ with: "notStronger", wound: 1 }, mean(4 / 6, 4 / 6)],
    [{ with: "weaker", wound: 1 }, mean()],
    [{ with: "halfRange", hit: 1 }, mean(5 / 6)],
    [{ with: "psychic", hit: 1 }, mean()],
    [{ weapons: "Gun", hit: 1 }, mean(5 / 6)],
    [{ weapons: "Bow", hit: 1 }, mean()],
  ])("%j", async (made, expected) => {
    expect(await dealt({ ours: { made } })).toBeCloseTo(expected, 9);
  });

  it("may reach farther, or count as at half range", async () => {
    expect(await dealt({ ours: { made: { range: 6 } }, gap: 30 })).toBeCloseTo(mean(), 9);
    const melta = { ours: { made: { halfRange: true } }, weapon: { abilities: ["Melta 2"] }, gap: 20 };
    expect(await dealt(melta)).toBeCloseTo(mean(4 / 6, 3 / 6, 4), 9);
  });

  it("may go at every target", async () => {
    const passengers = [us({ weapons: [gun()], effects: { made: { everyTarget: true } } })];
    const play = await duel({ passengers, enemies: [them(10), unit("Others", [east(10, 10)])] }, "shoot");
    expectMeans(play, { woundsDealt: 2 * mean(4 / 6, 5 / 6, 1) });
  });

  it("re-rolls a Damage roll below the mean", async () => {
    const rerolled = await dealt({ ours: { made: { rerollDamage: true } }, weapon: { damage: "D6" } });
    expect(rerolled).toBeCloseTo(mean(4 / 6, 3 / 6, 4.25), 9);
  });

  it("may ignore what worsens its aim, or being engaged", async () => {
    const theirs = { taken: { hit: -1, cover: true } };
    expect(await dealt({ ours: { made: { ignoreModifiers: true } }, theirs })).toBeCloseTo(mean(), 9);
    const tank = (effects) => us({ weapons: [gun()], keywords: ["Vehicle"], effects });
    const fired = (effects) => duel({ passengers: [tank(effects)], enemies: [them(1)] }, "shoot");
    expectMeans(await fired([]), { woundsDealt: mean(3 / 6, 5 / 6, 1) });
    expectMeans(await fired({ made: { firesInMelee: true } }), { woundsDealt: mean(4 / 6, 5 / 6, 1) });
  });

  it("may hit with Overwatch on less than a 6, and for less", async () => {
    const effects = { made: { overwatchHit: 5 }, discount: "Fire Overwatch" };
    const board = { passengers: [us({ weapons: [gun()], effects })], enemies: [them(10)] };
    const play = await duel(board, { enemyTurn: [{ use: "Fire Overwatch" }] });
    expectMeans(play, { woundsDealt: mean(2 / 6, 5 / 6, 1), commandPoints: 0 });
  });

  it("count a transport's passengers, and reach its Firing Deck", async () => {
    const riders = unit("Riders", undefined, { weapons: [gun()], model: { count: 5 } });
    const fired = (more) =>
      duel({ transport: cart("Cart", [10, 22], more), passengers: [riders], enemies: [them(10)] }, "shoot");
    const crowded = { per: { count: "aboard", every: 2 }, made: { attacks: 1 } };
    expectMeans(await fired({ weapons: [gun()], effects: crowded }), { woundsDealt: 3 * mean(4 / 6, 5 / 6, 1) });
    const deck = { weapons: [gun()], firingDeck: 1, effects: { made: { with: "deck", skill: 1 } } };
    expectMeans(await fired(deck), { woundsDealt: mean(9 / 6, 5 / 6, 1) });
  });
});

describe("attacks that a unit takes", () => {
  const SAVE = { target: { save: 3 }, weapon: { ap: -2 } };
  it.each([
    [{ hit: -1 }, {}, mean(3 / 6)],
    [{ cover: true, hit: -1 }, {}, mean(2 / 6)],
    [{ stealth: true }, {}, mean(3 / 6)],
    [{ cover: false }, { target: { stealth: true } }, mean()],
    [{ seenWithin: 9 }, {}, 0],
    [{ toughness: 1 }, {}, mean(4 / 6, 2 / 6)],
    [{ with: "stronger", wound: -1 }, {}, mean()],
    [{ with: "stronger", wound: -1 }, { weapon: { strength: 5 } }, mean()],
    [{ damage: -1 }, {}, mean(4 / 6, 3 / 6, 1)],
    [{ damage: -1 }, { weapon: { damage: 1 } }, mean(4 / 6, 3 / 6, 1)],
    [{ halveDamage: true, damage: -1 }, { weapon: { damage: 5 } }, mean()],
    [{ ap: -1 }, SAVE, mean(4 / 6, 3 / 6, 2, 3 / 6)],
    [{ save: 1 }, SAVE, mean(4 / 6, 3 / 6, 2, 3 / 6)],
    [{ save: 1, bestSave: 3 }, SAVE, mean(4 / 6, 3 / 6, 2, 4 / 6)],
    [{ rerollOneSave: true }, SAVE, mean(4 / 6, 3 / 6, 2, (4 / 6) ** 2)],
    [{ invulnerable: 3 }, SAVE, mean(4 / 6, 3 / 6, 2, 2 / 6)],
    [{ feelNoPain: 5 }, {}, mean(4 / 6, 3 / 6, 2, 4 / 6)],
    [{ with: "damageOne", feelNoPain: 2 }, {}, mean()],
    [{ feelNoPainMortal: 4 }, { weapon: { abilities: ["Devastating Wounds"] } }, mean(4 / 6, 2.5 / 6)],
  ])("%j with %j", async (taken, more, expected) => {
    expect(await dealt({ theirs: { taken }, ...more })).toBeCloseTo(expected, 9);
  });

  it("are changed in a written attack too, and the replay says by what", async () => {
    const board = { transport: null, passengers: [us({ effects: { name: "Shield", taken: { wound: -1 } } })] };
    const attack = { attack: { target: "Us", weapons: [gun()] } };
    expectMeans(await duel(board, attack), { woundsLost: mean(4 / 6, 4 / 6, 1) });
    expect((await replay({ ...board, steps: [attack] }))[0].log).toContain("Gun: changed by Shield.");
  });
});

describe("a unit that shelters others", () => {
  const fired = (friends) =>
    duel({ passengers: [us({ weapons: [gun()] })], enemies: [them(10), ...friends] }, { shoot: "Them" });

  it("gives cover to those behind it", async () => {
    const wall = (north) =>
      unit("Wall", [east(5, north)], { effects: { to: "friends", behind: true, taken: { cover: true } } });
    expectMeans(await fired([wall(0)]), { woundsDealt: mean(3 / 6, 5 / 6, 1) });
    expectMeans(await fired([wall(1)]), { woundsDealt: mean(4 / 6, 5 / 6, 1) });
  });

  it("may leave an enemy that it is engaged with open to fire", async () => {
    const friends = (effects) => [unit("Bunker", [east(12)], { effects })];
    const board = (effects) => ({
      passengers: [us({ weapons: [gun()] })],
      friends: friends(effects),
      enemies: [them(10)],
    });
    expectMeans(await duel(board([]), "shoot"), { woundsDealt: 0 });
    const open = { to: "enemies", who: "inMelee", taken: { exposed: true } };
    expectMeans(await duel(board(open), "shoot"), { woundsDealt: mean(3 / 6, 5 / 6, 1) });
  });
});

describe("whom an effect touches", () => {
  const HIT = { hit: 1 };
  const squad = (boss) => ({
    ...unit(
      "Us",
      [
        [10, 22],
        [10, 23.5],
      ],
      { weapons: [gun()] },
    ),
    models: [
      { name: "Trooper", base: 25 },
      { name: "Boss", base: 25, character: true, ...boss },
    ],
  });
  const faces = async (board, ...steps) =>
    ((await duel({ enemies: [them(10)], ...board }, ...steps, "shoot")).metrics.woundsDealt.mean * 36) / 5;

  it("is the unit, its bearer alone, or models of a kind", async () => {
    const led = (more) => faces({ passengers: [squad({ effects: { made: HIT, ...more } })] });
    expect(await led({})).toBeCloseTo(10, 9);
    expect(await led({ to: "bearer" })).toBeCloseTo(9, 9);
    expect(await led({ only: "Character" })).toBeCloseTo(9, 9);
  });

  it("ends when the leader dies, and leading ends when his guards do", async () => {
    const snipe = (...abilities) => ({
      attack: { target: "Us", weapons: [gun({ abilities: ["Torrent", ...abilities], strength: 8 })] },
    });
    const board = (more) => ({ passengers: [squad({ points: 50, effects: { made: HIT, ...more } })] });
    expect(await faces(board({}), snipe("Precision"))).toBeCloseTo((5 / 6) * 4 + (1 / 6) * 10, 9);
    expect(await faces(board({ if: "led" }), snipe())).toBeCloseTo((5 / 6) * 4 + (1 / 6) * 10, 9);
    expect(await faces(board({}), snipe())).toBeCloseTo((5 / 6) * 5 + (1 / 6) * 10, 9);
  });

  it("is each friend in an aura, once however many give it", async () => {
    const aura = (who) => ({ name: "Banner", to: "friends", who, made: { skill: 1 } });
    const near = (who, ...places) =>
      faces({
        passengers: [us({ weapons: [gun({ skill: 4 })] })],
        friends: places.map((at, i) => unit(`Flag ${i}`, [at], { effects: aura(who) })),
      });
    expect(await near({ within: 6 }, [3, 22], [10, 18])).toBeCloseTo(4, 9);
    expect(await near({ within: 6 }, [2.9, 22])).toBeCloseTo(3, 9);
    expect(await near({ within: 6, wholly: true }, [3.9, 22])).toBeCloseTo(3, 9);
    expect(await near({ within: 6, wholly: true }, [4, 22])).toBeCloseTo(4, 9);
  });

  it("is those who got out, against a unit that the transport hit", async () => {
    const effects = {
      on: { when: "shot", pick: { side: "enemy", is: "hit" } },
      to: "passengers",
      against: "picked",
      made: { damage: 1 },
    };
    const transport = cart("Cart", [10, 22], { weapons: [gun({ skill: 4 })], effects });
    const board = { transport, passengers: [unit("Us", undefined, { weapons: [gun()] })], enemies: [them(10)] };
    const play = await duel(board, "disembark", { shoot: { unit: "Cart" } }, { shoot: { unit: "Us" } });
    expectMeans(play, { woundsDealt: mean(3 / 6, 5 / 6, 1) + mean(4 / 6, 5 / 6, 1.5) });
  });

  it("is a marked enemy, for the whole army", async () => {
    const effects = {
      name: "Oath",
      use: { army: true, pick: { side: "enemy" } },
      lasts: "turn",
      against: "picked",
      made: HIT,
    };
    const board = {
      passengers: [us({ weapons: [gun()], effects }), unit("More", [[10, 30]], { weapons: [gun()], effects })],
      enemies: [them(10), unit("Others", [east(10, 10)])],
    };
    const marking = (target) => duel(board, { use: { rule: "Oath", target } }, { shoot: "Them" });
    expectMeans(await marking("Them"), { woundsDealt: 2 * mean(5 / 6, 5 / 6, 1) });
    expectMeans(await marking("Others"), { woundsDealt: 2 * mean(4 / 6, 5 / 6, 1) });
    expectMeans(await marking(undefined), { woundsDealt: 2 * mean(5 / 6, 5 / 6, 1) });
  });
});

describe("a fight", () => {
  const KILLS = 5 / 9;
  const duellist = (effects) => ({ weapons: [blade()], model: { wounds: 1 }, effects });

  it("starts with a unit that may fight first", async () => {
    const board = { passengers: [us(duellist())], enemies: [them(1, duellist({ may: "fightFirst" }))] };
    expectMeans(await duel(board, "fight"), { modelsLost: KILLS });
  });

  it("takes in more models after a longer pile-in", async () => {
    const file = (effects) =>
      unit(
        "Us",
        [
          [10, 22],
          [7.2, 22],
          [4.4, 22],
        ],
        { weapons: [blade()], effects },
      );
    const struck = (effects) => duel({ passengers: [file(effects)], enemies: [them(0)] }, "fight");
    expectMeans(await struck(), { woundsDealt: 2 * KILLS });
    expectMeans(await struck({ pileIn: 6 }), { woundsDealt: 3 * KILLS });
  });
});
