import fc from "fast-check";
import { expect, it } from "vitest";
import { isWithin, overlaps } from "../geometry/distance.ts";
import { distanceToShape } from "../geometry/point-distance.ts";
import { boxAround, convexPart, disc, partOf } from "../geometry/shape.ts";
import { bestAmongDiscs } from "./among-discs.ts";
import { bestSpot } from "./best-spot.ts";
import { isCoherent, linksOf } from "./coherency.ts";
import { Blockers } from "./corners.ts";
import { Ground } from "./ground.ts";
import { Paths } from "./paths.ts";
import { Reach } from "./reach.ts";
import { inAny } from "./region.ts";
import { Seating } from "./seating.ts";
import { spotAt } from "./spot.ts";
import { between, obstacles, point, slowPath, TABLE } from "./testing/slow-path.ts";

it("finds a spot at least as near the goal as any point of a fine grid", () => {
  const property = fc.property(obstacles(25), point, obstacles(3), (keepOut, [goalX, goalY], zone) => {
    const keepIn = [[disc(0, 0, 4)], ...(zone.length > 0 ? [zone] : [])];
    const goal = [disc(2 * goalX, 2 * goalY, 0)];
    const spot = bestSpot({ keepIn: keepIn.map(inAny), keepOut }, { hug: [], toward: goal, awayFrom: [] }, [0, 0]);
    let best = Infinity;
    for (let x = -4; x <= 4; x += 0.1) {
      for (let y = -4; y <= 4; y += 0.1) {
        if (keepIn.every((parts) => distanceToShape(parts, x, y) <= 0) && distanceToShape(keepOut, x, y) >= 0)
          best = Math.min(best, distanceToShape(goal, x, y));
      }
    }
    expect(spot ? distanceToShape(goal, ...spot) : Infinity).toBeLessThanOrEqual(best + 0.0002);
    if (spot) expect(Math.min(4 - Math.hypot(...spot), distanceToShape(keepOut, ...spot))).toBeGreaterThan(-0.001);
  });
  fc.assert(property, { seed: 1, numRuns: 120 });
});

it("finds the same shortest path as a slow search through waypoints", () => {
  const property = fc.property(obstacles(7), point, point, (parts, from, to) => {
    fc.pre(Math.min(distanceToShape(parts, ...from), distanceToShape(parts, ...to)) > 0.02);
    const exact = new Paths(new Blockers(parts, TABLE), ...from, 99).legTo(...to)?.walked ?? 99;
    const slow = Math.min(99, slowPath(parts, from, [to]));
    expect(exact).toBeLessThanOrEqual(slow + 0.001);
    expect(exact).toBeGreaterThan(slow - 0.08);
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
});

it("finds as good a spot among discs and walls by the quick search as by the general one", () => {
  const discs = (least, most, radius) =>
    fc
      .array(fc.tuple(point, radius), { minLength: least, maxLength: most })
      .map((all) => all.map(([at, r]) => disc(...at, r)));
  const wall = fc.tuple(point, point, between(0.3, 1)).map(([from, to, radius]) => convexPart([from, to], radius));
  const RADIUS = 0.5;
  const [x, y] = [30, 30];
  const moved = (parts) =>
    parts.map(({ xs, ys, radius }) =>
      partOf(
        xs.map((each) => each + x),
        ys.map((each) => each + y),
        radius,
      ),
    );
  const footprint = { kind: "round", diameter: 2 * RADIUS };
  const reach = new Reach(x, y, 4, [{ blockers: new Blockers([], TABLE), cost: 0 }]);
  let answered = 0;
  const property = fc.property(
    discs(0, 20, between(0, 2)),
    fc.array(point, { maxLength: 3 }),
    discs(1, 5, between(0, 1)),
    fc.array(wall, { maxLength: 4 }),
    fc.array(discs(1, 6, between(2, 5)), { maxLength: 1 }),
    fc.constantFrom(1, 2),
    (round, others, goal, straight, touched, neighbours) => {
      const coherency = { link: 3.5, twoNeighboursFrom: neighbours > 1 ? 0 : Infinity, span: 7 };
      const board = {
        table: { width: 60, depth: 60 },
        obstacles: moved([...round, ...straight]),
        lastResort: [],
        coherency,
      };
      const [toward, touching] = [moved(goal), touched.map(moved)];
      const mates = others.map((at) => spotAt(footprint, { x: x + at[0], y: y + at[1], facing: 0 }));
      const needed = Math.min(neighbours, mates.length);
      const links = linksOf(mates, coherency);
      const quick = bestAmongDiscs({ board, radius: RADIUS, reach, aim: { toward }, mates, needed, links, touching });
      // A wall of no length is the same shape, which only the general search takes.
      const walls = toward.map(({ xs, ys, radius }) => partOf([xs[0], xs[0] + 1e-9], [ys[0], ys[0]], radius));
      const piece = { footprint, unit: 0, facings: [0], worth: 1, aim: { toward: walls }, reach };
      const ground = new Ground(board, boxAround(toward, Infinity));
      const seating = new Seating(ground, Array(mates.length + 1).fill(piece), mates);
      const general = seating.find(mates.length, { touching });
      expect(quick === null).toBe(general === undefined);
      if (!quick) return;
      answered++;
      const spot = spotAt(footprint, { x: quick[0], y: quick[1], facing: 0 });
      expect(reach.includes(...quick)).toBe(true);
      expect(overlaps(spot.shape, [...board.obstacles, ...mates.flatMap(({ shape }) => shape)])).toBe(false);
      expect(touching.every((shape) => isWithin(spot.shape, shape, 0))).toBe(true);
      if (isCoherent(mates, coherency))
        expect(isCoherent([...mates, spot], coherency)).toBe(isCoherent([...mates, general], coherency));
      expect(distanceToShape(toward, ...quick) - RADIUS).toBeCloseTo(general.score, 3);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(answered).toBeGreaterThan(250);
});
