import { describe, expect, it } from "vitest";
import {
  blade,
  cart,
  duel,
  east,
  expectMeans,
  facesHitting,
  gun,
  gunWith,
  them,
  unit,
  us,
  wallAt,
} from "../testing/duel.ts";
import { reasons } from "../testing/playing.ts";

const VEHICLE = { keywords: ["Vehicle"] };
const SHOOT = { shoot: { unit: "Us", target: "Them" } };

/** The faces that hit; or, if there was no shot, why. */
async function shot(board, ...before) {
  const play = await duel(board, ...before, SHOOT);
  return reasons(play)[0] ?? facesHitting(play);
}

const armed = (weapons, gap = 10, ours = {}, theirs = {}) => ({
  passengers: [us({ weapons, ...ours })],
  enemies: [them(gap, theirs)],
});

describe("range", () => {
  it("reaches exactly its range, and no farther", async () => {
    expect(await shot(armed([gun()], 24))).toBe(4);
    expect(await shot(armed([gun()], 24.01))).toBe("the target is out of range");
  });

  it.each(["Rapid Fire 1", "Melta 1"])("gives %s at exactly half range, and no farther", async (ability) => {
    expect(await shot(armed([gunWith(ability)], 12))).toBe(8);
    expect(await shot(armed([gunWith(ability)], 12.01))).toBe(4);
  });

  it("is measured by each model for itself", async () => {
    const rank = [
      [10, 22],
      [8.5, 22],
      [7, 22],
    ];
    const weapons = [gun({ range: 4.8, abilities: ["Rapid Fire 1"] })];
    expect(await shot({ passengers: [unit("Us", rank, { weapons })], enemies: [them(2.4)] })).toBe(8 + 4);
  });

  it("gives Conversion only beyond 12 inches, and a towering model its aim only within them", async () => {
    const beamer = [gunWith("Conversion", "Sustained Hits 1")];
    expect([await shot(armed(beamer, 12)), await shot(armed(beamer, 12.01))]).toEqual([4 + 1, 4 + 3]);
    const knight = { keywords: ["Vehicle", "Towering"] };
    expect([await shot(armed([gun()], 12, knight)), await shot(armed([gun()], 12.01, knight))]).toEqual([5, 4]);
  });
});

describe("the unit's move", () => {
  const north = (verb, distance) => ({ [verb]: { to: [10, 44], distance } });

  it("leaves only Assault weapons after an Advance, and nothing after a Fall Back", async () => {
    expect(await shot(armed([gun()]), "advance")).toBe("it Advanced, and has no Assault weapon");
    expect(await shot(armed([gun(), gun({ name: "Carbine", skill: 5, abilities: ["Assault"] })]), "advance")).toBe(2);
    expect(await shot(armed([gunWith("Assault", "Pistol")], 1), "fallBack")).toBe("it Fell Back this turn");
  });

  it("keeps Heavy up to a move of 3 inches, but not after getting out", async () => {
    const heavy = armed([gunWith("Heavy")]);
    expect([await shot(heavy), await shot(heavy, north("move", 3)), await shot(heavy, north("move", 3.01))]).toEqual([
      5, 5, 4,
    ]);
    const aboard = {
      ...heavy,
      transport: cart("Cart", [10, 22]),
      passengers: [unit("Us", undefined, { weapons: [gunWith("Heavy")] })],
    };
    expect(await shot(aboard, "disembark")).toBe(4);
  });

  it("takes Heavy from an enemy that is placed more than 3 inches off", async () => {
    const board = { passengers: [us()], enemies: [them(10, { weapons: [gunWith("Heavy")] })] };
    const placed = async (gap) =>
      facesHitting(
        await duel(board, { enemyTurn: [{ place: { unit: "Them", at: [east(gap)] } }, "shoot"] }),
        "woundsLost",
      );
    expect([await placed(7), await placed(6.99)]).toEqual([5, 4]);
  });
});

