import fc from "fast-check";
import { expect, it } from "vitest";
import { disc, grown } from "../geometry/shape.ts";
import { canCloseIn, closeIn } from "./close-in.ts";
import { Blockers } from "./corners.ts";
import { tableFor } from "./ground.ts";
import { Reach } from "./reach.ts";
import { between } from "./testing/slow-path.ts";

const RADIUS = 0.6;
const footprint = { kind: "round", diameter: 2 * RADIUS };
const table = { width: 40, depth: 40 };
const COHERENCY = { link: 2, twoNeighboursFrom: Infinity, span: 9 };
const aim = {};

const gap = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by) - 2 * RADIUS;
const gapTo = (at, unit) => Math.min(...unit.map((other) => gap(at, other)));
const block = (x, y, files, count, pitch = 1.3) =>
  Array.from({ length: count }, (_, i) => [x + pitch * Math.floor(i / files), y + pitch * (i % files)]);

function fight(starts, units, roll, rules = {}, coherency = COHERENCY) {
  const targets = units.map((unit) => unit.map(([x, y]) => disc(x, y, RADIUS)));
  const blockers = new Blockers(
    targets.flat().map((part) => grown(part, RADIUS)),
    tableFor([disc(0, 0, RADIUS)], table),
  );
  const movers = starts.map(([x, y]) => {
    return { footprint, unit: 0, facings: [0], worth: 1, aim, reach: new Reach(x, y, roll, [{ blockers, cost: 0 }]) };
  });
  const board = { table, obstacles: targets.flat(), lastResort: [], coherency };
  const closing = { targets, engagement: 2, near: 1, mustEngage: [...units.keys()], ...rules };
  const ends = closeIn(board, movers, closing)?.map(({ x, y }) => [x, y]);
  expect(canCloseIn(board, movers, closing)).toBe(ends !== undefined);
  if (ends) expect(faultsOf(starts, ends, units, movers, closing, coherency)).toEqual([]);
  return ends;
}

function isCoherent(all, { link, span, twoNeighboursFrom }, slack) {
  const linksOf = (a) => all.filter((b) => a !== b && gap(a, b) <= link + slack);
  const group = new Set(all.slice(0, 1));
  for (const a of group) for (const b of linksOf(a)) group.add(b);
  const isHeld = (a) =>
    (all.length < twoNeighboursFrom || linksOf(a).length > 1) && all.every((b) => gap(a, b) <= span + slack);
  return group.size === all.length && all.every(isHeld);
}

/** The rules of the move, checked plainly. A better spot for any one model is looked for on a grid. */
function faultsOf(starts, ends, units, movers, closing, coherency) {
  const { fixed = [], mustEngage, keepEngaged = [], toClosest } = closing;
  const goalsOf = (i) =>
    toClosest ? units.toSorted((a, b) => gapTo(starts[i], a) - gapTo(starts[i], b)).slice(0, 1) : units;
  const faultOf = (all, i, slack) => {
    const at = all[i];
    const moved = at[0] !== starts[i][0] || at[1] !== starts[i][1];
    if (moved && fixed.includes(i)) return "moved";
    if (gapTo(at, [...all.toSpliced(i, 1), ...units.flat()]) < -slack) return "overlaps";
    if (moved && !goalsOf(i).some((unit) => gapTo(at, unit) < gapTo(starts[i], unit) + Math.min(0, slack)))
      return "no closer";
    if (keepEngaged[i]?.some((target) => gapTo(at, units[target]) > 2 + slack)) return "left a fight";
    if (mustEngage.some((target) => all.every((each) => gapTo(each, units[target]) > 2 + slack))) return "not engaged";
    if (!isCoherent(all, coherency, slack)) return "not coherent";
    return movers[i].reach.includes(...at) ? undefined : "too far";
  };
  const couldBeWithin = (i, most) => {
    if (gapTo(ends[i], goalsOf(i).flat()) < most + 0.002) return false;
    for (const [x, y] of goalsOf(i).flat()) {
      for (let out = 0.05; out < most; out += 0.3) {
        for (let angle = 0; angle < 6.28; angle += 0.15) {
          const at = [x + (out + 2 * RADIUS) * Math.cos(angle), y + (out + 2 * RADIUS) * Math.sin(angle)];
          if (gap(at, starts[i]) < movers[i].reach.bound.radius && !faultOf(ends.with(i, at), i, -0.01)) return true;
        }
      }
    }
    return false;
  };
  return ends.flatMap(
    (_, i) => faultOf(ends, i, 0.002) ?? (couldBeWithin(i, 1) || couldBeWithin(i, 2) ? "hangs back" : []),
  );
}

