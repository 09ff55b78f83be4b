import type { AttackStep, Weapon } from "../play.ts";
import { RULINGS } from "../rulings.ts";
import type { Battle } from "../table/battle.ts";
import { nextToBeHurt } from "../table/casualties.ts";
import type { Model } from "../table/roster.ts";
import type { Unit } from "../table/unit.ts";
import { canBeHurt, damage, NEVER } from "../table/wounds.ts";
import { rollEach, rollToWound, type Target } from "./attack-rolls.ts";
import { wreckTheFallen } from "./destroyed.ts";

/** A unit with leaders uses its bodyguard's Toughness. */
function targetOf(battle: Battle, { layout, models }: Unit): Target & { isMixed: boolean } {
  return battle.memory.recall(["target", layout], () => {
    const profiles = layout.living.map((model) => models[model].profile);
    const bodyguard = profiles.filter(({ character }) => !character);
    const toughnesses = (bodyguard.length > 0 ? bodyguard : profiles).map(({ toughness }) => toughness ?? 0);
    const keywords = [...new Set(profiles.flatMap((profile) => profile.keywords))];
    const toughness = Math.max(...toughnesses);
    return { size: profiles.length, toughness, keywords, isMixed: toughness > Math.min(...toughnesses) };
  });
}

/** The better of the armour save worsened by AP, and the invulnerable save. A 1 always fails. */
function saveNeed({ edition }: Battle, step: AttackStep, { ap }: Weapon, { profile }: Model): number {
  const { save = NEVER, invulnerable = NEVER } = profile;
  const isCovered =
    edition.cover === "improvesSave" || (edition.cover === "improvesSaveToThree" && (ap > 0 || save > 3));
  return Math.max(2, Math.min(NEVER, save + ap - Number(step.cover && isCovered), invulnerable));
}

function failedSaves({ dice, narrator }: Battle, wounds: number, need: number): number {
  if (need >= NEVER || wounds === 0) return wounds;
  const failed = wounds - dice.successes(wounds, need);
  narrator?.say(`Saves on ${need}+: ${dice.faces}. ${failed} failed.`);
  return failed;
}

function inflict(battle: Battle, step: AttackStep, weapon: Weapon, unit: Unit, model: number, mortal: boolean): void {
  const melta = weapon.melta && step.halfRange ? rollEach(battle, "Melta", 1, weapon.melta) : 0;
  damage(battle, unit, model, rollEach(battle, "Damage", 1, weapon.damage) + melta, mortal);
}

function saveAndSuffer(battle: Battle, step: AttackStep, weapon: Weapon, unit: Unit, wounds: number): void {
  // Where every model has the same save, the dice can all be rolled first.
  const shared = saveNeed(battle, step, weapon, unit.models[0]);
  const isShared = unit.models.every((model) => saveNeed(battle, step, weapon, model) === shared);
  for (let left = isShared ? failedSaves(battle, wounds, shared) : wounds; left > 0 && canBeHurt(unit); left--) {
    const model = nextToBeHurt(battle, unit);
    const isUnsaved = isShared || failedSaves(battle, 1, saveNeed(battle, step, weapon, unit.models[model])) > 0;
    if (isUnsaved) inflict(battle, step, weapon, unit, model, false);
  }
}

function wasLastStepSkipped({ step, actedAt }: Battle, unit: Unit): boolean {
  return step > 0 && (unit.skippedAt === step - 1 || actedAt < step - 1);
}

/** Enemy fire (05). Every weapon resolves before a transport that it destroys is wrecked. */
export function attack(battle: Battle, step: AttackStep): void {
  const [unit] = battle.unitsFor(step.target);
  const hasNoCause = step.overwatch && wasLastStepSkipped(battle, unit);
  const forbidden = unit.absence ?? (hasNoCause ? "the step that would have drawn Overwatch was skipped" : undefined);
  battle.conclude(unit, forbidden);
  if (forbidden) return;
  const target = targetOf(battle, unit);
  if (target.isMixed) battle.record(RULINGS.highestToughness);
  const devastating = step.weapons.map((weapon) => {
    if (!canBeHurt(unit)) return 0;
    const wounds = rollToWound(battle, step, weapon, target);
    saveAndSuffer(battle, step, weapon, unit, wounds.ordinary);
    return wounds.devastating;
  });
  step.weapons.forEach((weapon, i) => {
    for (let left = devastating[i]; left > 0 && canBeHurt(unit); left--) {
      battle.narrator?.say(`${weapon.name}: a Devastating Wound, with no save.`);
      inflict(battle, step, weapon, unit, nextToBeHurt(battle, unit), true);
    }
  });
  wreckTheFallen(battle);
}
