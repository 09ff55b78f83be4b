import { counted } from "../../../core/words/text.ts";
import { takeMortalWounds } from "../attacks/damage.ts";
import { guardsOf } from "../attacks/modified.ts";
import { modifiersOf } from "../effects/modifiers.ts";
import { casualtyOrder, chooseBase } from "../policy/casualties.ts";
import { hazardWounds } from "../policy/worth.ts";
import { keepsCoherency } from "../space/distances.ts";
import { type Health, without } from "../state/health.ts";
import { withoutBase } from "../state/layout.ts";
import { part } from "../state/parts.ts";
import type { Model } from "../state/roster.ts";
import { CAUSES, type Cause, NOBODY, type Unit } from "../state/unit.ts";
import { creditAll, note, type Trial } from "./trial.ts";

const CAUSE_WORDS: Readonly<Record<Cause, string>> = {
  hazard: "a hazard",
  noRoom: "lack of room",
  explosion: "the explosion",
  attack: "enemy attacks",
};

/** A transport, or a model that may explode, stays on the table until that has been played out. */
export function lingers({ roster }: Unit, { profile }: Model): boolean {
  return roster.hold !== undefined || profile.deadlyDemise !== undefined;
}

const removeBases = part((trial: Trial, unit: Unit, cause: Cause): void => {
  const { battle, occasion, marks } = trial;
  const { field } = battle;
  const before = unit.layout;
  const order = casualtyOrder(battle, occasion.intents, unit);
  for (const model of unit.roster.kinds) {
    while (unit.layout.sizes[model.kind] > unit.health.sizes[model.kind] && !lingers(unit, model)) {
      const base = chooseBase(field, order, model.kind, unit.layout);
      const detail = marks && `${model.profile.name}, lost to ${CAUSE_WORDS[cause]}`;
      marks?.casualties.push({
        name: unit.name,
        detail: detail as string,
        footprint: model.footprint,
        at: unit.layout.spotOf(base),
      });
      unit.layout = withoutBase(unit.layout, base);
    }
  }
  if (!keepsCoherency(field, unit.layout) && keepsCoherency(field, before)) unit.turn.brokenBy = cause;
});

const countLosses = part(({ battle }: Trial, cause: Cause, dead: number): void => {
  const place = CAUSES.indexOf(cause);
  battle.losses = battle.losses.with(place, battle.losses[place] + dead);
});

/** Leaves a unit with some wounds lost, and removes its dead. */
export function suffer(trial: Trial, unit: Unit, after: Health, cause: Cause): void {
  const { narrator } = trial;
  const before = unit.health;
  const dead = before.size - after.size;
  unit.health = after;
  if (dead === 0) return;
  if (unit.roster.list === "passengers") countLosses(trial, cause, dead);
  for (const { kind, profile } of narrator && !unit.roster.hold ? before.kinds : []) {
    for (let left = before.sizes[kind]; left > after.sizes[kind]; left--) {
      narrator?.say(`${unit.name}: ${profile.name} is lost to ${CAUSE_WORDS[cause]}.`);
    }
  }
  if (unit.isOnTable) removeBases(trial, unit, cause);
  if (after.size === 0) unit.transport = NOBODY;
}

/** Destroys a model outright, whatever its wounds. */
export function kill(trial: Trial, unit: Unit, model: Model, cause: Cause): void {
  suffer(trial, unit, without(unit.health, model), cause);
}

export const mortalWounds = part((trial: Trial, unit: Unit, count: number, cause: Cause): void => {
  const { dice, narrator } = trial;
  const { health, roster } = unit;
  if (count === 0 || health.size === 0) return;
  if (roster.models[0].wounds === Infinity) {
    note(trial, `${unit.name} was given no wounds, so mortal wounds did it no harm.`);
    return;
  }
  const wards = modifiersOf(trial.battle, undefined, unit).filter(
    ({ change }) => !change.with && !change.weapons && (change.feelNoPain || change.feelNoPainMortal),
  );
  creditAll(
    trial,
    wards.map(({ name }) => name),
    "mortal wounds to",
    unit,
  );
  const guards = guardsOf(wards, health);
  suffer(trial, unit, takeMortalWounds(dice.for(roster.purposes.feelNoPain), health, count, narrator, guards), cause);
});

/** Rolls a D6 for each of some of a unit's models, and gives how many show `failsOn` or less. */
export function rollFailures(
  { dice, narrator }: Trial,
  unit: Unit,
  what: string,
  models: number,
  failsOn: number,
): number {
  const failed = models - dice.for(unit.roster.purposes.hazard).successes(models, failsOn + 1);
  const on = failsOn === 1 ? "a 1" : "1 to ";
  if (models > 0)
    narrator?.say(
      `${unit.name}: ${what}, failing on ${on}${failsOn > 1 ? failsOn : ""}: ${dice.faces}. ${failed} failed.`,
    );
  return failed;
}

/** 06.03: each 1 or 2 is a mortal wound, or three for a unit of monsters and vehicles. */
export const hazardRolls = part((trial: Trial, unit: Unit, rolls: number = unit.size, bonus: number = 0): void => {
  const wounds =
    rollFailures(trial, unit, "hazard rolls", rolls, Math.min(5, Math.max(0, 2 - bonus))) * hazardWounds(unit.health);
  if (wounds > 0) trial.narrator?.say(`${unit.name}: ${counted(wounds, "mortal wound")}.`);
  mortalWounds(trial, unit, wounds, "hazard");
});
