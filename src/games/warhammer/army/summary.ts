import type { Table } from "../../../core/figure.ts";
import { amount, percent } from "../../../core/words/numbers.ts";
import { counted, listed } from "../../../core/words/text.ts";
import { measureNamed, shown } from "./measures.ts";
import type { Plan } from "./plan.ts";
import type { Rating, ScoredRide } from "./rating.ts";
import type { Misfit } from "./rides.ts";
import { worstThreat } from "./verdict.ts";

const MOST_RULES_NAMED = 8;
const HOW_TO_EDIT = "To change a ride's numbers, write it out as a scenario with --ride NAME, and edit that.";

export function factsOf({ faction, detachments, points, rides, against, exact, trials, seed }: Rating): string[] {
  const dice = exact ? [] : [`${counted(trials, "trial")} of each wreck`, `seed ${seed}`];
  const run = rides.length > 0 ? ["11th edition", ...(against ? [`against ${against}`] : []), ...dice] : [];
  return [faction.name, ...detachments, counted(points, "point"), ...run];
}

/** What the reader should know of the data behind the numbers. */
export function caveatsOf({ sources }: Rating): string[] {
  // Each ride has its own note on the rules that are not played, and they overlap.
  const notes = sources.notes.filter((note) => !/^(Not played|Played in part): /.test(note));
  const rows = sources.tables.find(({ title }) => title === "Abilities not applied")?.rows ?? [];
  const rules = listed([...new Set(rows.map(([, rule]) => rule))], MOST_RULES_NAMED);
  const all = [
    ...notes,
    ...(rules ? [`Not played, and so not weighed: ${rules}. The report's Sources name them all.`] : []),
  ];
  return all.length > 0 ? [...all, HOW_TO_EDIT] : [];
}

/** A row for each ride, in the order given, with the measures that have these ids. */
export function ridesTable(rides: readonly ScoredRide[], ids: readonly string[]): Table {
  const measures = ids.map(measureNamed);
  return {
    title: "The rides",
    columns: ["Ride", ...measures.map(({ label }) => label)],
    rows: rides.map((ride, rank) => [`${rank + 1}. ${ride.name}`, ...measures.map((measure) => shown(measure, ride))]),
    labels: 1,
  };
}

export function threatsTable({ rides }: Rating): Table {
  const rows = rides.map((ride, rank) => {
    const { name, wrecked, atRisk } = worstThreat(ride);
    return [`${rank + 1}. ${ride.name}`, name, percent(wrecked), amount(Math.round(atRisk))];
  });
  return {
    title: "What threatens each ride most",
    columns: ["Ride", "Threat", "Wrecked", "Points lost"],
    rows,
    labels: 2,
  };
}

export function planTable({ transports, walkers }: Plan): Table {
  const rows = transports.map(({ name, passengers, earns, points }) => [
    name,
    passengers.map(({ load }) => load).join("; ") || "Empty",
    amount(earns),
    amount(points),
  ]);
  const left = walkers.length > 0 ? [["No transport", walkers.map(({ load }) => load).join("; "), "", ""]] : [];
  return { title: "", columns: ["Transport", "Aboard", "Earns", "Costs"], rows: [...rows, ...left], labels: 2 };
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
