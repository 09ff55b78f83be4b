import { type Purpose, purposeOf } from "../../../core/dice/dice.ts";
import type { Footprint } from "../../../core/geometry/footprint.ts";
import { interned } from "../../../core/memo.ts";
import { isMonsterOrVehicle, isOnFoot } from "../keywords.ts";
import type { List, Profile, UnitSetup } from "../setup.ts";
import { byContent } from "./by-content.ts";

export const YOU = 0;
export const ENEMY = 1;
export type Side = typeof YOU | typeof ENEMY;

export function otherSide(side: Side): Side {
  return side === YOU ? ENEMY : YOU;
}

/** One kind of model in a unit, with what the rules ask of it worked out once. */
export interface Model {
  readonly profile: Profile;
  /** Its place among the unit's kinds. */
  readonly kind: number;
  /** Equal bases share one object. */
  readonly footprint: Footprint;
  /** Infinity for a model that was given none. */
  readonly wounds: number;
  readonly startingWounds: number;
  /** Its points, but dearer than any trooper if it is a character. */
  readonly price: number;
  /** In a unit the lowest dies first: by price, then the kind listed first. */
  readonly worth: number;
  readonly flies: boolean;
  readonly crossesWalls: boolean;
  readonly isOnFoot: boolean;
  readonly isMonsterOrVehicle: boolean;
}

const ROLLS = [
  "advance",
  "charge",
  "hazard",
  "battleShock",
  "feelNoPain",
  "explosion",
  "blast",
  "wreck",
  "rule",
] as const;

/** What never changes about a unit. */
export interface Roster extends Omit<UnitSetup, "models" | "start"> {
  readonly list: List;
  readonly side: Side;
  readonly kinds: readonly Model[];
  /** One for each model, kind by kind. */
  readonly models: readonly Model[];
  /** A lone model that is not on a round base, which may turn as it moves. */
  readonly turns: boolean;
  readonly purposes: Readonly<Record<(typeof ROLLS)[number], Purpose>>;
}

const CHARACTER_WORTH = 1e7;

function modelOf(profile: Profile, kind: number, isObstacle: boolean): Model {
  const { keywords } = profile;
  const wounds = (isObstacle ? undefined : profile.wounds) ?? Infinity;
  const price = (profile.character ? CHARACTER_WORTH : 0) + profile.points;
  return {
    profile,
    kind,
    footprint: byContent(profile.footprint),
    wounds,
    startingWounds: wounds === Infinity ? wounds : (profile.woundsLeft ?? wounds),
    price,
    worth: price + kind * 1e-5,
    flies: keywords.includes("fly"),
    crossesWalls: isOnFoot(keywords) || keywords.includes("mobile"),
    isOnFoot: isOnFoot(keywords),
    isMonsterOrVehicle: isMonsterOrVehicle(keywords),
  };
}

const rosterFor = interned((list: List, unit: Omit<UnitSetup, "start">): Roster => {
  const kinds = unit.models.map((profile, kind) => modelOf(profile, kind, unit.isObstacle));
  const models = kinds.flatMap((model) => new Array<Model>(model.profile.count).fill(model));
  const purposes = Object.fromEntries(ROLLS.map((roll) => [roll, purposeOf(roll, unit.name)]));
  return {
    ...unit,
    list,
    side: list === "enemies" ? ENEMY : YOU,
    kinds,
    models,
    turns: models.length === 1 && models[0].footprint.kind !== "round",
    purposes: purposes as Roster["purposes"],
  };
}, 20);

/** Plays that have the same unit share one roster, and so what is known about it. */
export function rosterOf(list: List, { start: _, ...unit }: UnitSetup): Roster {
  return rosterFor(list, byContent(unit));
}
