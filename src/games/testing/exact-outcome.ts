import { meanOf } from "../../core/statistics/estimate.ts";
import { byMetric } from "../../core/statistics/play-result.ts";
import { eventShares } from "../../core/statistics/tally.ts";
import { exactTally } from "../../runner/exact.ts";
import { engineOf } from "../engines.ts";
import { readScenario } from "../index.ts";

/** Each metric's exact mean in a scenario's play, and the reasons for which steps were skipped. */
export async function exactOutcome(text: string, index: number = 0): Promise<Record<string, number | string[]>> {
  const { game, points } = await readScenario(text, "test.yaml");
  const { rules, play } = points[0].plays[index];
  const tally = exactTally(engineOf(rules).start(play));
  const skipped = eventShares(tally).flatMap(({ event }) => (event.kind === "skipped" ? event.reason : []));
  return { ...byMetric(game, play, (_, i) => exactly(meanOf(tally.values[i]))), skipped };
}

/** Rounds away the error of adding up chances. */
export function exactly(value: number): number {
  return Number(value.toFixed(9));
}

/** `outcome(steps, changes)` plays those steps from this set-up, with some of its top-level keys replaced. */
export function outcomesUnder(setup: object): (steps: unknown[], changes?: object) => ReturnType<typeof exactOutcome> {
  return (steps, changes) => exactOutcome(JSON.stringify({ ...setup, ...changes, plays: [{ name: "Play", steps }] }));
}