describe("engaged units", () => {
  const pistol = gun({ name: "Pistol", skill: 2, abilities: ["Pistol"] });
  const brawler = unit("Brawler", [east(10, 2)]);

  it("fire only Close-quarters weapons, and only at those they are engaged with", async () => {
    expect(await shot(armed([gun({ attacks: 3 }), pistol], 2))).toBe(5);
    expect(await shot(armed([gun({ attacks: 3 }), pistol], 2.01))).toBe(12);
    const pinned = { passengers: [us({ weapons: [pistol] })], enemies: [them(10), unit("Near", [[10, 24]])] };
    expect(await shot(pinned)).toMatch(/^it is engaged/);
  });

  it("fire anything if they are vehicles, at -1 but for Close-quarters weapons at their own foes", async () => {
    expect(await shot(armed([gun(), pistol], 1, VEHICLE))).toBe(3 + 5);
    const pinned = {
      passengers: [us({ weapons: [gunWith("Heavy"), pistol], ...VEHICLE })],
      enemies: [them(10), unit("Near", [[10, 24]])],
    };
    expect(await shot(pinned)).toBe(3 + 4);
  });

  it("cannot be shot by others, unless they are monsters or vehicles, and never by Blast", async () => {
    const beside = (weapon, theirs) => ({ ...armed([weapon], 10, {}, theirs), friends: [brawler] });
    expect(await shot(beside(gun()))).toBe("the target is engaged");
    expect(await shot(beside(gun(), VEHICLE))).toBe(3);
    expect(await shot(beside(gunWith("Blast"), VEHICLE))).toBe("the target is engaged");
    expect(await shot(armed([gunWith("Blast")], 1, VEHICLE))).toBe("the target is engaged");
    expect(await shot(armed([pistol], 1, {}, VEHICLE))).toBe(5);
  });
});

describe("weapons", () => {
  it("are a model's pistols or its other guns, unless it is a vehicle", async () => {
    const both = [gun(), gun({ name: "Pistol", skill: 2, abilities: ["Pistol"] })];
    expect([await shot(armed(both)), await shot(armed(both, 10, VEHICLE))]).toEqual([5, 9]);
  });

  it("make a hazard roll for each Hazardous weapon fired, at three wounds for a vehicle", async () => {
    const weapons = [
      gun({ count: 2, abilities: ["Hazardous"] }),
      gun({ name: "Short", range: 3, abilities: ["Hazardous"] }),
    ];
    expectMeans(await duel(armed(weapons), SHOOT), { woundsLost: 2 / 3 });
    expectMeans(await duel(armed(weapons, 10, VEHICLE), SHOOT), { woundsLost: 2 });
    const frail = await duel(armed([gunWith("Hazardous")], 10, { model: { wounds: 1 } }), SHOOT);
    expect(frail.lossesByCause.hazard).toBeCloseTo(1 / 3, 9);
    expect(facesHitting(frail)).toBe(4);
  });

  it("supercharge only when the gain is worth the risk", async () => {
    const plasma = gun({
      profiles: [{ name: "standard" }, { name: "supercharge", damage: 2, abilities: ["Hazardous"] }],
    });
    // One more damage takes 5/9 of a point, and a hazard roll costs a third of one of our wounds.
    expect(await shot(armed([plasma], 10, { model: { points: 16 } }))).toBe(8);
    expect(await shot(armed([plasma], 10, { model: { points: 17 } }))).toBe(4);
  });

  it("fire once a battle with One Shot, and once a turn in any case", async () => {
    const board = armed([gun(), gun({ name: "Missile", skill: 2, abilities: ["One Shot"] })]);
    expect(await shot(board, SHOOT, "nextTurn")).toBe(4 + 5 + 4);
    expect(await shot(board, SHOOT)).toBe("it has already shot this turn");
  });

  it("are at -1 while Damaged, which adds to cover, and Psychic ignores both", async () => {
    const hurt = (woundsLeft, weapon, theirs) =>
      shot(armed([weapon], 10, { damaged: 4, model: { woundsLeft } }, theirs));
    expect([await hurt(5, gun()), await hurt(4, gun())]).toEqual([4, 3]);
    const stealthy = { stealth: true };
    expect([await hurt(4, gun(), stealthy), await hurt(4, gunWith("Psychic"), stealthy)]).toEqual([2, 4]);
  });

  it("split their fire between targets, when one would be overkilled", async () => {
    const frail = { model: { wounds: 1 } };
    const board = {
      passengers: [us({ weapons: [gun({ count: 2, skill: undefined, abilities: ["Torrent"] })] })],
      enemies: [them(10, frail), unit("Others", [east(10, 5)], frail)],
    };
    expectMeans(await duel(board, "shoot"), { modelsKilled: 2 * (5 / 6) });
  });
});

