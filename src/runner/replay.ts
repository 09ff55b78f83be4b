import { byMetric } from "../core/statistics/play-result.ts";
import type { Story } from "../core/story.ts";
import { fold, quoted, suggestion } from "../scenario/names.ts";
import type { Scenario, ScenarioPlay } from "../scenario/scenario.ts";
import { homeWorkers } from "./job.ts";
import { BadOption, checkWholeNumber, DEFAULT_SEED, MOST_TRIALS } from "./options.ts";
import { type Pool, runOn } from "./pool.ts";

export interface ReplayOptions {
  readonly pool: Pool;
  /** A play's name; the first play by default. */
  readonly play?: string;
  /** The sweep point's place in the result's `points`; 0 by default. */
  readonly point?: number;
  /** Counts from 0, the default. */
  readonly trial?: number;
  readonly seed?: string | number;
  readonly caches?: boolean;
  /** Whether each step comes with the shapes needed to draw the table. */
  readonly scenes?: boolean;
}

export function playCalled(plays: readonly ScenarioPlay[], name: string = plays[0].name): ScenarioPlay {
  const play = plays.find((each) => fold(each.name) === fold(name));
  if (play) return play;
  const names = plays.map((each) => each.name);
  throw new BadOption(`There is no play called ${quoted(name)}. ${suggestion(name, names)}`);
}

/** Tells one trial of the run with the same seed, with the very dice that it rolled there. */
export async function replayTrial(scenario: Scenario, options: ReplayOptions): Promise<Story> {
  const { pool, play: name, point = 0, trial = 0, seed = DEFAULT_SEED, caches = true, scenes = false } = options;
  checkWholeNumber("The trial", trial, 0, MOST_TRIALS - 1);
  checkWholeNumber("The sweep point", point, 0, scenario.points.length - 1);
  const play = playCalled(scenario.points[point].plays, name);
  const worker = (homeWorkers.get(play) ?? 0) % pool.size;
  const { steps, values } = await runOn(
    pool,
    { kind: "tell", play, seed: String(seed), caches, trial, scenes },
    worker,
  );
  return { play: play.name, trial, steps, metrics: byMetric(scenario.game, play.play, (_, i) => values[i]) };
}
