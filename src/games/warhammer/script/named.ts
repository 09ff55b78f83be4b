import type { Rule } from "../effects/form.ts";
import type { UseStep } from "../play.ts";
import { type GrantedOrder, grantsOf, takeGranted, takeTheRest, VERB_OF } from "../rules/granted.ts";
import { conclude, type Trial } from "../rules/trial.ts";
import { useRule, whyItCannotUseRule } from "../rules/use.ts";
import type { Phase } from "../state/battle.ts";
import type { Unit } from "../state/unit.ts";
import type { Action } from "./action.ts";
import type { Cast } from "./cast.ts";
import { goalOf } from "./intents.ts";
import type { Instruction, Line } from "./lines.ts";
import { facingsOf } from "./movement.ts";

const PHASE_OF: Partial<Record<Instruction["verb"], Phase>> = {
  disembark: "Movement",
  move: "Movement",
  advance: "Movement",
  fallBack: "Movement",
  shoot: "Shooting",
  charge: "Charge",
  fight: "Fight",
};

/** The steps in which a play writes out what the enemy does, in whoever's turn. */
const WRITTEN_FOR_THEM: readonly (Instruction["verb"] | undefined)[] = ["attack", "place", "destroyed"];

/** The nearest step before a line, or after it, that is not a `use`. */
function beside(lines: readonly Line[], at: number, way: 1 | -1): Line | undefined {
  return lines[at + way]?.instruction.verb === "use" ? beside(lines, at + way, way) : lines[at + way];
}

/** With no unit named, it is used by the first that may: one that the next step names, or else as the step lists them. */
export function useAction(cast: Cast, step: UseStep, lines: readonly Line[], at: number): Action {
  const [before, next] = [beside(lines, at, -1)?.instruction, beside(lines, at, 1)?.instruction];
  const inMind = [next && "unit" in next && next.unit, next && "target" in next && next.target].flatMap((ref) =>
    ref ? [cast.idOf(ref)] : [],
  );
  const users = step.users
    .map(({ unit, rule }) => ({ id: cast.idOf(unit), rule }))
    .sort((a, b) => +inMind.includes(b.id) - +inMind.includes(a.id));
  const answers = WRITTEN_FOR_THEM.includes(before?.verb) || WRITTEN_FOR_THEM.includes(next?.verb);
  const phase = next && PHASE_OF[next.verb];
  return (trial) => {
    const { battle } = trial;
    const order = { target: step.target && battle.units[cast.idOf(step.target)], phase, answers };
    const may = ({ id, rule }: { id: number; rule: Rule }): boolean =>
      !whyItCannotUseRule(battle, battle.units[id], rule, order);
    const { id, rule } = (users.length > 1 ? users.find(may) : undefined) ?? users[0];
    conclude(trial, battle.units[id], useRule(trial, battle.units[id], rule, order));
  };
}

/** Whether a line uses a rule that must come before the battle-shock tests of the turn that has just begun. */
export function comesBeforeTests(lines: readonly Line[], at: number): boolean {
  const { instruction } = lines[at];
  const opens = ["nextTurn", "beginEnemyTurn"].includes(beside(lines, at, -1)?.instruction.verb ?? "");
  return opens && instruction.verb === "use" && instruction.users.some(({ rule }) => rule.may?.includes("passTests"));
}

function orderFor(cast: Cast, instruction: Instruction, { battle }: Trial): GrantedOrder {
  const goal = goalOf(cast, instruction);
  switch (instruction.verb) {
    case "move":
    case "fallBack":
      return { goal, most: instruction.distance, facing: instruction.facing };
    case "ingress":
      return { goal, facings: facingsOf(cast, instruction) };
    case "embark":
      return { target: battle.units[cast.idOf(instruction.transport)] };
    case "charge":
      return { target: battle.units[cast.idOf(instruction.targets[0])] };
    case "shoot":
      return { target: instruction.target && battle.units[cast.idOf(instruction.target)] };
    default:
      return {};
  }
}

/** A step is taken by those of its units that a rule has granted it to, if there are any, and else in the usual way. */
export function orAsGranted(cast: Cast, { instruction, side }: Line, usual: Action): Action {
  const verb = instruction.verb === "fallBack" ? "move" : instruction.verb;
  const isGrantable = Object.values<string>(VERB_OF).includes(verb);
  if (!isGrantable || (instruction.verb === "shoot" && instruction.overwatch)) return usual;
  const ids = cast.actors("unit" in instruction ? instruction.unit : undefined, side);
  const isOutOfTurn = ids.some((id) => cast.start.units[id].roster.side !== side);
  const refused: Action = (trial) => conclude(trial, trial.battle.units[ids[0]], "no rule lets it act in this turn");
  const otherwise = isOutOfTurn ? refused : usual;
  return (trial) => {
    const { battle } = trial;
    if (battle.lasting.id === 0) return otherwise(trial);
    const named = ids.map((id) => battle.units[id]);
    const units = verb === "disembark" ? named.flatMap((unit): Unit[] => [unit, ...battle.passengersOf(unit)]) : named;
    const granted = units.flatMap((unit) => {
      const source = grantsOf(battle, unit).find(({ effect }) => effect.grant && VERB_OF[effect.grant.step] === verb);
      return source ? [{ unit, source }] : [];
    });
    if (granted.length === 0) return otherwise(trial);
    const order = orderFor(cast, instruction, trial);
    for (const { unit, source } of granted) conclude(trial, unit, takeGranted(trial, source, unit, order));
    // The others' own move is not lost because some had one granted.
    const othersMove = instruction.verb === "move" && granted.length < units.length && battle.active === side;
    if (othersMove) for (const { unit } of granted) unit.turn.movedEarly = true;
    takeTheRest(trial);
    return othersMove ? usual(trial) : undefined;
  };
}
