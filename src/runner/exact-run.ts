import { exactResult, withDifferences } from "../core/statistics/play-result.ts";
import type { PlayResult } from "../core/statistics/result.ts";
import { figure } from "../scenario/limits.ts";
import { quoted } from "../scenario/names.ts";
import type { Scenario, ScenarioPlay } from "../scenario/scenario.ts";
import { homeWorkers } from "./job.ts";
import { BadOption, DEFAULT_SEED, MOST_PATHS, MOST_STATES, type RunOptions } from "./options.ts";
import { runOn } from "./pool.ts";

function tooManyWays({ name }: ScenarioPlay): BadOption {
  const limits = `${figure(MOST_STATES)} states after a step, and ${figure(MOST_PATHS)} ways for the dice to fall`;
  return new BadOption(
    `The play ${quoted(name)} can go too many ways for exact odds: the limits are ${limits}. ` +
      "Sample it instead, by leaving out --exact. With --precision 0.001, every chance is within 0.1 points.",
  );
}

/** The exact odds of each point's plays, a play to a worker. `trials` of each are sampled, to have some to show. */
export async function exactResults(
  scenario: Pick<Scenario, "game" | "points">,
  options: RunOptions,
  trials: number,
): Promise<PlayResult[][]> {
  const { pool, seed = DEFAULT_SEED, caches = true, signal, onProgress } = options;
  const plays = scenario.points.flatMap((point) => point.plays);
  const waiting = plays.values();
  const results = new Map<ScenarioPlay, PlayResult>();
  const over = new AbortController();
  const report = (): void => onProgress?.({ done: results.size * trials, total: plays.length * trials });

  async function work(worker: number): Promise<void> {
    for (const play of waiting) {
      homeWorkers.set(play, worker);
      const tally = await runOn(pool, { kind: "exact", play, seed: String(seed), caches, trials }, worker, over.signal);
      if (over.signal.aborted) return;
      if (!tally) throw tooManyWays(play);
      results.set(play, exactResult(scenario.game, play, tally));
      report();
    }
  }

  await new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason), { signal: over.signal });
    report();
    Promise.all(Array.from({ length: pool.size }, (_, worker) => work(worker))).then(resolve, reject);
  }).finally(() => over.abort());
  return scenario.points.map((point) => {
    const ofPoint = point.plays.map((play) => results.get(play) as PlayResult);
    return withDifferences(ofPoint, trials);
  });
}
