import { type Box, boxAround, type Part, type Shape } from "../../../core/geometry/shape.ts";
import type { Standing } from "../../../core/placement/spot.ts";
import type { Memory } from "./memory.ts";
import type { Roster } from "./roster.ts";

/** A model's place: on the table, off it but alive, or dead. */
export type Place = Standing | "off" | "dead";

/** Which of a unit's models are alive, and where they stand. It never changes, so it can be a key in memory. */
export class Layout {
  readonly places: readonly Place[];
  /** The indexes of the living. */
  readonly living: readonly number[];
  readonly shape: Shape;
  readonly box: Box;

  constructor(places: readonly Place[]) {
    const living: number[] = [];
    const shape: Part[] = [];
    places.forEach((place, model) => {
      if (place !== "dead") living.push(model);
      if (typeof place !== "string") for (const part of place.shape) shape.push(part);
    });
    this.places = places;
    this.living = living;
    this.shape = shape;
    this.box = boxAround(shape, 0);
  }

  /** Only for a living model of a unit that is on the table. */
  spotOf(model: number): Standing {
    return this.places[model] as Standing;
  }
}

function isSamePlace(a: Place, b: Place): boolean {
  if (typeof a === "string" || typeof b === "string") return a === b;
  return a.x === b.x && a.y === b.y && a.facing === b.facing;
}

/** Equal layouts become one object, so that what is known of one is known however the unit came to it. */
export function layoutOf(memory: Memory, roster: Roster, places: readonly Place[]): Layout {
  let hash = 0;
  for (const place of places) {
    const own = typeof place === "string" ? place.length : place.x * 1013 + place.y * 7919;
    hash = (Math.imul(hash, 31) + own * 64) & 0x3fffffff;
  }
  const alike = memory.recall(["layout", roster, hash], (): Layout[] => [], 2 * places.length);
  let layout = alike.find((known) => known.places.every((place, i) => isSamePlace(place, places[i])));
  if (!layout) {
    layout = new Layout(places);
    alike.push(layout);
  }
  return layout;
}
