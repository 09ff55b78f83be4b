import { describe, expect, it } from "vitest";
import {
  blade,
  box,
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
} from "../testing/duel.ts";
import { twoDiceAtLeast } from "../testing/odds.ts";
import { replay, run } from "../testing/playing.ts";

const armed = (gap, weapons, more = {}) => ({ passengers: [us()], enemies: [them(gap, { weapons, ...more })] });
const reply = (board) => duel(board, "enemyTurn");
const hits = async (board) => facesHitting(await reply(board), "woundsLost");
const riders = (more = {}) => unit("Us", undefined, more);
/** The mean wounds of one attack that hits on 3+. */
const BLOW = (4 / 6) * (5 / 6);

describe("a played turn's moves", () => {
  it("go into range, and no shot is made from beyond it", async () => {
    expect([await hits(armed(30, [gun()])), await hits(armed(30.1, [gun()]))]).toEqual([4, 0]);
  });

  it("go into half range", async () => {
    const rapid = [gunWith("Rapid Fire 1")];
    expect([await hits(armed(18, rapid)), await hits(armed(18.1, rapid))]).toEqual([8, 4]);
  });

  it("keep Heavy, by standing or by creeping, unless the target is then out of range", async () => {
    const heavy = [gunWith("Heavy")];
    expect([await hits(armed(20, heavy)), await hits(armed(26.9, heavy)), await hits(armed(28, heavy))]).toEqual([
      5, 5, 4,
    ]);
  });

  it("Advance only with a weapon that can then fire", async () => {
    expect(await hits(armed(33.5, [gunWith("Assault")]))).toBe(2);
    expect(await hits(armed(33.5, [gun()]))).toBe(0);
  });

  it("go round an area that straight ahead would still hide the target", async () => {
    const board = { ...armed(22, [gun({ range: 36 })]), terrain: [{ area: box(22, 20.5, 24, 23.5) }] };
    expect(await hits(board)).toBe(4);
    expect(facesHitting(await duel(board, { enemyTurn: [{ move: { toward: "Us" } }, "shoot"] }), "woundsLost")).toBe(0);
  });

  it("fall back from a fight that is being lost, or to let a friend shoot, and otherwise stay in it", async () => {
    const locked = (ours, friends = []) => ({
      passengers: [us({ weapons: ours })],
      enemies: [them(1, { weapons: [blade()] }), ...friends],
    });
    expectMeans(await reply(locked([])), { woundsLost: BLOW, engaged: 1 });
    expectMeans(await reply(locked([blade({ attacks: 4 })])), { woundsDealt: 0, engaged: 0 });
    const gunner = unit("Gunner", [east(10, 10)], { weapons: [gun({ attacks: 3 })] });
    expectMeans(await reply(locked([], [gunner])), { woundsLost: 3 * BLOW, engaged: 0 });
  });

  it("take an objective, but not at the price of a shot", async () => {
    const board = (range) => ({
      passengers: [us({ weapons: [gun({ range })] })],
      enemies: [them(23)],
      objectives: [{ name: "Flag", area: box(0, 0, 5, 44) }],
    });
    expectMeans(await duel(board(48), "bestTurn"), { objectivesHeld: 1, woundsDealt: BLOW });
    expectMeans(await duel(board(24), "bestTurn"), { objectivesHeld: 0, woundsDealt: BLOW });
  });

  it("arrive from reserves when that gives a shot", async () => {
    const board = {
      transport: cart("Cart", undefined, { reserves: true, weapons: [gun()] }),
      passengers: [riders()],
      enemies: [them(20)],
    };
    expectMeans(await duel(board, "bestTurn"), { woundsDealt: BLOW });
  });
});

describe("a played turn's passengers", () => {
  const ride = (gap, weapons, hull = {}) => ({
    transport: cart("Cart", [10, 22], hull),
    passengers: [riders({ weapons })],
    enemies: [them(gap)],
  });

  it("get out to charge, before the drive or by a ramp after it", async () => {
    expectMeans(await duel(ride(16, [blade()]), "bestTurn"), { chargeMade: twoDiceAtLeast(7), chargeAvailable: 1 });
    expectMeans(await duel(ride(20, [blade()], { assaultDisembark: true }), "bestTurn"), {
      chargeMade: twoDiceAtLeast(7),
    });
  });

  it("are driven into range, and stay aboard if a Firing Deck does as well", async () => {
    expectMeans(await duel(ride(24, [gun({ range: 12 })]), "bestTurn"), { woundsDealt: BLOW, aboard: 0 });
    expectMeans(await duel(ride(20, [gun()], { firingDeck: 1 }), "bestTurn"), { woundsDealt: BLOW, aboard: 1 });
  });
});

