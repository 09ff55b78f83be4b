import type { Dice } from "../../../core/dice/dice.ts";
import { type Health, hurt } from "../state/health.ts";
import type { Model } from "../state/roster.ts";
import { nextIn, type Queue, woundedFirst } from "./allocation.ts";
import type { Attack } from "./attack.ts";
import { type Listener, NEVER, rollEach } from "./dice-rolls.ts";
import { type Guard, meanOf } from "./modified.ts";

type Guards = readonly Guard[] | undefined;

export function feelNoPainOf({ profile, kind }: Model, mortal: boolean, guards: Guards): number {
  const guard = guards?.[kind];
  const always = Math.min(profile.feelNoPain ?? NEVER, guard?.feelNoPain ?? NEVER);
  return mortal ? Math.min(always, profile.feelNoPainMortal ?? NEVER, guard?.feelNoPainMortal ?? NEVER) : always;
}

/** Modifiers add, then divide, then subtract, and Damage is rounded up and never below 1. */
function guarded(damage: number, guard: Guard | undefined): number {
  return guard ? Math.max(1, Math.ceil((damage + guard.added) / (guard.isHalved ? 2 : 1)) - guard.taken) : damage;
}

/** How many of the wounds get past Feel No Pain. */
function afterFeelNoPain(dice: Dice, wounds: number, need: number, narrator: Listener): number {
  if (need >= NEVER || wounds === 0) return wounds;
  const kept = dice.successes(wounds, need);
  narrator?.say(`Feel No Pain ${need}+: ${dice.faces}. ${kept} of ${wounds} ignored.`);
  return wounds - kept;
}

function loseWounds(health: Health, model: number, lost: number, narrator: Listener): Health {
  if (lost === 0) return health;
  const after = hurt(health, model, lost);
  const { name, models } = health.roster;
  const left = after.wounds[model];
  narrator?.say(`${name}: ${models[model].profile.name} is down to ${left} of ${models[model].wounds} wounds.`);
  return after;
}

/** One attack's damage, to the first model in the queue. Any excess is lost. */
export function takeDamage(
  dice: Dice,
  attack: Attack,
  mortal: boolean,
  queue: Queue,
  health: Health,
  narrator: Listener,
): Health {
  const model = nextIn(queue, health);
  const melta = attack.melta ? rollEach(dice, "Melta", 1, attack.melta, narrator) : 0;
  const first = rollEach(dice, "Damage", 1, attack.damage, narrator);
  const again = attack.rerollDamage && first < meanOf(attack.damage);
  const rolled = again ? rollEach(dice, "Damage re-roll", 1, attack.damage, narrator) : first;
  const victim = health.roster.models[model];
  const damage = guarded(rolled + melta, attack.guards?.[victim.kind]);
  const feelNoPain = feelNoPainOf(victim, mortal, attack.guards);
  return loseWounds(health, model, afterFeelNoPain(dice, damage, feelNoPain, narrator), narrator);
}

/** 06.02: they are taken one at a time, and carry over from model to model. */
export function takeMortalWounds(
  dice: Dice,
  before: Health,
  count: number,
  narrator: Listener,
  guards?: Guards,
): Health {
  const { models } = before.roster;
  const queue = woundedFirst(before);
  // Where every model has the same Feel No Pain, the dice can all be rolled first.
  const shared = feelNoPainOf(before.kinds[0], true, guards);
  const isShared = before.kinds.every((model) => feelNoPainOf(model, true, guards) === shared);
  let left = isShared ? afterFeelNoPain(dice, count, shared, narrator) : count;
  let health = before;
  while (left > 0 && health.size > 0) {
    const model = nextIn(queue, health);
    const taken = Math.min(left, health.wounds[model]);
    left -= taken;
    const lost = isShared ? taken : afterFeelNoPain(dice, taken, feelNoPainOf(models[model], true, guards), narrator);
    health = loseWounds(health, model, lost, narrator);
  }
  return health;
}
