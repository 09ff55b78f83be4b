import type { DiceExpression } from "../../core/dice/expression.ts";
import type { Footprint, Pose } from "../../core/geometry/footprint.ts";
import type { Point } from "../../core/geometry/shape.ts";
import type { Rule } from "./effects/form.ts";
import type { KeywordRule } from "./keywords.ts";
import type { Weapon } from "./weapon.ts";

/** The lists of units in a scenario. All but `enemies` are on your side. */
export const LISTS = ["transports", "passengers", "friends", "enemies"] as const;
export type List = (typeof LISTS)[number];

/** One unit of the set-up. */
export interface UnitRef {
  readonly list: List;
  readonly index: number;
}

/**
 * The table as a play starts, in inches. Keywords are folded to lower case with no spaces, hyphens or underscores
 * ("jumppack"), and rolls are the number needed (5 for 5+).
 */
export interface Setup extends Readonly<Record<List, readonly UnitSetup[]>> {
  readonly round: number;
  readonly table: {
    readonly width: number;
    readonly depth: number;
    readonly ownZone?: readonly Point[];
    readonly enemyZone?: readonly Point[];
  };
  readonly terrain: readonly Terrain[];
  readonly objectives: readonly Objective[];
  /** Where it is absent, written steps may spend any number. */
  readonly commandPoints?: number;
  readonly enemyCommandPoints?: number;
}

/** One kind of model, with its unit's characteristics filled in. A missing one is needed by no step of the play. */
export interface Profile {
  readonly name: string;
  readonly count: number;
  readonly footprint: Footprint;
  readonly keywords: readonly string[];
  readonly character: boolean;
  readonly slots: number;
  readonly points: number;
  readonly oc: number;
  /** A transport may have none, and then takes no battle-shock tests. */
  readonly leadership?: number;
  readonly move?: number;
  /** Missing only on a model that nothing can damage. */
  readonly wounds?: number;
  /** Of each model of this kind, as the play starts. */
  readonly woundsLeft?: number;
  readonly toughness?: number;
  readonly save?: number;
  readonly invulnerable?: number;
  /** Invulnerable saves that work only against one kind of attack. */
  readonly invulnerableRanged?: number;
  readonly invulnerableMelee?: number;
  readonly feelNoPain?: number;
  /** Feel No Pain that works only against mortal wounds. */
  readonly feelNoPainMortal?: number;
  /** Absent if they were not given, which is not the same as having none. */
  readonly weapons?: readonly Weapon[];
  /** Its attacks are at -1 to hit while it has this many wounds or fewer. */
  readonly damaged?: number;
  readonly deadlyDemise?: DiceExpression;
  /** These four count for a unit only while every model in it has them. */
  readonly fightsFirst?: boolean;
  readonly stealth?: boolean;
  readonly loneOperative?: boolean;
  readonly hover?: boolean;
  /** Its own abilities, which end when the last model of its kind dies. */
  readonly rules?: readonly Rule[];
}

export type ChargeAfter = "advance" | "fallBack" | "ingress";

/** A unit of either side. A transport is a unit of one model, whose footprint is its hull, with a `hold`. */
export interface UnitSetup {
  readonly name: string;
  readonly models: readonly Profile[];
  readonly startingCount: number;
  readonly battleShocked: boolean;
  readonly start: Start;
  readonly hold?: Hold;
  /** An enemy or a friend with no Toughness. It takes up room and holds objectives, but never acts or is hurt. */
  readonly isObstacle: boolean;
  readonly chargeAfter: readonly ChargeAfter[];
  readonly chargeBonus: number;
  readonly chargeReroll: boolean;
  readonly advanceBonus: number;
  readonly advanceReroll: boolean;
  readonly deepStrike: boolean;
  readonly arrivesFrom: number;
  /** Those that belong to no one model: its army's, its detachment's, and any written on the unit. */
  readonly rules?: readonly Rule[];
}

/** In a transport; on the table, with a pose for each model in the order listed; or in reserves. */
export type Start =
  | { readonly aboard: UnitRef }
  | { readonly at: readonly Pose[] }
  | { readonly reserves: true; readonly facing: number };

/** What makes a unit a transport. */
export interface Hold {
  readonly capacity: readonly Compartment[];
  readonly carries: KeywordRule;
  readonly assaultDisembark: boolean;
  readonly shockDisembark: boolean;
  readonly firingDeck: number;
}

/** Room for so many slots' worth of models, or so many units, or both at once. */
export interface Compartment extends KeywordRule {
  readonly models?: number;
  readonly units?: number;
}

export type Terrain =
  | { readonly kind: "impassable" | "area"; readonly corners: readonly Point[] }
  | { readonly kind: "wall"; readonly points: readonly Point[]; readonly thickness: number; readonly light: boolean };

/** 3" from the edge of a 40 mm marker, to the nearest tenth. */
export const OBJECTIVE_RADIUS: number = 3.8;

export type Objective =
  | { readonly name: string; readonly at: Point; readonly radius: number }
  /** The union of the polygons. */
  | { readonly name: string; readonly areas: readonly (readonly Point[])[] };
