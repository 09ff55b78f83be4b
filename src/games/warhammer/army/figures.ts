import type { Figure } from "../../../core/figure.ts";
import { idOf } from "../../../report/figures/parts.ts";
import type { ChartChoices } from "../../../report/options.ts";
import { figure } from "../../../scenario/limits.ts";
import { measureNamed, type RideMeasure, ranked } from "./measures.ts";
import type { Plan } from "./plan.ts";
import { pointsLost, type Rating, type ScoredRide } from "./rating.ts";
import { estimatesIn, ringFigure } from "./rings.ts";
import { plannedRides, trapped } from "./verdict.ts";

export const USUAL_TOP: number = 10;

/** The best rides by one measure, each of which stands for a unit, a transport or itself. None if every bar would be empty. */
export function rankingFigure(
  rides: readonly ScoredRide[],
  measure: RideMeasure,
  choices: ChartChoices,
  each: string = "ride",
): Figure[] {
  const { top = USUAL_TOP, title } = choices;
  const { label, unit, meaning, role, better, of } = measure;
  const order = ranked(rides, measure).filter((ride) => better === "lower" || of(ride) !== 0);
  const best = order.slice(0, top);
  if (best.every((ride) => of(ride) === 0)) return [];
  const cut = order.length > best.length ? ` The best ${best.length} of ${figure(order.length)} ${each}s.` : "";
  const units = unit === "points" || unit === "inches" ? ` (${unit})` : "";
  const lengthOf = (ride: ScoredRide): number => (unit === "points" ? Math.round(Number(of(ride))) : Number(of(ride)));
  return [
    {
      id: `ranking-${idOf(measure)}`,
      title: title ?? `${label}, best first`,
      caption: `${meaning}${cut}${estimatesIn(best)}`,
      plot: {
        kind: "bars",
        measure: { label: label + units, kind: unit === "share" ? "yesNo" : "amount", role },
        groups: best.map((ride) => ({ label: ride.name, bars: [{ value: lengthOf(ride) }] })),
      },
    },
  ];
}

function earnings({ transports }: Plan): Figure {
  return {
    id: "earnings",
    title: "What each transport earns",
    caption: "Loaded as in the plan: its passengers' gain over walking and what its own guns kill, against its price.",
    plot: {
      kind: "bars",
      measure: { label: "Points", kind: "amount", role: "reward" },
      groups: transports
        .toSorted((a, b) => b.earns - b.points - (a.earns - a.points))
        .map(({ name, earns, points, isEarning }) => ({
          label: name,
          bars: [
            { tag: "Earns", value: earns, role: isEarning ? "reward" : "risk" },
            { tag: "Costs", value: points, isMuted: true },
          ],
        })),
    },
  };
}

function surrounded(rating: Rating, { top = USUAL_TOP }: ChartChoices): Figure[] {
  const rides = trapped(rating).slice(0, top);
  const groups = rides.map((ride) => ({
    label: ride.name,
    bars: [
      { tag: "Open", value: pointsLost(ride), isMuted: true },
      { tag: "Surrounded", value: pointsLost(ride, 1) },
    ],
  }));
  if (groups.length === 0) return [];
  return [
    {
      id: "surrounded",
      title: "What a ring of enemies costs",
      caption: `The points lost in a wreck, in the open and surrounded. Whiskers are 95% intervals.${estimatesIn(rides)}`,
      plot: { kind: "bars", measure: { label: "Points lost", kind: "amount", role: "risk" }, groups },
    },
  ];
}

export function armyFigures(rating: Rating, choices: ChartChoices = {}): Figure[] {
  const { plan, rides } = rating;
  if (!plan) return [];
  const measures = (choices.metrics ?? (rides.length > 1 ? ["gain", "atRisk", "charge"] : [])).map(measureNamed);
  // One title cannot be that of several different charts.
  const titled = (i: number): ChartChoices => (i === 0 ? choices : { top: choices.top });
  return [
    earnings(plan),
    ...ringFigure(plannedRides(rating)),
    ...measures.flatMap((measure, i) => rankingFigure(rides, measure, titled(i))),
    ...surrounded(rating, choices),
  ];
}
