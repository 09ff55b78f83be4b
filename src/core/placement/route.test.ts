import fc from "fast-check";
import { expect, it } from "vitest";
import { curvesOf, sampleCurve } from "../geometry/curve.ts";
import { distanceToShape } from "../geometry/point-distance.ts";
import { boxPart, disc } from "../geometry/shape.ts";
import { Blockers } from "./corners.ts";
import { routeTo } from "./route.ts";
import { obstacles, point, slowPath, TABLE } from "./testing/slow-path.ts";

it("goes round a pillar by two tangents and an arc", () => {
  const route = routeTo(new Blockers([disc(0, 0, 1)], TABLE), -2, 0, [disc(2, 0, 0.5)]);
  expect(route.length).toBeCloseTo(2 * Math.sqrt(3) + Math.PI / 3 - 0.5, 6);
  expect(route.pointAt(Math.sqrt(3) + Math.PI / 6).map(Math.abs)).toEqual([expect.closeTo(0), expect.closeTo(1)]);
});

it("has no length from inside the goal, and no way to a goal that is walled off or buried", () => {
  const blockers = new Blockers([boxPart({ left: 0, right: 2, bottom: -8, top: 8 })], TABLE);
  expect(routeTo(blockers, -3, 0, [disc(-3, 1, 2)]).pointAt(5)).toEqual([-3, 0]);
  expect(routeTo(blockers, -3, 0, [disc(5, 0, 1)])).toBeUndefined();
  expect(routeTo(blockers, -3, 0, [disc(1, 0, 0.5)])).toBeUndefined();
});

it("can be walked, ends at the goal, and is no longer than a slow search finds", () => {
  const property = fc.property(obstacles(7), point, obstacles(2), fc.boolean(), (others, from, goal, isSolid) => {
    const parts = isSolid ? [...others, ...goal] : others;
    fc.pre(goal.length > 0 && distanceToShape([...parts, ...goal], ...from) > 0.02);
    const ends = [];
    for (const edge of goal.flatMap((part) => curvesOf({ ...part, radius: part.radius + 1e-6 })))
      sampleCurve(edge, 0.2, (x, y) => ends.push([x, y]));
    const open = ends.filter(([x, y]) => distanceToShape(parts, x, y) > 0 && distanceToShape([TABLE], x, y) < 0);
    const route = routeTo(new Blockers(parts, TABLE), ...from, goal);
    expect(route?.length ?? Infinity).toBeLessThanOrEqual(slowPath(parts, from, open) + 0.001);
    if (!route) return;
    let last = from;
    for (let walked = 0; walked < route.length + 0.05; walked += 0.05) {
      const at = route.pointAt(walked);
      expect(Math.hypot(at[0] - last[0], at[1] - last[1])).toBeLessThan(0.051);
      expect(Math.min(distanceToShape(parts, ...at), -distanceToShape([TABLE], ...at))).toBeGreaterThan(-0.002);
      last = at;
    }
    expect(distanceToShape(goal, ...last)).toBeLessThan(0.002);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
