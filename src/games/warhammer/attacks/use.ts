import type { DiceExpression } from "../../../core/dice/expression.ts";
import { interned, listOf, memoised } from "../../../core/memo.ts";
import type { Edition } from "../editions.ts";
import { byContent } from "../state/by-content.ts";
import type { Health } from "../state/health.ts";
import type { WeaponProfile } from "../weapon.ts";
import { type Attack, abilitiesAgainst, attackOf, attacksOf, type Circumstances } from "./attack.ts";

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
  /** For a One Shot weapon, what its unit has then spent. */
  readonly spends?: string;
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

/** Every way to use a profile on a target. `characters` are the kinds that Precision could pick out. */
export const usesOf: (
  edition: Edition,
  weapon: WeaponProfile,
  spends: string,
  circumstances: Circumstances,
  characters: readonly number[],
  target: number,
  health: Health,
) => readonly Use[] = memoised(
  (edition, weapon, spends, circumstances, characters, target, health) => {
    const own = abilitiesAgainst(weapon, health);
    // A critical hit that wounds without a roll can never be a Devastating Wound, so it may pay to roll after all.
    const mayDecline = circumstances.mayDeclineLethalHits && own.lethalHits && own.devastatingWounds;
    const picks = own.precision && health.kinds.length > 1 ? [undefined, ...characters] : [undefined];
    return (mayDecline ? [own, { ...own, lethalHits: false }] : [own]).flatMap((abilities) =>
      picks.map((precision) =>
        byContent<Use>({
          name: weapon.name,
          target,
          attack: attackOf(edition, weapon, abilities, health, circumstances),
          attacks: attacksOf(weapon, abilities, health, circumstances),
          precision,
          hazardous: abilities.hazardous ?? false,
          spends: abilities.oneShot ? spends : undefined,
        }),
      ),
    );
  },
  { weight: 2 },
);
