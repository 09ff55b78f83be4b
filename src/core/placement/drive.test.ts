import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gapBetween, isOnTable, overlaps } from "../geometry/distance.ts";
import { shapeOf } from "../geometry/footprint.ts";
import { wallShape } from "../geometry/polygon.ts";
import { boxPart, disc } from "../geometry/shape.ts";
import { withMemo } from "../memo.ts";
import { Course } from "./course.ts";
import { drives, wayLeft } from "./drive.ts";
import { hullOf } from "./hull.ts";
import { slowDrive } from "./testing/slow-drive.ts";
import { between } from "./testing/slow-path.ts";

const TANK = { kind: "rectangle", length: 4, width: 2 };
const OVAL = { kind: "oval", length: 4, width: 2 };
const ARROW = {
  kind: "outline",
  corners: [
    [2, 0],
    [-2, 1.5],
    [-1, 0],
    [-2, -1.5],
  ],
};
const table = { width: 40, depth: 30 };
const block = (left, right, bottom, top) => boxPart({ left, right, bottom, top });

function move(walls, from, limit, aim, more = {}) {
  const board = { table, obstacles: [...walls, ...(aim.toward ?? [])], lastResort: [] };
  return { board, footprint: TANK, from, limit, ways: [{ obstacles: walls, cost: 0 }], aim, ...more };
}

describe("a hull", () => {
  const from = { x: 10, y: 15, facing: 90 };
  const foe = { toward: [disc(30, 15, 0.5)] };

  it("leads with its corner, and an oval with its end, unless it is given a facing", () => {
    expect(drives(move([], from, 10, foe))[0].score).toBeCloseTo(9.5 - Math.hypot(2, 1), 3);
    expect(drives(move([], from, 10, foe, { footprint: OVAL }))[0].score).toBeCloseTo(7.5, 3);
    expect(drives(move([], from, 10, foe, { facing: 270 }))).toMatchObject([
      { facing: 270, score: expect.closeTo(8.5) },
    ]);
  });

  it("goes lengthwise through a gap that its width just fits, and not through a narrower one", () => {
    const gap = (width) => [block(14, 15, 0, 15 - width / 2), block(14, 15, 15 + width / 2, 30)];
    expect(drives(move(gap(2), from, 10, foe))[0].score).toBeCloseTo(9.5 - Math.hypot(2, 1), 3);
    for (const { x } of drives(move(gap(1.98), from, 10, foe))) expect(x).toBeLessThan(14);
  });

  it("does not take a bend that is too tight for its length", () => {
    const bend = (width) => [block(0, 12, 0, 14), block(0, 20, 14 + width, 30), block(12 + width, 20, 0, 14 + width)];
    const drive = (width) => move(bend(width), { x: 8, y: 15.1, facing: 0 }, 14, { centreOn: [13.2, 9] });
    expect(drives(drive(2.4))[0].y).toBeGreaterThan(14);
    expect(drives(drive(3.4))[0].score).toBe(0);
  });

  it("keeps its facing on a point, or turns as little as it must", () => {
    expect(drives(move([], from, 10, { centreOn: [15, 20] }))[0]).toMatchObject({ x: 15, y: 20, facing: 90 });
    const [end] = drives(move([block(0, 40, 21.5, 22)], from, 10, { centreOn: [15, 20] }));
    const flat = ((Math.asin(1.5 / Math.hypot(2, 1)) - Math.atan2(1, 2)) * 180) / Math.PI;
    expect([end.x, end.y, Math.abs(end.facing - 90)]).toEqual([15, 20, expect.closeTo(90 - flat, 1)]);
  });

  it("flies over a wall only when that pays", () => {
    const wall = [block(14, 15, 0, 30)];
    const ways = [
      { obstacles: wall, cost: 0 },
      { obstacles: [], cost: 2 },
    ];
    expect(drives(move(wall, from, 12, foe, { ways }))[0].x).toBeCloseTo(20, 3);
    expect(drives(move([], from, 12, foe, { ways: [{ obstacles: [], cost: 0 }, ways[1]] }))[0].x).toBeCloseTo(22, 3);
  });

  it("drives off from something that stands in a hollow of its outline", () => {
    const [end] = drives(move([disc(8.2, 15, 0.3)], { ...from, facing: 0 }, 10, foe, { footprint: ARROW }));
    expect(end.x).toBeGreaterThan(19.9);
  });

  it("gets out of a dead end over several moves, by the ends that leave the least way", () => {
    const trap = wallShape(
      [
        [6, 8],
        [16, 8],
        [16, 22],
        [6, 22],
      ],
      0.2,
    );
    const drive = move(trap, from, 8, foe);
    let at = from;
    for (let moves = Math.ceil(wayLeft(drive, from) / 7.8); moves > 0; moves--)
      [at] = drives({ ...drive, from: at }).sort((a, b) => wayLeft(drive, a) - wayLeft(drive, b));
    expect(gapBetween(at.shape, foe.toward)).toBeLessThan(0.01);
  });
});

