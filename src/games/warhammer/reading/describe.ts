import { capitalised, listed, spelledOut } from "../../../core/words/text.ts";
import { figure } from "../../../scenario/limits.ts";
import type { AttackStep, Landmark, MoveStep, PlaceStep, Reroll, Step, Test } from "../play.ts";
import type { Setup, UnitRef } from "../setup.ts";
import { pointInWords } from "./battlefield.ts";

type Words = string | false | undefined;

const MOVES = { move: "move", advance: "advance", fallBack: "fall back" } as const;

function joined(...words: Words[]): string {
  return words.filter(Boolean).join(" ");
}

function notes(...words: Words[]): Words {
  return words.some(Boolean) && `(${words.filter(Boolean).join(", ")})`;
}

function nameOf(setup: Setup, { list, index }: Exclude<Landmark, { list: "point" }>): string {
  return setup[list][index].name;
}

/** "Rhino: move", or "move" for all of a side. */
function acts(setup: Setup, unit: UnitRef | undefined, verb: string): string {
  return unit ? `${nameOf(setup, unit)}: ${verb}` : verb;
}

function heading(setup: Setup, goal: Landmark | undefined, word: string = "toward"): Words {
  return goal && (goal.list === "point" ? `to ${pointInWords(...goal.at)}` : `${word} ${nameOf(setup, goal)}`);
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

function placeInWords(setup: Setup, { unit, where }: PlaceStep): string {
  if ("at" in where) return `${nameOf(setup, unit)}: take up new positions`;
  const { formation } = where;
  const shape = formation.kind === "ring" && (formation.arc ?? 360) < 360 ? `${formation.arc}° arc` : formation.kind;
  const from = `${figure(formation.gap)}" from ${nameOf(setup, where.transport)}`;
  return `${nameOf(setup, unit)}: form a ${shape} of ${formation.count}, ${from}`;
}

function attackInWords(setup: Setup, step: AttackStep): string {
  const weapons = step.weapons.map(({ count, name }) => `${count} × ${name}`);
  const rerolls = (which: string | undefined, roll: string): Words =>
    which && (which === "ones" ? `re-rolling 1s to ${roll}` : `re-rolling failed ${roll}s`);
  return joined(
    `${step.overwatch ? "Overwatch" : "attack"} on ${nameOf(setup, step.target)} with ${listed(weapons)}`,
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

/** What follows "is" or "is not", where a metric's own words would not. */
const STATES: Readonly<Record<string, string>> = {
  transportDestroyed: "destroyed",
  battleShocked: "battle-shocked",
  chargeAvailable: "able to charge",
  canShoot: "able to shoot",
  canAct: "able to start an action",
};
const EVENTS: Readonly<Record<string, string>> = { chargeMade: "made a charge", characterLost: "lost a character" };

function testInWords(setup: Setup, { metric, unit, not }: Test): string {
  const isHull = metric === "transportDestroyed";
  const all = isHull ? (setup.transports.length > 1 ? "a transport" : "the transport") : "the passengers";
  const [is, has] = unit || isHull ? ["is", "has"] : ["are", "have"];
  const [verb, rest] = EVENTS[metric] ? [has, EVENTS[metric]] : [is, STATES[metric] ?? spelledOut(metric)];
  return joined(unit ? nameOf(setup, unit) : all, verb, not && "not", rest);
}

/** Brackets show where a step with steps of its own ends. */
function runInWords(setup: Setup, steps: readonly Step[]): string {
  const each = steps.map((step) => {
    const words = inWords(setup, step);
    return step.verb === "if" || step.verb === "enemyTurn" ? `[${words}]` : words;
  });
  return each.join("; ") || "nothing";
}

function inWords(setup: Setup, step: Step): string {
  switch (step.verb) {
    case "disembark": {
      const { unit, toward, acceptLosses } = step;
      const isHull = unit && setup[unit.list][unit.index].hold;
      const who = isHull ? `disembark from ${nameOf(setup, unit)}` : acts(setup, unit, "disembark");
      return joined(who, heading(setup, toward), notes(acceptLosses && "accepting losses"));
    }
    case "move":
    case "advance":
    case "fallBack":
      return moveInWords(setup, step);
    case "stay":
      return acts(setup, step.unit, "remain stationary");
    case "ingress":
      return joined(acts(setup, step.unit, "arrive from reserves"), heading(setup, step.toward));
    case "embark":
      return `${acts(setup, step.unit, "embark")} in ${nameOf(setup, step.transport)}`;
    case "shoot":
      return joined(
        acts(setup, step.unit, step.overwatch ? "fire Overwatch" : "shoot"),
        heading(setup, step.target, "at"),
      );
    case "charge": {
      const targets = listed(step.targets.map((target) => nameOf(setup, target)));
      return joined(acts(setup, step.unit, "charge"), targets, notes(...dieRoll(step)));
    }
    case "bestTurn":
      return "the best play for the rest of the turn";
    case "use":
      return joined(acts(setup, step.unit, `use ${step.users[0].rule.name}`), heading(setup, step.target, "on"));
    case "fight":
      return "fight";
    case "destroyed":
      return joined(
        `${nameOf(setup, step.transport)} is destroyed`,
        step.chance < 1 && `${figure(step.chance * 100)}% of the time`,
      );
    case "place":
      return placeInWords(setup, step);
    case "attack":
      return attackInWords(setup, step);
    case "enemyTurn":
      if (step.steps.length === 1 && step.steps[0].verb === "bestTurn") return "the enemy's best turn";
      return `the enemy's turn: ${runInWords(setup, step.steps)}`;
    case "nextTurn":
      return "your next turn";
    case "if": {
      const otherwise = step.otherwise.length > 0 ? `. Otherwise: ${runInWords(setup, step.otherwise)}` : "";
      return `if ${testInWords(setup, step.test)}: ${runInWords(setup, step.ifSo)}${otherwise}`;
    }
  }
}

/** One line, which tells of any steps inside this one too. */
export function stepInWords(setup: Setup, step: Step): string {
  const words = inWords(setup, step);
  const subject = step.verb === "destroyed" ? step.transport : "unit" in step ? step.unit : undefined;
  return subject && words.startsWith(nameOf(setup, subject)) ? words : capitalised(words);
}
