import type { Pose } from "../../core/geometry/footprint.ts";
import type { Formation } from "../../core/geometry/formation.ts";
import type { Point } from "../../core/geometry/shape.ts";
import type { Rule } from "./effects/form.ts";
import type { Setup, UnitRef } from "./setup.ts";
import type { Weapon } from "./weapon.ts";

export type EditionId = "11e" | "11e-launch" | "10e" | "9e";

/** One play, resolved: lengths are inches, names are indexes into the set-up, and defaults are filled in. */
export interface WarhammerPlay {
  readonly rules: EditionId;
  readonly setup: Setup;
  readonly steps: readonly Step[];
}

/** What a move goes toward or away from. */
export type Landmark =
  UnitRef | { readonly list: "objectives"; readonly index: number } | { readonly list: "point"; readonly at: Point };

/**
 * A step with no `unit` is for every passenger unit. In the enemy's turn it is for every enemy unit that is more than
 * an obstacle.
 */
export type Step =
  | DisembarkStep
  | MoveStep
  | { readonly verb: "stay"; readonly unit?: UnitRef }
  | IngressStep
  | EmbarkStep
  | ShootStep
  | ChargeStep
  | { readonly verb: "fight" }
  /** What is left of the turn, played as well as can be found. */
  | { readonly verb: "bestTurn" }
  | DestroyedStep
  | PlaceStep
  | AttackStep
  | { readonly verb: "enemyTurn"; readonly steps: readonly Step[] }
  | { readonly verb: "nextTurn" }
  | UseStep
  | IfStep;

/** With a transport as its `unit`, it is for those aboard. */
export interface DisembarkStep {
  readonly verb: "disembark";
  readonly unit?: UnitRef;
  readonly toward?: Landmark;
  readonly acceptLosses: boolean;
}

/** With no direction it is a move of 0", or for `fallBack`, away. */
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
  readonly unit: UnitRef;
  readonly toward: Landmark;
  readonly facing?: number;
}

export interface EmbarkStep {
  readonly verb: "embark";
  readonly unit?: UnitRef;
  readonly transport: UnitRef;
}

/** With no `unit`, your transports shoot as well as your passengers. Overwatch always names its unit. */
export interface ShootStep {
  readonly verb: "shoot";
  readonly unit?: UnitRef;
  /** With none, each weapon takes its best. */
  readonly target?: UnitRef;
  readonly overwatch: boolean;
}

export interface ChargeStep {
  readonly verb: "charge";
  readonly unit?: UnitRef;
  /** The first must be reached, and the others are if they can be. */
  readonly targets: readonly UnitRef[];
  readonly bonus: number;
  readonly reroll?: Reroll;
}

export interface DestroyedStep {
  readonly verb: "destroyed";
  readonly transport: UnitRef;
  readonly chance: number;
}

export interface PlaceStep {
  readonly verb: "place";
  /** An enemy or a friend. It may be given more or fewer places than it has models. */
  readonly unit: UnitRef;
  readonly where:
    | { readonly at: readonly Pose[] }
    | { readonly formation: Formation; readonly transport: UnitRef; readonly facing: number };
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

export interface UseStep {
  readonly verb: "use";
  /** As written. */
  readonly unit?: UnitRef;
  /** Those that could be meant, the likeliest first. */
  readonly users: readonly { readonly unit: UnitRef; readonly rule: Rule }[];
  /** The unit that the rule picks. With none, its player chooses. */
  readonly target?: UnitRef;
}

/** A yes-or-no metric of the play so far, for all your passengers or for one unit. */
export interface Test {
  /**
   * A yes-or-no metric's id. A unit that is not a passenger has `wipedOut`, `battleShocked`, `engaged`, `aboard`,
   * `chargeMade`, `characterLost` and `transportDestroyed`, which for it means that it is destroyed.
   */
  readonly metric: string;
  readonly unit?: UnitRef;
  readonly not: boolean;
}

export interface IfStep {
  readonly verb: "if";
  readonly test: Test;
  readonly ifSo: readonly Step[];
  readonly otherwise: readonly Step[];
}

/** The steps, each followed by those inside it. */
export function allSteps(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => {
    if (step.verb === "if") return [step, ...allSteps(step.ifSo), ...allSteps(step.otherwise)];
    return step.verb === "enemyTurn" ? [step, ...allSteps(step.steps)] : [step];
  });
}
