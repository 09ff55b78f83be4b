import { sum } from "simple-statistics";
import type { DiceExpression } from "../../../core/dice/expression.ts";
import type { Effect, Rule } from "../effects/form.ts";
import { isFor } from "../effects/rulebook.ts";
import { effectsOf, type Licence } from "../effects/vocabulary.ts";
import type { UnitSetup } from "../setup.ts";
import { isMelee, type Weapon, type WeaponProfile } from "../weapon.ts";

/* These read a unit's rules and weapons to decide what is worth playing. The plays find out what happens. */

/** Those that are for its keywords: of its own rules, or else of `among`. */
export function rulesOf({ models, rules = [] }: UnitSetup, among?: readonly Rule[]): Rule[] {
  const keywords = models.flatMap((model) => model.keywords);
  return (among ?? [...rules, ...models.flatMap((model) => model.rules ?? [])]).filter((rule) => isFor(rule, keywords));
}

/** Those that need no `use`. */
function standingEffects(unit: UnitSetup): Effect[] {
  return rulesOf(unit)
    .flatMap((rule) => (rule.use ? [] : effectsOf(rule)))
    .filter((effect) => !effect.if?.under);
}

/** Those that hold for the unit itself, wherever it is and whoever it faces. */
function certainEffects(unit: UnitSetup): Effect[] {
  const isLed = unit.models.some(({ character }) => character) && unit.models.some(({ character }) => !character);
  const holds = ({ if: test = {} }: Effect): boolean =>
    Object.keys(test).length === 0 || (isLed && JSON.stringify(test) === '{"is":["led"]}');
  const once = new Map(rulesOf(unit).map((rule) => [JSON.stringify(rule), rule]));
  return [...once.values()]
    .filter((rule) => !rule.use && !rule.on && holds(rule))
    .flatMap(effectsOf)
    .filter((effect) => (effect.to ?? "unit") === "unit" && !effect.against && !effect.who && holds(effect));
}

export function allows(unit: UnitSetup, licence: Licence): boolean {
  return standingEffects(unit).some(({ may }) => may?.includes(licence));
}

/** Of its slowest model. */
export function moveOf(unit: UnitSetup): number {
  return Math.min(...unit.models.map(({ move = 0 }) => move)) + sum(certainEffects(unit).map(({ move = 0 }) => move));
}

/** What a unit's own abilities do for every charge roll. */
export function chargeDiceOf(unit: UnitSetup): { bonus: number; reroll: boolean } {
  const effects = certainEffects(unit);
  return {
    bonus: unit.chargeBonus + sum(effects.map(({ charge = 0 }) => charge)),
    reroll: unit.chargeReroll || effects.some(({ may }) => may?.includes("rerollCharge")),
  };
}

/** Whether getting out of the transport may change the passengers' attacks. */
export function hitsHarderOnArrival(transport: UnitSetup, unit: UnitSetup): boolean {
  const isAboutRiding = (rule: Rule): boolean => /"(gotOut|rode|rodeFast|setUp|from)"/.test(JSON.stringify(rule));
  const changesAttacks = (rule: Rule): boolean => effectsOf(rule).some((each) => each.made || each.mortalWounds);
  return [transport, unit]
    .flatMap((each) => rulesOf(each))
    .some((rule) => !rule.use && changesAttacks(rule) && isAboutRiding(rule));
}

function meanOf({ count, sides, plus }: DiceExpression): number {
  return (count * (sides + 1)) / 2 + plus;
}

/** A rough measure, to tell a unit's main weapons from the rest. */
function weightOf({ attacks, damage, strength, ap, skill = 1 }: WeaponProfile): number {
  return meanOf(attacks) * (7 - skill) * meanOf(damage) * Math.sqrt(strength) * (2 + ap);
}

function weighed({ models }: UnitSetup, isWanted: (weapon: Weapon) => boolean): [WeaponProfile, number][] {
  return models.flatMap(({ count, weapons = [] }) =>
    weapons.filter(isWanted).map((weapon): [WeaponProfile, number] => {
      const best = weapon.profiles.reduce((a, b) => (weightOf(b) > weightOf(a) ? b : a));
      return [best, count * weapon.count * weightOf(best)];
    }),
  );
}

/** The longest gun within whose range the unit has half of its firepower. */
export function mainGunOf(unit: UnitSetup): { name: string; range: number } | undefined {
  const guns = weighed(unit, (weapon) => !isMelee(weapon));
  const others = guns.filter(([{ abilities }]) => !abilities.closeQuarters);
  // Pistols stay holstered in a unit whose other guns outweigh them.
  const fired = 2 * sum(others.map(([, weight]) => weight)) >= sum(guns.map(([, weight]) => weight)) ? others : guns;
  let left = sum(fired.map(([, weight]) => weight)) / 2;
  for (const [{ name, range }, weight] of fired.toSorted(([a], [b]) => Number(b.range) - Number(a.range))) {
    left -= weight;
    if (left <= 0) return { name: name.replace(/ \(.*\)$/, ""), range: Number(range) };
  }
  return undefined;
}

export function hasWeapons(unit: UnitSetup, kind: "ranged" | "melee"): boolean {
  return weighed(unit, (weapon) => isMelee(weapon) === (kind === "melee")).length > 0;
}

export function isBetterInMelee(unit: UnitSetup): boolean {
  const guns = sum(weighed(unit, (weapon) => !isMelee(weapon)).map(([, weight]) => weight));
  const blades = unit.models.map((model) =>
    Math.max(0, ...weighed({ ...unit, models: [model] }, isMelee).map(([, weight]) => weight)),
  );
  return sum(blades) > guns;
}
