import type { DiceExpression } from "../../core/dice/expression.ts";
import type { Footprint, Pose } from "../../core/geometry/footprint.ts";
import type { Formation } from "../../core/geometry/formation.ts";
import type { Point } from "../../core/geometry/shape.ts";
import type { Setup } from "./setup.ts";

export type EditionId = "11e" | "11e-launch" | "10e" | "9e";

/** One play, resolved: lengths are inches, names are indexes into the set-up, and defaults are filled in. */
export interface WarhammerPlay {
  readonly rules: EditionId;
  readonly setup: Setup;
  readonly steps: readonly Step[];
}

/** One transport or passenger unit. */
export interface UnitRef {
  readonly side: "transports" | "passengers";
  readonly index: number;
}

/** What a move goes toward or away from. */
export type Landmark =
  | { readonly side: "enemies" | "transports" | "objectives"; readonly index: number }
  | { readonly side: "point"; readonly at: Point };

export type Step =
  | DisembarkStep
  | MoveStep
  | { readonly verb: "stay"; readonly unit?: UnitRef }
  | IngressStep
  | EmbarkStep
  | ChargeStep
  | DestroyedStep
  | PlaceStep
  | AttackStep
  | { readonly verb: "nextTurn" };

/** With no `unit` it is for every passenger unit; with a transport, for those aboard it. */
export interface DisembarkStep {
  readonly verb: "disembark";
  readonly unit?: UnitRef;
  readonly toward?: Landmark;
  readonly acceptLosses: boolean;
}

/** With no `unit` it is for every passenger unit. With no direction it is a move of 0", or for `fallBack`, away. */
export interface MoveStep {
  readonly verb: "move" | "advance" | "fallBack";
  readonly unit?: UnitRef;
  /** `to: [x, y]` is toward a point. */
  readonly toward?: Landmark;
  readonly awayFrom?: Landmark;
  readonly distance?: number;
  readonly facing?: number;
  readonly bonus: number;
  readonly reroll?: Reroll;
  readonly desperate: boolean;
}

export type Reroll = "command" | "free";

export interface IngressStep {
  readonly verb: "ingress";
  readonly transport: number;
  readonly toward: Landmark;
  readonly facing?: number;
}

export interface EmbarkStep {
  readonly verb: "embark";
  /** A passenger unit; with none, every one. */
  readonly unit?: UnitRef;
  readonly transport: number;
}

export interface ChargeStep {
  readonly verb: "charge";
  readonly unit?: UnitRef;
  /** An index into the enemies. */
  readonly target: number;
  readonly bonus: number;
  readonly reroll?: Reroll;
}

export interface DestroyedStep {
  readonly verb: "destroyed";
  readonly transport: number;
  readonly chance: number;
}

export interface PlaceStep {
  readonly verb: "place";
  readonly side: "enemies" | "friends";
  readonly index: number;
  readonly footprint: Footprint;
  readonly where:
    | { readonly at: readonly Pose[] }
    | { readonly formation: Formation; readonly transport: number; readonly facing: number };
}

export interface AttackStep {
  readonly verb: "attack";
  readonly target: UnitRef;
  readonly weapons: readonly Weapon[];
  readonly cover: boolean;
  readonly halfRange: boolean;
  readonly overwatch: boolean;
  /** As written; the engine caps them. */
  readonly hitModifier: number;
  readonly woundModifier: number;
  readonly rerollHits?: "ones" | "failed";
  readonly rerollWounds?: "ones" | "failed";
}

export interface Weapon {
  readonly name: string;
  readonly count: number;
  readonly attacks: DiceExpression;
  /** Absent only with Torrent. */
  readonly skill?: number;
  readonly strength: number;
  /** How much worse the save is: 0 or more. */
  readonly ap: number;
  readonly damage: DiceExpression;
  readonly torrent?: boolean;
  readonly lethalHits?: boolean;
  readonly devastatingWounds?: boolean;
  readonly twinLinked?: boolean;
  readonly blast?: number;
  readonly rapidFire?: DiceExpression;
  readonly sustainedHits?: DiceExpression;
  readonly melta?: DiceExpression;
  readonly anti?: readonly { readonly keyword: string; readonly need: number }[];
}
