import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cutsThrough, gapBetween, partGap } from "./distance.ts";
import { shapeOf } from "./footprint.ts";
import { formationPoses } from "./formation.ts";
import { centresInside, centresNear } from "./minkowski.ts";
import { distanceToShape } from "./point-distance.ts";
import { polygonShape, signedArea } from "./polygon.ts";
import { cornersOf, disc, grown, heading, partOf } from "./shape.ts";

const holds = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 300 });
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const pose = fc.record({
  x: between(-6, 6),
  y: between(-6, 6),
  facing: fc.oneof(between(0, 360), fc.constantFrom(0, 90)),
});
const sides = (kind) => fc.record({ kind: fc.constant(kind), length: between(1, 6), width: between(1, 4) });
const footprint = fc.oneof(
  fc.record({ kind: fc.constant("round"), diameter: between(1, 4) }),
  sides("oval"),
  sides("rectangle"),
);
const ORIGIN = { x: 0, y: 0, facing: 0 };

describe("distances", () => {
  it("to an oval are those to the true ellipse, to a thousandth of an inch", () => {
    holds(sides("oval"), pose, (oval, { x, y }) => {
      const [a, b] = [oval.length / 2, oval.width / 2];
      fc.pre((x / a) ** 2 + (y / b) ** 2 > 1.2);
      let least = Infinity;
      for (let t = 0; t < 2 * Math.PI; t += 0.0005)
        least = Math.min(least, Math.hypot(x - a * Math.cos(t), y - b * Math.sin(t)));
      expect(Math.abs(distanceToShape(shapeOf(oval, ORIGIN), x, y) - least)).toBeLessThan(0.001);
    });
  });

  it("say whether a line cuts a shape as its gap to that line does", () => {
    const depth = fc.constantFrom(0.0012, 0.255, 0.755);
    holds(footprint, pose, pose, fc.option(pose), depth, (base, at, from, other, deep) => {
      const [shape, to] = [shapeOf(base, at), other ?? from];
      const line = from.x === to.x && from.y === to.y ? disc(to.x, to.y, 0) : partOf([from.x, to.x], [from.y, to.y], 0);
      expect(cutsThrough(shape, from.x, from.y, to.x, to.y, deep)).toBe(partGap(shape[0], line) < -deep);
    });
  });

  it("reach into the notch of a concave outline", () => {
    const shape = polygonShape([
      [0, 0],
      [0, 6],
      [2, 6],
      [2, 2],
      [6, 2],
      [6, 6],
      [8, 6],
      [8, 0],
    ]);
    expect([distanceToShape(shape, 4, 5), distanceToShape(shape, 1, 5) < 0]).toEqual([2, true]);
  });

  it("are negative for shapes that cross with no corner inside the other", () => {
    const bar = { kind: "rectangle", length: 10, width: 1 };
    expect(gapBetween(shapeOf(bar, ORIGIN), shapeOf(bar, { ...ORIGIN, facing: 90 }))).toBeLessThan(0);
  });
});

describe("growing an obstacle by a base", () => {
  it("turns the gap between them into a distance from the base's centre", () => {
    holds(footprint, pose, footprint, pose, (fixed, at, moving, to) => {
      const obstacle = shapeOf(fixed, at);
      const gap = gapBetween(obstacle, shapeOf(moving, to));
      const distance = distanceToShape(centresNear(obstacle, shapeOf(moving, { ...to, x: 0, y: 0 }), 0), to.x, to.y);
      expect(Math.max(0, distance)).toBeCloseTo(Math.max(0, gap), 6);
    });
  });

  it("finds the centres at which a base is wholly within a distance", () => {
    holds(footprint, sides("oval"), pose, (hull, base, to) => {
      const shape = shapeOf(hull, ORIGIN);
      const [{ xs, ys, radius }] = shapeOf(base, to);
      const spare = 6 - radius - Math.max(...xs.map((x, i) => distanceToShape(shape, x, ys[i])));
      const centres = centresInside([grown(shape[0], 6)], shapeOf(base, { ...to, x: 0, y: 0 }));
      fc.pre(Math.abs(spare) > 0.002);
      expect(distanceToShape(centres, to.x, to.y) < 0).toBe(spare > 0);
    });
  });
});

describe("formations", () => {
  const gapsOf = (formation, hull, at, base) =>
    formationPoses(formation, { footprint: hull, at }, { footprint: base, facing: 0 }).map((each) =>
      gapBetween(shapeOf(hull, at), shapeOf(base, each)),
    );

  it("stand every base of a ring at the gap", () => {
    holds(footprint, pose, footprint, between(0.1, 9), (hull, at, base, gap) => {
      for (const each of gapsOf({ kind: "ring", gap, count: 3 }, hull, at, base)) expect(each).toBeCloseTo(gap, 5);
    });
  });

  it("stand the nearest base of a line at the gap", () => {
    holds(
      footprint,
      pose,
      between(0.1, 20),
      between(0, 360),
      fc.integer({ min: 1, max: 8 }),
      (hull, at, gap, bearing, count) => {
        const gaps = gapsOf({ kind: "line", gap, count, bearing }, hull, at, { kind: "round", diameter: 1 });
        expect(Math.min(...gaps)).toBeCloseTo(gap, 5);
      },
    );
  });

  it("end an arc on its two rays, and space a line half an inch apart", () => {
    const [hull, base] = [
      { footprint: { kind: "round", diameter: 4 }, at: ORIGIN },
      { footprint: { kind: "round", diameter: 2 }, facing: 0 },
    ];
    const points = (formation) => formationPoses(formation, hull, base).flatMap(({ x, y }) => [x, y]);
    const near = (values) => values.map((value) => expect.closeTo(value, 4));
    expect(points({ kind: "ring", gap: 1, count: 3, arc: 180, bearing: 90 })).toEqual(near([4, 0, 0, 4, -4, 0]));
    expect(points({ kind: "line", gap: 1, count: 3 })).toEqual(near([4, -2.5, 4, 0, 4, 2.5]));
  });
});

it("cuts a star, in either winding, into convex parts of the same area, fewer than its triangles", () => {
  holds(fc.array(between(1, 5), { minLength: 12, maxLength: 30 }), fc.constantFrom(1, -1), (radii, way) => {
    const corners = radii.map((radius, i) => heading((way * 360 * i) / radii.length).map((along) => along * radius));
    const parts = polygonShape(corners);
    const area = parts.reduce((sum, part) => sum + signedArea(cornersOf(part)), 0);
    expect(area).toBeCloseTo(Math.abs(signedArea(corners)), 8);
    expect(parts.length).toBeLessThan(corners.length - 2);
  });
});
