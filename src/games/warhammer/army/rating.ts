import type { Footprint } from "../../../core/geometry/footprint.ts";
import type { Estimate, PlayResult, Result } from "../../../core/statistics/result.ts";
import { DEFAULT_SEED } from "../../../runner/options.ts";
import { type RunOptions, runScenarios } from "../../../runner/run.ts";
import type { Sources } from "../../../scenario/scenario.ts";
import { mergeSources } from "../../../scenario/sources.ts";
import { VERSION } from "../../../version.ts";
import { DATA_VERSION } from "../datasheets/version.ts";
import type { Army } from "./army.ts";
import { opponentOf } from "./opponent.ts";
import { type Plans, plansFor } from "./plan.ts";
import { SAMPLE } from "./playing.ts";
import type { Misfit, Ride } from "./rides.ts";
import { type Play, rideScenario, scenarioText, wreckPlays } from "./scenarios.ts";
import { type Scorecard, type Scored, Scorer } from "./scorecard.ts";
import { type Worth, worthOf } from "./worth.ts";

export const VERSIONS: Result["versions"] = { disembark: VERSION, datasheets: DATA_VERSION };

/** A ride with all its figures. */
export interface ScoredRide extends Ride, Scorecard {
  readonly worth: Worth;
  /** In inches. */
  readonly hull: Footprint;
}

export interface RatedRide extends ScoredRide {
  /** `Destroyed`, then `Surrounded`. */
  readonly plays: readonly PlayResult[];
  /** A scenario file that gives every figure here. */
  readonly scenario: string;
}

export interface Rating
  extends Omit<Army, "rides" | "muster">,
    Plans,
    Pick<Result, "seed" | "trials" | "exact" | "stopped" | "versions"> {
  /** The title of the list whose units are the threats. */
  readonly against?: string;
  /** The greatest gain comes first. */
  readonly rides: readonly RatedRide[];
  readonly sources: Sources;
}

export interface RatingOptions extends RunOptions {
  readonly against?: Army;
}

/** In the open, or in the play with this index. */
export function pointsLost({ plays }: RatedRide, play: number = 0): Estimate {
  return plays[play].metrics.pointsLost;
}

export function scoredRide(ride: Ride, { scorecard, setup }: Scored): ScoredRide {
  const hull = setup.transports[0].models[0].footprint;
  return { ...ride, hull, ...scorecard, worth: worthOf(scorecard, ride) };
}

export function scenarioOf(ride: Ride, scored: Scored, seed: RunOptions["seed"], first: readonly Play[] = []): string {
  const sampling = { plays: scored.sampled, options: `--trials ${SAMPLE} --seed ${seed ?? DEFAULT_SEED}` };
  return scenarioText(ride, [...first, ...scored.plays], sampling);
}

/** Scores each ride, simulates its wrecks, and plans who rides in what. */
export async function rateArmy({ muster, ...army }: Army, { against, ...options }: RatingOptions): Promise<Rating> {
  const { seed = DEFAULT_SEED, onProgress } = options;
  const unrated = { ...army, rides: [], seed: String(seed), trials: 0, versions: VERSIONS, sources: mergeSources([]) };
  if (army.rides.length === 0) return unrated;
  const opponent = against && (await opponentOf(against));
  const scorer = new Scorer({ ...options, threats: opponent?.threats });
  // The scorecards are the first half of the work, and the wrecks the second.
  const report = (share: number): void => onProgress?.({ done: Math.round(share * 50), total: 100 });
  const outcomes = new Map<Ride, Scored | Misfit>();
  await scorer.scoreAll(army.rides.values(), (ride, outcome) =>
    report(outcomes.set(ride, outcome).size / army.rides.length),
  );
  const inOrder = army.rides.map((ride) => outcomes.get(ride) as Scored | Misfit);
  const refused = [...army.refused, ...inOrder.filter((outcome) => "reason" in outcome)];
  const scored = inOrder.filter((outcome) => "scorecard" in outcome);
  if (scored.length === 0) return { ...unrated, refused };
  const rated = army.rides.filter((_, i) => "scorecard" in inOrder[i]).map((ride, i) => scoredRide(ride, scored[i]));
  const wrecks = rated.map(({ hull }) => wreckPlays(hull));
  const scenarios = await Promise.all(rated.map(({ setup }, i) => rideScenario(setup, wrecks[i])));
  const results = await runScenarios(scenarios, {
    ...options,
    onProgress: ({ done, total }) => report(1 + done / total),
  });
  const rides = rated.map((ride, i) => ({
    ...ride,
    plays: results[i].plays ?? [],
    scenario: scenarioOf(ride, scored[i], seed, wrecks[i]),
  }));
  const [{ trials, exact, stopped }] = results;
  return {
    ...unrated,
    refused,
    against: opponent?.title,
    ...plansFor(muster, rides),
    rides: rides.sort((a, b) => b.worth.gain - a.worth.gain),
    notes: [...new Set([...army.notes, ...(opponent?.notes ?? []), ...scored.flatMap(({ unplayed }) => unplayed)])],
    trials,
    exact,
    stopped,
    sources: mergeSources(scored.flatMap(({ sources }) => sources ?? [])),
  };
}
