import type { Purpose } from "../../../core/dice/dice.ts";
import type { DiceExpression } from "../../../core/dice/expression.ts";
import type { Edition } from "../editions.ts";
import { type Modifiers, NO_MODIFIERS } from "../effects/modifiers.ts";
import type { WeaponKind } from "../effects/vocabulary.ts";
import { matches } from "../keywords.ts";
import { byContent } from "../state/by-content.ts";
import { type Health, toughnessesOf } from "../state/health.ts";
import type { WeaponAbilities, WeaponProfile } from "../weapon.ts";
import { NEVER, type Rerolls } from "./dice-rolls.ts";
import { anyHas, bestReroll, type Guard, guardsOf, leastOf, sumOf, withAbilities } from "./modified.ts";

/** One attack, once every modifier is in. Identical attacks are one object. */
export interface Attack {
  /** 0 if it hits without a roll. */
  readonly hitOn: number;
  /** `NEVER` where nothing follows from a critical. */
  readonly criticalHitOn: number;
  readonly rerollHits?: Rerolls;
  readonly sustainedHits?: DiceExpression;
  readonly lethalHits: boolean;
  readonly strength: number;
  readonly woundOn: number;
  /** `NEVER` without Devastating Wounds. */
  readonly devastatingOn: number;
  readonly rerollWounds?: Rerolls;
  readonly ap: number;
  /** How cover helps the save, in the editions where it does. */
  readonly cover?: Exclude<Edition["cover"], "worsensSkill">;
  readonly melee: boolean;
  readonly damage: DiceExpression;
  readonly melta?: DiceExpression;
  readonly rerollDamage?: boolean;
  /** For each kind of model in the target, if rules help or harm any. */
  readonly guards?: readonly Guard[];
}

/** Single dice that may be re-rolled, among all of a unit's attacks. */
export interface Spares {
  readonly hit: boolean;
  readonly wound: boolean;
  readonly save: boolean;
}

/** Identical attacks at one unit, rolled together (05.01). */
export interface Pool {
  readonly name: string;
  readonly purpose: Purpose;
  readonly attack: Attack;
  /** How many attacks: the sum of these. */
  readonly attacks: readonly { readonly times: number; readonly roll: DiceExpression }[];
  /** The kind of character that Precision puts first. */
  readonly precision?: number;
  /** Whether its saves are all rolled, and then applied from the lowest up. */
  readonly lowestSavesFirst: boolean;
  /** The names of the rules that changed it. */
  readonly rules: readonly string[];
  readonly spares?: Spares;
}

/** All that bears on an attack but the weapon and its target. */
export interface Circumstances {
  readonly cover?: boolean;
  readonly halfRange?: boolean;
  /** The target is more than 12" away. */
  readonly longRange?: boolean;
  /** Below 0 is better. Unlike a modifier to the roll, it has no cap. */
  readonly skillModifier?: number;
  /** What helps the hit roll and what hinders it, kept apart for Psychic weapons. */
  readonly hitBonus?: number;
  readonly hitPenalty?: number;
  /** The part of that penalty that is for being engaged. */
  readonly engagedPenalty?: number;
  readonly woundModifier?: number;
  readonly rerollHits?: Rerolls;
  readonly rerollWounds?: Rerolls;
  /** Any unmodified roll below this misses, and hits cannot be re-rolled. */
  readonly missesBelow?: number;
  readonly overwatch?: boolean;
  /** For Heavy: it is unengaged in its own Shooting phase, and has hardly moved. */
  readonly steady?: boolean;
  readonly mayDeclineLethalHits?: boolean;
  /** For Lance. */
  readonly charged?: boolean;
}

export function keywordsOf({ kinds }: Health): string[] {
  return kinds.flatMap(({ profile }) => profile.keywords);
}

export function abilitiesAgainst({ abilities, against = [] }: WeaponProfile, target: Health): WeaponAbilities {
  const applies = against.filter((each) => matches(each.target, keywordsOf(target)));
  return applies.reduce((all, each) => withAbilities(all, each.abilities), abilities);
}

function onADie(need: number): number {
  return Math.min(6, Math.max(2, need));
}

/** A modifier is capped at 1 either way, a 1 always fails, and a 6 always passes. */
function modified(need: number, modifier: number): number {
  return onADie(need - Math.sign(modifier));
}

function woundNeed(strength: number, toughness: number): number {
  if (strength >= 2 * toughness) return 2;
  if (strength >= toughness) return strength > toughness ? 3 : 4;
  return 2 * strength <= toughness ? 6 : 5;
}

function hitNeed(
  edition: Edition,
  skill: number,
  abilities: WeaponAbilities,
  how: Circumstances,
  rules: Modifiers,
): number {
  const { heavy } = abilities;
  const psychic = abilities.psychic || anyHas(rules, "ignoreModifiers");
  const better = sumOf(rules, "skill", psychic ? 1 : 0);
  const worse = Number(!!how.cover && edition.cover === "worsensSkill" && !psychic);
  const bonus = (how.hitBonus ?? 0) + sumOf(rules, "hit", 1) + Number(!!heavy && !!how.steady);
  const waived = anyHas(rules, "firesInMelee") ? (how.engagedPenalty ?? 0) : 0;
  const isSteady = psychic || anyHas(rules, "ignoreHitModifiers");
  const penalty = isSteady ? 0 : (how.hitPenalty ?? 0) - waived - sumOf(rules, "hit", -1);
  return modified(onADie(skill + worse + (how.skillModifier ?? 0) - better), bonus - penalty);
}

