import { expect, it } from "vitest";
import { twoDiceAtLeast } from "../testing/odds.ts";
import { block, expectChance, reasons, run, screen, squad } from "../testing/playing.ts";
import { mm } from "../testing/ruler.ts";

const go = (options = {}) => [
  "disembark",
  { move: { toward: "Screen" } },
  { charge: { target: "Screen", ...options } },
];
const needed = ({ charge }) => charge.needed.map(({ roll }) => roll);

/** One model, and a target `gap` inches to its right. */
const duel = (gap, more = {}, unit = {}) => ({
  transport: null,
  passengers: [squad(1, {}, { at: [[10, 22]], ...unit })],
  enemies: [{ name: "Screen", base: 32, at: [[10 + mm(32) + gap, 22]] }],
  steps: [{ charge: "Screen" }],
  ...more,
});

it.each([
  [11, 3],
  [12, 3],
  [16, 7],
  [16.01, 8],
  [21, 12],
])("from a transport %d inches away needs %i", async (gap, roll) => {
  const play = await run({ passengers: [squad(10)], enemies: [screen(gap)], steps: go() });
  expect(needed(play)).toEqual([roll]);
  expectChance(play.metrics.chargeMade, twoDiceAtLeast(roll));
});

it("cannot be declared from more than 12 inches, whatever the bonus", async () => {
  const play = await run({ passengers: [squad(5)], enemies: [screen(21.01)], steps: go({ bonus: 3 }) });
  expect(play.metrics.chargeAvailable.mean).toBe(0);
  expect(play.charge).toEqual({ needed: [], blocked: [{ reason: 'the target is more than 12" away', share: 1 }] });
});

it("adds a bonus, and re-rolls both dice once on a failure", async () => {
  const { metrics } = await run({
    passengers: [squad(5)],
    enemies: [screen(18)],
    steps: go({ bonus: 1, reroll: "free" }),
  });
  expectChance(metrics.chargeMade, 1 - (1 - twoDiceAtLeast(8)) ** 2);
  expect(metrics.commandPoints.mean).toBe(0);
});

it("gives the Command Re-roll to one unit in a phase", async () => {
  const passengers = ["First", "Second"].map((name) => ({ ...squad(1), name }));
  const { metrics, units } = await run({ passengers, enemies: [screen(16.5)], steps: go({ reroll: "command" }) });
  const made = twoDiceAtLeast(8);
  expectChance(metrics.commandPoints, 1 - made ** 2);
  expectChance(units[1].metrics.chargeMade, made + made * (1 - made) * made);
});

it("follows an Advance only where the datasheet allows it", async () => {
  const steps = [{ advance: { toward: "Screen" } }, { charge: "Screen" }];
  expect(reasons(await run(duel(18, { steps })))).toEqual(["it Advanced this turn"]);
  const play = await run(duel(18, { steps }, { chargeAfter: ["advance"] }));
  expect(needed(play)).toEqual([6, 7, 8, 9, 10, 11]);
  expectChance(
    play.metrics.chargeMade,
    [6, 7, 8, 9, 10, 11].reduce((sum, roll) => sum + twoDiceAtLeast(roll) / 6, 0),
  );
});

it("goes round a pillar by the shortest path", async () => {
  // Tangent, arc and tangent round a circle midway, less the last 2".
  const [half, radius] = [4, mm(50 + 16)];
  const path = 2 * Math.sqrt(half ** 2 - radius ** 2) + radius * (Math.PI - 2 * Math.acos(radius / half)) - mm(32) - 2;
  const corners = Array.from({ length: 90 }, (_, i) => [
    14 + mm(50) * Math.cos((i * Math.PI) / 45),
    22 + mm(50) * Math.sin((i * Math.PI) / 45),
  ]);
  const play = await run(duel(8 - mm(32), { rules: "10e", terrain: [{ impassable: corners }] }));
  expect(needed(play)).toEqual([Math.ceil(path + 1)]);
});

it("crosses a wall on foot, but not mounted", async () => {
  const terrain = [
    {
      wall: [
        [13, 2],
        [13, 42],
      ],
    },
  ];
  expect(needed(await run(duel(7, { terrain })))).toEqual([7]);
  const mounted = await run(duel(7, { terrain }, { keywords: ["Mounted"] }));
  expect([mounted.metrics.chargeAvailable.mean, mounted.metrics.chargeMade.mean]).toEqual([1, 0]);
});

it("is lengthened by a short screen, and stopped by a long one", async () => {
  const screened = async (count) => {
    const board = duel(6.9);
    const at = Array.from({ length: count }, (_, i) => [16, 22 + 1.5 * (i - (count - 1) / 2)]);
    return run({ ...board, enemies: [...board.enemies, { name: "Chaff", base: 32, at }] });
  };
  const [short, long] = [await screened(3), await screened(15)];
  expect(needed(short)[0]).toBeGreaterThan(7);
  expect([needed(long), long.metrics.chargeMade.mean]).toEqual([[], 0]);
});

it("needs the full gap in the 11th edition, even to fly over a block", async () => {
  const flier = async (gap) =>
    needed(await run(duel(gap, { terrain: [block(12, 0, 13, 44)] }, { keywords: ["Infantry", "Fly"] })));
  expect(await flier(8)).toEqual([8]);
});

it("is judged at the end of a play that makes none", async () => {
  const play = await run(duel(9.5, { steps: ["stay"] }));
  expect([play.metrics.chargeAvailable.mean, needed(play)]).toEqual([1, [10]]);
});
