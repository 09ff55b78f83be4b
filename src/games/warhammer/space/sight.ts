import { gapBetween, isWithin, TOLERANCE } from "../../../core/geometry/distance.ts";
import type { Shape } from "../../../core/geometry/shape.ts";
import { blockersBetween, canSee, isFullyVisible } from "../../../core/geometry/sight.ts";
import { memoised } from "../../../core/memo.ts";
import { baseGap, type Standing } from "../../../core/placement/spot.ts";
import type { Field } from "../state/field.ts";
import type { Layout } from "../state/layout.ts";

/** A hidden model is seen only from within this, or from within the second if a dense feature partly hides it. */
const HIDDEN_RANGE = 15;
const GONE_TO_GROUND_RANGE = 12;

/** A unit of Lone Operatives is seen, or hit by Indirect Fire, only from within this. */
export const LONE_OPERATIVE_RANGE: number = 12;

/** What one model makes of an enemy unit. */
export interface Sighting {
  /** To its nearest model, seen or not. */
  readonly gap: number;
  readonly sees: boolean;
  /** 13.08: every model of the unit is on foot in an area, or is not fully visible. */
  readonly cover: boolean;
  /** The kinds of character that it can see. */
  readonly characters: readonly number[];
}

const areasUnder = memoised(({ areas }: Field, { shape }: Standing): readonly Shape[] =>
  areas.filter((area) => isWithin(shape, area, 0)),
);

/** The terrain that could come between two units. */
interface Between {
  readonly dense: Shape;
  readonly light: Shape;
  readonly areas: readonly { readonly area: Shape; readonly parts: Shape }[];
}

function terrainBetweenShapes(field: Field, a: Shape, b: Shape): Between {
  const narrowed = (shape: Shape): Shape => blockersBetween(a, b, shape);
  return {
    dense: narrowed([...field.impassable, ...field.walls]),
    light: narrowed(field.lightWalls),
    areas: field.areas.map((area) => ({ area, parts: narrowed(area) })).filter(({ parts }) => parts.length > 0),
  };
}

const terrainBetween = memoised((field: Field, a: Layout, b: Layout) => terrainBetweenShapes(field, a.shape, b.shape), {
  weight: 8,
});

function sightingFrom(field: Field, between: Between, mayHide: boolean, target: Layout, eye: Standing): Sighting {
  const gap = gapBetween(eye.shape, target.shape);
  const isLone = target.present.every((model) => target.roster.models[model].profile.loneOperative);
  if (isLone && gap >= LONE_OPERATIVE_RANGE + TOLERANCE) return { gap, sees: false, cover: true, characters: [] };
  const own = areasUnder(field, eye);
  const characters: number[] = [];
  let [sees, cover] = [false, true];
  for (const model of target.present) {
    const { profile, kind, isOnFoot } = target.roster.models[model];
    const spot = target.spotOf(model);
    const theirs = areasUnder(field, spot);
    const isSheltered = isOnFoot && theirs.length > 0;
    if (sees && !profile.character && (isSheltered || !cover)) continue;
    // An area that either model is in hides nothing (13.10).
    const areas = between.areas.filter(({ area }) => !own.includes(area) && !theirs.includes(area));
    const opaque = between.dense.concat(...areas.map(({ parts }) => parts));
    if (!canSee(eye.shape, spot.shape, opaque)) continue;
    if (cover && !isSheltered) cover = !isFullyVisible(eye.shape, spot.shape, opaque.concat(between.light));
    if (isSheltered && mayHide && isTooFarToSpot(eye, spot, between.dense)) continue;
    sees = true;
    if (profile.character) characters.push(kind);
  }
  return { gap, sees, cover, characters };
}

/** Hidden (13.09). */
function isTooFarToSpot(eye: Standing, spot: Standing, dense: Shape): boolean {
  const gap = baseGap(eye, spot) - TOLERANCE;
  return gap >= HIDDEN_RANGE || (gap >= GONE_TO_GROUND_RANGE && !isFullyVisible(eye.shape, spot.shape, dense));
}

/**
 * What each model of a unit makes of an enemy unit, by model. `mayHide` is false if that has given itself away by
 * shooting. Survivors share their formation's answer.
 */
export function sightingsOf(field: Field, from: Layout, target: Layout, mayHide: boolean): readonly Sighting[] {
  return formationSightings(field, mayHide, target, from.formation);
}

const formationSightings = memoised(
  (field: Field, mayHide: boolean, target: Layout, from: Layout): readonly Sighting[] => {
    const between = terrainBetween(field, from, target.formation);
    const sightings: Sighting[] = [];
    for (const model of from.present)
      sightings[model] = sightingFrom(field, between, mayHide, target, from.spotOf(model));
    return sightings;
  },
  { weight: ({ length }) => 2 + length },
);

/** What a model would make of an enemy unit from one spot. */
export function sightingAt(field: Field, eye: Standing, target: Layout, mayHide: boolean): Sighting {
  return sightingFrom(field, terrainBetweenShapes(field, eye.shape, target.shape), mayHide, target, eye);
}
