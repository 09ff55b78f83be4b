import { metricResult } from "../../core/statistics/estimate.ts";
import type { Estimate } from "../../core/statistics/result.ts";
import type { Harm, Story } from "../../core/story.ts";

/** What one unit loses to one attacker in a play, on average. */
export interface Loss extends Pick<Harm, "unit" | "isEnemy" | "by"> {
  /** As the trade counts them, with a wounded model's share. */
  readonly points: Estimate;
  /** Of dead models only. */
  readonly deadPoints: Estimate;
}

function estimateOf(values: readonly number[]): Estimate {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const { mean, low, high } = metricResult(counts, "amount");
  return { mean, low, high };
}

/** Most first. */
export function lossesIn(stories: readonly Story[]): Loss[] {
  const pairs = new Map<string, { harm: Harm; points: number[]; deadPoints: number[] }>();
  for (const [i, { steps }] of stories.entries()) {
    for (const harm of steps.flatMap(({ deeds = [] }) => deeds.filter((deed) => deed.kind === "harm"))) {
      const key = JSON.stringify([harm.unit, harm.isEnemy, harm.by]);
      const pair = pairs.get(key) ?? { harm, points: stories.map(() => 0), deadPoints: stories.map(() => 0) };
      pair.points[i] += harm.points;
      pair.deadPoints[i] += harm.deadPoints;
      pairs.set(key, pair);
    }
  }
  return [...pairs.values()]
    .map(({ harm: { unit, isEnemy, by }, points, deadPoints }) => ({
      unit,
      isEnemy,
      ...(by !== undefined && { by }),
      points: estimateOf(points),
      deadPoints: estimateOf(deadPoints),
    }))
    .sort((a, b) => b.points.mean - a.points.mean);
}
