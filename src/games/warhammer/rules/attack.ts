import { sum } from "simple-statistics";
import { listOf, memoised } from "../../../core/memo.ts";
import type { Circumstances } from "../attacks/attack.ts";
import { modifiersFor } from "../attacks/modified.ts";
import { armOf, type Rank, usesOf } from "../attacks/use.ts";
import { rollVolley, rollWatchedVolley, type Volley } from "../attacks/volley.ts";
import type { Edition } from "../editions.ts";
import { effectsOn } from "../effects/in-force.ts";
import { end } from "../effects/lasting.ts";
import { type Modifiers, modifiersOf } from "../effects/modifiers.ts";
import { rulebookOf } from "../effects/rulebook.ts";
import type { AttackStep } from "../play.ts";
import type { Onslaught } from "../policy/shooting.ts";
import { chooseAttacks } from "../policy/weapons.ts";
import { victimWith } from "../policy/worth.ts";
import { RULINGS } from "../rulings.ts";
import { byContent } from "../state/by-content.ts";
import { type Health, toughnessesOf } from "../state/health.ts";
import { withTag } from "../state/tags.ts";
import { NOBODY, type Unit } from "../state/unit.ts";
import { hazardRolls, suffer } from "./casualties.ts";
import { credit, creditAll, type Trial } from "./trial.ts";
import { setOff } from "./triggers.ts";
import { wreckTheFallen } from "./wreck.ts";

const isMixed = memoised((health: Health): boolean => new Set(toughnessesOf(health)).size > 1);

function takeVolley(trial: Trial, attacker: Unit | undefined, target: Unit, volley: Volley): void {
  const { battle, dice, narrator } = trial;
  if (isMixed(target.health)) battle.record(RULINGS.highestToughness);
  for (const { rules } of volley) for (const rule of rules) credit(trial, rule, "attacks on", target);
  // A save that was paid for is re-rolled once, however many units attack.
  for (const source of volley.some(({ spares }) => spares?.save) ? effectsOn(battle, target, "taken", attacker) : []) {
    if (source.effect.taken?.rerollOneSave && source.rule.use) end(battle, source);
  }
  if (!rulebookOf(battle).watchesAttacks) {
    suffer(trial, target, dice.merged(rollVolley, volley, target.health, narrator), "attack");
    return;
  }
  const [after, hits] = dice.merged(rollWatchedVolley, volley, target.health, narrator);
  for (const weapon of ["", ...volley.flatMap(({ name }, i) => (hits & (1 << i) ? [name] : []))]) {
    target.turn.blows = withTag(target.turn.blows, [battle.phase, attacker?.id ?? NOBODY, weapon].join("\n"));
  }
  suffer(trial, target, after, "attack");
}

/** All of a unit's attacks, then its Hazardous rolls. Only then is a transport that it destroyed wrecked. */
export function makeAttacks(trial: Trial, { attacker, targets, attacks }: Onslaught, verb: "shoots" | "fights"): void {
  const { battle, narrator, marks } = trial;
  marks?.settle(battle);
  for (const [i, target] of targets.entries()) {
    if (attacks.volleys[i].length === 0) continue;
    narrator?.say(`${attacker.name}: ${verb} ${target.name}.`);
    if (verb === "shoots") marks?.shot(attacker, target);
    takeVolley(trial, attacker, target, attacks.volleys[i]);
  }
  for (const weapon of attacks.spends) attacker.spent = withTag(attacker.spent, weapon);
  const safer = attacks.hazardRolls > 0 ? effectsOn(trial.battle, attacker, "hazard") : [];
  creditAll(
    trial,
    safer.map(({ rule }) => rule.name),
    "the hazard rolls of",
    attacker,
  );
  hazardRolls(trial, attacker, attacks.hazardRolls, sum(safer.map(({ effect }) => effect.hazard ?? 0)));
  wreckTheFallen(trial);
  marks?.settle(battle, attacker);
  if (verb === "fights") setOff(trial, "fought", attacker);
  else if (trial.battle.active === attacker.roster.side) setOff(trial, "shot", attacker);
}

/** The attack that a play writes out. Nobody makes it, so nothing is measured. */
export type WrittenAttack = Omit<AttackStep, "verb" | "target">;

const writtenVolley = memoised(
  (edition: Edition, step: WrittenAttack, modifiers: Modifiers, target: Health): Volley => {
    const { cover, halfRange, overwatch, hitModifier, woundModifier, rerollHits, rerollWounds } = step;
    const [hitBonus, hitPenalty] = [Math.max(0, hitModifier), Math.max(0, -hitModifier)];
    const how = byContent<Circumstances>({
      cover,
      halfRange,
      overwatch,
      hitBonus,
      hitPenalty,
      woundModifier,
      rerollHits,
      rerollWounds,
    });
    const characters = listOf(...target.kinds.flatMap(({ kind, profile }) => (profile.character ? [kind] : [])));
    const arms = step.weapons.map(({ count, profiles }) =>
      armOf(
        count,
        ...profiles.flatMap((profile) =>
          usesOf(edition, profile, modifiersFor(modifiers, 0, profile), "", how, characters, 0, target),
        ),
      ),
    );
    const ranks: readonly Rank[] = listOf(listOf(listOf(listOf(...arms)), 1));
    return chooseAttacks(edition, 0, listOf(), ranks, undefined, listOf(victimWith(0, target))).volleys[0];
  },
);

/** Every weapon resolves before a transport that it destroys is wrecked. */
export function attack(trial: Trial, target: Unit, written: WrittenAttack): void {
  const modifiers = modifiersOf(trial.battle, undefined, target);
  takeVolley(trial, undefined, target, writtenVolley(trial.battle.edition, written, modifiers, target.health));
  wreckTheFallen(trial);
}
