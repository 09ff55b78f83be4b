import fc from "fast-check";
import { expect, it } from "vitest";
import { distanceToShape } from "../geometry/point-distance.ts";
import { convexPart, disc, partOf } from "../geometry/shape.ts";
import { bestAmongDiscs } from "./among-discs.ts";
import { bestSpot } from "./best-spot.ts";
import { Blockers } from "./corners.ts";
import { Paths } from "./paths.ts";
import { inAny, isInRegion } from "./region.ts";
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
  let answered = 0;
  const property = fc.property(
    discs(0, 20, between(0.5, 2.5)),
    discs(1, 6, between(2, 5)),
    discs(1, 5, between(0, 1)),
    fc.array(wall, { maxLength: 4 }),
    (round, links, toward, straight) => {
      const keepOut = [...round, ...straight];
      const region = { keepIn: [inAny([disc(0, 0, 4)]), inAny(links)], keepOut };
      const quick = bestAmongDiscs(region, { hug: [], toward, awayFrom: [] }, [0, 0]);
      // A wall of no length is the same shape, which only the general search takes.
      const walls = toward.map(({ xs, ys, radius }) => partOf([xs[0], xs[0] + 1e-9], [ys[0], ys[0]], radius));
      const general = bestSpot(region, { hug: [], toward: walls, awayFrom: [] }, [0, 0]);
      expect(quick === undefined).toBe(general === undefined);
      if (!quick) return;
      answered++;
      expect(isInRegion(region, ...quick)).toBe(true);
      expect(distanceToShape(toward, ...quick)).toBeCloseTo(distanceToShape(toward, ...general), 3);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(answered).toBeGreaterThan(250);
});
