import { afterEach, describe, expect, it, vi } from "vitest";
import { polygonShape, wallShape } from "../../core/geometry/polygon.ts";
import { disc } from "../../core/geometry/shape.ts";
import { castRays } from "../../core/geometry/testing/ray-caster.ts";
import { withMemo } from "../../core/memo.ts";
import { Turn, Unit } from "./state/unit.ts";
import { randomBattle, randomTurn } from "./testing/battles.ts";
import { chooser, seeds, TABLE } from "./testing/boards.ts";
import { blade, box, gun, them, us } from "./testing/duel.ts";
import { branch, exactly, run, simulatorOf } from "./testing/playing.ts";
import { bodiesIn } from "./testing/referee.ts";
import { gap, isCoherent, isOnTable, terrainBody } from "./testing/ruler.ts";

const SLACK = 0.003;

const bodiesOf = ({ setup }, table) => [
  ...bodiesIn([...setup.passengers, ...setup.transports], [...table.models, ...table.transports]),
  ...bodiesIn(setup.enemies, table.enemies),
];
const sideOf = (name) => name.split(" ")[0];
const ofUnit = (bodies, name) => bodies.filter(({ unit }) => unit === name);
const gapTo = (body, others) => Math.min(...others.map((other) => gap(body, other)));
const shapeOf = ({ points, radius }) => (radius > 0 ? [disc(...points[0], radius)] : polygonShape(points));

/** By thin rays, so that it errs toward seeing. */
function maySee({ setup }, eye, body) {
  const isIn = (piece) => [eye, body].some((each) => gap(each, terrainBody(piece)) < SLACK);
  const blockers = setup.terrain
    .filter((piece) => piece.kind !== "area" || !isIn(piece))
    .flatMap((piece) =>
      piece.kind === "wall" ? wallShape(piece.points, piece.thickness) : polygonShape(piece.corners),
    );
  return [0.3, 0.03].some((pitch) => castRays(shapeOf(eye), shapeOf(body), blockers, { width: 0.01, pitch }).isVisible);
}

/** Each unit's attacks at each target, as a step's log tells them. */
function volleysIn(log) {
  const volleys = [];
  for (const line of log) {
    const [, attacker, target] = /^(.*): (?:shoots|fights) (.*)\.$/.exec(line) ?? [];
    if (attacker) volleys.push({ attacker, target, attacks: 0 });
    else if (volleys.length > 0) volleys.at(-1).attacks += Number(/: (\d+) to roll/.exec(line)?.[1] ?? 0);
  }
  return volleys;
}

function standingFaults(play, bodies) {
  const solid = play.setup.terrain.filter(({ kind }) => kind !== "area").map(terrainBody);
  const isMisplaced = (body, i) =>
    !isOnTable(body, TABLE, SLACK) || gapTo(body, [...solid, ...bodies.slice(0, i)]) < -SLACK;
  return bodies.filter(isMisplaced).map(({ unit }) => `${unit} stands where it may not`);
}

function shootingFaults(play, before, { attacker, target, attacks }) {
  const targets = ofUnit(before, target);
  const able = ofUnit(before, attacker).filter(
    (eye) =>
      gapTo(eye, targets) < eye.profile.weapons[0].profiles[0].range + SLACK &&
      targets.some((body) => maySee(play, eye, body)),
  );
  return attacks > able.length ? [`${attacker} fired ${attacks} shots, and ${able.length} could`] : [];
}

/** What is wrong with a move of at most `most` that closes on some enemies. Models keep their order. */
function closingFaults(was, is, targets, most) {
  const moved = is.map(({ at }, i) => Math.hypot(at[0] - was[i].at[0], at[1] - was[i].at[1]));
  if (moved.every((inches) => inches === 0)) return [];
  return [
    moved.some((inches) => inches > most + SLACK) && "moved too far",
    is.some((body, i) => moved[i] > 0 && targets.every((target) => gap(body, target) > gap(was[i], target) + SLACK)) &&
      "ended farther off",
    !isCoherent(is, "11e", SLACK) && "ended out of coherency",
    is.every((body) => gapTo(body, targets) > 2 + SLACK) && "ended unengaged",
  ].flatMap((fault) => (fault ? `${is[0].unit} ${fault}` : []));
}

function chargeFaults(before, after, { unit, target }, log) {
  const roll = Number(/making (\d+)/.exec(log.join())?.[1] ?? 0);
  const named = [target].flat();
  const others = after.filter((body) => sideOf(body.unit) !== sideOf(unit) && !named.includes(body.unit));
  const faults = closingFaults(
    ofUnit(before, unit),
    ofUnit(after, unit),
    after.filter((body) => named.includes(body.unit)),
    roll,
  );
  return roll > 0 && ofUnit(after, unit).some((body) => gapTo(body, others) < 2 - SLACK)
    ? [...faults, `${unit} engaged a bystander`]
    : faults;
}

