import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { overlaps } from "../../../core/geometry/distance.ts";
import { type Footprint, shapeOf } from "../../../core/geometry/footprint.ts";
import { polygonShape, wallShape } from "../../../core/geometry/polygon.ts";
import { boxAround, boxesMeet } from "../../../core/geometry/shape.ts";
import { canSee, isFullyVisible } from "../../../core/geometry/sight.ts";
import { disagreement } from "../../../core/geometry/testing/ray-caster.ts";
import { findLayout, LAYOUTS } from "./layouts.ts";

const PAIRS = Number(process.env.BOARDS ?? 6);
const FOOTPRINTS: Footprint[] = [
  { kind: "round", diameter: 1.26 },
  { kind: "round", diameter: 2.36 },
  { kind: "oval", length: 3.5, width: 2 },
  { kind: "rectangle", length: 4.5, width: 3 },
];

test("sight agrees with a ray caster on every layout", { timeout: 600_000 }, () => {
  const views = new Set<string>();
  for (const { id } of LAYOUTS) {
    const { table, terrain } = findLayout(id);
    const random = seedrandom(id);
    const areas = terrain.flatMap(({ area }) => (area ? [polygonShape(area)] : []));
    const solid = terrain.flatMap(({ wall, thickness = 0.5, impassable }) =>
      wall ? wallShape(wall, thickness) : impassable ? polygonShape(impassable) : [],
    );
    const model = () => {
      const pose = { x: table.width * random(), y: table.depth * random(), facing: 360 * random() };
      return shapeOf(FOOTPRINTS[Math.floor(random() * FOOTPRINTS.length)], pose);
    };
    for (let pair = 0; pair < PAIRS; ) {
      const [from, to] = [model(), model()];
      const both = [...from, ...to];
      if (overlaps(from, to) || overlaps(both, solid)) continue;
      const blockers = [...solid, ...areas.filter((area) => !overlaps(both, area)).flat()];
      const answer = { isVisible: canSee(from, to, blockers), isFullyVisible: isFullyVisible(from, to, blockers) };
      const near = blockers.filter((part) => boxesMeet(boxAround(both, 0), part));
      expect.soft(disagreement(answer, from, to, near), `${id}, pair ${pair++}`).toBeUndefined();
      views.add(JSON.stringify(answer));
    }
  }
  expect(views.size).toBe(3);
});
