import { cutsThrough, gapBetween, isWithin, overlaps } from "../../../core/geometry/distance.ts";
import { shapeOf } from "../../../core/geometry/footprint.ts";
import { distanceTo, outward } from "../../../core/geometry/point-distance.ts";
import { boxAround, boxesMeet, disc, partOf, type Shape } from "../../../core/geometry/shape.ts";
import { listOf, memoised } from "../../../core/memo.ts";
import { type Standing, spotAt } from "../../../core/placement/spot.ts";
import { JUST_BEYOND } from "../editions.ts";
import { hasBlades } from "../policy/fights.ts";
import { rangeOf } from "../policy/shooting.ts";
import { victimOf } from "../policy/worth.ts";
import { CHARGE_RANGE } from "../space/charge-reach.ts";
import { enemiesWithin, gapOf, nearestFirst } from "../space/distances.ts";
import { headingOf, ontoPoint } from "../space/heading.ts";
import { leadsOf } from "../space/objectives.ts";
import { sightingAt } from "../space/sight.ts";
import type { Battle } from "../state/battle.ts";
import type { Field } from "../state/field.ts";
import { type Layout, layoutOf } from "../state/layout.ts";
import type { Model } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";
import type { Order } from "./orders.ts";
import { OBJECTIVE_WORTH, worthLeft } from "./payoff.ts";
import { type Footing, Matchup } from "./sketch.ts";
import { barriersTo, clarityFrom, clarityOf, isFree, type Station, silhouetteOf, stationsOf } from "./stations.ts";

/** A unit thinks about this many of the nearest enemies, and as many of the dearest. */
const TARGETS = 2;
/** About what a hull gains by leading with a corner. */
const CORNER = 0.5;
/** The share of a move that is left for getting nearer, when a unit has to go round something. */
const DETOUR = 0.6;

/** Somewhere that a unit might be sent, and roughly what it would gain there. */
export interface Idea {
  readonly to: Omit<Order, "verb" | "unit">;
  readonly worth: number;
  /** The enemy that it is for, if any. */
  readonly target?: number;
}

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

const leadOf = memoised((target: Layout, layout: Layout): number => nearestFirst(layout, target.shape)[0]);

const objectiveGaps = memoised(({ objectives }: Field, { shape }: Layout) =>
  objectives.map((each) => gapBetween(shape, each)),
);

/** A base moved some way straight at a shape. */
function strideAt({ footprint }: Model, from: Standing, shape: Shape, distance: number): Standing {
  const nearest = shape.reduce((best, part) =>
    distanceTo(part, from.x, from.y) < distanceTo(best, from.x, from.y) ? part : best,
  );
  distanceTo(nearest, from.x, from.y);
  return spotAt(footprint, {
    x: from.x - distance * outward[0],
    y: from.y - distance * outward[1],
    facing: from.facing,
  });
}

/** Whether a hull could drive straight from one spot to another, and turn any way there. */
function isOpenRoad(field: Field, model: Model, from: Standing, end: Standing): boolean {
  const { left, right, bottom, top } = boxAround(shapeOf(model.footprint, { x: 0, y: 0, facing: 0 }), 0);
  const swept = [partOf([from.x, end.x], [from.y, end.y], Math.min(right - left, top - bottom) / 2)];
  const isClear = model.flies || !overlaps(swept, barriersTo(field, model));
  return isClear && !overlaps([disc(end.x, end.y, Math.hypot(right - left, top - bottom) / 2)], field.solid);
}

/** A unit weighing up where to go from a layout: its own, or its transport's if it is about to get out. */
export class Scout {
  private readonly matchups: readonly Matchup[];
  private readonly battle: Battle;
  private readonly unit: Unit;
  private readonly mover: Unit;
  /** The objectives that its side does not hold without it, as bits. */
  private readonly wanted: number;

  /** `mover` carries `unit`, or is it. `farthest` is the most that they could go. */
  constructor(battle: Battle, unit: Unit, mover: Unit, farthest: number) {
    this.battle = battle;
    this.unit = unit;
    this.mover = mover;
    this.matchups = targetsWithin(battle, mover, farthest + strikingRange(battle, unit)).map(
      (target) => new Matchup(battle, unit, target),
    );
    const hasControl = unit.health.kinds.some(({ profile }) => profile.oc > 0) && !unit.battleShocked;
    this.wanted = leadsOf(battle, unit.roster.side).reduce(
      (bits, lead, i) => bits | (+(hasControl && i < 31 && lead <= 0) << i),
      0,
    );
  }

