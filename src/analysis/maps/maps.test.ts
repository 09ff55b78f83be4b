import { describe, expect, it } from "vitest";
import { readScenario } from "../../games/index.ts";
import { inlinePool } from "../../games/inline-pool.ts";
import { runScenario } from "../../runner/run.ts";
import { mapPosition } from "./maps.ts";

const pool = inlinePool();
const mapOf = async (board, show, options = {}) =>
  (await mapPosition(JSON.stringify(board), "board.json", { pool, show: show && [show], ...options })).result;
const run = async (board, steps, options) => {
  const scenario = await readScenario(JSON.stringify({ ...board, plays: [{ steps }] }), "board.json");
  return (await runScenario(scenario, { pool, ...options })).plays[0].metrics;
};

/** Bases are 1" across and the hull 2", so that every gap can be worked out by hand. */
const cart = { name: "Cart", base: "50.8mm", capacity: 10, move: 4, toughness: 5, wounds: 10, save: "3+", points: 100 };
const riders = (count, more = {}) => ({
  name: "Riders",
  toughness: 4,
  save: "4+",
  move: 5,
  models: [{ name: "Rider", count, base: "25.4mm", wounds: 1, points: 10 }],
  ...more,
});
const foe = { name: "Foe", base: "25.4mm", toughness: 4, wounds: 1, save: "4+", points: 50 };
const twoDice = (needed) =>
  [1, 2, 3, 4, 5, 6].reduce((sum, die) => sum + Math.min(6, Math.max(0, 7 + die - needed)), 0) / 36;

describe("the charge map", () => {
  const lane = { table: "36x6", transport: { ...cart, at: [2, 3] }, passengers: [riders(1)] };
  const gapAt = ([x, y]) => Math.hypot(x - 2, y - 3) - 1 - 16 / 25.4;
  /** A move ends more than 2" away, so no charge needs less than 3. */
  const oddsAfter = (inches, at) => twoDice(Math.max(3, Math.ceil(gapAt(at) - inches)));
  const expectOdds = ({ cells }, oddsAt) => {
    const ahead = cells.filter(({ at }) => at[0] > 8);
    expect(ahead.length).toBeGreaterThan(10);
    for (const { at, chance } of ahead) expect(chance, String(at)).toBeCloseTo(oddsAt(at), 9);
  };

  it("gives the odds of 2D6 for the gap that is left after getting out and moving", async () => {
    const { charge } = await mapOf(lane, "charge");
    expectOdds(charge, (at) => oddsAfter(3 + 5, at));
    expect(charge.headline).toContain('better than even up to 14.5" from the hull');
  });

  it("spends a Command Point only if the file gives one", async () => {
    const { charge } = await mapOf({ ...lane, commandPoints: 1 }, "charge");
    expectOdds(charge, (at) => 1 - (1 - oddsAfter(8, at)) ** 2);
  });

  it("Advances if the passengers may charge after it", async () => {
    const { charge } = await mapOf({ ...lane, passengers: [riders(1, { chargeAfter: ["advance"] })] }, "charge");
    expectOdds(charge, (at) => [1, 2, 3, 4, 5, 6].reduce((sum, roll) => sum + oddsAfter(8 + roll, at) / 6, 0));
  });

  it("drives first where a ramp takes them farther", async () => {
    const { charge } = await mapOf(
      { ...lane, transport: { ...lane.transport, move: 9, assaultDisembark: true } },
      "charge",
    );
    expectOdds({ cells: charge.cells.filter(({ at }) => at[0] > 16) }, (at) => oddsAfter(9 + 3, at));
    expect(charge.cells.find(({ at }) => at[0] === 24).way).toBe("Drive and get out");
  });

  it("stops at impassable ground, and gives each enemy the odds that a run does", async () => {
    const block = [
      [18, 0],
      [19, 0],
      [19, 6],
      [18, 6],
    ];
    const board = { ...lane, terrain: [{ impassable: block }], enemies: [{ ...foe, count: 1, at: [16, 2] }] };
    const { charge } = await mapOf(board, "charge");
    const beyond = charge.cells.filter(({ at }) => at[0] > 20);
    expect(new Set(beyond.map(({ chance }) => chance))).toEqual(new Set([0]));
    const { chargeMade } = await run(board, ["disembark", { move: { toward: "Foe" } }, "charge"], {
      exact: true,
      trials: 1,
    });
    expect(charge.enemies).toEqual([{ name: "Foe", chance: chargeMade.mean, way: "Get out and move" }]);
    expect(chargeMade.mean).toBeCloseTo(twoDice(5), 9);
  });
});

