import type { PlayResult, Result } from "../core/statistics/result.ts";
import type { Scenario, ScenarioPlay } from "../scenario/scenario.ts";
import { VERSION } from "../version.ts";
import { exactResults } from "./exact-run.ts";
import {
  BATCH_SIZE,
  BadOption,
  checkPrecision,
  checkTrials,
  DEFAULT_SEED,
  DEFAULT_TRIALS,
  EXAMPLE_TRIALS,
  MOST_TRIALS,
  overTheLimit,
  type RunOptions,
} from "./options.ts";
import { nextCheckpoint, sharesOf, trialsNeeded, widestMargin } from "./precision.ts";
import { Standings } from "./standings.ts";

export type { Progress, RunOptions } from "./options.ts";

/** What is played in one run: the points of one scenario, or of several. */
type Work = Pick<Scenario, "game" | "points">;

function playsOf(scenario: Work): ScenarioPlay[] {
  return scenario.points.flatMap((point) => point.plays);
}

async function runToPrecision(standings: Standings, asked: number, trials?: number): Promise<Result["stopped"]> {
  const plays = standings.plays.length;
  const ceiling = trials ?? Math.floor(MOST_TRIALS / plays);
  for (let checkpoint = BATCH_SIZE; ; ) {
    await standings.advanceTo(Math.min(checkpoint, ceiling));
    const shares = [...standings.results.values()].flat().flatMap((result) => sharesOf(standings.game, result));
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
function stopsAtPrecision({ game }: Work, precision: number | undefined): precision is number {
  return precision !== undefined && game.metrics.some(({ kind }) => kind === "yesNo");
}

/** Throws `BadOption` if `runScenario` would refuse these options before its first trial. */
export function checkRun(scenario: Work, options: Pick<RunOptions, "trials" | "precision" | "exact">): void {
  const { trials, precision, exact } = options;
  if (exact && precision !== undefined) throw new BadOption("Exact odds have no margin, so they take no precision.");
  const checkpoints = stopsAtPrecision(scenario, precision);
  checkTrials(trials ?? (checkpoints ? BATCH_SIZE : DEFAULT_TRIALS), playsOf(scenario).length);
  if (precision !== undefined) checkPrecision(precision);
}

/** Each point's plays, and how they were got. */
type Played = Pick<Result, "trials" | "exact" | "stopped"> & { readonly results: readonly (readonly PlayResult[])[] };

async function played(scenario: Work, options: RunOptions): Promise<Played> {
  const { trials, precision, exact } = options;
  if (exact) {
    const sampled = trials ?? EXAMPLE_TRIALS;
    return { exact, trials: sampled, results: await exactResults(scenario, options, sampled) };
  }
  const standings = new Standings(scenario, options);
  let stopped: Result["stopped"];
  if (stopsAtPrecision(scenario, precision)) stopped = await runToPrecision(standings, precision, trials);
  else await standings.advanceTo(trials ?? DEFAULT_TRIALS);
  const results = scenario.points.map((point) => standings.results.get(point) as PlayResult[]);
  return { trials: standings.trials, ...(stopped && { stopped }), results };
}

/** Plays several scenarios of one game, which share the pool. Each rolls the dice that it would alone. */
export async function runScenarios(scenarios: readonly Scenario[], options: RunOptions): Promise<Result[]> {
  if (scenarios.length === 0) return [];
  const work = { game: scenarios[0].game, points: scenarios.flatMap(({ points }) => points) };
  checkRun(work, options);
  const { results, ...how } = await played(work, options);
  const inOrder = results.values();
  return scenarios.map((scenario) => {
    const points = scenario.points.map(({ values }) => ({ values, plays: inOrder.next().value ?? [] }));
    return {
      format: 1,
      title: scenario.title,
      rules: scenario.rules,
      seed: String(options.seed ?? DEFAULT_SEED),
      ...how,
      versions: { disembark: VERSION, ...scenario.sources?.versions },
      ...(scenario.swept.length > 0 ? { points } : { plays: points[0].plays }),
    };
  });
}

/** Plays every play at every sweep point. The result does not depend on the pool. */
export async function runScenario(scenario: Scenario, options: RunOptions): Promise<Result> {
  return (await runScenarios([scenario], options))[0];
}
