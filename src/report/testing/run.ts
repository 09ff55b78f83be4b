import { readScenario } from "../../games/index.ts";
import { inlinePool } from "../../games/inline-pool.ts";
import { replayTrial } from "../../runner/replay.ts";
import { runScenario } from "../../runner/run.ts";
import { type Run, storiesWanted } from "../run.ts";

/** Really plays a scenario, given as the object that its file would hold. */
export async function runOf(document: object, { trials = 2000, seed = 1, exact = false } = {}): Promise<Run> {
  const pool = inlinePool();
  const scenario = await readScenario(JSON.stringify(document), "test.json");
  const result = await runScenario(scenario, { pool, seed, ...(exact ? { exact } : { trials }) });
  const stories = await Promise.all(
    storiesWanted(scenario, result).map((wanted) => replayTrial(scenario, { ...wanted, pool, seed, scenes: true })),
  );
  return { scenario, result, stories, command: "disembark run test.json" };
}