describe("the danger map", () => {
  /** It wounds on 2+ with no save, and a wound is a tenth of the cart. */
  const gun = { name: "Gun", range: 14, attacks: 1, strength: 20, ap: -6, damage: 1, abilities: ["Torrent"] };
  const SHOT = (100 / 10) * (5 / 6);
  const field = {
    table: "30x16",
    transport: { ...cart, at: [8, 8] },
    passengers: [riders(2)],
    enemies: [{ ...foe, count: 1, move: 0, at: [23.2, 8], weapons: [gun] }],
  };

  it("costs a shot in range and nothing beyond it, on all the ground that a move reaches", async () => {
    const { danger } = await mapOf(field, "danger", { trials: 400 });
    for (const { at, cost } of danger.cells) {
      expect(Math.hypot(at[0] - 8, at[1] - 8)).toBeLessThanOrEqual(4);
      const isInRange = Math.hypot(at[0] - 23.2, at[1] - 8) - 1.5 <= 14;
      expect(Math.abs(cost.mean - (isInRange ? SHOT : 0)), String(at)).toBeLessThan(isInRange ? 0.7 : 1e-9);
    }
    const areaOf = (some) =>
      some
        .flatMap(({ covers }) => covers)
        .reduce((sum, box) => sum + (box.right - box.left) * (box.top - box.bottom), 0);
    // The whole inches within 4 of a point, and then within 5.
    expect(areaOf(danger.cells)).toBe(49);
    expect(areaOf(danger.advance.filter(({ roll }) => roll === 1))).toBe(81 - 49);
    expect(danger.safest).toMatchObject({ at: [8, 4], cost: { mean: 0 } });
    expect(danger.headline).toBe("Driving Cart to [8, 4] saves 8 points");
  });

  it("shows a ruin's shadow, keeps a hull behind walls, and has cells that a play reproduces", async () => {
    const { base: _, ...boxed } = cart;
    const board = {
      ...field,
      transport: { ...boxed, hull: "60x40mm", at: [11, 8] },
      terrain: [
        {
          area: [
            [17, 8],
            [19, 8],
            [19, 16],
            [17, 16],
          ],
        },
        {
          wall: [
            [8.8, 0],
            [8.8, 16],
          ],
        },
      ],
    };
    const { danger } = await mapOf(board, "danger", { trials: 50, seed: "ruin" });
    expect(Math.min(...danger.cells.map(({ at }) => at[0]))).toBe(10);
    const hidden = danger.cells.filter(({ at }) => at[1] >= 10);
    expect(new Set(hidden.map(({ cost }) => cost.mean))).toEqual(new Set([0]));
    const seen = danger.cells.find(({ at }) => at[1] <= 6 && at[0] >= 10);
    const steps = [{ move: { unit: "Cart", to: seen.at, facing: seen.facing } }, "enemyTurn"];
    const { trade } = await run(board, steps, { trials: 50, seed: "ruin" });
    expect(seen.cost).toEqual({ mean: -trade.mean, low: -trade.high, high: -trade.low });
    expect(seen.cost.mean).toBeGreaterThan(SHOT / 2);
  });

  it("reports progress that only grows, and stops when it is told to", async () => {
    const shares = [];
    await mapOf(field, "danger", { trials: 1, onProgress: ({ done, total }) => shares.push(done / total) });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
    const stop = new AbortController();
    const onProgress = ({ done }) => done > 0 && stop.abort(new Error("Stop"));
    await expect(mapOf(field, "danger", { signal: stop.signal, onProgress })).rejects.toThrow("Stop");
  });

  it.each([
    ["no transport", { passengers: [riders(1, { at: [5, 5] })] }, undefined, "A map is about a transport"],
    ["a sweep", { ...field, sweep: { "transport.move": [4, 5] } }, undefined, 'Take "sweep" out'],
    ["another game", { rules: "little-wars" }, undefined, "Warhammer 40,000 only"],
    ["10e", { ...field, rules: "10e" }, "danger", "No danger map: The enemy's turn is played only under 11e"],
    ["no weapons", { ...field, enemies: [{ ...foe, count: 1, at: [23, 8] }] }, "danger", "No enemy has a weapon"],
    ["reserves", { ...field, transport: { ...cart, reserves: true } }, undefined, "Cart is in reserves"],
    ["an engaged transport", { ...field, transport: { ...cart, at: [21, 8] } }, "danger", "Cart is engaged"],
    ["an empty transport", { ...field, passengers: undefined }, "charge", "Nobody is aboard Cart"],
    ["an enemy that cannot move", field, "wrap", "No enemy can move"],
  ])("refuses %s by name", async (_, board, show, message) => {
    await expect(mapOf(board, show)).rejects.toMatchObject({
      name: "BadInput",
      message: expect.stringContaining(message),
    });
  });
});