const engaged = (ends, units) => ends.filter((at) => gapTo(at, units.flat()) < 2.001).length;

it("needs exactly the gap less engagement range", () => {
  expect(fight([[10, 20]], [[[18.2, 20]]], 5)).toEqual([[expect.closeTo(15), expect.closeTo(20)]]);
  expect(fight([[10, 20]], [[[18.21, 20]]], 5)).toBeUndefined();
});

it("sends the front rank round, so that those behind get into the fight", () => {
  const foe = [[[20, 20]]];
  expect(engaged(fight(block(10, 18.7, 3, 12), foe, 8), foe)).toBe(12);
});

it("strings out between two targets, if it has the models and coherency allows", () => {
  const apart = (by) => [[[18, 20 - by / 2]], [[18, 20 + by / 2]]];
  expect(fight(block(12, 17.4, 5, 5), apart(15), 9)).toBeDefined();
  expect(fight(block(12, 18.7, 3, 3), apart(15), 9)).toBeUndefined();
  expect(fight(block(12, 17.4, 5, 10), apart(17), 12)).toBeUndefined();
});

const unit = (x, most) =>
  fc
    .tuple(
      between(x, x + 3),
      between(12, 24),
      fc.integer({ min: 1, max: 5 }),
      fc.integer({ min: 1, max: most }),
      between(1.25, 2.4),
    )
    .map((numbers) => block(...numbers));
const isApart = (units) => units.every((a, i) => units.slice(0, i).every((b) => a.every((at) => gapTo(at, b) > 0)));
const coherencies = fc.constantFrom(COHERENCY, { link: 2, twoNeighboursFrom: 7, span: Infinity });
const runs = { seed: 1, numRuns: Number(process.env.BOARDS ?? 100), endOnFailure: true };

it("makes only legal charges, and makes one wherever the whole unit could simply step forward", {
  timeout: 600_000,
}, () => {
  const foes = fc.array(unit(20, 6), { minLength: 1, maxLength: 3 });
  const property = fc.property(unit(8, 10), foes, between(3, 12), coherencies, (starts, units, roll, coherency) => {
    fc.pre(isApart([starts, ...units]) && isCoherent(starts, coherency, 0));
    if (fight(starts, units, roll, {}, coherency)) return;
    for (let step = 0.2; step < roll; step += 0.2) {
      const ends = starts.map(([x, y]) => [x + step, y]);
      if (!isApart([ends, ...units]) || ends.some((at, i) => gapTo(at, units.flat()) >= gapTo(starts[i], units.flat())))
        return;
      expect(units.every((foe) => engaged(ends, [foe]) > 0)).toBe(false);
    }
  });
  fc.assert(property, runs);
});

it("piles in legally wherever it is engaged and coherent", { timeout: 600_000 }, () => {
  const foes = fc.array(unit(15, 6), { minLength: 1, maxLength: 2 });
  const property = fc.property(unit(10, 10), foes, coherencies, (starts, units, coherency) => {
    fc.pre(isApart([starts, ...units]) && isCoherent(starts, coherency, 0));
    fc.pre(units.every((foe) => starts.some((at) => gapTo(at, foe) < 2)));
    const keepEngaged = starts.map((at) => [...units.keys()].filter((target) => gapTo(at, units[target]) < 2));
    const fixed = [...starts.keys()].filter((i) => gapTo(starts[i], units.flat()) < 0.4);
    const ends = fight(starts, units, 3, { near: 0, fixed, keepEngaged, toClosest: true }, coherency);
    expect(engaged(ends, units)).toBeGreaterThanOrEqual(engaged(starts, units));
  });
  fc.assert(property, runs);
});
