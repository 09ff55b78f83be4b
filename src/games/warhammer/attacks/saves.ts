import type { Dice } from "../../../core/dice/dice.ts";
import type { Health } from "../state/health.ts";
import type { Model } from "../state/roster.ts";
import { nextIn, type Queue } from "./allocation.ts";
import type { Attack } from "./attack.ts";
import { takeDamage } from "./damage.ts";
import { facesBelow, firstOf, type Listener, NEVER, rollTest } from "./dice-rolls.ts";
import type { Guard } from "./modified.ts";

/** The better of the armour save worsened by AP, and the invulnerable save. A 1 always fails. */
function needWith({ cover, melee }: Attack, { profile }: Model, ap: number, save: number, granted: number): number {
  const special = (melee ? profile.invulnerableMelee : profile.invulnerableRanged) ?? NEVER;
  const isCovered = cover === "improvesSave" || (cover === "improvesSaveToThree" && (ap > 0 || save > 3));
  return Math.max(2, Math.min(granted, save + ap - Number(isCovered), profile.invulnerable ?? NEVER, special));
}

function guardedNeed(attack: Attack, model: Model, guard: Guard): number {
  const armour = model.profile.save ?? NEVER;
  const save = Math.max(Math.min(armour, guard.bestSave), armour - guard.save);
  return needWith(attack, model, Math.max(0, attack.ap + guard.ap), save, Math.min(NEVER, guard.invulnerable));
}

export function saveNeed(attack: Attack, model: Model): number {
  const guard = attack.guards?.[model.kind];
  return guard
    ? guardedNeed(attack, model, guard)
    : needWith(attack, model, attack.ap, model.profile.save ?? NEVER, NEVER);
}

function needOfNext(attack: Attack, queue: Queue, health: Health): number {
  return saveNeed(attack, health.roster.models[nextIn(queue, health)]);
}

/** In place of a save roll, for wounds that allow none. */
export const NO_SAVE: number = 0;

/** Some wounds whose saves all showed `face`. Each harms the first model in the queue, unless that face saves it. */
export function takeWounds(
  dice: Dice,
  attack: Attack,
  face: number,
  queue: Queue,
  count: number,
  health: Health,
  narrator: Listener,
): Health {
  if (count === 0 || health.size === 0 || needOfNext(attack, queue, health) <= face) return health;
  if (count === 1) return takeDamage(dice, attack, face === NO_SAVE, queue, health, narrator);
  // By halves, so that exact odds have few different questions to answer.
  const between = dice.merged(takeWounds, attack, face, queue, count >> 1, health, narrator);
  return dice.merged(takeWounds, attack, face, queue, count - (count >> 1), between, narrator);
}

/**
 * 05.04: saves are applied from the lowest roll up. These `count` are known to show `from` or more. Only the faces
 * that some model's save lies between need telling apart.
 */
export function saveLowestFirst(
  dice: Dice,
  attack: Attack,
  queue: Queue,
  from: number,
  count: number,
  health: Health,
  narrator: Listener,
): Health {
  if (count === 0 || health.size === 0) return health;
  const need = needOfNext(attack, queue, health);
  if (need <= from) {
    narrator?.say(`The other saves pass, on ${need}+.`);
    return health;
  }
  let next = NEVER;
  for (const kind of health.kinds) if (saveNeed(attack, kind) > from) next = Math.min(next, saveNeed(attack, kind));
  const higher = dice.split(count, from, next);
  narrator?.say(`Saves on ${need}+, lowest first: ${facesBelow(dice, next).sort().join(" ") || `none below ${next}`}.`);
  const after = dice.merged(takeWounds, attack, from, queue, count - higher, health, narrator);
  return dice.merged(saveLowestFirst, attack, queue, next, higher, after, narrator);
}

export function hasOneSave(attack: Attack, { kinds }: Health): boolean {
  return kinds.every((kind, i) => i === 0 || saveNeed(attack, kind) === saveNeed(attack, kinds[0]));
}

/** Saves that are all the same, of which one that fails may be re-rolled. */
export function saveWithASpare(
  dice: Dice,
  attack: Attack,
  queue: Queue,
  count: number,
  health: Health,
  narrator: Listener,
): Health {
  const need = needOfNext(attack, queue, health);
  const saved = need < NEVER ? firstOf(rollTest(dice, "Saves", need, NEVER, "one", count, narrator)) : 0;
  return dice.merged(takeWounds, attack, 1, queue, count - saved, health, narrator);
}

/** Before the 11th edition, each wound is given to a model and then saved. */
export function saveOneAtATime(
  dice: Dice,
  attack: Attack,
  queue: Queue,
  count: number,
  health: Health,
  narrator: Listener,
): Health {
  if (count === 0 || health.size === 0) return health;
  const need = needOfNext(attack, queue, health);
  // Where every model has the same save, the dice can all be rolled first.
  if (count === 1 || hasOneSave(attack, health)) {
    const failed = count - dice.successes(count, need);
    if (need < NEVER) narrator?.say(`Saves on ${need}+: ${dice.faces}. ${failed} failed.`);
    return dice.merged(takeWounds, attack, 1, queue, failed, health, narrator);
  }
  const between = dice.merged(saveOneAtATime, attack, queue, count >> 1, health, narrator);
  return dice.merged(saveOneAtATime, attack, queue, count - (count >> 1), between, narrator);
}
