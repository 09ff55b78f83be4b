import { isWithin } from "../../../core/geometry/distance.ts";
import { listOf, memoised } from "../../../core/memo.ts";
import type { Modifiers } from "../effects/modifiers.ts";
import { matches } from "../keywords.ts";
import { sightingsOf } from "../space/sight.ts";
import { byContent } from "../state/by-content.ts";
import type { Field } from "../state/field.ts";
import type { Health } from "../state/health.ts";
import type { Layout } from "../state/layout.ts";
import type { Model } from "../state/roster.ts";
import type { Tags } from "../state/tags.ts";
import { isMelee, type Weapon } from "../weapon.ts";
import { type Circumstances, keywordsOf } from "./attack.ts";
import { modifiersFor } from "./modified.ts";
import { isDamaged } from "./shooting.ts";
import { type Arms, armOf, type Rank, ranksOf, type Use, usesOf } from "./use.ts";

/** A unit that could be struck, and what rules do to the blows. */
export type Foe = readonly [Health, Layout, Modifiers];

export function meleeWeaponsOf({ profile }: Model): Weapon[] {
  return (profile.weapons ?? []).filter(isMelee);
}

/** 23.04: only flyers fight AIRCRAFT. */
function canStrike(model: Model, foe: Health): boolean {
  return model.flies || !foe.kinds.some(({ profile }) => profile.keywords.includes("aircraft"));
}

/**
 * One model's melee weapon, with its Extra Attacks besides (04.01). `reached` has, for each foe, the kinds of
 * character that the model sees in it, or nothing if the foe is out of its reach.
 */
export const meleeArmsOf: (
  field: Field,
  model: Model,
  how: Circumstances,
  spent: Tags,
  modifiers: readonly Modifiers[],
  foes: readonly Health[],
  reached: readonly (readonly number[] | undefined)[],
) => Arms = memoised((field, model, how, spent, modifiers, foes, reached) => {
  const usesFor = (weapon: Weapon, extra: boolean): Use[] => {
    const spends = `${model.kind} ${weapon.name}`;
    const profiles = weapon.profiles.filter(
      ({ abilities }) => !!abilities.extraAttacks === extra && !(abilities.oneShot && spent.all.includes(spends)),
    );
    return profiles.flatMap((profile) =>
      foes.flatMap((foe, place) => {
        const characters = reached[place];
        if (!characters || !canStrike(model, foe) || (profile.hunts && !matches(profile.hunts, keywordsOf(foe))))
          return [];
        const own = modifiersFor(modifiers[place], model.kind, profile);
        return usesOf(field.edition, profile, own, spends, how, characters, place, foe);
      }),
    );
  };
  const weapons = meleeWeaponsOf(model);
  const main = armOf(1, ...weapons.flatMap((weapon) => usesFor(weapon, false)));
  const extras = weapons.map((weapon) => armOf(weapon.count, ...usesFor(weapon, true)));
  const arms = [main, ...extras].filter(({ uses }) => uses.length > 0);
  return arms.length > 0 ? listOf(listOf(...arms)) : listOf();
});

export function meleeCircumstances(health: Health, model: Model, charged: boolean): Circumstances {
  return byContent({
    charged,
    hitPenalty: +isDamaged(health, model, health.lastOf(model)),
    mayDeclineLethalHits: true,
  });
}

/** 12.05: a model attacks only the units that it is itself within engagement range of. */
export const bladesOf: (
  field: Field,
  charged: boolean,
  spent: Tags,
  foes: readonly Foe[],
  health: Health,
  layout: Layout,
) => readonly Rank[] = memoised((field, charged, spent, foes, health, layout) => {
  const healths = listOf(...foes.map(([foe]) => foe));
  const modifiers = listOf(...foes.map(([, , each]) => each));
  const circumstances = health.roster.kinds.map((model) => meleeCircumstances(health, model, charged));
  const armsOf = (index: number): Arms => {
    const model = layout.roster.models[index];
    const reached = foes.map(([foe, at]) => {
      if (!isWithin(layout.spotOf(index).shape, at.shape, field.edition.engagementRange)) return undefined;
      const hasLeader = foe.kinds.length > 1 && foe.kinds.some(({ profile }) => profile.character);
      return hasLeader ? listOf(...sightingsOf(field, layout, at, false)[index].characters) : listOf();
    });
    return meleeArmsOf(field, model, circumstances[model.kind], spent, modifiers, healths, listOf(...reached));
  };
  return ranksOf(layout.present.map(armsOf));
});
