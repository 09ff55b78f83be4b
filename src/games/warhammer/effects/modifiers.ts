import { interned, listOf } from "../../../core/memo.ts";
import type { Battle } from "../state/battle.ts";
import type { Unit } from "../state/unit.ts";
import type { AttackChange } from "./form.ts";
import { effectsOn, type InForce } from "./in-force.ts";

/** One rule's change to one unit's attacks on another. Equal ones are one object, so they can be keys. */
export interface Modifier {
  readonly name: string;
  readonly change: AttackChange;
  /** The kinds of model that it is for, if not all: in the attacking unit, and in the target. */
  readonly attackers?: readonly number[];
  readonly targets?: readonly number[];
  /** What the change to Attacks is multiplied by. */
  readonly times: number;
}

export type Modifiers = readonly Modifier[];

export const NO_MODIFIERS: Modifiers = [];

const modifierOf = interned(
  (
    name: string,
    change: AttackChange,
    attackers: Modifier["attackers"],
    targets: Modifier["targets"],
    times: number,
  ) => ({
    name,
    change,
    attackers,
    targets,
    times,
  }),
);

function made({ rule, effect, kinds, times }: InForce): Modifier {
  return modifierOf(rule.name, effect.made as AttackChange, kinds, undefined, times);
}

function taken({ rule, effect, kinds, times }: InForce): Modifier {
  return modifierOf(rule.name, effect.taken as AttackChange, undefined, kinds, times);
}

/** All that rules do to one unit's attacks on another. Without either, what holds whoever that is. */
export function modifiersOf(battle: Battle, attacker: Unit | undefined, target: Unit | undefined): Modifiers {
  const own = attacker && effectsOn(battle, attacker, "made", target);
  const theirs = target && effectsOn(battle, target, "taken", attacker);
  if (!own?.length && !theirs?.length) return NO_MODIFIERS;
  return listOf(...(own ?? []).map(made), ...(theirs ?? []).map(taken));
}
