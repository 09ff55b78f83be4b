import type { Purpose } from "../../../core/dice/dice.ts";
import type { DiceExpression } from "../../../core/dice/expression.ts";
import type { Edition } from "../editions.ts";
import { matches } from "../keywords.ts";
import { byContent } from "../state/by-content.ts";
import type { Health } from "../state/health.ts";
import type { WeaponAbilities, WeaponProfile } from "../weapon.ts";
import { NEVER, type Rerolls } from "./dice-rolls.ts";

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

/** A unit with leaders uses its bodyguard's Toughness, and the highest if those differ. */
export function toughnessesOf({ kinds }: Health): number[] {
  const bodyguard = kinds.filter(({ profile }) => !profile.character);
  return (bodyguard.length > 0 ? bodyguard : kinds).map(({ profile }) => profile.toughness ?? 0);
}

export function keywordsOf({ kinds }: Health): string[] {
  return kinds.flatMap(({ profile }) => profile.keywords);
}

function meanOf({ count, sides, plus }: DiceExpression): number {
  return (count * (sides + 1)) / 2 + plus;
}

/** Copies of one ability never add up: the best counts. */
export function withAbilities(own: WeaponAbilities, more: WeaponAbilities): WeaponAbilities {
  const all: Record<string, unknown> = { ...own };
  for (const [key, value] of Object.entries(more)) {
    const size = (each: unknown): number =>
      typeof each === "object" ? meanOf(each as DiceExpression) : Number(each) * (key === "anti" ? -1 : 1);
    if (value !== undefined && (all[key] === undefined || size(value) > size(all[key]))) all[key] = value;
  }
  return all;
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

function hitNeed(edition: Edition, skill: number, abilities: WeaponAbilities, how: Circumstances): number {
  if (how.overwatch) return 6;
  const { psychic, heavy } = abilities;
  const worse = Number(!!how.cover && edition.cover === "worsensSkill" && !psychic);
  const bonus = (how.hitBonus ?? 0) + Number(!!heavy && !!how.steady);
  const penalty = psychic ? 0 : (how.hitPenalty ?? 0);
  return modified(onADie(skill + worse + (how.skillModifier ?? 0)), bonus - penalty);
}

/** 05: what one of a weapon's attacks needs to hit and wound a unit, and what it then does. */
export function attackOf(
  edition: Edition,
  weapon: WeaponProfile,
  abilities: WeaponAbilities,
  target: Health,
  circumstances: Circumstances,
): Attack {
  const melee = weapon.range === "melee";
  const isStealthy = !melee && target.allHave("stealth");
  const how: Circumstances = {
    ...circumstances,
    cover: !abilities.ignoresCover && (circumstances.cover || (isStealthy && edition.stealth === "cover")),
    hitPenalty: (circumstances.hitPenalty ?? 0) + Number(isStealthy && edition.stealth === "minusOneToHit"),
  };
  const { torrent, sustainedHits, lethalHits = false, anti = 6 } = abilities;
  const leastHit = how.overwatch ? 6 : (how.missesBelow ?? 2);
  const criticalHit = Math.max(leastHit, abilities.conversion && how.longRange ? 4 : 6);
  const hitOn = Math.max(leastHit, Math.min(criticalHit, hitNeed(edition, weapon.skill ?? 6, abilities, how)));
  const mayRerollHits = !torrent && !how.missesBelow && (!how.overwatch || edition.overwatchRerolls);
  const woundModifier = (how.woundModifier ?? 0) + Number(!!abilities.lance && !!how.charged);
  const toWound = modified(woundNeed(weapon.strength, Math.max(...toughnessesOf(target))), woundModifier);
  return byContent<Attack>({
    hitOn: torrent ? 0 : hitOn,
    criticalHitOn: !torrent && (lethalHits || sustainedHits) ? criticalHit : NEVER,
    rerollHits: mayRerollHits ? how.rerollHits : undefined,
    sustainedHits,
    lethalHits,
    strength: weapon.strength,
    woundOn: Math.min(onADie(anti), toWound),
    devastatingOn: abilities.devastatingWounds ? onADie(anti) : NEVER,
    rerollWounds: abilities.twinLinked ? "failed" : how.rerollWounds,
    ap: weapon.ap,
    cover: how.cover && edition.cover !== "worsensSkill" ? edition.cover : undefined,
    melee,
    damage: weapon.damage,
    melta: how.halfRange ? abilities.melta : undefined,
  });
}

/** How many attacks one weapon makes: the sum of these. Blast and Cleave count the target as it is chosen. */
export function attacksOf(
  { attacks }: WeaponProfile,
  { rapidFire, blast = 0, cleave = 0 }: WeaponAbilities,
  target: Health,
  { halfRange }: Circumstances,
): DiceExpression[] {
  const crowd = (blast + cleave) * Math.floor(target.size / 5);
  return [attacks, ...(rapidFire && halfRange ? [rapidFire] : []), { count: 0, sides: 6, plus: crowd }];
}
