import type { DiceExpression } from "../../core/dice/expression.ts";
import type { KeywordRule } from "./keywords.ts";

export interface Weapon {
  readonly name: string;
  /** How many each model has; in an `attack` step, how many there are. */
  readonly count: number;
  /** It attacks with one of these. They are all melee or all ranged. */
  readonly profiles: readonly WeaponProfile[];
}

export interface WeaponProfile {
  /** In full: "Plasma gun (supercharge)". */
  readonly name: string;
  /** In an `attack` step nobody measures, and a ranged weapon that gives none has 0. */
  readonly range: number | "melee";
  readonly attacks: DiceExpression;
  /** Absent only with Torrent. */
  readonly skill?: number;
  readonly strength: number;
  /** How much worse the save is: 0 or more. */
  readonly ap: number;
  readonly damage: DiceExpression;
  readonly abilities: WeaponAbilities;
  /** Abilities that it has only against some targets, such as "Lethal Hits: non-MONSTER/VEHICLE". */
  readonly against?: readonly { readonly target: KeywordRule; readonly abilities: WeaponAbilities }[];
  /** The only units that it may target. */
  readonly hunts?: KeywordRule;
}

export interface WeaponAbilities {
  /** The wound roll that is critical. Anti-X is this, `against` X. */
  readonly anti?: number;
  readonly assault?: boolean;
  readonly blast?: number;
  readonly cleave?: number;
  /** Pistol is the same. */
  readonly closeQuarters?: boolean;
  /** Against a target more than 12" away, a hit roll of 4 or more is critical. */
  readonly conversion?: boolean;
  readonly devastatingWounds?: boolean;
  readonly extraAttacks?: boolean;
  readonly hazardous?: boolean;
  readonly heavy?: boolean;
  readonly ignoresCover?: boolean;
  readonly indirectFire?: boolean;
  readonly lance?: boolean;
  readonly lethalHits?: boolean;
  readonly melta?: DiceExpression;
  readonly oneShot?: boolean;
  readonly precision?: boolean;
  readonly psychic?: boolean;
  readonly rapidFire?: DiceExpression;
  readonly sustainedHits?: DiceExpression;
  readonly torrent?: boolean;
  readonly twinLinked?: boolean;
}

export function isMelee({ profiles }: Weapon): boolean {
  return profiles[0].range === "melee";
}
