import { gapBetween, isOnTable, isWithin, overlaps } from "../../../core/geometry/distance.ts";
import { type Footprint, shapeOf } from "../../../core/geometry/footprint.ts";
import { distanceToShape, length } from "../../../core/geometry/point-distance.ts";
import { boxAround, boxesMeet, disc, extent, grown, heading, type Shape } from "../../../core/geometry/shape.ts";
import { listOf, memoised } from "../../../core/memo.ts";
import { Blockers } from "../../../core/placement/corners.ts";
import { tableFor } from "../../../core/placement/ground.ts";
import { Reach } from "../../../core/placement/reach.ts";
import { routeTo } from "../../../core/placement/route.ts";
import { type Standing, spotAt } from "../../../core/placement/spot.ts";
import { JUST_BEYOND } from "../editions.ts";
import { shapeOfAll } from "../space/distances.ts";
import { type Sighting, sightingAt } from "../space/sight.ts";
import type { Battle } from "../state/battle.ts";
import type { Field } from "../state/field.ts";
import { type Layout, layoutOf } from "../state/layout.ts";
import type { Model } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";

const DIRECTIONS = 24;
/** The shares of a move that are tried, each in every so many of the directions. */
const STRIDES = [
  { share: 1, every: 1 },
  { share: 0.8, every: 1 },
  { share: 0.55, every: 2 },
  { share: 0.25, every: 3 },
];

/** Inches back and aside from a spot that are tried when it is taken, and degrees from the way that it lies. */
const SHUFFLES = [
  [0, 0],
  [0.6, 0],
  [0.3, 0.7],
  [0.3, -0.7],
  [1.2, 0],
];
const TURNS = [0, 30, -30, 60, -60, 90];

/** One of the spots, spread over all that a model can reach, that a played turn chooses among. */
export interface Station extends Standing {
  /** Bit i is set if it is in range of objective i, for the first 31. */
  readonly objectives: number;
}

function halfWidthOf(footprint: Footprint): number {
  const shape = shapeOf(footprint, { x: 0, y: 0, facing: 0 });
  return Math.min(extent(shape, 1, 0) + extent(shape, -1, 0), extent(shape, 0, 1) + extent(shape, 0, -1)) / 2;
}

/** The terrain that a model cannot walk through. */
export const barriersTo: (field: Field, model: Model) => Shape = memoised(
  ({ impassable, walls }: Field, model: Model) => (model.crossesWalls ? impassable : [...impassable, ...walls]),
);

/** A hull turns for free, so it is taken to pass wherever its width does. */
const blockersOf = memoised(
  (field: Field, model: Model, enemies: readonly Layout[]): Blockers => {
    const radius = halfWidthOf(model.footprint);
    const parts = [...barriersTo(field, model), ...shapeOfAll(enemies)].map((part) => grown(part, radius));
    return new Blockers(parts, tableFor([disc(0, 0, radius)], field.table));
  },
  { weight: 200, same: () => true },
);

