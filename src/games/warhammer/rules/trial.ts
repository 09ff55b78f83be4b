import type { Dice } from "../../../core/dice/dice.ts";
import { eventKey, type Narrator } from "../../../core/engine.ts";
import { interned } from "../../../core/memo.ts";
import { listed } from "../../../core/words/text.ts";
import type { Intents } from "../policy/intent.ts";
import type { Marks } from "../replay/marks.ts";
import type { Battle } from "../state/battle.ts";
import type { Unit } from "../state/unit.ts";

/** Why the rules forbid something, or nothing if it was done. */
export type Forbidden = string | undefined;

/** What the rules know of the step of the play that they are carrying out. */
export interface Occasion {
  /** Counts from 0. A step inside another counts as that one. */
  readonly step: number;
  readonly intents: Intents;
  /** Whether the next step is Overwatch at whoever carries this one out. */
  readonly drawsOverwatch: boolean;
}

/** All that a rule works with. A policy is given the battle alone, and so cannot see the dice. */
export interface Trial {
  readonly battle: Battle;
  readonly occasion: Occasion;
  readonly dice: Dice;
  readonly narrator: Narrator | undefined;
  /** Kept only when someone is listening. */
  readonly marks: Marks | undefined;
}

const skipped = interned((step: number, unit: string | undefined, reason: string) => ({
  key: eventKey({ kind: "skipped", step, unit, reason }),
}));

/** Notes that a unit carried out the step, or why the rules forbid it. */
export function conclude({ battle, occasion, narrator }: Trial, unit: Unit | undefined, forbidden: Forbidden): void {
  if (occasion.drawsOverwatch && forbidden === undefined) battle.drewOverwatch = true;
  if (forbidden === undefined) return;
  if (occasion.drawsOverwatch && unit) unit.turn.wasSkipped = true;
  battle.record(skipped(occasion.step, unit?.name, forbidden).key);
  narrator?.say(`Skipped${unit ? ` for ${unit.name}` : ""}: ${forbidden}.`);
}

/** A fact that the report must state. */
export function note({ battle, narrator }: Trial, text: string): void {
  battle.record(eventKey({ kind: "note", text }));
  narrator?.say(text);
}

const credited = interned((rule: string, what: string, unit: string) => ({
  key: eventKey({ kind: "detail", name: "rule", value: `${rule}\n${what} ${unit}` }),
}));

/** Notes that a rule changed something, such as "the charge of" a unit, for the report to name it. */
export function credit({ battle }: Trial, rule: string, what: string, { name }: Unit): void {
  battle.record(credited(rule, what, name).key);
}

/** The same for several rules, and the replay says so too. */
export function creditAll(trial: Trial, rules: readonly string[], what: string, unit: Unit): void {
  for (const rule of rules) credit(trial, rule, what, unit);
  if (rules.length > 0) trial.narrator?.say(`${listed(rules)} changed ${what} ${unit.name}.`);
}
