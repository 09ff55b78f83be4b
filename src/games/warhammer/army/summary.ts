import { amount, percent } from "../../../core/words/numbers.ts";
import { counted, listed } from "../../../core/words/text.ts";
import type { Table } from "../../../report/tables.ts";
import type { Finding } from "../../../report/verdict.ts";
import { type RatedRide, type Rating, shareLost } from "./rating.ts";
import type { Misfit } from "./rides.ts";

/** A ring that costs more than this share of a ride's points is worth a line in the verdict. */
const TELLING_SHARE = 0.1;
const HOW_TO_EDIT = "To change a ride's numbers, write it out as a scenario with --ride NAME, and edit that.";

export function factsOf({ faction, points, rides, trials, seed }: Rating): string[] {
  const run = rides.length > 0 ? ["11th edition", `${counted(trials, "trial")} each`, `seed ${seed}`] : [];
  return [faction.name, counted(points, "point"), ...run];
}

function pointsLost({ plays }: RatedRide, play: number = 0): string {
  return amount(plays[play].metrics.pointsLost.mean);
}

export function headlineOf({ transports, rides, refused }: Rating): string {
  if (transports.length === 0) return "This list has no transport, so there are no rides to rate";
  if (rides.length === 0) {
    return refused.length > 0 ? `No ride in ${listed(transports, 3)} can be rated` : "This list has nobody to carry";
  }
  const riskiest = rides.reduce((a, b) =>
    b.plays[0].metrics.pointsLost.mean > a.plays[0].metrics.pointsLost.mean ? b : a,
  );
  return `${riskiest.name} has the most at risk: ${pointsLost(riskiest)} of its ${amount(riskiest.points)} points in an average wreck`;
}

function comparisons(rides: readonly RatedRide[]): Finding[] {
  if (rides.length < 2) return [];
  const [safest] = rides;
  const share = percent(shareLost(safest), 1);
  const safety = { topic: "Safest", text: `${safest.name} loses the smallest share of its points: ${share}.` };
  const [longest] = rides
    .filter(({ charge }) => charge)
    .sort((a, b) => (b.charge?.half.gap ?? 0) - (a.charge?.half.gap ?? 0));
  const half = longest?.charge?.half;
  if (!half) return [safety];
  const reach = `${longest.name} makes the charge ${percent(half.chance)} of the time from ${half.gap}".`;
  return [safety, { topic: "Longest reach", text: reach }];
}

/** The points that a ring of enemies adds to a wreck's losses, beyond the noise of the dice. */
function costOfRing({ plays: [open, surrounded] }: RatedRide): number {
  return surrounded.metrics.pointsLost.low - open.metrics.pointsLost.high;
}

export function findingsOf({ rides }: Rating): Finding[] {
  const [trapped] = rides
    .filter((ride) => costOfRing(ride) > TELLING_SHARE * ride.points)
    .sort((a, b) => costOfRing(b) - costOfRing(a));
  if (!trapped) return comparisons(rides);
  const text = `${trapped.name} loses ${pointsLost(trapped, 1)} points, against ${pointsLost(trapped)} in the open.`;
  return [...comparisons(rides), { topic: "Worst if surrounded", text }];
}

/** What the reader must not miss: who was left out, and what was assumed. */
export function warningsOf({ unresolved, notes, sources }: Rating): string[] {
  const missing = unresolved.length > 0 ? [`Not recognised, and so not rated: ${unresolved.join("; ")}.`] : [];
  return [...missing, ...notes, ...sources.notes, ...(sources.notes.length > 0 ? [HOW_TO_EDIT] : [])];
}

export function ridesTable({ rides, reserveLimit }: Rating): Table {
  const rowOf = (ride: RatedRide, rank: number): string[] => [
    `${rank + 1}. ${ride.name}`,
    `${ride.slots}/${ride.capacity}`,
    amount(ride.points),
    pointsLost(ride),
    percent(shareLost(ride)),
    pointsLost(ride, 1),
    percent(ride.plays[0].metrics.characterLost.mean, 1),
    ...[ride.charge?.half, ride.charge?.mostly].map((charge) => (charge ? `${charge.gap}"` : "none")),
    `${reserveLimit > 0 ? Math.round((100 * ride.reservePoints) / reserveLimit) : 0}%`,
  ];
  const numbers = [
    "Slots",
    "Points aboard",
    "Lost in the open",
    "Share lost",
    "Lost if surrounded",
    "Character lost",
    "50% charge",
    "80% charge",
    "Reserves limit",
  ];
  return { title: "The rides", columns: ["Ride", ...numbers], rows: rides.map(rowOf), labels: 1 };
}

/** A row for each transport and reason. */
export function misfitsTable({ refused }: Rating): Table {
  const keyOf = ({ transport, reason }: Misfit): string => `${transport}\n${reason}`;
  const rows = [...new Set(refused.map(keyOf))].sort().map((key) => {
    const alike = refused.filter((misfit) => keyOf(misfit) === key);
    return [alike[0].transport, alike.map(({ load }) => load).join("; "), `${alike[0].reason}.`];
  });
  return { title: "Who cannot ride", columns: ["Transport", "Units", "Why"], rows, labels: 3 };
}