/** Where a model could end a move, if no other model stood there. `enemies` are those that it cannot cross. */
export const stationsOf: (
  field: Field,
  model: Model,
  enemies: readonly Layout[],
  distance: number,
  from: Standing,
) => readonly Station[] = memoised(
  (field, model, enemies, distance, from) => {
    const flyCost = model.profile.hover ? 0 : field.edition.move.flyCost;
    const ways = [{ blockers: blockersOf(field, model, enemies), cost: 0 }];
    const reach = new Reach(from.x, from.y, distance, ways);
    const box = boxAround(from.shape, distance + Math.max(...from.shape.map(({ left, right }) => right - left)));
    const solid = field.solid.filter((part) => boxesMeet(part, box));
    const isClear = ({ shape }: Standing): boolean => isOnTable(shape, field.table) && !overlaps(shape, solid);
    const canReach = (x: number, y: number): boolean =>
      (model.flies && length(x - from.x, y - from.y) <= distance - flyCost) || reach.includes(x, y);
    // Among walls a large base fits few exact spots, so it shuffles about to find room.
    const near = (degrees: number, stride: number): Standing | undefined => {
      const [dx, dy] = heading(degrees);
      for (const [back, aside] of SHUFFLES) {
        const [x, y] = [from.x + (stride - back) * dx - aside * dy, from.y + (stride - back) * dy + aside * dx];
        if (!canReach(x, y)) continue;
        for (const turn of from.radius > 0 ? [0] : TURNS) {
          const spot = spotAt(model.footprint, { x, y, facing: from.radius > 0 ? from.facing : degrees + turn });
          if (isClear(spot)) return spot;
        }
      }
      return undefined;
    };
    const stations: Station[] = [];
    for (const { share, every } of STRIDES) {
      for (let i = 0; i < DIRECTIONS; i += every) {
        const spot = near((360 * i) / DIRECTIONS, share * distance);
        if (!spot) continue;
        const objectives = field.objectives.reduce(
          (bits, each, at) => bits | (+(at < 31 && isWithin(spot.shape, each, 0)) << at),
          0,
        );
        stations.push(Object.assign(spot, { objectives }));
      }
    }
    return stations;
  },
  { weight: ({ length }) => 4 * length },
);

/** How much farther than the straight line a lone model must go round terrain, to come within an inch of a unit. */
export const detourOf: (field: Field, target: Layout, from: Layout) => number = memoised((field, target, from) => {
  const [model, { x, y }] = [from.roster.models[0], from.spotOf(0)];
  const goal = target.shape.map((part) => grown(part, halfWidthOf(model.footprint) + 1));
  const route = model.flies ? undefined : routeTo(blockersOf(field, model, listOf()), x, y, goal);
  if (!route) return model.flies ? 0 : Infinity;
  const detour = route.length - Math.max(0, distanceToShape(goal, x, y));
  return detour > JUST_BEYOND ? detour : 0;
});

/** Whether a unit's lone model could stop on a station as the table now stands. */
export function isFree({ units, edition }: Battle, unit: Unit, { shape }: Standing): boolean {
  const box = boxAround(shape, edition.engagementRange + JUST_BEYOND);
  return units.every((other) => {
    if (other === unit || !boxesMeet(box, other.layout.box)) return true;
    if (other.roster.side === unit.roster.side) return !overlaps(shape, other.layout.shape);
    return gapBetween(shape, other.layout.shape) >= edition.engagementRange + JUST_BEYOND;
  });
}

/** A unit roughly: its outermost models, to the nearest inch. Many layouts share one, and so what is known of it. */
export const silhouetteOf: (layout: Layout) => Layout = memoised((layout: Layout) => {
  const { roster, present } = layout;
  if (present.length === 1) return layout;
  const farthest = (along: (spot: Standing) => number): Standing =>
    present.map((model) => layout.spotOf(model)).reduce((most, spot) => (along(spot) > along(most) ? spot : most));
  const outermost = [
    ...new Set([farthest(({ x }) => x), farthest(({ x }) => -x), farthest(({ y }) => y), farthest(({ y }) => -y)]),
  ];
  const [commonest] = roster.kinds.toSorted((a, b) => b.profile.count - a.profile.count);
  const first = roster.models.indexOf(commonest);
  const spots = roster.models.map((model, i) => {
    const spot = model === commonest ? outermost[i - first] : undefined;
    return spot && spotAt(commonest.footprint, { x: Math.round(spot.x), y: Math.round(spot.y), facing: 0 });
  });
  return layoutOf(roster, spots);
});

/** 2 for a clear view, 1 for a view of a target in cover, and 0 for none. */
export function clarityOf({ sees, cover }: Sighting): number {
  return sees ? 2 - Number(cover) : 0;
}

export const clarityFrom: (field: Field, mayHide: boolean, target: Layout, eye: Standing) => number = memoised(
  (field, mayHide, target, eye) => clarityOf(sightingAt(field, eye, target, mayHide)),
);
