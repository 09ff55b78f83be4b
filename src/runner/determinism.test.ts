import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { disembark } from "../cli/testing/command.ts";
import { readScenario } from "../games/index.ts";
import { inlinePool } from "../games/inline-pool.ts";
import { replayTrial } from "./replay.ts";
import { runScenario } from "./run.ts";

// Geometry is remembered from trial to trial, so these hold only if no answer depends on what a worker saw before.
const FILE = "scenarios/charge-or-drive.yaml";

test("one, two and five workers print the same bytes", () => {
  const run = (workers: string) => disembark(["run", FILE, "--json", "--trials", "30000", "--workers", workers]).stdout;
  const alone = run("1");
  expect(JSON.parse(alone)).toMatchObject({ trials: 30_000 });
  expect([run("2"), run("5")]).toEqual([alone, alone]);
});

const mob = (name, count) => ({
  name,
  toughness: 4,
  save: 5,
  chargeAfter: ["advance"],
  models: [{ name: "Fighter", count, base: 32, leadership: 7, oc: 2, points: 9 }],
});

/** Its trials are too varied for the graph, so they are played in parts, and in lanes. */
const VARIED = JSON.stringify({
  transport: { name: "Wagon", hull: "115x75mm", at: [20, 22], capacity: 20, deadlyDemise: "D3" },
  passengers: [mob("Mob", 3), mob("Horde", 4)],
  enemies: [{ name: "Guard", base: 25, at: [[41, 22]] }],
  objectives: [{ name: "Flag", at: [33, 22] }],
  plays: [
    { name: "Rush", steps: ["destroyed", "nextTurn", { advance: { toward: "Guard" } }, { charge: "Guard" }] },
    { name: "Walk", steps: ["destroyed", "nextTurn", { move: { toward: "Guard" } }] },
  ],
});

test("a varied play gives the same bytes on one worker and on three, and with no caches", () => {
  const run = (...options: string[]) => disembark(["run", "-", "--json", ...options], { input: VARIED }).stdout;
  const alone = run("--trials", "24000", "--workers", "1");
  expect(JSON.parse(alone)).toMatchObject({ trials: 24_000 });
  expect(run("--trials", "24000", "--workers", "3")).toBe(alone);
  expect(run("--trials", "500", "--no-caches")).toBe(run("--trials", "500"));
});

test("a replay, with nothing remembered, agrees with that trial of the run", async () => {
  const scenario = await readScenario(readFileSync(FILE, "utf8"), FILE);
  const pool = inlinePool();
  const totals = async (trials: number) =>
    (await runScenario(scenario, { pool, trials })).plays?.map(({ metrics }) =>
      Object.values(metrics).map(({ mean }) => mean * trials),
    ) ?? [];
  for (const trial of [3, 1000, 2004]) {
    const [before, after] = [await totals(trial), await totals(trial + 1)];
    for (const [i, { name }] of scenario.points[0].plays.entries()) {
      const { metrics } = await replayTrial(scenario, { pool, play: name, trial, caches: false });
      expect(Object.values(metrics)).toEqual(after[i].map((total, j) => expect.closeTo(total - before[i][j], 6)));
    }
  }
});
