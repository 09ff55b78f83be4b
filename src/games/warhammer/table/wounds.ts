import { counted } from "../../../core/words/text.ts";
import type { Battle, Cause } from "./battle.ts";
import { kill, nextToBeHurt } from "./casualties.ts";
import type { Model } from "./roster.ts";
import type { Unit } from "./unit.ts";

/** A roll that no D6 can make. */
export const NEVER: number = 7;

/** False once a unit is dead, or a transport has lost its last wound. */
export function canBeHurt(unit: Unit): boolean {
  return unit.roster.transport ? unit.wounds[0] > 0 : unit.size > 0;
}

function feelNoPainOf({ profile }: Model, mortal: boolean): number {
  return Math.min(profile.feelNoPain ?? NEVER, (mortal ? profile.feelNoPainMortal : undefined) ?? NEVER);
}

/** How many of the wounds get past Feel No Pain. */
function afterFeelNoPain({ dice, narrator }: Battle, wounds: number, need: number): number {
  if (need >= NEVER || wounds === 0) return wounds;
  const kept = dice.successes(wounds, need);
  narrator?.say(`Feel No Pain ${need}+: ${dice.faces}. ${kept} of ${wounds} ignored.`);
  return wounds - kept;
}

function loseWounds(battle: Battle, unit: Unit, model: number, lost: number, cause: Cause): void {
  if (lost === 0) return;
  const { profile, wounds } = unit.models[model];
  unit.wounds[model] = Math.max(0, unit.wounds[model] - lost);
  if (unit.wounds[model] === 0) kill(battle, unit, model, cause);
  else battle.narrator?.say(`${unit.name}: ${profile.name} is down to ${unit.wounds[model]} of ${wounds} wounds.`);
}

/** One attack's damage, to one model. Any excess is lost. */
export function damage(battle: Battle, unit: Unit, model: number, amount: number, mortal: boolean): void {
  loseWounds(battle, unit, model, afterFeelNoPain(battle, amount, feelNoPainOf(unit.models[model], mortal)), "attack");
}

/** 06.02: they are taken one at a time, and carry over from model to model. */
export function mortalWounds(battle: Battle, unit: Unit, count: number, cause: Cause): void {
  if (count === 0) return;
  const { models } = unit;
  if (models[0].wounds === Infinity) {
    battle.note(`${unit.name} was given no wounds, so mortal wounds did it no harm.`);
    return;
  }
  // Where every model has the same Feel No Pain, the dice can all be rolled first.
  const shared = feelNoPainOf(models[0], true);
  const isShared = models.every((model) => feelNoPainOf(model, true) === shared);
  let left = isShared ? afterFeelNoPain(battle, count, shared) : count;
  while (left > 0 && canBeHurt(unit)) {
    const model = nextToBeHurt(battle, unit);
    const taken = Math.min(left, unit.wounds[model]);
    left -= taken;
    const lost = isShared ? taken : afterFeelNoPain(battle, taken, feelNoPainOf(models[model], true));
    loseWounds(battle, unit, model, lost, cause);
  }
}

/** Rolls a D6 for each of some models, and gives how many show `failsOn` or less. */
export function rollFailures({ dice, narrator }: Battle, who: string, models: number, failsOn: number): number {
  const failed = models - dice.successes(models, failsOn + 1);
  if (models > 0)
    narrator?.say(`${who}, failing on ${failsOn === 1 ? "a 1" : `1 to ${failsOn}`}: ${dice.faces}. ${failed} failed.`);
  return failed;
}

/** 06.03: a D6 for each model. Each 1 or 2 is a mortal wound, or three for a unit of monsters and vehicles. */
export function hazardRolls(battle: Battle, unit: Unit): void {
  const failed = rollFailures(battle, battle.narrator ? `${unit.name}: hazard rolls` : "", unit.size, 2);
  const wounds = unit.layout.living.every((model) => unit.models[model].isMonsterOrVehicle) ? 3 * failed : failed;
  if (wounds > 0) battle.narrator?.say(`${unit.name}: ${counted(wounds, "mortal wound")}.`);
  mortalWounds(battle, unit, wounds, "hazard");
}
