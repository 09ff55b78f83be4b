import { type Box, boxAround, type Shape } from "../../../core/geometry/shape.ts";
import { interned } from "../../../core/memo.ts";
import type { Standing } from "../../../core/placement/spot.ts";
import { newId } from "./ids.ts";
import type { Roster } from "./roster.ts";

type Spots = readonly (Standing | undefined)[];

/** Where a unit's bases stand. It never changes, so it can be a key. */
export class Layout {
  // Private, so that two layouts made at different times still compare as equal.
  readonly #id = newId();
  readonly roster: Roster;
  /** One for each model of the roster; none for a model that is not on the table. */
  readonly spots: Spots;
  /** The indexes of those that are. */
  readonly present: readonly number[];
  /** The same, as a key. */
  readonly pattern: string;
  /** How many are present of each kind. */
  readonly sizes: readonly number[];
  /** Round its formation, dead and all. */
  readonly box: Box;
  readonly #formation: Layout;
  #shape: Shape | undefined;

  constructor(roster: Roster, spots: Spots, formation?: Layout) {
    const present: number[] = [];
    const sizes = roster.kinds.map(() => 0);
    for (let model = 0; model < spots.length; model++) {
      const spot = spots[model];
      if (!spot) continue;
      present.push(model);
      sizes[roster.models[model].kind]++;
    }
    this.roster = roster;
    this.spots = spots;
    this.present = present;
    this.pattern = String.fromCharCode(...present);
    this.sizes = sizes;
    this.box = formation?.box ?? boxAround(this.shape, 0);
    this.#formation = formation ?? this;
  }

  get shape(): Shape {
    this.#shape ??= this.present.flatMap((model) => this.spotOf(model).shape);
    return this.#shape;
  }

  get id(): number {
    return this.#id;
  }

  /**
   * The layout that casualties thinned to this one, or itself. Moves are worked out once for a formation, and its
   * survivors keep their places in it.
   */
  get formation(): Layout {
    return this.#formation;
  }

  /** Only for a model that is present. */
  spotOf(model: number): Standing {
    return this.spots[model] as Standing;
  }
}

function isSameSpot(a: Standing | undefined, b: Standing | undefined): boolean {
  return a && b ? a.x === b.x && a.y === b.y && a.facing === b.facing : a === b;
}

const layoutsLike = interned((_roster: Roster, _hash: number): Layout[] => [], 60);

/** Equal layouts become one object, so that what is known of one is known however the unit came to it. */
export function layoutOf(roster: Roster, spots: Spots): Layout {
  let hash = 0;
  for (const spot of spots)
    hash = (Math.imul(hash, 31) + (spot ? (spot.x * 1013 + spot.y * 7919) * 64 : 1)) & 0x3fffffff;
  const alike = layoutsLike(roster, hash);
  let layout = alike.find((known) => known.spots.every((spot, i) => isSameSpot(spot, spots[i])));
  if (!layout) {
    layout = new Layout(roster, spots);
    alike.push(layout);
  }
  return layout;
}

/** For a unit that is aboard, in reserves or dead. */
export const offTheTable: (roster: Roster) => Layout = interned(
  (roster: Roster) =>
    new Layout(
      roster,
      roster.models.map(() => undefined),
    ),
);

const thinnedTo = interned((formation: Layout, pattern: string): Layout => {
  const spots = formation.spots.map((): Standing | undefined => undefined);
  for (let i = 0; i < pattern.length; i++) spots[pattern.charCodeAt(i)] = formation.spots[pattern.charCodeAt(i)];
  return new Layout(formation.roster, spots, formation);
}, 7);

/** A formation with only some of its models, as named by a layout's `pattern`. */
export function thinned(formation: Layout, pattern: string): Layout {
  if (pattern === formation.pattern) return formation;
  return pattern === "" ? offTheTable(formation.roster) : thinnedTo(formation, pattern);
}

export function withoutBase({ formation, pattern }: Layout, model: number): Layout {
  return thinned(formation, pattern.replace(String.fromCharCode(model), ""));
}

/** One of its models, as if it were alone. */
export const alone: (layout: Layout, model: number) => Layout = interned(({ roster, spots }: Layout, model: number) =>
  layoutOf(
    roster,
    spots.map((spot, i) => (i === model ? spot : undefined)),
  ),
);
