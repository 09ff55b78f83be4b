import type { DiceExpression } from "../../../core/dice/expression.ts";
import { listOf, memoised } from "../../../core/memo.ts";
import type { AttackChange } from "../effects/form.ts";
import { isNamed } from "../effects/keywords.ts";
import { type Modifiers, NO_MODIFIERS } from "../effects/modifiers.ts";
import type { WeaponKind } from "../effects/vocabulary.ts";
import { byContent } from "../state/by-content.ts";
import type { Health } from "../state/health.ts";
import type { WeaponAbilities, WeaponProfile } from "../weapon.ts";
import { NEVER, type Rerolls } from "./dice-rolls.ts";

/** In place of a kind of model, for a weapon that is fired from a Firing Deck. */
export const DECK: number = -1;

export function meanOf({ count, sides, plus }: DiceExpression): number {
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

/** The kinds of attack that are known only once it has a target. */
export const AT_THE_TARGET: readonly WeaponKind[] = ["overwatch", "halfRange", "stronger", "notStronger", "weaker"];

function isOfKind(weapon: WeaponProfile, bearer: number, kind: WeaponKind): boolean {
  if (kind === "ranged" || kind === "melee") return (weapon.range === "melee") === (kind === "melee");
  if (kind === "deck") return bearer === DECK;
  if (kind === "damageOne") return meanOf(weapon.damage) === 1;
  const lists = [weapon.abilities, ...(weapon.against ?? []).map(({ abilities }) => abilities)];
  return AT_THE_TARGET.includes(kind) || lists.some((abilities) => kind in abilities);
}

const forWeapon = memoised((modifiers: Modifiers, bearer: number, weapon: WeaponProfile): Modifiers => {
  const own = modifiers.filter(
    ({ change, attackers }) =>
      (!attackers || attackers.includes(bearer)) &&
      (!change.weapons || isNamed(change.weapons, weapon.name)) &&
      !isNamed(change.exceptWeapons ?? [], weapon.name) &&
      (change.with ?? []).every((kind) => isOfKind(weapon, bearer, kind)),
  );
  return own.length > 0 ? listOf(...own) : NO_MODIFIERS;
});

/** Those that are for one weapon of one kind of model. */
export function modifiersFor(modifiers: Modifiers, bearer: number, weapon: WeaponProfile): Modifiers {
  return modifiers.length === 0 ? modifiers : forWeapon(modifiers, bearer, weapon);
}

type Amount = {
  [Key in keyof AttackChange]-?: NonNullable<AttackChange[Key]> extends number ? Key : never;
}[keyof AttackChange];

export function sumOf(modifiers: Modifiers, key: Amount, sign: number = 0): number {
  let sum = 0;
  for (const { change } of modifiers) if (sign === 0 || Math.sign(change[key] ?? 0) === sign) sum += change[key] ?? 0;
  return sum;
}

/** The easiest of some rolls, or the least of some distances. */
export function leastOf(modifiers: Modifiers, key: Amount, otherwise: number): number {
  return modifiers.reduce((least, { change }) => Math.min(least, change[key] ?? least), otherwise);
}

export function anyHas(modifiers: Modifiers, key: keyof AttackChange, value: boolean = true): boolean {
  return modifiers.some(({ change }) => change[key] === value);
}

export function bestReroll(
  modifiers: Modifiers,
  key: "rerollHits" | "rerollWounds",
  own?: Rerolls,
): Rerolls | undefined {
  const all = [own, ...modifiers.map(({ change }) => change[key])];
  return all.includes("failed") ? "failed" : all.find(Boolean);
}

const armed = memoised((modifiers: Modifiers, weapon: WeaponProfile): WeaponProfile => {
  const gained = modifiers.flatMap(({ change }) => change.abilities ?? []);
  const { range, abilities, against = [] } = weapon;
  return byContent({
    ...weapon,
    range: range === "melee" ? range : Math.max(0, range + sumOf(modifiers, "range")),
    abilities: gained.reduce((all, each) => withAbilities(all, each.abilities), abilities),
    against: [...against, ...gained.flatMap((each) => each.against ?? [])],
  });
});

/** A weapon with the range and the abilities that rules give it. */
export function armedWith(modifiers: Modifiers, weapon: WeaponProfile): WeaponProfile {
  return modifiers.length === 0 ? weapon : armed(modifiers, weapon);
}

/** What rules do for one kind of model when an attack is allocated to it. */
export interface Guard {
  readonly save: number;
  readonly bestSave: number;
  readonly ap: number;
  readonly invulnerable: number;
  readonly feelNoPain: number;
  readonly feelNoPainMortal: number;
  /** Added to the Damage before it is halved, and taken from it after. */
  readonly added: number;
  readonly isHalved: boolean;
  readonly taken: number;
}

/** One for each kind of model in the target; nothing if no rule does any of this. */
export function guardsOf(modifiers: Modifiers, { roster }: Health): readonly Guard[] | undefined {
  const guardOf = (own: Modifiers): Guard => ({
    save: sumOf(own, "save"),
    bestSave: Math.max(2, ...own.map(({ change }) => change.bestSave ?? 2)),
    ap: sumOf(
      own.filter(({ targets }) => targets),
      "ap",
    ),
    invulnerable: leastOf(own, "invulnerable", NEVER),
    feelNoPain: leastOf(own, "feelNoPain", NEVER),
    feelNoPainMortal: leastOf(own, "feelNoPainMortal", NEVER),
    added: sumOf(own, "damage", 1),
    isHalved: anyHas(own, "halveDamage"),
    taken: 0 - sumOf(own, "damage", -1),
  });
  if (modifiers.length === 0) return undefined;
  const guards = roster.kinds.map(({ kind }) =>
    guardOf(modifiers.filter(({ targets }) => targets?.includes(kind) ?? true)),
  );
  const plain = JSON.stringify(guardOf(NO_MODIFIERS));
  return guards.every((guard) => JSON.stringify(guard) === plain) ? undefined : guards;
}
