import { gapBetween } from "../../../core/geometry/distance.ts";
import { memoised } from "../../../core/memo.ts";
import { hasBlades } from "../policy/fights.ts";
import { paceOf } from "../policy/moves.ts";
import { rangeOf } from "../policy/shooting.ts";
import { victimOf } from "../policy/worth.ts";
import { CHARGE_RANGE } from "../space/charge-reach.ts";
import { enemiesWithin, gapOf, nearestFirst } from "../space/distances.ts";
import { type Heading, headingOf, ontoPoint } from "../space/heading.ts";
import { leadsOf } from "../space/objectives.ts";
import { sightingsOf } from "../space/sight.ts";
import type { Battle } from "../state/battle.ts";
import type { Field } from "../state/field.ts";
import { alone, type Layout } from "../state/layout.ts";
import type { Unit } from "../state/unit.ts";
import type { Order } from "./orders.ts";
import { worthLeft } from "./payoff.ts";
import { clarityOf, silhouetteOf, vantagePoints } from "./vantage.ts";

/** A unit thinks about this many of the nearest enemies, and as many of the dearest. */
const TARGETS = 2;
const OBJECTIVES = 2;

/** Where a unit might be sent, without how it gets there. */
export type Destination = Omit<Order, "verb" | "unit">;

/** How far from itself a unit can do harm without moving. */
export function strikingRange(battle: Battle, unit: Unit): number {
  return Math.max(rangeOf(battle, unit), hasBlades(unit) ? CHARGE_RANGE : -Infinity);
}

/** The enemies that are worth thinking about, of those within a distance. */
export function targetsWithin(battle: Battle, from: Unit, distance: number): Unit[] {
  const near = enemiesWithin(battle, from, distance).filter(({ isInPlay }) => isInPlay);
  near.sort((a, b) => gapOf(a.layout, from.layout) - gapOf(b.layout, from.layout));
  const rest = near.splice(TARGETS).sort((a, b) => worthLeft(victimOf(battle, b)) - worthLeft(victimOf(battle, a)));
  return [...near, ...rest.slice(0, TARGETS)];
}

const leadToward = memoised((target: Layout, layout: Layout) => alone(layout, nearestFirst(layout, target.shape)[0]));

/** As near to an enemy as a unit can get. */
export function toward(battle: Battle, unit: Unit, target: Unit): Destination {
  const where = `toward ${target.name}`;
  const mayCharge = hasBlades(unit) && gapOf(target.layout, unit.layout) <= paceOf(unit.roster) + 6 + CHARGE_RANGE;
  if (!unit.roster.turns || target.size === 1 || !battle.field.solid.length) {
    return { goal: { unit: target.id, away: false }, charges: mayCharge ? target.id : undefined, where };
  }
  // A hull's way among walls is slow to find, so it steers by a rough outline that many layouts share.
  return { goal: headingOf(silhouetteOf(target.layout.formation).shape, "toward"), where };
}

/** How well the worst-placed model of a unit sees an enemy. */
export function viewOf({ field }: Battle, unit: Unit, target: Unit): number {
  const sightings = sightingsOf(field, unit.layout, target.layout, target.seenFor === 0);
  return Math.min(...unit.layout.present.map((model) => clarityOf(sightings[model])));
}

/** Spots within a distance that have a better view of an enemy than `known`. */
export function betterViews(battle: Battle, unit: Unit, target: Unit, distance: number, known: number): Destination[] {
  const range = rangeOf(battle, unit);
  if (known === 2 || range < 0) return [];
  const rough = silhouetteOf(target.layout.formation);
  const points = vantagePoints(
    battle.field,
    distance,
    range,
    target.seenFor === 0,
    rough,
    leadToward(rough, unit.layout.formation),
  );
  return points
    .filter(({ clarity }) => clarity > known)
    .map(({ at }) => ({ goal: ontoPoint(...at), where: `into sight of ${target.name}` }));
}

const objectiveGaps = memoised(({ objectives }: Field, { shape }: Layout) =>
  objectives.map((each) => gapBetween(shape, each)),
);

function onto({ objectives }: Field, objective: number): Heading {
  return headingOf(objectives[objective], "toward");
}

/** The nearest objectives within a distance that a unit's side does not hold. */
export function objectivesWithin(battle: Battle, from: Unit, distance: number): Destination[] {
  const { field } = battle;
  const [gaps, leads] = [objectiveGaps(field, from.layout.formation), leadsOf(battle, from.roster.side)];
  return [...gaps.keys()]
    .filter((i) => gaps[i] <= distance && leads[i] <= 0)
    .sort((a, b) => gaps[a] - gaps[b])
    .slice(0, OBJECTIVES)
    .map((i) => ({ goal: onto(field, i), where: "onto an objective" }));
}
