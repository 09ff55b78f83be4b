import { rulebookOf } from "../effects/rulebook.ts";
import type { Step } from "../play.ts";
import { embark } from "../rules/embark.ts";
import { stay } from "../rules/move.ts";
import { place, type Whereabouts } from "../rules/place.ts";
import { conclude, type Forbidden, type Occasion, type Trial } from "../rules/trial.ts";
import { setOff } from "../rules/triggers.ts";
import { beginTurn, endTurn } from "../rules/turns.ts";
import { destroy } from "../rules/wreck.ts";
import { ENEMY, YOU } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";
import type { Action } from "./action.ts";
import type { Cast } from "./cast.ts";
import { attackAction, chargeAction, fightAction, shootAction } from "./combat.ts";
import { intentsOf } from "./intents.ts";
import { type Instruction, type Line, linesFrom, linesOf } from "./lines.ts";
import { holds } from "./measure.ts";
import { disembarkAction, groupMoveOf, ingressAction, moveAction } from "./movement.ts";
import { comesBeforeTests, orAsGranted, useAction } from "./named.ts";
import { playedAction } from "./played.ts";

/** One line of a play, ready to be carried out with no more reading of the script. */
export interface Compiled {
  readonly occasion: Occasion;
  readonly action: Action;
}

/** The lines that are not a side's own doing, and so may come in either player's turn. */
const AT_ANY_TIME: readonly Instruction["verb"][] = [
  "destroyed",
  "place",
  "attack",
  "nextTurn",
  "beginEnemyTurn",
  "use",
  "if",
  "jump",
];

function forEach(ids: readonly number[], rule: (trial: Trial, unit: Unit) => Forbidden): Action {
  return (trial) => {
    for (const id of ids) conclude(trial, trial.battle.units[id], rule(trial, trial.battle.units[id]));
  };
}

function drawsOverwatch(lines: readonly Line[], at: number): boolean {
  const next = lines[at + 1]?.instruction;
  const canBeSkipped = !["if", "jump", "nextTurn", "beginEnemyTurn", "endEnemyTurn"].includes(
    lines[at]?.instruction.verb ?? "if",
  );
  return canBeSkipped && next?.verb === "attack" && next.overwatch;
}

function usesBeforeTests(cast: Cast, lines: readonly Line[], at: number): [number, Action][] {
  const instruction = lines[at]?.instruction;
  if (instruction?.verb !== "use") return [];
  const rest = usesBeforeTests(cast, lines, at + 1);
  return comesBeforeTests(lines, at) ? [[at, useAction(cast, instruction, lines, at)], ...rest] : rest;
}

/** The first action, after the rules that the start of the play sets off. */
function opening(cast: Cast, first: Action): Action {
  if (!rulebookOf(cast.start).triggered.start) return first;
  return (trial) => {
    const { battle } = trial;
    if (!battle.hasStarted) for (const unit of battle.units) setOff(trial, "start", unit);
    battle.hasStarted = true;
    return first(trial);
  };
}

function actionOf(cast: Cast, lines: readonly Line[], occasions: readonly Occasion[], at: number): Action {
  const { instruction, side } = lines[at];
  const later = linesFrom(lines, at + 1).filter((line) => line.instruction.verb !== "endEnemyTurn");
  switch (instruction.verb) {
    case "disembark": {
      const next = lines[at + 1]?.instruction;
      const moves = next?.verb === "move" || next?.verb === "advance";
      return disembarkAction(
        cast,
        instruction,
        side,
        moves ? { ...groupMoveOf(cast, next, side), occasion: occasions[at + 1] } : undefined,
      );
    }
    case "move":
    case "advance":
    case "fallBack":
      return moveAction(groupMoveOf(cast, instruction, side));
    case "stay":
      return forEach(cast.actors(instruction.unit, side), stay);
    case "ingress":
      return ingressAction(cast, instruction);
    case "embark": {
      const transport = cast.idOf(instruction.transport);
      const ids = cast.actors(instruction.unit, side).filter((id) => !cast.start.units[id].roster.hold);
      return forEach(ids, (trial, unit) => embark(trial, unit, trial.battle.units[transport]));
    }
    case "shoot":
      return shootAction(cast, instruction, side);
    case "charge": {
      const isSuperseded = later.some(
        (line) => line.instruction.verb === "charge" && line.side === YOU && !line.isConditional,
      );
      return chargeAction(cast, instruction, side, {
        isReported: side === YOU && !isSuperseded,
        endsPlay: later.length === 0,
      });
    }
    case "bestTurn":
      return playedAction(cast, side, later.length === 0);
    case "fight":
      return fightAction(later.length === 0);
    case "destroyed": {
      const id = cast.idOf(instruction.transport);
      return (trial) => destroy(trial, trial.battle.units[id], instruction.chance);
    }
    case "place": {
      const [id, written] = [cast.idOf(instruction.unit), instruction.where];
      const where: Whereabouts = "at" in written ? written : { ...written, transport: cast.idOf(written.transport) };
      return (trial) => conclude(trial, undefined, place(trial, trial.battle.units[id], where));
    }
    case "attack":
      return attackAction(cast, instruction, drawsOverwatch(lines, at - 1));
    case "use":
      return comesBeforeTests(lines, at) ? () => undefined : useAction(cast, instruction, lines, at);
    case "nextTurn":
    case "beginEnemyTurn": {
      const first = usesBeforeTests(cast, lines, at + 1);
      return (trial) =>
        beginTurn(trial, instruction.verb === "nextTurn" ? YOU : ENEMY, () => {
          for (const [line, action] of first) action({ ...trial, occasion: occasions[line] });
        });
    }
    case "endEnemyTurn":
      return endTurn;
    case "if":
      return ({ battle, narrator }) => {
        const isSo = holds(cast, battle, instruction.test);
        narrator?.say(`The test ${isSo ? "holds" : "does not hold"}.`);
        return isSo ? undefined : instruction.otherwise;
      };
    case "jump":
      return () => instruction.to;
  }
}

/** Turns a play's steps into actions that each carry their own intent. */
export function compile(cast: Cast, steps: readonly Step[]): Compiled[] {
  const lines = linesOf(steps);
  const intents = intentsOf(cast, lines);
  const occasions = lines.map(({ step }, at) => ({
    step,
    intents: intents[at],
    drawsOverwatch: drawsOverwatch(lines, at),
  }));
  return lines.map(({ instruction, side }, at) => {
    const action = actionOf(cast, lines, occasions, at);
    const inItsTurn: Action = (trial) =>
      trial.battle.active === side ? action(trial) : conclude(trial, undefined, "your turn is over");
    const timed = AT_ANY_TIME.includes(instruction.verb) ? action : orAsGranted(cast, lines[at], inItsTurn);
    return { occasion: occasions[at], action: at === 0 ? opening(cast, timed) : timed };
  });
}
