import type { PlayResult } from "../../../core/statistics/result.ts";
import { BadOption } from "../../../runner/options.ts";
import type { Pool } from "../../../runner/pool.ts";
import { type RunOptions, runScenario } from "../../../runner/run.ts";
import type { Scenario, ScenarioPlay } from "../../../scenario/scenario.ts";
import type { WarhammerPlay } from "../play.ts";
import type { Setup } from "../setup.ts";
import type { RideSetup } from "./rides.ts";
import { type Play, rideScenario } from "./scenarios.ts";

/** For a play that can go too many ways for exact odds. */
export const SAMPLE: number = 1000;

/** One play of a ride's scenario, and what `run` gives for it. */
export interface Answer {
  readonly play: Play;
  readonly setup: Setup;
  readonly metrics: PlayResult["metrics"];
  readonly skipped: PlayResult["skipped"];
  readonly isSampled: boolean;
}

export type PlayingOptions = Pick<RunOptions, "pool" | "seed" | "caches" | "signal">;

/** A run of one play starts on the first worker. This sends each task to the one with the least to do instead. */
export function shared(pool: Pool): Pool {
  const waiting = new Array<number>(pool.size).fill(0);
  return {
    size: pool.size,
    close: () => pool.close(),
    async run(task): Promise<unknown> {
      const worker = waiting.indexOf(Math.min(...waiting));
      waiting[worker]++;
      try {
        return await pool.run(task, worker);
      } finally {
        waiting[worker]--;
      }
    },
  };
}

async function resultOf(scenario: Scenario, play: ScenarioPlay, options: RunOptions): Promise<PlayResult> {
  const { plays = [] } = await runScenario({ ...scenario, points: [{ values: {}, plays: [play] }] }, options);
  return plays[0];
}

/** Plays some of a ride's plays: exactly, unless they are to be sampled or can go too many ways. Throws `BadInput`. */
export async function playOut(
  ride: RideSetup,
  plays: readonly Play[],
  { pool, seed, caches, signal }: PlayingOptions,
  mustSample: boolean = false,
): Promise<Answer[]> {
  if (plays.length === 0) return [];
  const scenario = await rideScenario(ride, plays);
  const options = { pool, seed, caches, signal };
  const tooManyWays = (error: unknown): undefined => {
    if (!(error instanceof BadOption)) throw error;
  };
  return Promise.all(
    scenario.points[0].plays.map(async (play, i) => {
      const exact = mustSample
        ? undefined
        : await resultOf(scenario, play, { ...options, exact: true, trials: 1 }).catch(tooManyWays);
      const { metrics, skipped } = exact ?? (await resultOf(scenario, play, { ...options, trials: SAMPLE }));
      return { play: plays[i], setup: (play.play as WarhammerPlay).setup, metrics, skipped, isSampled: !exact };
    }),
  );
}
