import { amount, percent } from "../report/numbers.ts";
import type { Table } from "../report/tables.ts";
import { counted, listed } from "../report/words.ts";
import { type RatedRide, type Rating, shareLost } from "./rating.ts";
import type { Misfit } from "./rides.ts";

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
    return refused.length > 0 ? `No ride in ${listed(transports)} can be rated` : "This list has nobody to carry";
  }
  const riskiest = rides.reduce((a, b) =>
    b.plays[0].metrics.pointsLost.mean > a.plays[0].metrics.pointsLost.mean ? b : a,
  );
  return `${riskiest.name} has the most at risk: ${pointsLost(riskiest)} of its ${amount(riskiest.points)} points in an average wreck`;
}

export function findingsOf({ rides }: Rating): { topic: string; text: string }[] {
  if (rides.length < 2) return [];
  const [safest] = rides;
  const [longest] = rides
    .filter(({ charge }) => charge)
    .sort((a, b) => (b.charge?.half.gap ?? 0) - (a.charge?.half.gap ?? 0));
  const half = longest?.charge?.half;
  return [
    {
      topic: "Safest",
      text: `${safest.name} loses ${percent(shareLost(safest), 1)} of its points in an average wreck.`,
    },
    ...(half
      ? [
          {
            topic: "Longest reach",
            text: `${longest.name} makes the charge ${percent(half.chance)} of the time from ${half.gap}".`,
          },
        ]
      : []),
  ];
}

/** What the reader must not miss: who was left out, and what was assumed. */
export function warningsOf({ unresolved, notes, sources }: Rating): string[] {
  const missing = unresolved.length > 0 ? [`Not recognised, and so not rated: ${unresolved.join("; ")}.`] : [];
  return [...missing, ...notes, ...sources.notes];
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