describe("Indirect Fire", () => {
  const behind = (more = {}, theirs = {}, gap = 10) => ({
    ...armed([gun({ skill: 2, abilities: ["Indirect Fire", "Assault"] })], gap, {}, theirs),
    terrain: [wallAt(13)],
    ...more,
  });
  const spotter = (gap) => ({ friends: [unit("Spotter", [east(11 + gap)])] });

  it("hits the unseen on a 6, or on 4+ if the unit stayed still and a friend sees them", async () => {
    expect(await shot(behind())).toBe(1);
    expect(await shot(behind(spotter(5)))).toBe(3);
    expect(await shot(behind(spotter(5)), { move: { to: [9, 22] } })).toBe(1);
    expect(await shot(behind(), "advance")).toBe("it cannot see the target");
  });

  it("needs both the firer and the spotter within 12 inches of a Lone Operative", async () => {
    const lone = { loneOperative: true };
    expect(await shot(behind({}, lone, 12.01))).toBe("it cannot see the target");
    expect([await shot(behind(spotter(12), lone)), await shot(behind(spotter(12.01), lone))]).toEqual([3, 1]);
  });
});

describe("a Firing Deck", () => {
  const crew = (weapons) => unit("Us", undefined, { weapons, model: { count: 3 } });
  const board = (weapons, more = {}) => ({
    transport: cart("Cart", [10, 22], { firingDeck: 2, ...more }),
    passengers: [crew(weapons)],
    enemies: [them(10)],
  });
  const fired = async (...all) => facesHitting(await duel(...all, "shoot"));

  it("adds one weapon each of so many models, but no One Shot weapon", async () => {
    const weapons = [
      gun(),
      gun({ name: "Spare", skill: 5 }),
      gun({ name: "Missile", skill: 2, abilities: ["One Shot"] }),
    ];
    expect(await fired(board(weapons, { weapons: [gun({ skill: 6 })] }))).toBe(2 * 4 + 1);
    expect(reasons(await duel(board(weapons, { firingDeck: 0 }), "shoot"))).toEqual(["it is still aboard"]);
  });

  it("fires them as the transport's own: its move, its damage and its hazards", async () => {
    expect(await fired(board([gun()]), { advance: { unit: "Cart" } })).toBe(0);
    expect(await fired(board([gun()], { damaged: 4, woundsLeft: 4 }))).toBe(2 * 3);
    expectMeans(await duel(board([gunWith("Hazardous")]), "shoot"), { woundsLost: 0, trade: 2 * (5 / 9) - 2 });
  });

  it("uses up the shooting of everyone aboard", async () => {
    const play = await duel(board([gun()]), "shoot", "destroyed", SHOOT);
    expect([facesHitting(play), reasons(play)]).toEqual([8, ["it has already shot this turn"]]);
  });
});

