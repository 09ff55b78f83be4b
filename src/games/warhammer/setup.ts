import type { DiceExpression } from "../../core/dice/expression.ts";
import type { Footprint, Pose } from "../../core/geometry/footprint.ts";
import type { Point } from "../../core/geometry/shape.ts";

/**
 * The table as a play starts, in inches. Keywords are folded to lower case with no spaces, hyphens or underscores
 * ("jumppack"), and rolls are the number needed (5 for 5+).
 */
export interface Setup {
  readonly round: number;
  readonly table: { readonly width: number; readonly depth: number; readonly enemyZone?: readonly Point[] };
  readonly transports: readonly Transport[];
  readonly passengers: readonly PassengerUnit[];
  readonly enemies: readonly Bystanders[];
  readonly friends: readonly Bystanders[];
  readonly terrain: readonly Terrain[];
  readonly objectives: readonly Objective[];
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
  /** Missing only on a transport that nothing can damage. */
  readonly wounds?: number;
  /** Of each model of this kind, as the play starts. */
  readonly woundsLeft?: number;
  readonly toughness?: number;
  readonly save?: number;
  readonly invulnerable?: number;
  readonly feelNoPain?: number;
  /** Feel No Pain that works only against mortal wounds. */
  readonly feelNoPainMortal?: number;
}

export type ChargeAfter = "advance" | "fallBack" | "ingress";

export interface PassengerUnit {
  readonly name: string;
  readonly models: readonly Profile[];
  readonly startingCount: number;
  readonly chargeAfter: readonly ChargeAfter[];
  readonly battleShocked: boolean;
  /** The transport that it starts in, or a pose for each model in the order listed. */
  readonly start: { readonly aboard: number } | { readonly at: readonly Pose[] };
}

export interface Transport {
  readonly name: string;
  /** Its own characteristics, as a unit of one model. The footprint is the hull. */
  readonly profile: Profile;
  /** Absent while it is in reserves. */
  readonly at?: Pose;
  /** The facing that it arrives with, if it is in reserves. */
  readonly facing: number;
  readonly capacity: readonly Compartment[];
  readonly carries: KeywordRule;
  readonly deadlyDemise?: DiceExpression;
  readonly assaultDisembark: boolean;
  readonly shockDisembark: boolean;
  readonly deepStrike: boolean;
  readonly arrivesFrom: number;
}

/** A model needs any one of `keywords`, if there are some, and none of `except`. */
export interface KeywordRule {
  readonly keywords: readonly string[];
  readonly except: readonly string[];
}

/** Room for so many slots' worth of models, or so many units, or both at once. */
export interface Compartment extends KeywordRule {
  readonly models?: number;
  readonly units?: number;
}

/** A unit of enemies or friends. It stays where it is put, and its wounds are not tracked. */
export interface Bystanders {
  readonly name: string;
  readonly footprint: Footprint;
  readonly at: readonly Pose[];
  readonly keywords: readonly string[];
  readonly oc: number;
}

export type Terrain =
  | { readonly kind: "impassable"; readonly corners: readonly Point[] }
  | { readonly kind: "wall"; readonly points: readonly Point[]; readonly thickness: number };

/** 3" from the edge of a 40 mm marker, to the nearest tenth. */
export const OBJECTIVE_RADIUS: number = 3.8;

export type Objective =
  | { readonly name: string; readonly at: Point; readonly radius: number }
  | { readonly name: string; readonly area: readonly Point[] };
