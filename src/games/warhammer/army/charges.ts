import type { PlayResult } from "../../../core/statistics/result.ts";
import { type RunOptions, runScenarios } from "../../../runner/run.ts";
import type { Setup } from "../setup.ts";
import type { Ride } from "./rides.ts";
import { type Approach, approachesOf, arrivalPlay, chargePlay, type Play, rideScenario } from "./scenarios.ts";

const HALF = 0.5;
const MOSTLY = 0.8;
/** Exactly half counts as half, however the chances were summed. */
const ROUNDING = 1e-9;
/** The search starts this far beyond a unit's reach, and walks from there. */
const USUAL_CHARGE = 7;
/** The first whole inch outside engagement range. */
const SHORTEST_GAP = 3;

/** The longest gap, in whole inches from the hull, from which a charge is made so often, and how. */
export interface ChargeGap {
  readonly gap: number;
  readonly chance: number;
  readonly approach: string;
}

export interface Charges {
  /** Absent if the unit has no room to get out and charge. */
  readonly charge?: { readonly half: ChargeGap; readonly mostly: ChargeGap };
  /** For a transport whose passengers may charge as it arrives. */
  readonly chargeOnArrival?: number;
  /** The plays that give those chances. */
  readonly plays: readonly Play[];
}

/** The gaps that have been tried for one ride, each by its best approach. */
interface Search {
  readonly ride: Ride;
  readonly approaches: readonly Approach[];
  readonly tried: (ChargeGap & { readonly play: Play })[];
}

function longestMade({ tried }: Search, often: number): Search["tried"][number] | undefined {
  return tried.filter(({ chance }) => chance > often - ROUNDING).sort((a, b) => b.gap - a.gap)[0];
}

/** A gap is the longest once the next inch has failed. Undefined when there is nothing left to try. */
function nextGap(search: Search): number | undefined {
  const { approaches, tried } = search;
  if (tried.length === 0) return Math.max(...approaches.map(({ reach }) => reach)) + USUAL_CHARGE;
  const shortest = tried.reduce((a, b) => (b.gap < a.gap ? b : a));
  const closer = Math.max(SHORTEST_GAP, shortest.gap - (shortest.chance > 0 ? 1 : USUAL_CHARGE));
  return [HALF, MOSTLY]
    .map((often) => (longestMade(search, often)?.gap ?? closer - 1) + 1)
    .find((gap) => !tried.some((each) => each.gap === gap));
}

function chanceIn({ metrics }: PlayResult): number {
  return metrics.chargeMade.mean;
}

/** What `run --exact` gives for each ride's plays. */
async function exactly(
  questions: readonly { readonly ride: Ride; readonly plays: readonly Play[] }[],
  { pool, signal, caches }: RunOptions,
): Promise<number[][]> {
  const scenarios = await Promise.all(questions.map(({ ride, plays }) => rideScenario(ride, plays)));
  const results = await runScenarios(scenarios, { pool, signal, caches, exact: true, trials: 1 });
  return results.map(({ plays = [] }) => plays.map(chanceIn));
}

/** Tries one more gap for every ride at once, so that they share the pool, until each has its answer. */
async function searchGaps(searches: readonly Search[], options: RunOptions): Promise<void> {
  const questions = searches.flatMap((search) => {
    const gap = nextGap(search);
    if (gap === undefined) return [];
    return [{ ...search, gap, plays: search.approaches.map(({ name, steps }) => chargePlay(name, steps, gap)) }];
  });
  if (questions.length === 0) return;
  const answers = await exactly(questions, options);
  for (const [i, { tried, gap, plays }] of questions.entries()) {
    const best = answers[i].findIndex((chance) => chance > Math.max(...answers[i]) - ROUNDING);
    const play = { ...plays[best], name: `Charge from ${gap} inches` };
    tried.push({ gap, chance: answers[i][best], approach: plays[best].name, play });
  }
  await searchGaps(questions, options);
}

function gapsOf(search: Search): Charges {
  const [half, mostly] = [HALF, MOSTLY].map((often) => longestMade(search, often));
  if (!half || !mostly) return { plays: [] };
  const gapOf = ({ gap, chance, approach }: ChargeGap): ChargeGap => ({ gap, chance, approach });
  return { charge: { half: gapOf(half), mostly: gapOf(mostly) }, plays: [...new Set([half.play, mostly.play])] };
}

/** How far each ride can charge, by playing the charge. `setups` are the rides', as the engine has them. */
export async function chargesOf(
  rides: readonly Ride[],
  setups: readonly Setup[],
  options: RunOptions,
): Promise<Charges[]> {
  const searches = rides.map((ride, i): Search => ({ ride, approaches: approachesOf(setups[i]), tried: [] }));
  await searchGaps(searches, options);
  const arrivals = rides.flatMap((ride, i) =>
    setups[i].passengers[0].chargeAfter.includes("ingress") ? [{ ride, plays: [arrivalPlay()] }] : [],
  );
  const chances = await exactly(arrivals, options);
  return searches.map((search) => {
    const gaps = gapsOf(search);
    const i = arrivals.findIndex(({ ride }) => ride === search.ride);
    return i < 0 ? gaps : { ...gaps, chargeOnArrival: chances[i][0], plays: [...gaps.plays, ...arrivals[i].plays] };
  });
}
