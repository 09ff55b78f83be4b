import type { Watcher } from "../../../core/parts.ts";
import type { Battle } from "./battle.ts";
import type { Field } from "./field.ts";
import { Turn, type Unit } from "./unit.ts";

/** An object whose fields are in a watcher's cells, from `firstCell` on. */
interface Watched {
  readonly watcher: Watcher;
  readonly firstCell: number;
}

type Key<Plain> = keyof Plain & string;

/** How the fields of a class are kept. Those that are not named vary little, and share the first cell as a list. */
interface Keeping<Plain> {
  /** Those that never change. */
  readonly fixed: readonly Key<Plain>[];
  /** Those with a cell each, and the getters that each implies. They have cells too, so that asking less costs less. */
  readonly apart: { readonly [Field in Key<Plain>]?: readonly Key<Plain>[] };
}

function sharedField(place: number): PropertyDescriptor {
  return {
    get(this: Watched): unknown {
      return (this.watcher.read(this.firstCell) as unknown[])[place];
    },
    set(this: Watched, value: unknown): void {
      const shared = this.watcher.read(this.firstCell) as unknown[];
      if (shared[place] !== value) this.watcher.write(this.firstCell, shared.with(place, value));
    },
  };
}

function fieldApart(place: number, implied: readonly PropertyDescriptor[]): PropertyDescriptor {
  return {
    get(this: Watched): unknown {
      return this.watcher.read(this.firstCell + place);
    },
    set(this: Watched, value: unknown): void {
      const cell = this.firstCell + place;
      this.watcher.write(cell, value);
      for (let i = 0; i < implied.length; i++) this.watcher.write(cell + 1 + i, implied[i].get?.call(this));
    },
  };
}

/** Makes watched objects of one class. They share a prototype, so that the rules meet few kinds of object. */
class Watching<Plain extends object> {
  readonly prototype: Plain;
  private readonly shared: Key<Plain>[];
  private readonly apart: Key<Plain>[] = [];

  constructor(sample: Plain, { fixed, apart }: Keeping<Plain>) {
    const plain = Object.getPrototypeOf(sample);
    this.prototype = Object.create(plain, { watcher: { writable: true } });
    this.shared = (Object.keys(sample) as Key<Plain>[]).filter((key) => !fixed.includes(key) && !(key in apart));
    for (const [place, key] of this.shared.entries()) Object.defineProperty(this.prototype, key, sharedField(place));
    for (const [field, implied] of Object.entries(apart) as [Key<Plain>, Key<Plain>[]][]) {
      const getters = implied.map((key) => Object.getOwnPropertyDescriptor(plain, key) as PropertyDescriptor);
      for (const key of [field, ...implied])
        Object.defineProperty(this.prototype, key, fieldApart(this.apart.push(key), key === field ? getters : []));
    }
  }

  sharedOf(plain: Plain): unknown[] {
    return this.shared.map((key) => plain[key]);
  }

  of(plain: Plain, watcher: Watcher, fixed: object): Plain {
    const firstCell = watcher.cellFor(this.sharedOf(plain));
    for (const key of this.apart) watcher.cellFor(plain[key]);
    return Object.assign(Object.create(this.prototype), { watcher, firstCell }, fixed);
  }
}

/** A class's fields are read off an object of it, so that a new field cannot be forgotten. */
function watchingLike(battle: Battle): { battles: Watching<Battle>; units: Watching<Unit>; turns: Watching<Turn> } {
  const turns = new Watching(new Turn(), { fixed: [], apart: {} });
  const units = new Watching(battle.units[0], {
    fixed: ["id", "roster", "turn"],
    apart: { layout: ["formation", "isOnTable"], health: ["size", "kinds"], transport: [], battleShocked: [] },
  });
  Object.defineProperty(units.prototype, "turn", {
    get(this: { watchedTurn: Turn }): Turn {
      return this.watchedTurn;
    },
    set(this: { watchedTurn: Watched }, turn: Turn): void {
      this.watchedTurn.watcher.write(this.watchedTurn.firstCell, turns.sharedOf(turn));
    },
  });
  const battles = new Watching(battle, {
    fixed: ["field", "units", "rosters"],
    apart: { at: [], commandPoints: [], losses: [], events: [], chargeOutlook: [] },
  });
  // One view for each field, so that it can be among a part's arguments.
  battles.prototype.seenOn = function (this: Battle & { views: Map<Field, Battle> }, field: Field): Battle {
    if (!this.views.has(field)) this.views.set(field, Object.assign(Object.create(battles.prototype), this, { field }));
    return this.views.get(field) as Battle;
  };
  return { battles, units, turns };
}

let watching: ReturnType<typeof watchingLike> | undefined;

/** A battle that the rules cannot tell from the given one, but whose every field is read and written through a watcher. */
export function watched(battle: Battle, watcher: Watcher): Battle {
  watching ??= watchingLike(battle);
  const { battles, units, turns } = watching;
  const each = battle.units.map((unit) =>
    units.of(unit, watcher, { id: unit.id, roster: unit.roster, watchedTurn: turns.of(unit.turn, watcher, {}) }),
  );
  return battles.of(battle, watcher, { field: battle.field, rosters: battle.rosters, units: each, views: new Map() });
}
