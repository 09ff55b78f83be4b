import { gapBetween, isOnTable, isWithin, overlaps } from "../../core/geometry/distance.ts";
import { degreesOf, type Point, type Shape } from "../../core/geometry/shape.ts";
import { listOf } from "../../core/memo.ts";
import { type Standing, spotAt } from "../../core/placement/spot.ts";
import { hasBlades } from "../../games/warhammer/policy/fights.ts";
import { paceOf } from "../../games/warhammer/policy/moves.ts";
import { rangeOf } from "../../games/warhammer/policy/shooting.ts";
import { victimOf } from "../../games/warhammer/policy/worth.ts";
import { nearestFirst, shapeOfAll } from "../../games/warhammer/space/distances.ts";
import { sightingAt } from "../../games/warhammer/space/sight.ts";
import type { Battle } from "../../games/warhammer/state/battle.ts";
import { type Layout, layoutOf } from "../../games/warhammer/state/layout.ts";
import type { Unit } from "../../games/warhammer/state/unit.ts";
import { chanceOfRolling, worthLeft } from "../../games/warhammer/tactics/payoff.ts";
import { clarityOf, stationsOf } from "../../games/warhammer/tactics/stations.ts";

/** Inches between the spots that are looked at. */
const GRID = 1.5;
/** Spots nearer each other than this are the same idea. */
const APART = 3.5;
/** How many of the nearest enemies a spot is judged against. */
const THREATS = 8;
/** The share of its threat that an enemy keeps with no view, a view of cover and a clear one. */
const THREAT_BY_VIEW = [0, 0.75, 1];

/** Somewhere that a unit might stand, and a rough idea of how it would do there. The trials have the last word. */
export interface Spot {
  readonly at: Point;
  /** For a hull. */
  readonly facing?: number;
  readonly shape: Shape;
  /** In no unit: the points of the enemies that could shoot or charge it next turn. */
  readonly exposure: number;
  /** Whether no gun could get a view of it. */
  readonly isHidden: boolean;
  /** The enemies that its own guns would have a clear view of. */
  readonly sees: readonly number[];
  /** To the nearest enemy. */
  readonly gap: number;
}

/** The stations from which a unit's lead would have a target in range, the nearest first. */
export function firingSpots({ field }: Battle, unit: Unit, range: number, target: Layout): Standing[] {
  const [lead] = nearestFirst(unit.layout, target.shape);
  const from = unit.layout.spotOf(lead);
  return [from, ...stationsOf(field, unit.roster.models[lead], listOf(), paceOf(unit.roster), from)]
    .map((spot) => ({ spot, gap: gapBetween(spot.shape, target.shape) }))
    .filter(({ gap }) => gap <= range && gap > field.edition.engagementRange)
    .sort((a, b) => a.gap - b.gap)
    .map(({ spot }) => spot);
}

function viewFrom(battle: Battle, enemy: Unit, range: number, target: Layout): number {
  if (range < 0 || !isWithin(enemy.layout.shape, target.shape, range + paceOf(enemy.roster))) return 0;
  let best = 0;
  for (const eye of firingSpots(battle, enemy, range, target)) {
    best = Math.max(best, clarityOf(sightingAt(battle.field, eye, target, true)));
    if (best === 2) break;
  }
  return best;
}

function judged(battle: Battle, unit: Unit, model: number, threats: readonly Unit[], standing: Standing): Spot {
  const target = layoutOf(
    unit.roster,
    unit.roster.models.map((_, i) => (i === model ? standing : undefined)),
  );
  let [exposure, isHidden, nearest] = [0, true, Infinity];
  const [range, sees] = [rangeOf(battle, unit), [] as number[]];
  for (const enemy of threats) {
    const gap = gapBetween(standing.shape, enemy.layout.shape);
    const view = viewFrom(battle, enemy, rangeOf(battle, enemy), target);
    const charge = hasBlades(enemy) ? chanceOfRolling(Math.ceil(gap - paceOf(enemy.roster))) : 0;
    exposure += Math.max(1, worthLeft(victimOf(battle, enemy))) * (THREAT_BY_VIEW[view] + charge / 2);
    if (gap <= range && clarityOf(sightingAt(battle.field, standing, enemy.layout, true)) === 2) sees.push(enemy.id);
    isHidden &&= view === 0;
    nearest = Math.min(nearest, gap);
  }
  const { x, y, facing, shape } = standing;
  return { at: [x, y], facing: unit.roster.turns ? facing : undefined, shape, exposure, isHidden, sees, gap: nearest };
}

