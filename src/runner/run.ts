import type { Game } from "../core/game.ts";
import { playResult, withDifferences } from "../core/statistics/play-result.ts";
import type { PlayResult, Result } from "../core/statistics/result.ts";
import { emptyTally, mergeInto, type Tally } from "../core/statistics/tally.ts";
import type { Scenario, ScenarioPlay } from "../scenario/scenario.ts";
import { VERSION } from "../version.ts";
import {
  BATCH_SIZE,
  BadOption,
  checkPrecision,
  checkTrials,
  DEFAULT_SEED,
  DEFAULT_TRIALS,
  MOST_TRIALS,
  overTheLimit,
} from "./options.ts";
import type { Pool } from "./pool.ts";
import { nextCheckpoint, sharesOf, trialsNeeded, widestMargin } from "./precision.ts";
import { playRound } from "./schedule.ts";

export interface RunOptions {
  readonly pool: Pool;
  /** For each play and sweep point; 100,000 by default. With a `precision` it is the ceiling. */
  readonly trials?: number;
  /** Run until every yes-or-no metric's 95% interval is within this of its mean: 0.002 is ±0.2 points. */
  readonly precision?: number;
  /** Any text or number; 1 by default. */
  readonly seed?: string | number;
  /** With false, every trial works out its rules and geometry afresh. The result is the same. */
  readonly caches?: boolean;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Trials over all plays and sweep points. With a precision, `total` grows at each checkpoint. */
export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** Every play of a scenario, all at the same number of trials. */
class Standings {
  trials = 0;
  readonly game: Game;
  readonly plays: readonly ScenarioPlay[];
  readonly results = new Map<ScenarioPlay, PlayResult>();
  private readonly tallies = new Map<ScenarioPlay, Tally>();
  private readonly options: RunOptions;

  constructor(scenario: Scenario, options: RunOptions) {
    this.game = scenario.game;
    this.plays = playsOf(scenario);
    this.options = options;
  }

  async advanceTo(end: number): Promise<void> {
    const { pool, seed = DEFAULT_SEED, caches = true, precision, signal, onProgress } = this.options;
    const { plays, trials: first } = this;
    const total = end * plays.length;
    let done = first * plays.length;
    const onTally = (play: ScenarioPlay, counted: Tally, isLast: boolean): void => {
      const tally = this.tallies.get(play) ?? emptyTally();
      mergeInto(tally, counted);
      this.tallies.set(play, tally);
      if (isLast) this.results.set(play, playResult(this.game, play, tally));
      if (isLast && precision === undefined) this.tallies.delete(play);
      done += counted.trials;
      onProgress?.({ done, total });
    };
    onProgress?.({ done, total });
    await playRound({ pool, plays, seed: String(seed), caches, first, end, signal, onTally });
    this.trials = end;
  }
}

function playsOf(scenario: Scenario): ScenarioPlay[] {
  return scenario.points.flatMap((point) => point.plays);
}

async function runToPrecision(standings: Standings, asked: number, trials?: number): Promise<Result["stopped"]> {
  const plays = standings.plays.length;
  const ceiling = trials ?? Math.floor(MOST_TRIALS / plays);
  for (let checkpoint = BATCH_SIZE; ; ) {
    await standings.advanceTo(Math.min(checkpoint, ceiling));
    const shares = [...standings.results.values()].flatMap((result) => sharesOf(standings.game, result));
    const reached = widestMargin(shares);
    if (reached <= asked) return { reason: "precision", asked, reached };
    if (standings.trials === ceiling) return { reason: "ceiling", asked, reached };
    const needed = trialsNeeded(shares, asked);
    if (trials === undefined && needed > ceiling && checkpoint === BATCH_SIZE) {
      const advice = "Ask for less precision, or give a number of trials as the ceiling.";
      throw new BadOption(`A precision of ${asked} needs about ${overTheLimit(needed * plays)}. ${advice}`);
    }
    checkpoint = nextCheckpoint(standings.trials, needed);
  }
}

/** In a game with no yes-or-no metric, a precision has nothing to measure. */
function stopsAtPrecision({ game }: Scenario, precision: number | undefined): precision is number {
  return precision !== undefined && game.metrics.some(({ kind }) => kind === "yesNo");
}

/** Throws `BadOption` if `runScenario` would refuse these options before its first trial. */
export function checkRun(scenario: Scenario, { trials, precision }: Pick<RunOptions, "trials" | "precision">): void {
  const checkpoints = stopsAtPrecision(scenario, precision);
  checkTrials(trials ?? (checkpoints ? BATCH_SIZE : DEFAULT_TRIALS), playsOf(scenario).length);
  if (precision !== undefined) checkPrecision(precision);
}

/** Simulates every play at every sweep point. The result does not depend on the pool. */
export async function runScenario(scenario: Scenario, options: RunOptions): Promise<Result> {
  const { trials, precision, seed = DEFAULT_SEED } = options;
  checkRun(scenario, options);
  const standings = new Standings(scenario, options);
  let stopped: Result["stopped"];
  if (stopsAtPrecision(scenario, precision)) stopped = await runToPrecision(standings, precision, trials);
  else await standings.advanceTo(trials ?? DEFAULT_TRIALS);
  const points = scenario.points.map(({ values, plays }) => ({
    values,
    plays: withDifferences(plays.map((play) => standings.results.get(play) as PlayResult)),
  }));
  return {
    format: 1,
    title: scenario.title,
    rules: scenario.rules,
    seed: String(seed),
    trials: standings.trials,
    ...(stopped && { stopped }),
    versions: { disembark: VERSION, ...scenario.sources?.versions },
    ...(scenario.swept.length > 0 ? { points } : { plays: points[0].plays }),
  };
}