  /** From a spot, whose model stands `nearer` than it seems. */
  private worthAt(
    matchup: Matchup,
    footing: Footing,
    eye: Standing,
    nearer: number,
    atLeast: number,
    isStation: boolean,
  ): number {
    const { layout, seenFor } = matchup.target;
    const rough = silhouetteOf(layout);
    const gap = Math.max(0, gapBetween(eye.shape, (isStation ? rough : layout).shape) - nearer);
    const clear = matchup.worth(footing, gap, 2);
    if (clear <= atLeast || clear === matchup.worth(footing, gap, 0)) return clear;
    const { field } = this.battle;
    const mayHide = seenFor === 0;
    const clarity = isStation
      ? clarityFrom(field, mayHide, rough, eye)
      : clarityOf(sightingAt(field, eye, rough, mayHide));
    return matchup.worth(footing, gap, clarity);
  }

  private leadFor({ target }: Matchup): { model: Model; from: Standing } {
    const { layout, roster } = this.mover;
    const lead = leadOf(silhouetteOf(target.layout), layout);
    return { model: roster.models[lead], from: layout.spotOf(lead) };
  }

  /** What it would gain from where it is. */
  here(footing: Footing, nearer: number = 0): number {
    return this.matchups.reduce(
      (most, each) => Math.max(most, this.worthAt(each, footing, this.leadFor(each).from, nearer, most, false)),
      0,
    );
  }

  /** Straight at each target. `walker` is who goes, if that is not the mover; `nearer` is what getting out adds. */
  straightOn(footing: Footing, distance: number, nearer: number = 0, walker?: Model): Idea[] {
    const { battle, mover } = this;
    const { field } = battle;
    return this.matchups.flatMap((matchup) => {
      const { target } = matchup;
      const { model: own, from } = this.leadFor(matchup);
      const model = walker ?? own;
      const gap = gapOf(target.layout, mover.layout);
      const room = Math.max(0, gap - field.edition.engagementRange - JUST_BEYOND);
      const stride = Math.min(distance, room);
      const end = strideAt(own, from, target.layout.shape, stride);
      const isBlocked = !model.flies && cutsThrough(barriersTo(field, model), from.x, from.y, end.x, end.y, 0);
      // A hull's way among walls is slow to find, so it keeps to its stations there.
      if (!walker && mover.roster.turns && !isOpenRoad(field, own, from, end)) return [];
      const lost = isBlocked ? stride * (1 - DETOUR) : 0;
      const gain = Math.min(room - stride, nearer + (!walker && mover.roster.turns ? CORNER : 0)) - lost;
      // A walker sets out from the hull's edge, and is soon well away from its centre.
      const eye = walker ? spotAt(walker.footprint, end) : end;
      const edge = walker ? gapBetween(eye.shape, target.layout.shape) - (gap - stride) : 0;
      const worth = walker
        ? this.worthAt(matchup, footing, strideAt(walker, eye, target.layout.shape, edge + gain), 0, 0, false)
        : this.worthAt(matchup, footing, eye, gain, 0, false);
      const charges =
        footing.mayCharge && gap - stride - gain <= CHARGE_RANGE && hasBlades(this.unit) ? target.id : undefined;
      return [
        {
          worth,
          target: target.id,
          to: { goal: { unit: target.id, away: false }, charges, where: `toward ${target.name}` },
        },
      ];
    });
  }

  private stations(model: Model, from: Standing, distance: number): readonly Station[] {
    const { battle, mover } = this;
    const blocks = ({ health, layout }: Unit): boolean =>
      (health.isMonsterOrVehicle || !model.isMonsterOrVehicle) && boxesMeet(mover.layout.box, layout.box, distance);
    // Where a unit of several models really ends is searched for, round the enemy; a station only points the way.
    const enemies = mover.size > 1 ? [] : battle.enemiesOf(mover).filter(blocks);
    return stationsOf(battle.field, model, listOf(...enemies.map(({ layout }) => layout)), distance, from);
  }