/** Spots on a grid within a distance of a unit, each at the facing that shows the enemy least. */
export function spotsAround(battle: Battle, unit: Unit, distance: number): Spot[] {
  const { table, solid, edition } = battle.field;
  const { layout, roster } = unit;
  const enemies = battle.enemiesOf(unit);
  const byGap = (a: Unit, b: Unit): number =>
    gapBetween(a.layout.shape, layout.shape) - gapBetween(b.layout.shape, layout.shape);
  const threats = enemies
    .filter(({ isInPlay }) => isInPlay)
    .sort(byGap)
    .slice(0, THREATS);
  if (threats.length === 0) return [];
  const theirs = shapeOfAll(enemies.map((enemy) => enemy.layout));
  const taken = [...solid, ...shapeOfAll(battle.units.filter((other) => other !== unit).map((other) => other.layout))];
  const [model] = nearestFirst(layout, theirs);
  const from = layout.spotOf(model);
  const threat = threats[0].layout.spotOf(threats[0].layout.present[0]);
  const steps = Math.floor(distance / GRID);
  const spots: Spot[] = [];
  for (let i = -steps; i <= steps; i++) {
    for (let j = -steps; j <= steps; j++) {
      if (Math.hypot(i, j) * GRID > distance) continue;
      const [x, y] = [from.x + i * GRID, from.y + j * GRID].map((each) => Math.round(each * 10) / 10);
      const endOn = (15 * Math.round(degreesOf(threat.x - x, threat.y - y) / 15) + 180) % 180;
      const free = [...new Set(roster.turns ? [endOn, 0, 90] : [0])]
        .map((facing) => spotAt(roster.models[model].footprint, { x, y, facing }))
        .filter(
          ({ shape }) =>
            isOnTable(shape, table) && !overlaps(shape, taken) && !isWithin(shape, theirs, edition.engagementRange),
        );
      let best: Spot | undefined;
      for (const standing of free.slice(0, 2)) {
        const spot = best?.isHidden ? best : judged(battle, unit, model, threats, standing);
        if (!best || spot.exposure < best.exposure) best = spot;
      }
      if (best) spots.push(best);
    }
  }
  return spots;
}

/**
 * The few spots that matter: the least exposed on each objective and in view of each enemy, and each that is nearer the enemy than any safer one.
 * `canReach` is slow, so it is asked only of a spot that is wanted.
 */
export function tellingSpots(
  { field }: Battle,
  spots: readonly Spot[],
  most: number,
  canReach: (spot: Spot) => boolean,
): Spot[] {
  const safestFirst = spots.toSorted((a, b) => Math.round(a.exposure - b.exposure) || a.gap - b.gap);
  const chosen: Spot[] = [];
  let asks = 6 * most;
  const isNew = ({ at }: Spot): boolean =>
    chosen.every((other) => Math.hypot(at[0] - other.at[0], at[1] - other.at[1]) >= APART);
  const take = (spot: Spot): boolean => isNew(spot) && asks-- > 0 && canReach(spot) && chosen.push(spot) > 0;
  // The safest may be safe by a hair, so the next two that are as safe, and the farthest, are kept too.
  const safest = safestFirst.filter(({ exposure }) => exposure < safestFirst[0].exposure + 1);
  for (const order of [safest, safest.toReversed(), safest]) order.some(take);
  for (const objective of field.objectives)
    safestFirst
      .filter(({ shape }) => isWithin(shape, objective, 0))
      .slice(0, 4)
      .some(take);
  for (const enemy of new Set(safestFirst.flatMap(({ sees }) => sees))) {
    safestFirst
      .filter(({ sees }) => sees.includes(enemy))
      .slice(0, 4)
      .some(take);
  }
  let nearest = Math.min(...chosen.map(({ gap }) => gap));
  for (const spot of safestFirst) if (spot.gap < nearest - 1 && take(spot)) nearest = spot.gap;
  return chosen.slice(0, most);
}
