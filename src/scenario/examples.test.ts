import { readdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { readScenario } from "../games/index.ts";
import { warhammer } from "../games/warhammer/game.ts";
import { runScenario } from "../runner/run.ts";
import { mockPool } from "../runner/testing/scenarios.ts";
import { EXAMPLE_ANSWERS } from "./testing/example-answers.ts";
import { after, mean } from "./testing/odds.ts";

const TRIALS = 20_000;

function example(file: string) {
  return readScenario(readFileSync(`scenarios/${file}`, "utf8"), file);
}

test("every Warhammer example has its answers, and its place in the manual", async () => {
  const manual = readFileSync("docs/scenarios.md", "utf8");
  for (const file of readdirSync("scenarios")) {
    if (!((await example(file)).rules in warhammer.rules)) continue;
    const name = file.replace(".yaml", "");
    expect(EXAMPLE_ANSWERS, file).toHaveProperty([name]);
    expect(manual, file).toContain(`| \`${name}\` |`);
  }
});

test.each(Object.entries(EXAMPLE_ANSWERS))("%s gives the exact answers", async (name, answers) => {
  const whole = await example(`${name}.yaml`);
  const isAt = (values: object, at: readonly unknown[] = []) => isDeepStrictEqual(Object.values(values), at);
  const asked = whole.points.filter(({ values }) => answers.some(([, , , at]) => isAt(values, at)));
  const result = await runScenario({ ...whole, points: asked }, { pool: mockPool(1), trials: TRIALS });
  for (const [play, metric, odds, at] of answers) {
    const plays = result.plays ?? result.points?.find(({ values }) => isAt(values, at))?.plays;
    const simulated = plays?.find((each) => each.name === play)?.metrics[metric].mean ?? Number.NaN;
    const exact = mean(odds);
    const error = Math.sqrt(mean(after(odds, (value) => (value - exact) ** 2)) / TRIALS);
    const about = `${play} ${at ?? ""}: ${metric} is ${simulated}, and should be ${exact}`;
    expect.soft(Math.abs(simulated - exact), about).toBeLessThanOrEqual(4 * error + 1e-9);
  }
});