  private goingTo(station: Station, where: string, isExact: boolean): Idea["to"] {
    const { layout, roster } = this.mover;
    const end = isExact
      ? layoutOf(
          roster,
          layout.spots.map((spot) => spot && spotAt(roster.models[layout.present[0]].footprint, station)),
        )
      : undefined;
    return { goal: ontoPoint(station.x, station.y), end, where };
  }

  /** The best of the stations within a distance, if it beats `known`. */
  bestStation(footing: Footing, distance: number, known: number, nearer: number = 0, walker?: Model): Idea | undefined {
    const { battle, mover } = this;
    const isExact = !walker && mover.size === 1;
    let best: Idea | undefined;
    for (const matchup of this.matchups) {
      const { target } = matchup;
      const least = Math.max(0, gapOf(target.layout, mover.layout) - distance - nearer);
      const toBeat = (): number => (best?.worth ?? known) + OBJECTIVE_WORTH / 10;
      // A view is worth a search only if it could gain a good deal.
      if (matchup.worth(footing, least, 2) <= toBeat() * (isExact ? 1 : 1.15)) continue;
      const { model, from } = this.leadFor(matchup);
      const rough = silhouetteOf(target.layout).shape;
      const start = walker ? onFootAt(walker, from) : from;
      const hopes = this.stations(walker ?? model, start, distance)
        .map((station) => ({ station, gap: gapBetween(station.shape, rough) }))
        .sort((a, b) => a.gap - b.gap);
      for (const { station, gap } of hopes) {
        if (matchup.worth(footing, Math.max(0, gap - nearer), 2) <= toBeat()) break;
        if (gap <= battle.edition.engagementRange) continue;
        const worth = this.worthAt(matchup, footing, station, nearer, toBeat(), true);
        if (worth > toBeat() && (!isExact || isFree(battle, mover, station)))
          best = { worth, target: target.id, to: this.goingTo(station, `to get at ${target.name}`, isExact) };
      }
    }
    return best;
  }

  /** The best way onto an objective that its side does not hold, with what it could still do from there. */
  ontoObjective(footing: Footing, distance: number, nearer: number = 0, walker?: Model): Idea | undefined {
    const { battle, mover, wanted } = this;
    const { field } = battle;
    const gaps = wanted === 0 ? [] : objectiveGaps(field, mover.layout.formation);
    const [objective] = [...gaps.keys()]
      .filter(
        (i) => (wanted >> i) & 1 && gaps[i] <= distance + nearer && (gaps[i] > 0 || walker || this.unit !== mover),
      )
      .sort((a, b) => gaps[a] - gaps[b]);
    if (objective === undefined) return undefined;
    const shape = field.objectives[objective];
    const lead = nearestFirst(mover.layout, shape)[0];
    const [model, from] = [mover.roster.models[lead], mover.layout.spotOf(lead)];
    const worthFrom = (eye: Standing, isStation: boolean): number =>
      OBJECTIVE_WORTH +
      this.matchups.reduce((most, each) => Math.max(most, this.worthAt(each, footing, eye, 0, most, isStation)), 0);
    const where = "onto an objective";
    if (walker || !mover.roster.turns || field.solid.length === 0) {
      const eye = strideAt(walker ?? model, from, shape, Math.max(0, gaps[objective]));
      return { worth: worthFrom(eye, false), to: { goal: headingOf(shape, "toward"), where } };
    }
    const isOn = (station: Station): boolean =>
      nearer > 0 ? isWithin(station.shape, shape, nearer - 0.5) : ((station.objectives >> objective) & 1) > 0;
    const station = this.stations(model, from, distance).findLast((each) => isOn(each) && isFree(battle, mover, each));
    return (
      station && {
        worth: worthFrom(station, true),
        to: { ...this.goingTo(station, where, true), goal: headingOf(shape, "toward") },
      }
    );
  }
}

/** A passenger, as if it stood at its transport's centre. */
const onFootAt = memoised(
  ({ footprint }: Model, { x, y }: Standing): Standing => spotAt(footprint, { x, y, facing: 0 }),
);
