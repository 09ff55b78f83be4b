import fc from "fast-check";
import { expect, it } from "vitest";
import { distanceToShape } from "../geometry/point-distance.ts";
import { disc } from "../geometry/shape.ts";
import { bestSpot } from "./best-spot.ts";
import { Blockers } from "./corners.ts";
import { Paths } from "./paths.ts";
import { inAny } from "./region.ts";
import { obstacles, point, slowPath, TABLE } from "./testing/slow-path.ts";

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
