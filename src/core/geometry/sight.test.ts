import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { gapBetween, overlaps } from "./distance.ts";
import { type Footprint, shapeOf } from "./footprint.ts";
import { polygonShape, wallShape } from "./polygon.ts";
import { boxPart, disc, type Point, type Shape } from "./shape.ts";
import { blockersBetween, canSee, isFullyVisible } from "./sight.ts";
import { disagreement } from "./testing/ray-caster.ts";

const MM = 1 / 25.4;
const base = (x, y, radius = 0.5) => [disc(x, y, radius)];
const block = (left, right, bottom, top) => [boxPart({ left, right, bottom, top })];
const wall = (x1, y1, x2, y2) =>
  wallShape(
    [
      [x1, y1],
      [x2, y2],
    ],
    0.5,
  );
const view = (from, to, blockers) =>
  isFullyVisible(from, to, blockers) ? "all" : canSee(from, to, blockers) ? "part" : "none";

describe("between two bases 20 inches apart", () => {
  const [eye, target] = [base(0, 0), base(20, 0, 1)];

  test.each([
    ["nothing", [], "all"],
    ["a wall across", wall(10, -5, 10, 5), "none"],
    ["a wall that hides half", wall(15, 0, 15, 5), "part"],
    ["a wall that the observer looks round", wall(1, 0, 1, 5), "all"],
    ["walls behind each", [...wall(-0.75, -5, -0.75, 5), ...wall(21.25, -5, 21.25, 5)], "all"],
    ["a wall that touches the target's side", wall(5, 1.25, 25, 1.25), "all"],
    ["a post just in front of the target", base(18.5, 0, 0.1), "part"],
    ["the same post just in front of the observer", base(1, 0, 0.1), "all"],
    ["a slit of 1.1 mm", [...block(8, 12, 1.1 * MM, 5), ...block(8, 12, -5, 0)], "part"],
    ["a slit of 0.9 mm", [...block(8, 12, 0.9 * MM, 5), ...block(8, 12, -5, 0)], "none"],
    ["areas that meet at a corner", [...block(8, 10, 0, 5), ...block(10, 12, -5, 0)], "none"],
    ["staggered walls that leave a slanting line", [...block(5, 6, -0.1, 5), ...block(14, 15, -5, 0.1)], "part"],
    ["staggered walls that leave none", [...block(5, 6, -0.3, 5), ...block(14, 15, -5, 0.3)], "none"],
  ])("%s", (_, blockers, expected) => {
    expect(view(eye, target, blockers)).toBe(expected);
  });
});

test("a hull parked along a wall is fully visible from its own side", () => {
  const hull = shapeOf({ kind: "rectangle", length: 4, width: 3 }, { x: 20, y: 0, facing: 0 });
  expect(view(base(0, 1), hull, wall(-5, 1.75, 30, 1.75))).toBe("all");
  expect(view(base(0, 2.5), hull, wall(-5, 1.75, 30, 1.75))).toBe("none");
});

const NOTCHED: Point[] = [
  [-2, -1],
  [2, -1],
  [2, 1],
  [0, 0.3],
  [-2, 1],
];
const FOOTPRINTS: Footprint[] = [
  { kind: "round", diameter: 1 },
  { kind: "round", diameter: 1.26 },
  { kind: "round", diameter: 2.4 },
  { kind: "oval", length: 3, width: 1.65 },
  { kind: "rectangle", length: 4.5, width: 3 },
  { kind: "outline", corners: NOTCHED },
];

function randomBoard(seed: number): { from: Shape; to: Shape; blockers: Shape } {
  const random = seedrandom(`sight ${seed}`);
  const between = (least, most) => least + (most - least) * random();
  const spot = (): Point => [between(0, 14), between(0, 14)];
  const model = () => {
    const [x, y] = spot();
    return shapeOf(FOOTPRINTS[Math.floor(between(0, FOOTPRINTS.length))], { x, y, facing: between(0, 360) });
  };
  const piece = () => {
    const [x, y] = spot();
    if (random() < 0.5) {
      const end: Point = [x + between(-3, 3), y + between(-3, 3)];
      return wallShape([[x, y], end], between(0.05, 0.5));
    }
    const count = Math.floor(between(4, 12));
    const corners = Array.from({ length: count }, (_, i): Point => {
      const [angle, reach] = [((i + between(0, 0.8)) * 2 * Math.PI) / count, between(0.2, 2)];
      return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
    });
    return polygonShape(corners);
  };
  const from = model();
  let to = model();
  while (overlaps(from, to)) to = model();
  const pieces = Array.from({ length: Math.floor(between(3, 16)) }, piece);
  // Posts that touch a model, where shrinking and swelling must cancel.
  const posts = [from, to].map((shape) => {
    const [x, y] = spot();
    const gap = gapBetween(base(x, y, 0), shape);
    return gap > 0.05 && gap < 2 ? base(x, y, gap) : [];
  });
  const blockers = [...pieces, ...posts].filter((each) => !overlaps(each, from) && !overlaps(each, to)).flat();
  return { from, to, blockers };
}

const BOARDS = Array.from({ length: Math.max(400, Number(process.env.BOARDS ?? 0)) }, (_, seed) => randomBoard(seed));

test("sight agrees with a ray caster on random boards", { timeout: 600_000 }, () => {
  const views = BOARDS.map(({ from, to, blockers }, seed) => {
    const answer = { isVisible: canSee(from, to, blockers), isFullyVisible: isFullyVisible(from, to, blockers) };
    expect.soft(disagreement(answer, from, to, blockers), `board ${seed}`).toBeUndefined();
    return view(from, to, blockers);
  });
  for (const kind of ["all", "part", "none"]) {
    expect(views.filter((each) => each === kind).length).toBeGreaterThan(BOARDS.length / 10);
  }
});

test("sight is mutual, and narrowing the blockers for two groups changes nothing", () => {
  BOARDS.forEach(({ from, to, blockers }, seed) => {
    expect(canSee(to, from, blockers), `board ${seed}`).toBe(canSee(from, to, blockers));
    const others = BOARDS[(seed + 1) % BOARDS.length];
    const narrowed = blockersBetween([...from, ...others.from], [...to, ...others.to], blockers);
    expect(view(from, to, narrowed), `board ${seed}`).toBe(view(from, to, blockers));
  });
});

test("narrowing drops what is beside and behind", () => {
  const between = wall(9, 11, 11, 9);
  const blockers = [...wall(15, 2, 18, 2), ...between, ...wall(25, 25, 25, 30)];
  expect(blockersBetween(base(0, 0), base(20, 20), blockers)).toEqual(between);
});