const spot = fc.tuple(between(3, 17), between(3, 17));
const wall = fc.tuple(spot, between(-5, 5), between(-5, 5), fc.boolean()).map(([[x, y], dx, dy, isBlock]) =>
  isBlock
    ? block(x, x + 0.3 + Math.abs(dx) / 2, y, y + 0.3 + Math.abs(dy) / 2)
    : wallShape(
        [
          [x, y],
          [x + dx, y + dy + 0.001],
        ],
        0.3,
      )[0],
);
const walls = fc.array(wall, { minLength: 3, maxLength: 7 });
const pose = fc.record({ x: between(2, 12), y: between(2, 12), facing: between(0, 180) });

it("turns on the spot until it touches something, and no farther", () => {
  const property = fc.property(walls, pose, fc.constantFrom(TANK, OVAL, ARROW), (parts, at, footprint) => {
    const hull = hullOf(footprint, () => footprint === ARROW);
    const clearance = (turn) => {
      const shape = shapeOf(footprint, { ...at, facing: at.facing + turn });
      return Math.min(gapBetween(shape, parts), ...shape.flatMap(({ left, bottom }) => [left, bottom]));
    };
    fc.pre(clearance(0) > 0.02);
    const { clockwise, anticlockwise } = new Course(hull, parts, table, at, 1).stanceAt(at.x, at.y, at.facing);
    for (let turn = -Math.min(180, clockwise); turn < Math.min(180, anticlockwise); turn += 2)
      expect(clearance(turn)).toBeGreaterThan(-0.004);
    if (clockwise < Infinity) expect(Math.max(clearance(-clockwise), clearance(anticlockwise))).toBeLessThan(0.012);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

it("ends in the same places, whichever moves from its start were asked about before", () => {
  const property = fc.property(
    walls,
    pose,
    fc.shuffledSubarray([7, 8.5, 12], { minLength: 3 }),
    (parts, from, limits) => {
      const aim = { toward: [disc(30, 20, 0.5)] };
      fc.pre(isOnTable(shapeOf(TANK, from), table) && !overlaps(shapeOf(TANK, from), parts));
      for (const limit of limits) {
        const ends = () => drives(move(parts, from, limit, aim));
        expect(ends()).toEqual(withMemo("off", ends));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 8 });
});

it("ends only where a slow search can drive, and as near the goal as that can get", { timeout: 600_000 }, () => {
  const property = fc.property(walls, pose, spot, (parts, from, [x, y]) => {
    const drive = move(parts, from, 6, { toward: [disc(x + 8, y + 4, 0.5)] });
    const start = shapeOf(TANK, from);
    fc.pre(isOnTable(start, table) && !overlaps(start, drive.board.obstacles));
    const ends = drives(drive);
    const possible = slowDrive(drive, 6 * 1.03 + 0.3, -0.2);
    for (const end of ends) {
      expect(isOnTable(end.shape, table) && !overlaps(end.shape, drive.board.obstacles)).toBe(true);
      expect(Math.hypot(end.x - from.x, end.y - from.y)).toBeLessThan(6.001);
      const isNear = (at) =>
        Math.hypot(at.x - end.x, at.y - end.y) < 0.3 && Math.cos(((at.facing - end.facing) * Math.PI) / 90) > 0.96;
      expect(possible.some(isNear)).toBe(true);
    }
    const gaps = slowDrive(drive, 6, 0.1).map((at) => gapBetween(shapeOf(TANK, at), drive.aim.toward));
    expect(ends[0].score).toBeLessThan(
      Math.max(
        0,
        gaps.reduce((a, b) => Math.min(a, b), Infinity),
      ) + 0.01,
    );
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.BOARDS ?? 10), endOnFailure: true });
});
