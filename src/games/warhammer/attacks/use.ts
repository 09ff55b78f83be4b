import type { DiceExpression } from "../../../core/dice/expression.ts";
import { interned, listOf, memoised } from "../../../core/memo.ts";
import type { Edition } from "../editions.ts";
import type { Modifiers } from "../effects/modifiers.ts";
import { byContent } from "../state/by-content.ts";
import type { Health } from "../state/health.ts";
import type { WeaponProfile } from "../weapon.ts";
import {
  type Attack,
  abilitiesAgainst,
  attackOf,
  attacksOf,
  type Circumstances,
  holdingAgainst,
  type Spares,
} from "./attack.ts";
import { anyHas, armedWith } from "./modified.ts";

/** One way to use one weapon: a profile, a target, and the abilities that its bearer may choose. */
export interface Use {
  readonly name: string;
  /** A place in the list of targets. */
  readonly target: number;
  readonly attack: Attack;
  /** How many attacks: the sum of these. */
  readonly attacks: readonly DiceExpression[];
  /** The kind of character that Precision puts first. */
  readonly precision?: number;
  readonly hazardous: boolean;
  readonly spares?: Spares;
  /** For a One Shot weapon, what its unit has then spent. */
  readonly spends?: string;
  /** The names of the rules that changed it. */
  readonly rules?: readonly string[];
}

/** Some weapons of one model, of which each is used in one of these ways. */
export interface Arm {
  readonly uses: readonly Use[];
  readonly count: number;
}

export const armOf: (count: number, ...uses: Use[]) => Arm = interned((count: number, ...uses: Use[]) => ({
  uses,
  count,
}));

/** A model attacks with every arm of one of these sets: its pistols, say, or its other guns. */
export type Arms = readonly (readonly Arm[])[];

/** How many of a unit's models have the same arms, in the same circumstances. */
export type Rank = readonly [arms: Arms, models: number];

export function ranksOf(models: readonly Arms[]): readonly Rank[] {
  const counts = new Map<Arms, number>();
  for (const arms of models) if (arms.length > 0) counts.set(arms, (counts.get(arms) ?? 0) + 1);
  return listOf(...[...counts].map(([arms, count]) => listOf(arms, count)));
}

function effectOf(
  edition: Edition,
  weapon: WeaponProfile,
  how: Circumstances,
  target: Health,
  rules: Modifiers,
  declinesLethalHits: boolean = false,
): Pick<Use, "attack" | "attacks" | "hazardous" | "spares"> {
  const own = abilitiesAgainst(armedWith(rules, weapon), target);
  const abilities = declinesLethalHits ? { ...own, lethalHits: false } : own;
  const spares = {
    hit: anyHas(rules, "rerollOneHit") && !how.overwatch && !how.missesBelow,
    wound: anyHas(rules, "rerollOneWound"),
    save: anyHas(rules, "rerollOneSave"),
  };
  return {
    spares: spares.hit || spares.wound || spares.save ? spares : undefined,
    attack: attackOf(edition, weapon, abilities, target, how, rules),
    attacks: attacksOf(weapon, abilities, target, how, rules),
    hazardous: abilities.hazardous ?? false,
  };
}

/** The rules without which the attack would differ. Of two that do the same, the first is named. */
function tellingRules(effect: (rules: Modifiers) => unknown, rules: Modifiers): string[] | undefined {
  const whole = JSON.stringify(effect(rules));
  let needed = rules;
  for (const rule of rules.toReversed()) {
    const others = needed.filter((other) => other !== rule);
    if (JSON.stringify(effect(others)) === whole) needed = others;
  }
  return needed.length > 0 ? [...new Set(needed.map(({ name }) => name))] : undefined;
}

/**
 * Every way to use a profile on a target, given the modifiers that are for that weapon. `characters` are the kinds that
 * Precision could pick out.
 */
export const usesOf: (
  edition: Edition,
  weapon: WeaponProfile,
  modifiers: Modifiers,
  spends: string,
  circumstances: Circumstances,
  characters: readonly number[],
  target: number,
  health: Health,
) => readonly Use[] = memoised(
  (edition, weapon, modifiers, spends, how, characters, target, health) => {
    const rules = modifiers.length > 0 ? listOf(...holdingAgainst(weapon, health, how, modifiers)) : modifiers;
    const own = abilitiesAgainst(armedWith(rules, weapon), health);
    // A critical hit that wounds without a roll can never be a Devastating Wound, so it may pay to roll after all.
    const mayDecline = how.mayDeclineLethalHits && own.lethalHits && own.devastatingWounds;
    const picks = own.precision && health.kinds.length > 1 ? [undefined, ...characters] : [undefined];
    const effect = (some: Modifiers): unknown => effectOf(edition, weapon, how, health, listOf(...some));
    const telling = rules.length > 0 ? tellingRules(effect, rules) : undefined;
    return (mayDecline ? [false, true] : [false]).flatMap((declines) =>
      picks.map((precision) =>
        byContent<Use>({
          name: weapon.name,
          target,
          ...effectOf(edition, weapon, how, health, rules, declines),
          precision,
          spends: own.oneShot ? spends : undefined,
          rules: telling,
        }),
      ),
    );
  },
  { weight: 2 },
);