function strengthAgainst({ strength }: WeaponProfile, target: Health, rules: Modifiers): [number, number] {
  const toughness = Math.max(...toughnessesOf(target)) + sumOf(rules, "toughness");
  return [Math.max(1, strength + sumOf(rules, "strength")), Math.max(1, toughness)];
}

/** Those of a weapon's modifiers that hold against this target. Strength and Toughness are compared once modified. */
export function holdingAgainst(weapon: WeaponProfile, target: Health, how: Circumstances, rules: Modifiers): Modifiers {
  const [strength, toughness] = strengthAgainst(weapon, target, rules);
  const holds: Partial<Record<WeaponKind, boolean>> = {
    overwatch: Boolean(how.overwatch),
    halfRange: Boolean(how.halfRange),
    stronger: strength > toughness,
    notStronger: strength <= toughness,
    weaker: strength < toughness,
  };
  return rules.filter(({ change }) => (change.with ?? []).every((kind) => holds[kind] ?? true));
}

/** 05: what one of a weapon's attacks needs to hit and wound a unit, and what it then does. */
export function attackOf(
  edition: Edition,
  weapon: WeaponProfile,
  abilities: WeaponAbilities,
  target: Health,
  circumstances: Circumstances,
  rules: Modifiers = NO_MODIFIERS,
): Attack {
  const melee = weapon.range === "melee";
  // What only some of the target's models have counts when an attack is allocated to one, and not before.
  const whole = rules.filter(({ targets }) => !targets);
  const isStealthy = !melee && (target.allHave("stealth") || anyHas(whole, "stealth"));
  const isCovered = circumstances.cover || (!melee && anyHas(whole, "cover"));
  const how: Circumstances = {
    ...circumstances,
    halfRange: circumstances.halfRange || anyHas(whole, "halfRange"),
    cover:
      !abilities.ignoresCover &&
      !anyHas(whole, "cover", false) &&
      (isCovered || (isStealthy && edition.stealth === "cover")),
    hitPenalty: (circumstances.hitPenalty ?? 0) + Number(isStealthy && edition.stealth === "minusOneToHit"),
  };
  const { torrent, sustainedHits, lethalHits = false } = abilities;
  const anti = leastOf(whole, "criticalWound", abilities.anti ?? 6);
  const leastHit = how.overwatch ? leastOf(whole, "overwatchHit", 6) : (how.missesBelow ?? 2);
  const criticalHit = Math.max(leastHit, leastOf(whole, "criticalHit", abilities.conversion && how.longRange ? 4 : 6));
  const need = how.overwatch ? leastHit : hitNeed(edition, weapon.skill ?? 6, abilities, how, whole);
  const hitOn = Math.max(leastHit, Math.min(criticalHit, need));
  const mayRerollHits = !torrent && !how.missesBelow && (!how.overwatch || edition.overwatchRerolls);
  const woundRules = sumOf(whole, "wound", anyHas(whole, "ignoreWoundModifiers") ? 1 : 0);
  const woundModifier = (how.woundModifier ?? 0) + woundRules + Number(!!abilities.lance && !!how.charged);
  const [strength, toughness] = strengthAgainst(weapon, target, whole);
  const toWound = modified(woundNeed(strength, toughness), woundModifier);
  return byContent<Attack>({
    hitOn: torrent ? 0 : hitOn,
    criticalHitOn: !torrent && (lethalHits || sustainedHits) ? criticalHit : NEVER,
    rerollHits: mayRerollHits ? bestReroll(whole, "rerollHits", how.rerollHits) : undefined,
    sustainedHits,
    lethalHits,
    strength,
    woundOn: Math.min(onADie(anti), toWound),
    devastatingOn: abilities.devastatingWounds ? onADie(anti) : NEVER,
    rerollWounds: abilities.twinLinked ? "failed" : bestReroll(whole, "rerollWounds", how.rerollWounds),
    ap: Math.max(0, weapon.ap + sumOf(whole, "ap")),
    cover: how.cover && edition.cover !== "worsensSkill" ? edition.cover : undefined,
    melee,
    damage: weapon.damage,
    melta: how.halfRange ? abilities.melta : undefined,
    rerollDamage: (weapon.damage.count > 0 && anyHas(whole, "rerollDamage")) || undefined,
    guards: guardsOf(rules, target),
  });
}

/** How many attacks one weapon makes: the sum of these. Blast and Cleave count the target as it is chosen. */
export function attacksOf(
  { attacks }: WeaponProfile,
  { rapidFire, blast = 0, cleave = 0 }: WeaponAbilities,
  target: Health,
  how: Circumstances,
  rules: Modifiers = NO_MODIFIERS,
): DiceExpression[] {
  const crowd = (blast + cleave) * Math.floor(target.size / 5);
  const halfRange = how.halfRange || anyHas(rules, "halfRange");
  const more = rules.reduce((sum, { change, times }) => sum + (change.attacks ?? 0) * times, 0);
  // Attacks never falls below 1.
  const plus = attacks.plus + Math.max(more, Math.min(0, 1 - attacks.count - attacks.plus));
  return [{ ...attacks, plus }, ...(rapidFire && halfRange ? [rapidFire] : []), { count: 0, sides: 6, plus: crowd }];
}
