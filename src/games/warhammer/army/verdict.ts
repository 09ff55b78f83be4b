import type { Estimate } from "../../../core/statistics/result.ts";
import { amount, percent } from "../../../core/words/numbers.ts";
import { listed } from "../../../core/words/text.ts";
import type { Finding } from "../../../report/verdict.ts";
import { pointsLost, type RatedRide, type Rating, shareLost } from "./rating.ts";

/** A ring that costs more than this share of a ride's points is worth a line in the verdict. */
const TELLING_SHARE = 0.1;
const MOST_NAMED = 4;

/** The rides that lead on each of the verdict's measures. Where they tie, there are several. */
export interface Leaders {
  readonly riskiest: readonly RatedRide[];
  readonly safest: readonly RatedRide[];
  readonly longest: readonly RatedRide[];
  readonly trapped: readonly RatedRide[];
}

/** The best ride, and those that the dice or the table's rounding cannot tell from it. */
function bestOf(
  rides: readonly RatedRide[],
  wanted: "least" | "most",
  measure: (ride: RatedRide) => Estimate,
  shown: (value: number) => string,
): RatedRide[] {
  const sorted = rides.toSorted((a, b) => (measure(a).mean - measure(b).mean) * (wanted === "least" ? 1 : -1));
  const ties = (a: Estimate, b: Estimate): boolean =>
    (a.low <= b.high && b.low <= a.high) || shown(a.mean) === shown(b.mean);
  return sorted.filter((ride) => ties(measure(ride), measure(sorted[0])));
}

export function shareText(share: number): string {
  return percent(share, 1);
}

/** The points that a ring of enemies adds to a wreck's losses. */
export function costOfRing(ride: RatedRide): Estimate {
  const [open, surrounded] = [pointsLost(ride), pointsLost(ride, 1)];
  return { mean: surrounded.mean - open.mean, low: surrounded.low - open.high, high: surrounded.high - open.low };
}

function halfGap({ charge }: RatedRide): Estimate {
  const gap = charge?.half.gap ?? 0;
  return { mean: gap, low: gap, high: gap };
}

export function leadersOf({ rides }: Rating): Leaders {
  const chargers = rides.filter(({ charge }) => charge);
  const hurt = rides.filter((ride) => costOfRing(ride).low > TELLING_SHARE * ride.points);
  return {
    riskiest: bestOf(rides, "most", (ride) => pointsLost(ride), amount),
    safest: bestOf(rides, "least", shareLost, shareText),
    longest: bestOf(chargers, "most", halfGap, amount),
    trapped: bestOf(hurt, "most", costOfRing, amount),
  };
}

function namesOf(rides: readonly RatedRide[]): string {
  return listed(
    rides.map(({ name }) => name),
    MOST_NAMED,
  );
}

/** "5.2%", or "5.2% to 5.3%" where a tie is only too close to call. */
function spanOf(values: readonly number[], shown: (value: number) => string): string {
  return [...new Set([Math.min(...values), Math.max(...values)].map(shown))].join(" to ");
}

function tie(span: string): string {
  return span.includes(" to ") ? "are too close to call" : "tie";
}

function withoutRides({ transports, refused, unresolved }: Rating): string {
  const names = listed(unresolved, MOST_NAMED);
  if (unresolved.length > 0)
    return `No ride can be rated among the units that were read, and ${names} ${unresolved.length > 1 ? "were" : "was"} not read`;
  if (transports.length === 0) return "This list has no transport, so there are no rides to rate";
  return refused.length > 0 ? `No ride in ${listed(transports, 3)} can be rated` : "This list has nobody to carry";
}

export function headlineOf(rating: Rating): string {
  if (rating.rides.length === 0) return withoutRides(rating);
  const { riskiest } = leadersOf(rating);
  const losses = riskiest.map((ride) => pointsLost(ride).mean);
  const lost = spanOf(losses, amount);
  if (Math.max(...losses) === 0) return "No ride loses any points in a wreck in the open";
  if (riskiest.length > 1)
    return `${namesOf(riskiest)} ${tie(lost)}, with the most at risk: ${lost} points each in an average wreck`;
  const [{ name, points }] = riskiest;
  const claim = rating.rides.length > 1 ? "has the most at risk:" : "loses";
  return `${name} ${claim} ${lost} of its ${amount(points)} points in an average wreck`;
}

function safety(safest: readonly RatedRide[]): string {
  const share = spanOf(
    safest.map((ride) => shareLost(ride).mean),
    shareText,
  );
  return safest.length > 1
    ? `${namesOf(safest)} ${tie(share)}, each losing ${share} of its points.`
    : `${namesOf(safest)} loses the smallest share of its points: ${share}.`;
}

function reach(longest: readonly RatedRide[]): string {
  const verb = longest.length > 1 ? "tie, each making" : "makes";
  return `${namesOf(longest)} ${verb} the charge at least half the time from ${halfGap(longest[0]).mean}".`;
}

function ring(trapped: readonly RatedRide[]): string {
  const [surrounded, open] = [1, 0].map((play) =>
    spanOf(
      trapped.map((ride) => pointsLost(ride, play).mean),
      amount,
    ),
  );
  const verb = trapped.length > 1 ? `${tie(surrounded)}, each losing` : "loses";
  return `${namesOf(trapped)} ${verb} ${surrounded} points, against ${open} in the open.`;
}

export function findingsOf(rating: Rating): Finding[] {
  const { safest, longest, trapped } = leadersOf(rating);
  const compares = rating.rides.length > 1;
  return [
    ...(compares ? [{ topic: "Safest", text: safety(safest) }] : []),
    ...(compares && longest.length > 0 ? [{ topic: "Longest reach", text: reach(longest) }] : []),
    ...(trapped.length > 0 ? [{ topic: "Worst if surrounded", text: ring(trapped) }] : []),
  ];
}
