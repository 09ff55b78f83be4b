import type { Result } from "../../core/statistics/result.ts";
import type { Story } from "../../core/story.ts";
import type { WarhammerPlay } from "../../games/warhammer/play.ts";
import type { RunOptions } from "../../runner/options.ts";
import { playCalled, replayTrial } from "../../runner/replay.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { type Loss, lossesIn } from "./losses.ts";
import { type Plan, planOf, usualTrial } from "./plan.ts";

/** Keeping track of who hurt whom in every trial would stop trials from sharing their work, so only some are watched. */
const WATCHED = { share: 1 / 20, least: 100, most: 1000 };

export function trialsWatched({ trials }: Pick<Result, "trials">): number {
  return Math.min(trials, WATCHED.most, Math.max(WATCHED.least, Math.round(trials * WATCHED.share)));
}

/** Replays the first trials of one play of a run, for what its figures do not say. */
export async function watch(
  scenario: Scenario,
  play: string,
  result: Result,
  { pool, caches, signal }: RunOptions,
): Promise<{ losses: Loss[]; plan: Plan }> {
  const replay = (trial: number, scenes: boolean): Promise<Story> => {
    signal?.throwIfAborted();
    return replayTrial(scenario, { pool, caches, seed: result.seed, play, trial, scenes });
  };
  const stories: Story[] = [];
  while (stories.length < trialsWatched(result)) stories.push(await replay(stories.length, false));
  const written = playCalled(scenario.points[0].plays, play).play as WarhammerPlay;
  return { losses: lossesIn(stories), plan: planOf(written, await replay(usualTrial(stories), true), stories) };
}
