import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { isCoherent } from "../../../core/placement/coherency.ts";
import { spotAt } from "../../../core/placement/spot.ts";
import { readScenario } from "../../index.ts";
import { editions } from "../editions.ts";
import { footprintsOf, startingPoses, unitsOf } from "../models.ts";
import { playOf, refusalOf } from "./testing/read.ts";

const guardOf = async (changes: string) => startingPoses((await playOf(changes)).setup.enemies[0]);
const mean = (poses, axis) => poses.reduce((sum, pose) => sum + pose[axis], 0) / poses.length;

test.each([2, 5, 10, 20])("in the open, %i models stand close round their point", async (count) => {
  const poses = await guardOf(`enemies.Guard: {base: 1in, count: ${count}, at: [45, 30]}`);
  expect([poses.length, mean(poses, "x"), mean(poses, "y")]).toEqual([count, expect.closeTo(45), expect.closeTo(30)]);
  for (const { x, y } of poses) expect(Math.hypot(x - 45, y - 30)).toBeLessThan(0.62 * Math.sqrt(count));
});

test("a lone model of known size steps off terrain, but not off a model", async () => {
  const lone = (at) => `enemies.Guard: {base: 1in, count: 1, at: ${at}}, terrain: {wall: [[45, 20], [45, 40]]}`;
  expect(await guardOf(lone("[45.2, 30]"))).toMatchObject([{ x: expect.closeTo(45.8), y: 30 }]);
  expect(await refusalOf(lone("[30, 22]"))).toMatch(/overlaps Rhino/);
});

test("a unit with no room near its point is refused", async () => {
  const ground = "terrain: {impassable: [[38, 20], [58, 20], [58, 40], [38, 40]]}";
  expect(await refusalOf(`enemies.Guard: {base: 25, count: 5, at: [48, 30]}, ${ground}`)).toMatch(/no room within 6"/);
  expect(await refusalOf("enemies.Guard: {base: 25, count: 5, at: [68, 30]}")).toMatch(/off the table/);
});

function crowded(seed: number, mirror: (point: number[]) => number[], order: (list) => unknown[]) {
  const random = seedrandom(`blocks ${seed}`);
  const upTo = (most) => Math.floor(random() * (most + 1));
  const point = () => mirror([22 + upTo(16), 14 + upTo(16)]);
  const unit = (name) => ({
    name,
    at: point(),
    models: order([
      { name: "Trooper", count: 2 + upTo(8), base: ["25", "32", "60x35"][upTo(2)] },
      { name: "Leader", base: "40" },
    ]),
  });
  return {
    passengers: order(["A", "B"].map(unit)),
    enemies: order(["C", "D", "E"].map(unit)),
    terrain: order([0, 1, 2].map(() => ({ wall: [point(), mirror([22.5 + upTo(16), 14 + upTo(16)])] }))),
    plays: [{ steps: ["stay"] }],
  };
}

test.each([...new Array(Number(process.env.BOARDS ?? 10)).keys()])(
  "blocks on board %i are legal, and the same mirrored and reordered",
  async (seed) => {
    const stand = async (mirror, order) => {
      // Reading refuses whatever overlaps or leaves the table.
      const { points } = await readScenario(JSON.stringify(crowded(seed, mirror, order)), "test.json");
      const units = unitsOf(points[0].plays[0].play.setup).map(({ unit }) => {
        const spots = footprintsOf(unit).map((footprint, i) => spotAt(footprint, startingPoses(unit)[i]));
        for (const { coherency } of Object.values(editions)) expect(isCoherent(spots, coherency)).toBe(true);
        return spots.map(({ x, y, radius }) =>
          [unit.name, radius, ...mirror([x, y]).map((at) => (at + 1e-7).toFixed(3))].join(),
        );
      });
      return units.flat().sort();
    };
    const same = (value) => value;
    const plain = await stand(same, same);
    expect(await stand(([x, y]) => [60 - x, y], same)).toEqual(plain);
    expect(
      await stand(
        ([x, y]) => [x, 44 - y],
        (list) => list.toReversed(),
      ),
    ).toEqual(plain);
  },
);
