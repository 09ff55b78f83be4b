import type { Result } from "../../core/statistics/result.ts";
import type { Scene } from "../../core/story.ts";
import { metricValue } from "../../core/words/numbers.ts";
import { pointsOf, studyOf, tellingMetrics } from "../../report/study.ts";
import { checkWholeNumber } from "../../runner/options.ts";
import type { Pool } from "../../runner/pool.ts";
import { replayTrial } from "../../runner/replay.ts";
import type { Scenario } from "../../scenario/scenario.ts";

const MOST_TOLD = 4;

export interface TrialWanted {
  readonly point: number;
  readonly play: number;
  readonly trial: number | "typical" | "worst";
}

/** One trial: the table before the first step, and after each. */
export interface Telling {
  readonly trial: number;
  readonly frames: readonly Frame[];
  /** Its most telling metrics: "Charge made: yes". */
  readonly outcome: readonly string[];
}

export interface Frame {
  readonly title: string;
  readonly log: readonly string[];
  readonly scene?: Scene;
}

export async function tellingOf(
  { scenario, result }: { scenario: Scenario; result: Result },
  wanted: TrialWanted,
  pool: Pool,
): Promise<Telling> {
  const point = Math.min(wanted.point, scenario.points.length - 1);
  const index = Math.min(wanted.play, scenario.points[point].plays.length - 1);
  const { name, play, steps } = scenario.points[point].plays[index];
  const trial =
    typeof wanted.trial === "number" ? wanted.trial : pointsOf(result)[point].plays[index].examples[wanted.trial];
  checkWholeNumber("The trial", trial, 0, result.trials - 1);
  const story = await replayTrial(scenario, { pool, play: name, point, trial, seed: result.seed, scenes: true });
  const frames = story.steps.map(({ step, log, scene }, i) => ({ title: steps[i] ?? step, log, scene }));
  const outcome = tellingMetrics(studyOf(scenario, result))
    .slice(0, MOST_TOLD)
    .map((metric) => {
      const value = story.metrics[metric.id];
      return `${metric.label}: ${metric.kind === "yesNo" ? (value ? "yes" : "no") : metricValue(metric, value)}`;
    });
  return {
    trial,
    outcome,
    frames: [{ title: "Before the first step", log: [], scene: scenario.game.scene?.(play) }, ...frames],
  };
}