describe("Overwatch", () => {
  const OVERWATCH = { shoot: { unit: "Us", target: "Them", overwatch: true } };
  const watch = async (board, ...before) => {
    const play = await duel(board, { enemyTurn: [...before, OVERWATCH] });
    return reasons(play)[0] ?? facesHitting(play);
  };
  const long = gun({ range: 48, skill: 2, abilities: ["Heavy"] });

  it("hits only on a 6, or with Torrent, within 24 inches", async () => {
    expect(await watch(armed([long], 24))).toBe(1);
    expect(await watch(armed([long], 24.01))).toBe('the target is more than 24" away');
    expect(await watch(armed([gun({ skill: undefined, abilities: ["Torrent"] })]))).toBe(6);
  });

  it("needs an unengaged, unshocked unit that sees its target before the Movement phase is over", async () => {
    expect(await watch(armed([gunWith("Pistol")], 2))).toBe("it is engaged");
    expect(await watch(armed([long], 10, { battleShocked: true }))).toBe("it is battle-shocked");
    expect(await watch(armed([long], 10, { keywords: ["Vehicle", "Titanic"] }))).toBe("it is TITANIC");
    expect(await watch({ ...armed([gunWith("Indirect Fire")]), terrain: [wallAt(13)] })).toBe(
      "it cannot see the target",
    );
    expect(await watch(armed([long], 12), { charge: "Us" })).toBe("the Movement phase is over");
  });

  it("costs a Command Point, once a turn", async () => {
    const twice = await duel(armed([long]), { enemyTurn: [OVERWATCH, OVERWATCH] });
    expect([twice.metrics.commandPoints.mean, reasons(twice)]).toEqual([1, ["it has already been used in this phase"]]);
    const theirs = (enemyCommandPoints) =>
      duel(
        { passengers: [us()], enemies: [them(10, { weapons: [long] })], enemyCommandPoints },
        { shoot: { unit: "Them", target: "Us", overwatch: true } },
      );
    expectMeans(await theirs(1), { woundsLost: 5 / 36, commandPoints: 0 });
    expect(reasons(await theirs(0))).toEqual(["there are not enough Command Points"]);
  });

  it.each([
    ["11e", 1],
    ["10e", 11 / 6],
  ])("re-rolls its hits only before the 11th edition: %s", async (rules, faces) => {
    const attack = { target: "Us", weapons: [gun()], overwatch: true, rerollHits: "failed" };
    expect(facesHitting(await duel({ rules, passengers: [us()] }, { attack }), "woundsLost")).toBeCloseTo(faces, 8);
  });
});

it("makes all of a unit's attacks before a wreck's passengers are out, and the next unit's after", async () => {
  const flamer = (more) => gun({ skill: undefined, abilities: ["Torrent"], ...more });
  const enemies = [cart("Truck", east(10), { wounds: 1 }), unit("Crew", undefined, { in: "Truck" })];
  const together = await duel({ passengers: [us({ weapons: [flamer({ attacks: 2 })] })], enemies }, "shoot");
  expect(together.enemies[1].metrics.woundsDealt.mean).toBeCloseTo((35 / 36) * (1 / 3), 9);
  const apart = await duel(
    { passengers: [us({ weapons: [flamer()] }), unit("Next", [[10, 26]], { weapons: [flamer()] })], enemies },
    "shoot",
  );
  expect(apart.enemies[1].metrics.woundsDealt.mean).toBeCloseTo((5 / 6) * (1 / 3 + 5 / 6) + (5 / 36) * (1 / 3), 9);
});

it("counts a unit as able to shoot by its move, its position and its weapons", async () => {
  const can = async (board, ...steps) => (await duel(board, ...steps)).metrics.canShoot.mean;
  expect(await can(armed([gun()], 40), SHOOT)).toBe(1);
  expect(await can(armed([blade()]), "stay")).toBe(0);
  expect([await can(armed([gun()]), "advance"), await can(armed([gunWith("Assault")]), "advance")]).toEqual([0, 1]);
  expect([await can(armed([gun()], 2), "stay"), await can(armed([gunWith("Pistol")], 2), "stay")]).toEqual([0, 1]);
  expect([await can(armed(undefined, 2), "stay"), await can(armed(undefined, 2.01), "stay")]).toEqual([0, 1]);
  const aboard = (firingDeck) => ({
    transport: cart("Cart", [10, 22], { firingDeck }),
    passengers: [unit("Us", undefined, { weapons: [gun()] })],
  });
  expect([await can(aboard(0), "stay"), await can(aboard(1), "stay")]).toEqual([0, 1]);
});
