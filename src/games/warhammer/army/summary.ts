import type { Table } from "../../../core/figure.ts";
import { amount, percent } from "../../../core/words/numbers.ts";
import { counted } from "../../../core/words/text.ts";

import { pointsLost, type RatedRide, type Rating, shareLost } from "./rating.ts";
import type { Misfit } from "./rides.ts";
import { shareText } from "./verdict.ts";

const HOW_TO_EDIT = "To change a ride's numbers, write it out as a scenario with --ride NAME, and edit that.";

export function factsOf({ faction, detachments, points, rides, trials, seed, exact }: Rating): string[] {
  const dice = exact ? ["exact odds"] : [`${counted(trials, "trial")} each`, `seed ${seed}`];
  const run = rides.length > 0 ? ["11th edition", ...dice] : [];
  return [faction.name, ...detachments, counted(points, "point"), ...run];
}

/** What the reader should know of the data behind the numbers. */
export function caveatsOf({ sources }: Rating): string[] {
  return sources.notes.length > 0 ? [...sources.notes, HOW_TO_EDIT] : [];
}

export function ridesTable({ rides, reserveLimit }: Rating): Table {
  const rowOf = (ride: RatedRide, rank: number): string[] => [
    `${rank + 1}. ${ride.name}`,
    `${ride.slots}/${ride.capacity}`,
    amount(ride.points),
    amount(pointsLost(ride).mean),
    shareText(shareLost(ride).mean),
    amount(pointsLost(ride, 1).mean),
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