describe("a played turn's attacks", () => {
  it("go at the dearer target, and are shared once it would be dead", async () => {
    const prize = (wounds) => unit("Prize", [east(10, 4)], { model: { wounds, points: 100 } });
    const shooting = (wounds) =>
      duel(
        {
          passengers: [us({ weapons: [gun({ count: 8, abilities: ["Torrent"] })] })],
          enemies: [them(10), prize(wounds)],
        },
        "bestTurn",
      );
    const dealt = ({ enemies }) => enemies.map(({ metrics }) => metrics.woundsDealt.mean > 0);
    expect([dealt(await shooting(10)), dealt(await shooting(1))]).toEqual([
      [false, true],
      [true, true],
    ]);
  });

  it("include a charge only if the fight should be won", async () => {
    const board = (ours) => ({ passengers: [us({ weapons: ours })], enemies: [them(13, { weapons: [blade()] })] });
    expectMeans(await reply(board([])), { woundsLost: twoDiceAtLeast(7) * BLOW });
    expectMeans(await reply(board([blade({ attacks: 5 })])), { woundsLost: 0, woundsDealt: 0 });
  });

  it("wrap a transport where that leaves its passengers no room", async () => {
    const board = (rules) => ({
      rules,
      transport: cart("Cart", [30, 22], { wounds: 1 }),
      passengers: [riders({ model: { count: 3, base: "60mm", wounds: 30, points: 100 } })],
      enemies: [
        {
          name: "Horde",
          base: "25mm",
          ring: { gap: 4, arc: 120, count: 10 },
          toughness: 4,
          save: 7,
          move: 8,
          weapons: [blade()],
        },
      ],
      steps: ["enemyTurn"],
    });
    const wraps = async (rules) =>
      (await Promise.all([0, 1, 2, 3].map((trial) => replay(board(rules), trial))))
        .flat()
        .some(({ log }) => log.some((line) => /wraps Cart/.test(line)));
    expect([await wraps("11e-launch"), await wraps("11e")]).toEqual([true, false]);
    expect((await run(board("11e-launch"), 40)).lossesByCause.noRoom).toBeGreaterThan(0);
  });
});

describe("a played turn's rules", () => {
  const board = (more) => ({ ...armed(13, [blade()]), ...more });
  const once = twoDiceAtLeast(7);

  it("spend Command Points only where the scenario gives some", async () => {
    expectMeans(await reply(board({})), { woundsLost: once * BLOW });
    expectMeans(await reply(board({ enemyCommandPoints: 0 })), { woundsLost: (1 - (1 - once) ** 2) * BLOW });
  });

  it("are answered by Overwatch only if there is a point to pay for it", async () => {
    const watching = (more) => reply(board({ passengers: [us({ weapons: [gun()] })], ...more }));
    expectMeans(await watching({}), { woundsDealt: 0, commandPoints: 0 });
    expectMeans(await watching({ commandPoints: 0 }), { woundsDealt: (1 / 6) * (5 / 6), commandPoints: 1 });
  });

  it("include a Stratagem of the side that is shot at, where it helps", async () => {
    const smoky = (more) =>
      hits({ passengers: [us({ keywords: ["Smoke"] })], enemies: [them(20, { weapons: [gun()] })], ...more });
    expect([
      await smoky({}),
      await smoky({ commandPoints: 1, passengers: [us({ keywords: ["Smoke"], model: { points: 500 } })] }),
    ]).toEqual([4, 3]);
  });
});

it("tells what it chose and why", async () => {
  const [{ log }] = await replay({ transport: null, ...armed(18, [gunWith("Rapid Fire 1")]), steps: ["enemyTurn"] });
  expect(log).toContain(
    "Them: moves toward Us. That should gain 1.1 points this turn, against 0.6 points for staying put.",
  );
});

it("makes the same moves whatever the dice will be", async () => {
  const board = { transport: null, ...armed(16, [gun(), blade()]), steps: ["enemyTurn"] };
  const opening = async (trial) => (await replay(board, trial))[0].log.slice(0, 3).join();
  expect(new Set(await Promise.all([0, 1, 2, 3, 4, 5].map(opening))).size).toBe(1);
});
