import fc from "fast-check";
import { expect, it } from "vitest";
import { boxPart } from "../geometry/shape.ts";
import { SetUp } from "./set-up.ts";

const SMALL = { kind: "round", diameter: 1 };
const LARGE = { kind: "round", diameter: 1.4 };
const block = (left, right, bottom, top) => boxPart({ left, right, bottom, top });

function setUp(hull, obstacles, lastResort, units, coherency = { link: 2, twoNeighboursFrom: Infinity, span: 9 }) {
  const zone = { hull, distance: 6, oversize: 1 };
  const aim = { hug: hull };
  const pieces = units.flatMap((bases, unit) =>
    bases.map((footprint) => ({ footprint, unit, facings: [0], worth: 1, aim, zone })),
  );
  const board = { table: { width: 40, depth: 40 }, obstacles: [...hull, ...obstacles], lastResort, coherency };
  return { search: new SetUp(board, pieces, true), count: pieces.length };
}

const WAYS_ROUND = [1, -1].flatMap((x) => [1, -1].flatMap((y) => [false, true].map((swapped) => [x, y, swapped])));

it.each(WAYS_ROUND)(
  "gives each unit the pocket that suits it, mirrored by %i and %i, swapped %s",
  (sx, sy, swapped) => {
    const mirrored = (left, right, bottom, top) =>
      block(
        ...[20 + sx * left, 20 + sx * right].sort((a, b) => a - b),
        ...[20 + sy * bottom, 20 + sy * top].sort((a, b) => a - b),
      );
    // On one side there is room for four large bases or five small; on the other, for four small and no large.
    const walls = [
      mirrored(-19, 19, -19, 0),
      mirrored(-19, -2, 1.01, 19),
      mirrored(-2, 19, 1.41, 19),
      mirrored(-19, -6.05, 0, 2),
      mirrored(7.65, 19, 0, 2),
    ];
    const units = [new Array(5).fill(SMALL), new Array(4).fill(LARGE)];
    const { search, count } = setUp([mirrored(-2, 2, 0, 1.41)], walls, [], swapped ? units.toReversed() : units);
    expect(search.spots(new Array(count).fill(true)).filter(Boolean).length).toBe(8);
  },
);

it("places a set of survivors the same, whichever sets were placed before", () => {
  const units = [[LARGE, ...new Array(7).fill(SMALL)], new Array(4).fill(SMALL)];
  const fresh = () =>
    setUp([block(18, 22, 19, 21)], [block(15, 25, 21.5, 22)], [], units, {
      link: 2,
      twoNeighboursFrom: 7,
      span: Infinity,
    }).search;
  const used = fresh();
  const property = fc.property(fc.array(fc.boolean(), { minLength: 12, maxLength: 12 }), (alive) => {
    expect(used.spots(alive)).toEqual(fresh().spots(alive));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
