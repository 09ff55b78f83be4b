import type { Estimate, PlayResult, Result } from "../../../core/statistics/result.ts";
import { DEFAULT_SEED } from "../../../runner/options.ts";
import { type RunOptions, runScenarios } from "../../../runner/run.ts";
import type { Sources } from "../../../scenario/scenario.ts";
import { mergeSources } from "../../../scenario/sources.ts";
import { VERSION } from "../../../version.ts";
import { DATA_VERSION } from "../datasheets/version.ts";
import type { WarhammerPlay } from "../play.ts";
import type { Army } from "./army.ts";
import { type Charges, chargesOf } from "./charges.ts";
import type { Ride } from "./rides.ts";
import { rideScenario, scenarioText, WRECK, wreckPlays } from "./scenarios.ts";

const VERSIONS = { disembark: VERSION, datasheets: DATA_VERSION };

export interface RatedRide extends Ride, Omit<Charges, "plays"> {
  /** `Destroyed`, then `Surrounded`. */
  readonly plays: readonly PlayResult[];
  /** A scenario file that gives every figure here. */
  readonly scenario: string;
}

export interface Rating
  extends Omit<Army, "rides">,
    Pick<Result, "seed" | "trials" | "exact" | "stopped" | "versions"> {
  /** The smallest share of points lost in a wreck comes first. */
  readonly rides: readonly RatedRide[];
  readonly sources: Sources;
}

/** In the open, or in the play with this index. */
export function pointsLost({ plays }: RatedRide, play: number = 0): Estimate {
  return plays[play].metrics.pointsLost;
}

export function shareLost(ride: RatedRide): Estimate {
  const { mean, low, high } = pointsLost(ride);
  const points = ride.points || Infinity;
  return { mean: mean / points, low: low / points, high: high / points };
}

function unrated(army: Army, { seed = DEFAULT_SEED }: RunOptions): Rating {
  return { ...army, rides: [], seed: String(seed), trials: 0, versions: VERSIONS, sources: mergeSources([]) };
}

/** Simulates each ride's wrecks, and measures how far it can charge. */
export async function rateArmy(army: Army, options: RunOptions): Promise<Rating> {
  if (army.rides.length === 0) return unrated(army, options);
  const plain = await Promise.all(army.rides.map((ride) => rideScenario(ride, [WRECK])));
  const setups = plain.map(({ points }) => (points[0].plays[0].play as WarhammerPlay).setup);
  const wrecks = setups.map(({ transports }) => wreckPlays(transports[0].models[0].footprint));
  const scenarios = await Promise.all(army.rides.map((ride, i) => rideScenario(ride, wrecks[i])));
  const results = await runScenarios(scenarios, options);
  const charges = await chargesOf(army.rides, setups, options);
  const rides = army.rides.map((ride, i): RatedRide => {
    const { plays, ...charge } = charges[i];
    return {
      ...ride,
      plays: results[i].plays ?? [],
      ...charge,
      scenario: scenarioText(ride, [...wrecks[i], ...plays]),
    };
  });
  const [{ seed, trials, exact, stopped }] = results;
  return {
    ...army,
    rides: rides.sort((a, b) => shareLost(a).mean - shareLost(b).mean),
    seed,
    trials,
    exact,
    stopped,
    versions: VERSIONS,
    sources: mergeSources(plain.flatMap(({ sources }) => sources ?? [])),
  };
}
