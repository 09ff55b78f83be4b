import { gapBetween, isOnTable, overlaps } from "../../../core/geometry/distance.ts";
import { heading, type Point } from "../../../core/geometry/shape.ts";
import { memoised } from "../../../core/memo.ts";
import { type Standing, spotAt } from "../../../core/placement/spot.ts";
import { type Sighting, sightingAt } from "../space/sight.ts";
import type { Field } from "../state/field.ts";
import { type Layout, layoutOf } from "../state/layout.ts";

const DIRECTIONS = 24;
/** The shares of a move that are tried. */
const STRIDES = [1, 0.65, 0.3];
const MOST_SPOTS = 3;
/** Spots nearer each other than this are the same idea. */
const APART = 2.5;

/** A unit roughly: its outermost models, to the nearest inch. Many layouts share one, and so what is known of it. */
export const silhouetteOf: (layout: Layout) => Layout = memoised((layout: Layout) => {
  const { roster, present } = layout;
  if (present.length === 1) return layout;
  const farthest = (along: (spot: Standing) => number): number =>
    present.reduce((most, model) => (along(layout.spotOf(model)) > along(layout.spotOf(most)) ? model : most));
  const outermost = [farthest(({ x }) => x), farthest(({ x }) => -x), farthest(({ y }) => y), farthest(({ y }) => -y)];
  const [commonest] = roster.kinds.toSorted((a, b) => b.profile.count - a.profile.count);
  const first = roster.models.indexOf(commonest);
  const spots = roster.models.map((_, model) => {
    const spot =
      model >= first && roster.models[model] === commonest ? layout.spots[outermost[model - first]] : undefined;
    return spot && spotAt(commonest.footprint, { x: Math.round(spot.x), y: Math.round(spot.y), facing: 0 });
  });
  return layoutOf(roster, spots);
});

/** Where a lone model could stand within a distance, walls and all, if it could get there. */
const spotsWithin = memoised(
  ({ solid, table }: Field, distance: number, lead: Layout): readonly Standing[] => {
    const [model] = lead.present;
    const { footprint } = lead.roster.models[model];
    const from = lead.spotOf(model);
    const spots: Standing[] = [];
    for (const stride of STRIDES) {
      for (let i = 0; i < DIRECTIONS; i++) {
        const degrees = (360 * i) / DIRECTIONS;
        const [dx, dy] = heading(degrees);
        const [x, y] = [from.x + stride * distance * dx, from.y + stride * distance * dy];
        const free = [from.facing, degrees, degrees + 90]
          .map((facing) => spotAt(footprint, { x, y, facing }))
          .find(({ shape }) => isOnTable(shape, table) && !overlaps(shape, solid));
        if (free) spots.push(free);
      }
    }
    return spots;
  },
  { weight: 300 },
);

/** 2 for a clear view, 1 for a view of a target in cover, and 0 for none. */
export function clarityOf({ sees, cover }: Sighting): number {
  return sees ? 2 - Number(cover) : 0;
}

/** A few separate spots within a move from which a model would see a target in range: the clearest, then the nearest. */
export const vantagePoints: (
  field: Field,
  distance: number,
  range: number,
  mayHide: boolean,
  target: Layout,
  lead: Layout,
) => readonly { readonly at: Point; readonly clarity: number }[] = memoised(
  (field, distance, range, mayHide, target, lead) => {
    const inRange = spotsWithin(field, distance, lead)
      .map((spot) => ({ spot, gap: gapBetween(spot.shape, target.shape) }))
      .filter(({ gap }) => gap <= range && gap > field.edition.engagementRange)
      .sort((a, b) => a.gap - b.gap);
    const found: { at: Point; clarity: number }[] = [];
    for (const { spot } of inRange) {
      const near = found.filter(({ at }) => Math.hypot(at[0] - spot.x, at[1] - spot.y) < APART);
      if (near.some(({ clarity }) => clarity === 2)) continue;
      const clarity = clarityOf(sightingAt(field, spot, target, mayHide));
      if (clarity > Math.max(0, ...near.map((each) => each.clarity))) found.push({ at: [spot.x, spot.y], clarity });
      if (found.filter((each) => each.clarity === 2).length === MOST_SPOTS) break;
    }
    return found.sort((a, b) => b.clarity - a.clarity).slice(0, MOST_SPOTS);
  },
  { weight: 4 },
);
