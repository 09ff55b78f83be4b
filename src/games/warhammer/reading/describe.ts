import { listed } from "../../../core/words/text.ts";
import { figure } from "../../../scenario/limits.ts";
import type { AttackStep, Landmark, MoveStep, PlaceStep, Reroll, Step, UnitRef } from "../play.ts";
import type { Setup } from "../setup.ts";
import { pointInWords } from "./battlefield.ts";

type Words = string | false | undefined;

const MOVES = { move: "move", advance: "advance", fallBack: "fall back" } as const;

function joined(...words: Words[]): string {
  return words.filter(Boolean).join(" ");
}

function notes(...words: Words[]): Words {
  return words.some(Boolean) && `(${words.filter(Boolean).join(", ")})`;
}

function nameOf(
  setup: Setup,
  { side, index }: { side: UnitRef["side"] | "enemies" | "friends" | "objectives"; index: number },
): string {
  return setup[side][index].name;
}

/** "Rhino: move", or "Move" for all the passengers. */
function acts(setup: Setup, unit: UnitRef | undefined, verb: string): string {
  return unit ? `${nameOf(setup, unit)}: ${verb}` : `${verb[0].toUpperCase()}${verb.slice(1)}`;
}

function heading(setup: Setup, goal: Landmark | undefined, word: string = "toward"): Words {
  return goal && (goal.side === "point" ? `to ${pointInWords(...goal.at)}` : `${word} ${nameOf(setup, goal)}`);
}

function signed(value: number, what: string): Words {
  return value !== 0 && `${value > 0 ? "+" : ""}${value} ${what}`;
}

function dieRoll({ bonus, reroll }: { bonus: number; reroll?: Reroll }): Words[] {
  return [signed(bonus, "to the roll"), reroll && (reroll === "command" ? "Command Re-roll" : "free re-roll")];
}

function moveInWords(setup: Setup, step: MoveStep): string {
  return joined(
    acts(setup, step.unit, MOVES[step.verb]),
    step.distance !== undefined && `up to ${figure(step.distance)}"`,
    heading(setup, step.toward),
    heading(setup, step.awayFrom, "away from"),
    notes(
      ...dieRoll(step),
      step.desperate && "Desperate Escape",
      step.facing !== undefined && `facing ${step.facing}°`,
    ),
  );
}

function placeInWords(setup: Setup, step: PlaceStep): string {
  const { where } = step;
  if ("at" in where) return `${nameOf(setup, step)}: take up new positions`;
  const { formation } = where;
  const shape = formation.kind === "ring" && (formation.arc ?? 360) < 360 ? `${formation.arc}° arc` : formation.kind;
  const from = `${figure(formation.gap)}" from ${setup.transports[where.transport].name}`;
  return `${nameOf(setup, step)}: form a ${shape} of ${formation.count}, ${from}`;
}

function attackInWords(setup: Setup, step: AttackStep): string {
  const weapons = step.weapons.map(({ count, name }) => `${count} × ${name}`);
  const rerolls = (which: string | undefined, roll: string): Words =>
    which && (which === "ones" ? `re-rolling 1s to ${roll}` : `re-rolling failed ${roll}s`);
  return joined(
    `${step.overwatch ? "Overwatch" : "Attack"} on ${nameOf(setup, step.target)} with ${listed(weapons)}`,
    notes(
      step.cover && "in cover",
      step.halfRange && "at half range",
      signed(step.hitModifier, "to hit"),
      signed(step.woundModifier, "to wound"),
      rerolls(step.rerollHits, "hit"),
      rerolls(step.rerollWounds, "wound"),
    ),
  );
}

export function stepInWords(setup: Setup, step: Step): string {
  switch (step.verb) {
    case "disembark": {
      const { unit, toward, acceptLosses } = step;
      const who =
        unit?.side === "transports" ? `Disembark from ${nameOf(setup, unit)}` : acts(setup, unit, "disembark");
      return joined(who, heading(setup, toward), notes(acceptLosses && "accepting losses"));
    }
    case "move":
    case "advance":
    case "fallBack":
      return moveInWords(setup, step);
    case "stay":
      return acts(setup, step.unit, "remain stationary");
    case "ingress":
      return joined(`${setup.transports[step.transport].name}: arrive from reserves`, heading(setup, step.toward));
    case "embark":
      return `${acts(setup, step.unit, "embark")} in ${setup.transports[step.transport].name}`;
    case "charge":
      return joined(acts(setup, step.unit, "charge"), setup.enemies[step.target].name, notes(...dieRoll(step)));
    case "destroyed":
      return joined(
        `${setup.transports[step.transport].name} is destroyed`,
        step.chance < 1 && `${figure(step.chance * 100)}% of the time`,
      );
    case "place":
      return placeInWords(setup, step);
    case "attack":
      return attackInWords(setup, step);
    case "nextTurn":
      return "Your next turn";
  }
}