describe("the wrap map", () => {
  const siege = (rules, enemy) => ({
    rules,
    transport: { ...cart, at: [20, 20] },
    passengers: [{ ...riders(4), models: [{ name: "Rider", count: 4, base: "32mm", wounds: 1, points: 10 }] }],
    enemies: [{ ...foe, ...enemy }],
  });
  const gapOf = ({ x, y }) => Math.hypot(x - 20, y - 20) - 1.5;
  const expectLegal = ({ units: [{ models, charges }], roll = 0 }, move) => {
    for (const { from, to } of models) {
      expect(Math.hypot(to.x - from[0], to.y - from[1])).toBeLessThan(move + (charges ? roll : 0) + 0.01);
      expect(gapOf(to)).toBeGreaterThan(charges ? -0.01 : 2);
      const gaps = models.flatMap((other) =>
        other.to === to ? [] : Math.hypot(other.to.x - to.x, other.to.y - to.y) - 1,
      );
      expect(Math.min(...gaps)).toBeGreaterThan(-0.01);
      expect(Math.min(...gaps)).toBeLessThan(2.01);
      expect(Math.max(...gaps)).toBeLessThan(9.01);
    }
  };

  it("closes a ring by a Normal move, which at launch kills everyone in a wreck", async () => {
    const { wrap } = await mapOf(siege("11e-launch", { count: 14, move: 20, at: [28, 20] }), "wrap");
    expect(wrap.wraps).toHaveLength(1);
    expect(wrap.wraps[0]).toMatchObject({ chance: 1, wayOut: "none", pointsLost: { mean: 40 } });
    expectLegal(wrap.wraps[0], 20);
    // Each of the four fails its hazard roll on a 1 or 2.
    expect(wrap.unwrapped.pointsLost.mean).toBeCloseTo(40 / 3, 0);
    expect(wrap.unwrapped.wayOut).toBe("free");
  });

  it("only leaves them engaged under today's rules", async () => {
    const { wrap } = await mapOf(siege("11e", { count: 14, move: 20, at: [28, 20] }), "wrap");
    expect(wrap.wraps[0]).toMatchObject({ wayOut: "none", noRoom: 0, pointsLost: wrap.unwrapped.pointsLost });
    expect(wrap.wraps[0].engaged.mean).toBeCloseTo(1 - 3 ** -4, 2);
  });

  it("charges where a move falls short, and says on what roll", async () => {
    const { wrap } = await mapOf(siege("11e", { count: 8, move: 5, at: [30, 20] }), "wrap");
    const [worst] = wrap.wraps;
    expect(worst.wayOut).toBe("combat");
    expect(worst.chance).toBeCloseTo(twoDice(worst.roll), 9);
    for (const each of wrap.wraps) expectLegal(each, 5);
    expect(wrap.wraps.at(-1)).toMatchObject({ chance: 1, wayOut: "free" });
  });

  it("sets a ring that is there already against open ground", async () => {
    const { wrap } = await mapOf(siege("11e-launch", { move: 5, ring: { gap: 2.05, count: 14 } }), "wrap");
    expect(wrap.wraps).toMatchObject([{ units: [], wayOut: "none", pointsLost: { mean: 40 } }]);
    expect(wrap.unwrapped).toMatchObject({ wayOut: "free", noRoom: 0 });
    expect(wrap.sentence).toMatch(/^Cart is wrapped as the enemy stands/);
  });

  it("gives a lone model the roll that its gap needs, and none beyond a charge", async () => {
    const lone = (x) => mapOf(siege("11e", { count: 1, move: 5, at: [x, 20] }), "wrap");
    const { wraps } = (await lone(20 + 1.5 + 5 + 10.5)).wrap;
    expect(wraps).toMatchObject([{ roll: 11, chance: expect.closeTo(3 / 36, 9) }]);
    expect((await lone(20 + 1.5 + 5 + 12.5)).wrap).toMatchObject({
      wraps: [],
      headline: "The enemy cannot wrap Cart next turn",
    });
  });
});
