import type { Estimate, PlayResult, Result } from "../../../core/statistics/result.ts";
import { DEFAULT_SEED } from "../../../runner/options.ts";
import { type RunOptions, runScenario } from "../../../runner/run.ts";
import type { Scenario, Sources } from "../../../scenario/scenario.ts";
import { mergeSources } from "../../../scenario/sources.ts";
import { VERSION } from "../../../version.ts";
import { readScenario } from "../../index.ts";
import { DATA_VERSION } from "../datasheets/version.ts";
import { warhammer } from "../game.ts";
import type { WarhammerPlay } from "../play.ts";
import type { Army } from "./army.ts";
import { chargeChance, longestCharge } from "./odds.ts";
import type { Ride } from "./rides.ts";
import { type Approach, approachesOf, chargePlay, type Play, scenarioText, wreckPlays } from "./scenarios.ts";

const VERSIONS = { disembark: VERSION, datasheets: DATA_VERSION };
/** A trial charge starts this far beyond the unit's expected reach, so that the roll it needs shows the true one. */
const PROBE_INCHES = 8;
/** From just outside the 8" that arrivals must keep. */
const ROLL_ON_ARRIVAL = 9;

/** The longest gap, in whole inches from the hull, from which a charge is made so often, and how. */
export interface ChargeGap {
  readonly gap: number;
  readonly chance: number;
  readonly approach: string;
}

export interface RatedRide extends Ride {
  /** `Destroyed`, then `Surrounded`. */
  readonly plays: readonly PlayResult[];
  /** Absent if the unit has no room to get out and charge. */
  readonly charge?: { readonly half: ChargeGap; readonly mostly: ChargeGap };
  /** For a transport whose passengers may charge as it arrives. */
  readonly chargeOnArrival?: number;
  /** A scenario file with the plays above. */
  readonly scenario: string;
}

export interface Rating extends Omit<Army, "rides">, Pick<Result, "seed" | "trials" | "stopped" | "versions"> {
  /** The smallest share of points lost in a wreck comes first. */
  readonly rides: readonly RatedRide[];
  readonly sources: Sources;
}

function scenarioOf(ride: Ride, plays?: readonly Play[]): Promise<Scenario> {
  return readScenario(JSON.stringify({ title: "Ride", ...ride.setup, plays }), ride.name);
}

/** Runs scenarios as the points of one sweep, so that they share the pool. Each rolls the dice that it would alone. */
function runTogether(scenarios: readonly Scenario[], options: RunOptions): Promise<Result> {
  const points = scenarios.map(({ points: [{ plays }] }, ride) => ({ values: { ride }, plays }));
  return runScenario({ game: warhammer, title: "Rides", rules: "11e", swept: ["ride"], points }, options);
}

/** An Advance is tried as a Normal move, since its die is counted exactly afterwards. */
function probeOf(approach: Approach, all: readonly Approach[]): Play {
  return chargePlay(approach.name, (approach.advance ? all[0] : approach).steps, approach.reach + PROBE_INCHES);
}

function bestGap(ride: Ride, reached: readonly Approach[], often: number): ChargeGap & { steps: readonly unknown[] } {
  const gaps = reached.map(({ name, steps, reach, advance }) => {
    const dice = { ...ride.chargeDice, advance };
    const inches = longestCharge(often, dice);
    return { gap: reach + inches, chance: chargeChance(inches, dice), approach: name, steps };
  });
  return gaps.sort((a, b) => b.gap - a.gap || b.chance - a.chance)[0];
}

function chargesOf(
  ride: Ride,
  approaches: readonly Approach[],
  probes: readonly PlayResult[],
): { charge?: RatedRide["charge"]; plays: Play[] } {
  const reached = approaches.flatMap((approach, i) =>
    (probes[i].charge?.needed ?? []).map(({ roll }) => ({ ...approach, reach: approach.reach + PROBE_INCHES - roll })),
  );
  if (reached.length === 0) return { plays: [] };
  const gaps = [0.5, 0.8].map((often) => bestGap(ride, reached, often));
  const [half, mostly] = gaps.map(({ steps: _, ...gap }) => gap);
  const plays = gaps.map(({ gap, steps }) => chargePlay(`Charge from ${gap} inches`, steps, gap, ride.chargeDice));
  return { charge: { half, mostly }, plays: half.gap === mostly.gap ? [plays[0]] : plays };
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
  const plain = await Promise.all(army.rides.map((ride) => scenarioOf(ride)));
  const setups = plain.map(({ points }) => (points[0].plays[0].play as WarhammerPlay).setup);
  const approaches = setups.map(approachesOf);
  const wrecks = setups.map(({ transports }) => wreckPlays(transports[0].models[0].footprint));
  const probes = approaches.map((all) => all.map((approach) => probeOf(approach, all)));
  const read = (plays: readonly Play[][]): Promise<Scenario[]> =>
    Promise.all(army.rides.map((ride, i) => scenarioOf(ride, plays[i])));
  const { points: wrecked = [], seed, trials, stopped } = await runTogether(await read(wrecks), options);
  const { points: probed = [] } = await runTogether(await read(probes), {
    pool: options.pool,
    signal: options.signal,
    trials: 1,
  });
  const rides = army.rides.map((ride, i): RatedRide => {
    const { charge, plays } = chargesOf(ride, approaches[i], probed[i].plays);
    const arrives = setups[i].passengers[0].chargeAfter.includes("ingress");
    return {
      ...ride,
      plays: wrecked[i].plays,
      charge,
      chargeOnArrival: arrives ? chargeChance(ROLL_ON_ARRIVAL, ride.chargeDice) : undefined,
      scenario: scenarioText(ride, [...wrecks[i], ...plays]),
    };
  });
  return {
    ...army,
    rides: rides.sort((a, b) => shareLost(a).mean - shareLost(b).mean),
    seed,
    trials,
    stopped,
    versions: VERSIONS,
    sources: mergeSources(plain.flatMap(({ sources }) => sources ?? [])),
  };
}
