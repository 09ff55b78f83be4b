import type { Figure } from "../../core/figure.ts";
import { rankingFigure } from "../../games/warhammer/army/figures.ts";
import { measureNamed, type RideMeasure, ranked } from "../../games/warhammer/army/measures.ts";
import { ringFigure } from "../../games/warhammer/army/rings.ts";
import type { ChartChoices } from "../../report/options.ts";
import type { AtlasResult, AtlasRide } from "./atlas.ts";
import type { Grouping } from "./groupings.ts";

const USUAL_METRICS = ["value", "charge"];
const USUAL_RINGS = 3;

export interface AtlasChoices extends ChartChoices {
  readonly each?: Grouping;
  /** The rides that get threat rings, if not the longest chargers. */
  readonly rings?: readonly AtlasRide[];
}

function groupOf({ faction, name, transport, setup }: AtlasRide, each: Grouping): string {
  return `${faction}: ${{ unit: setup.passengers[0].datasheet, transport, ride: name }[each]}`;
}

/** The best ride of each unit or transport, the best first. Of rides that tie, the one that gains more leads. */
export function bestRides(rides: readonly AtlasRide[], measure: RideMeasure, each: Grouping): AtlasRide[] {
  const best = new Map<string, AtlasRide>();
  const units = rides.filter(({ isLoneCharacter }) => !isLoneCharacter);
  for (const ride of ranked(ranked(units, measureNamed("gain")), measure))
    if (!best.has(groupOf(ride, each))) best.set(groupOf(ride, each), ride);
  return [...best.values()];
}

export function rankedBy({ metrics = USUAL_METRICS }: ChartChoices): RideMeasure[] {
  return metrics.map(measureNamed);
}

function hasSeveralFactions({ rides }: AtlasResult): boolean {
  return rides.some(({ faction }) => faction !== rides[0].faction);
}

/** A wreck is nothing to do with who is aboard; and over the whole game, one fast hull would fill a ranking by reach. */
export function groupingFor(result: AtlasResult, { id, unit }: RideMeasure, { each }: AtlasChoices): Grouping {
  return each ?? (id === "wrecked" || (unit === "inches" && hasSeveralFactions(result)) ? "transport" : "unit");
}

/** A ranking's rides, named so that those of different factions can be told apart. */
export function standings(result: AtlasResult, measure: RideMeasure, choices: AtlasChoices): AtlasRide[] {
  const each = groupingFor(result, measure, choices);
  const hasSeveral = hasSeveralFactions(result);
  return bestRides(result.rides, measure, each).map((ride) => {
    const name = measure.id === "wrecked" && each === "transport" ? ride.transport : ride.name;
    return { ...ride, name: hasSeveral ? `${name} · ${ride.faction}` : name };
  });
}

export function atlasFigures(result: AtlasResult, choices: AtlasChoices): Figure[] {
  const { top, title, rings, metrics } = choices;
  // The title is for what was asked for: the first ranking, or else the rings.
  const isTitleForRings = rings !== undefined && metrics === undefined;
  const rankings = rankedBy(choices).flatMap((measure, i) =>
    rankingFigure(
      standings(result, measure, choices),
      measure,
      { top, title: i === 0 && !isTitleForRings ? title : undefined },
      groupingFor(result, measure, choices),
    ),
  );
  const charge = measureNamed("charge");
  const longest = bestRides(result.rides, charge, groupingFor(result, charge, choices)).slice(0, USUAL_RINGS);
  return [...rankings, ...ringFigure(rings ?? longest, isTitleForRings ? title : undefined)];
}
