import { type Box, boxAround, type Part, type Shape } from "../../../core/geometry/shape.ts";
import { interned, memoised } from "../../../core/memo.ts";
import { boxOf, type Standing } from "../../../core/placement/spot.ts";
import { newId } from "./ids.ts";
import type { Roster } from "./roster.ts";

type Spots = readonly (Standing | undefined)[];

/** Which of a unit's models are on the table. Many layouts share one. */
interface Presence {
  readonly present: readonly number[];
  readonly sizes: readonly number[];
}

const presenceOf = interned(({ kinds, models }: Roster, pattern: string): Presence => {
  const present = pattern.split("").map((model) => model.charCodeAt(0));
  const sizes = kinds.map(() => 0);
  for (const model of present) sizes[models[model].kind]++;
  return { present, sizes };
}, 3);

/** Where a unit's bases stand. It never changes, so it can be a key. */
export class Layout {
  // Private, so that two layouts made at different times still compare as equal.
  readonly #id = newId();
  readonly roster: Roster;
  /** The indexes of the models that are on the table. */
  readonly present: readonly number[];
  /** The same, as a key. */
  readonly pattern: string;
  /** How many are present of each kind. */
  readonly sizes: readonly number[];
  /** Its formation's spots and the box round them, dead and all. */
  private readonly places: Spots;
  readonly box: Box;
  readonly #formation: Layout;
  #spots: Spots | undefined;
  #shape: Shape | undefined;

  constructor(roster: Roster, places: Spots, pattern: string, formation?: Layout) {
    const { present, sizes } = presenceOf(roster, pattern);
    this.roster = roster;
    this.present = present;
    this.pattern = pattern;
    this.sizes = sizes;
    this.places = places;
    this.box = formation?.box ?? boxAround(this.bases.map(boxOf), 0);
    this.#formation = formation ?? this;
    this.#spots = formation ? undefined : places;
  }

  /** One for each model of the roster; none for a model that is not on the table. */
  get spots(): Spots {
    this.#spots ??= this.places.map((spot, model) => (this.has(model) ? spot : undefined));
    return this.#spots;
  }

  /** The spots of the models that are present. */
  get bases(): Standing[] {
    return this.present.map((model) => this.spotOf(model));
  }

  get shape(): Shape {
    if (this.#shape) return this.#shape;
    const shape: Part[] = [];
    for (const model of this.present) for (const part of this.spotOf(model).shape) shape.push(part);
    this.#shape = shape;
    return shape;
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

  has(model: number): boolean {
    return this.present.includes(model);
  }

  /** Only for a model that is present. */
  spotOf(model: number): Standing {
    return this.places[model] as Standing;
  }
}

function isSameSpot(a: Standing | undefined, b: Standing | undefined): boolean {
  return a && b ? a.x === b.x && a.y === b.y && a.facing === b.facing : a === b;
}

/** It weighs what its bases will. */
const layoutsLike = interned(
  (_roster: Roster, pattern: string, _hash: number) => ({ size: pattern.length, alike: [] as Layout[] }),
  ({ size }) => 6 + 6 * size,
);

/** Equal layouts become one object, so that what is known of one is known however the unit came to it. */
export function layoutOf(roster: Roster, spots: Spots): Layout {
  let [hash, pattern] = [0, ""];
  for (const [model, spot] of spots.entries()) {
    if (!spot) continue;
    hash = (Math.imul(hash, 31) + (spot.x * 1013 + spot.y * 7919) * 64) & 0x3fffffff;
    pattern += String.fromCharCode(model);
  }
  const { alike } = layoutsLike(roster, pattern, hash);
  let layout = alike.find((known) => known.spots.every((spot, i) => isSameSpot(spot, spots[i])));
  if (!layout) {
    layout = new Layout(roster, spots, pattern);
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
      "",
    ),
);

const thinnedTo = interned(
  (formation: Layout, pattern: string): Layout => new Layout(formation.roster, formation.spots, pattern, formation),
);

/** A formation with only some of its models, as named by a layout's `pattern`. */
export function thinned(formation: Layout, pattern: string): Layout {
  if (pattern === formation.pattern) return formation;
  return pattern === "" ? offTheTable(formation.roster) : thinnedTo(formation, pattern);
}

const patternWithout = memoised((pattern: string, model: number): string =>
  pattern.replace(String.fromCharCode(model), ""),
);

export function withoutBase({ formation, pattern }: Layout, model: number): Layout {
  return thinned(formation, patternWithout(pattern, model));
}

/** One of its models, as if it were alone. */
export const alone: (layout: Layout, model: number) => Layout = interned(({ roster, spots }: Layout, model: number) =>
  layoutOf(
    roster,
    spots.map((spot, i) => (i === model ? spot : undefined)),
  ),
);