/** For a fight in which nobody died, and so nobody overran. The end of the play leaves the engaged unconsolidated. */
function fightFaults(before, after, log) {
  const units = [...new Set(after.map(({ unit }) => unit))];
  const pileIns = units.flatMap((unit) => {
    const [was, is] = [before, after].map((bodies) => ofUnit(bodies, unit));
    const foes = (bodies) => bodies.filter((body) => sideOf(body.unit) !== sideOf(unit));
    // Yours pile in before the enemy has moved.
    const targets = foes(sideOf(unit) === "Red" ? before : after);
    const hasLeft = is.some((body, i) => gapTo(was[i], foes(before)) < 2 && gapTo(body, foes(after)) > 2 + SLACK);
    return [...closingFaults(was, is, targets, 3), ...(hasLeft ? [`${unit} left an engagement`] : [])];
  });
  const tooFar = volleysIn(log).filter(
    ({ attacker, target, attacks }) =>
      attacks > ofUnit(after, attacker).filter((body) => gapTo(body, ofUnit(after, target)) < 2 + SLACK).length,
  );
  return [...pileIns, ...tooFar.map(({ attacker }) => `${attacker} fought from beyond 2"`)];
}

it("never shoots what a model cannot see or reach, nor charges, piles in or fights illegally", async () => {
  const seen = { shoot: 0, charge: 0, fight: 0 };
  for (const seed of seeds(14)) {
    const choose = chooser("legal", seed);
    const board = { ...randomBattle(choose, { plain: true, most: 7 }), objectives: [] };
    // On even boards nobody dies, so that every model can be followed through the fight.
    const isBloodless = seed % 2 === 0;
    for (const unit of isBloodless ? [board.transport, ...board.passengers, ...board.enemies] : [])
      for (const each of unit.models ?? [unit]) each.wounds = 99;
    const steps = [{ stay: { unit: "Red hull" } }, ...randomTurn(choose, "Red", "Blue")];
    if (choose.one([true, false])) steps[0] = { move: { unit: "Red hull", toward: "Blue foot" } };
    const { simulator, play } = await simulatorOf({ ...board, steps });
    for (let trial = 0; trial < 3; trial++) {
      const told = simulator.tell(trial, false).steps;
      for (let i = 1; i < told.length; i++) {
        const [{ step, log }, before, after] = [told[i], bodiesOf(play, told[i - 1]), bodiesOf(play, told[i])];
        const faults = standingFaults(play, after);
        if (step === "shoot") faults.push(...volleysIn(log).flatMap((volley) => shootingFaults(play, before, volley)));
        if (step === "charge") faults.push(...chargeFaults(before, after, steps[i].charge, log));
        if (step === "fight" && isBloodless) faults.push(...fightFaults(before, after, log));
        expect(faults, `board ${seed}, trial ${trial}, step ${i}`).toEqual([]);
        if (log.some((line) => / to roll|\. Made/.test(line))) seen[step]++;
      }
    }
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});

/** A whole round of both sides, with a branch in it. */
function randomRound(seed) {
  const choose = chooser("round", seed);
  const overwatch = { shoot: { unit: "Red foot", overwatch: true } };
  const theirs = randomTurn(choose, "Blue", "Red");
  theirs.splice(
    theirs.findIndex((step) => step === "fight" || step.shoot || step.charge),
    0,
    overwatch,
  );
  const last = branch("aboard", ["disembark", "shoot"], ["shoot", { charge: "Blue foot" }]);
  return {
    ...randomBattle(choose),
    commandPoints: 1,
    steps: [...randomTurn(choose, "Red", "Blue"), { enemyTurn: theirs }, "nextTurn", last],
  };
}

it.each(seeds(2))("a replay agrees with its run in battle %i", async (seed) => {
  const { simulator } = await simulatorOf(randomRound(seed));
  for (let trial = 0; trial < 10; trial++) {
    const inRun = simulator.tally(trial, trial + 1).values.map((counts) => [...counts.keys()][0]);
    expect(simulator.tell(trial, false).values).toEqual(inRun);
  }
});

/** The board in a mirror, with its lists backward. */
function mirrored(board) {
  const flip = (value) => (typeof value[0] === "number" ? [TABLE.width - value[0], value[1]] : value.map(flip));
  const changes = { at: flip, wall: flip, area: flip, impassable: flip, facing: (degrees) => 180 - degrees };
  return JSON.parse(JSON.stringify(board), (key, value) =>
    ["passengers", "enemies", "terrain"].includes(key) ? value.toReversed() : (changes[key]?.(value) ?? value),
  );
}

it.each(seeds(2))("mirroring battle %i and reordering its lists changes no mean", async (seed) => {
  const steps = ["disembark", { move: { toward: "Blue foot" } }, "shoot", { charge: "Blue foot" }, "fight"];
  const board = { ...randomBattle(chooser("mirror", seed)), steps };
  expect((await run(mirrored(board), 8)).metrics).toEqual((await run(board, 8)).metrics);
});

/** Little enough to count: the squad on foot shoots, charges and fights. */
function skirmish(seed) {
  const board = randomBattle(chooser("skirmish", seed), { most: 3 });
  const [ours, theirs] = [board.passengers[1], board.enemies[2]];
  const steps = (unit, target) => [
    { move: { unit, toward: target } },
    { shoot: { unit } },
    { charge: { unit, target } },
    "fight",
  ];
  const field = { transport: null, terrain: board.terrain };
  return {
    written: { ...field, passengers: [ours], enemies: [theirs], steps: steps(ours.name, theirs.name) },
    swapped: { ...field, passengers: [theirs], enemies: [ours], steps: [{ enemyTurn: steps(ours.name, theirs.name) }] },
  };
}

describe.each(seeds(4))("in skirmish %i", (seed) => {
  const { written, swapped } = skirmish(seed);

  it("wounds dealt and wounds lost balance when the sides are swapped", async () => {
    const [{ metrics: ours }, { metrics: theirs }] = [await exactly(written), await exactly(swapped)];
    const pairs = [
      ["woundsDealt", "woundsLost"],
      ["modelsKilled", "modelsLost"],
      ["pointsKilled", "pointsLost"],
    ];
    for (const [a, b] of [...pairs, ...pairs.map((pair) => pair.toReversed())])
      expect(ours[a].mean, a).toBeCloseTo(theirs[b].mean, 9);
    expect(ours.trade.mean).toBeCloseTo(-theirs.trade.mean, 5);
  });

  it("exact and sampled odds agree", async () => {
    const [exact, sampled] = [await exactly(written), await run(written, 4000)];
    for (const [id, { mean, low, high }] of Object.entries(sampled.metrics))
      expect(Math.abs(mean - exact.metrics[id].mean), id).toBeLessThanOrEqual(1.2 * (high - low) + 1e-9);
  });
});

describe("what is remembered", () => {
  afterEach(() => vi.restoreAllMocks());

  async function checked(document, trials) {
    const { simulator } = await simulatorOf(document);
    return withMemo("check", () => simulator.tally(0, trials));
  }

  it.each(seeds(2))("is what would be worked out again in battle %i", async (seed) => {
    expect((await checked(randomRound(100 + seed), 3)).trials).toBe(3);
  });

  // A key that misses something shows only when all the rest of it comes up again, so these plays share one board.
  it("is what would be worked out again when the same units stand in the same places", async () => {
    const weapons = [
      gun({ abilities: ["Heavy"] }),
      gun({ name: "Carbine", abilities: ["Assault", "One Shot"] }),
      gun({ name: "Pistol", abilities: ["Pistol"] }),
      blade({ strength: 4, abilities: ["Lance"] }),
    ];
    const watch = (unit) => ({ shoot: { unit, overwatch: true } });
    const plays = [
      ["shoot", "nextTurn", "shoot"],
      ["advance", "shoot"],
      [watch("Them"), "shoot"],
      [{ enemyTurn: [watch("Us"), "shoot", "fight"] }, "nextTurn", "shoot"],
      [{ charge: "Them" }, "fight", "nextTurn", "shoot", "fight"],
    ];
    for (const gap of [3, 18]) {
      const board = {
        transport: null,
        passengers: [us({ weapons })],
        enemies: [them(gap, { weapons })],
        terrain: [{ area: box(27, 18, 33, 26) }],
      };
      for (const steps of plays) expect((await checked({ ...board, steps }, 12)).trials).toBe(12);
    }
  });

  const shocking = {
    transport: null,
    passengers: [us({ startingCount: 2, weapons: [gun()] })],
    enemies: [them(7)],
    steps: ["nextTurn", "shoot", "shoot"],
  };

  it("is found out if a state's description misses something", async () => {
    await checked(shocking, 20);
    const describeUnit = Unit.prototype.describe;
    vi.spyOn(Unit.prototype, "describe").mockImplementation(function (into) {
      describeUnit.call(Object.assign(this.copy(), { battleShocked: false }), into);
    });
    await expect(checked(shocking, 20)).rejects.toThrow("misses something");
  });

  it("is found out if a state's copy misses something", async () => {
    const copyTurn = Turn.prototype.copy;
    vi.spyOn(Turn.prototype, "copy").mockImplementation(function () {
      return Object.assign(copyTurn.call(this), { shot: false });
    });
    await expect(checked(shocking, 20)).rejects.toThrow("misses something");
  });
});
