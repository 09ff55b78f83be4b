import { passes, type Standpoint, standpointOf } from "../effects/conditions.ts";
import type { Rule, Use } from "../effects/form.ts";
import { isAlive, touches } from "../effects/in-force.ts";
import { begin, endOf, momentOf } from "../effects/lasting.ts";
import { type Held, rulebookOf, type Source } from "../effects/rulebook.ts";
import { ACTS, CHANGES, effectsOf, type Moment } from "../effects/vocabulary.ts";
import { inPickingOrder } from "../policy/picks.ts";
import type { Battle } from "../state/battle.ts";
import { part } from "../state/parts.ts";
import { withTag } from "../state/tags.ts";
import type { Unit } from "../state/unit.ts";
import { act } from "./acts.ts";
import type { Trial } from "./trial.ts";
import { wreckTheFallen } from "./wreck.ts";

type Timing = Pick<Use, "pick" | "once" | "army" | "if">;

/** A rule that works from aboard measures from the transport. */
export function standpointFor({ units }: Battle, user: Unit, { bearers }: Held): Standpoint {
  return user.isAboard ? { unit: user, layout: units[user.transport].layout } : standpointOf(user, bearers);
}

/** The units that a rule's player could pick. */
export function pickable(battle: Battle, user: Unit, held: Held, { side, ...test }: Use["pick"] & {}): Unit[] {
  const from = standpointFor(battle, user, held);
  return battle.units.filter(
    (unit) =>
      unit.size > 0 &&
      (unit.roster.side === user.roster.side) === (side === "friend") &&
      passes(battle, test, unit, from),
  );
}

/** A Stratagem's limit, and an army's, is for the whole side. */
function markOf({ id, roster }: Unit, { name, use, on }: Rule): string {
  return ` ${use?.cost !== undefined || (use ?? on)?.army ? `side ${roster.side}` : id} ${name}`;
}

export function isUsedUp(battle: Battle, user: Unit, rule: Rule): boolean {
  const [mark, now] = [markOf(user, rule), momentOf(battle)];
  return battle.used.all.some((tag) => tag === `${Number.parseInt(tag, 10)}${mark}` && Number.parseInt(tag, 10) > now);
}

/** Puts a rule's effects in force, and carries out those that happen at once. */
export const activate = part(
  (trial: Trial, user: Unit, held: Held, once: Timing["once"], picked: Unit | undefined): void => {
    const { battle, dice, narrator } = trial;
    const { rule } = held;
    const effects = effectsOf(rule);
    if (once) battle.used = withTag(battle.used, `${endOf(battle, user.roster.side, once)}${markOf(user, rule)}`);
    const face = effects.some(({ onRoll }) => onRoll) ? dice.for(user.roster.purposes.rule).total(1) : 0;
    if (face > 0) narrator?.say(`${rule.name}: rolls ${face}.`);
    for (const [index, effect] of effects.entries()) {
      if (effect.onRoll && !effect.onRoll.includes(face)) continue;
      if (ACTS.some((key) => effect[key])) {
        const source: Source = { ...held, effect, owner: user.id, picked: picked?.id };
        const touched = battle.units.filter((unit) => unit.isAlive && touches(battle, source, unit, undefined));
        for (const unit of effect.commandPoints ? touched.slice(0, 1) : touched) act(trial, source, unit);
      }
      // A rule that changes nothing itself is a mark, which others ask about.
      if (CHANGES.some((key) => effect[key] !== undefined) || effect.lasts) begin(battle, user, held, index, picked);
    }
    if (effects.some(({ mortalWounds }) => mortalWounds)) wreckTheFallen(trial);
  },
);

/** Nothing turns on a Command Point that is gained where the scenario sets no limit. */
function isIdle({ commandPoints }: Battle, { roster }: Unit, rule: Rule): boolean {
  return commandPoints[roster.side] === Infinity && effectsOf(rule).every((effect) => effect.commandPoints);
}

/** Plays the rules that something sets off by happening to a unit. `other` is who a rule would rather pick. */
export function setOff(trial: Trial, moment: Moment, subject: Unit, other?: Unit): void {
  const rules = rulebookOf(trial.battle).triggered[moment];
  if (rules?.some(({ owner, rule }) => owner === subject.id || rule.on?.about))
    playTriggered(trial, moment, subject, other);
}

const playTriggered = part((trial: Trial, moment: Moment, subject: Unit, other: Unit | undefined): void => {
  const { battle, occasion, narrator } = trial;
  for (const { owner, ...held } of rulebookOf(battle).triggered[moment] ?? []) {
    const [user, { rule }] = [battle.units[owner], held];
    const { about, pick, once, if: test } = rule.on as Rule["on"] & {};
    if ((!about && user !== subject) || !isAlive(held, user) || isIdle(battle, user, rule)) continue;
    const from = standpointFor(battle, user, held);
    if (about && (subject.roster.side !== user.roster.side || !passes(battle, about, subject, from))) continue;
    if ((test && !passes(battle, test, user, from)) || isUsedUp(battle, user, rule)) continue;
    const [picked] = pick
      ? inPickingOrder(battle, occasion.intents, user, pickable(battle, user, held, pick), other)
      : [about && subject];
    if (pick && !picked) continue;
    if (picked) narrator?.say(`${user.name}: ${rule.name}, on ${picked.name}.`);
    activate(trial, user, held, once ?? (rule.on?.army ? "phase" : undefined), picked);
  }
});
