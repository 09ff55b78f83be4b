import fc from "fast-check";
import { expect, it } from "vitest";
import { distanceToShape } from "../geometry/point-distance.ts";
import { boxPart, disc, grown } from "../geometry/shape.ts";
import { bestSpot } from "./best-spot.ts";
import { Blockers } from "./corners.ts";
import { Paths } from "./paths.ts";
import { inAny } from "./region.ts";

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const point = fc.tuple(between(-6, 6), between(-6, 6));
const obstacle = fc.oneof(
  fc.tuple(point, between(0.5, 2.5)).map(([[x, y], radius]) => disc(x, y, radius)),
  fc
    .tuple(point, between(0.1, 5), between(0.1, 2))
    .map(([[x, y], a, b]) => grown(boxPart({ left: x, bottom: y, right: x + a, top: y + b }), 0.6)),
);
const obstacles = (most) => fc.array(obstacle, { maxLength: most, size: "max" });
const TABLE = boxPart({ left: -7, bottom: -7, right: 7, top: 7 });

it("finds a spot at least as near the goal as any point of a fine grid", () => {
  const property = fc.property(obstacles(25), point, (keepOut, [goalX, goalY]) => {
    const goal = [disc(2 * goalX, 2 * goalY, 0)];
    const spot = bestSpot(
      { keepIn: [inAny([disc(0, 0, 4)])], keepOut },
      { hug: [], toward: goal, awayFrom: [] },
      [0, 0],
    );
    let best = Infinity;
    for (let x = -4; x <= 4; x += 0.1) {
      for (let y = -4; y <= 4; y += 0.1) {
        if (Math.hypot(x, y) <= 4 && distanceToShape(keepOut, x, y) >= 0)
          best = Math.min(best, distanceToShape(goal, x, y));
      }
    }
    expect(spot ? distanceToShape(goal, ...spot) : Infinity).toBeLessThanOrEqual(best + 0.0002);
    if (spot) expect(Math.min(4 - Math.hypot(...spot), distanceToShape(keepOut, ...spot))).toBeGreaterThan(-0.001);
  });
  fc.assert(property, { seed: 1, numRuns: 120 });
});

/** The shortest path through points that are spaced closely round every obstacle, a hair outside it. */
function slowPath(parts, from, to) {
  const waypoints = parts.flatMap(({ xs, ys, radius }) =>
    xs.flatMap((x, i) =>
      Array.from({ length: 32 }, (_, k) => [
        x + radius * 1.005 * Math.cos((k * Math.PI) / 16),
        ys[i] + radius * 1.005 * Math.sin((k * Math.PI) / 16),
      ]),
    ),
  );
  const nodes = [
    from,
    to,
    ...waypoints.filter(([x, y]) => distanceToShape(parts, x, y) > 0 && Math.max(Math.abs(x), Math.abs(y)) < 7),
  ];
  const isClear = ([ax, ay], [bx, by], far) => {
    for (let along = 0; along < far; ) {
      const room = distanceToShape(parts, ax + ((bx - ax) * along) / far, ay + ((by - ay) * along) / far);
      if (room < 0) return false;
      along += Math.max(room, 0.03);
    }
    return true;
  };
  const walked = nodes.map((_, i) => (i === 0 ? 0 : Infinity));
  const open = new Set(nodes.keys());
  while (open.has(1)) {
    const at = [...open].reduce((a, b) => (walked[b] < walked[a] ? b : a));
    open.delete(at);
    for (const next of open) {
      const far = Math.hypot(nodes[at][0] - nodes[next][0], nodes[at][1] - nodes[next][1]);
      if (walked[at] + far < walked[next] && isClear(nodes[at], nodes[next], far)) walked[next] = walked[at] + far;
    }
  }
  return walked[1];
}

it("finds the same shortest path as a slow search through waypoints", () => {
  const property = fc.property(obstacles(7), point, point, (parts, from, to) => {
    fc.pre(Math.min(distanceToShape(parts, ...from), distanceToShape(parts, ...to)) > 0.02);
    const exact = new Paths(new Blockers(parts, TABLE), ...from, 99).legTo(...to)?.walked ?? 99;
    const slow = Math.min(99, slowPath(parts, from, to));
    expect(exact).toBeLessThanOrEqual(slow + 0.001);
    expect(exact).toBeGreaterThan(slow - 0.08);
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
});
