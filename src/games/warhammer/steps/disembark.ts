import { capitalised } from "../../../core/words/text.ts";
import type { Mode } from "../editions.ts";
import type { DisembarkStep, MoveStep } from "../play.ts";
import { RULINGS } from "../rulings.ts";
import type { Battle } from "../table/battle.ts";
import { type Exit, planExit, type Rider, thoseWhoFit } from "../table/getting-out.ts";
import { isFor } from "../table/goals.ts";
import type { Unit } from "../table/unit.ts";
import { hazardRolls } from "../table/wounds.ts";
import { moveOne } from "./move.ts";

const DISTANCE = 3;
const COMBAT_DISTANCE = 6;
const COMBAT_EXIT: Exit = { engaging: "the transport's", hugsHull: false, limitedByArrival: false };

/** 18.04: the mode follows from what the transport has done. Combat is decided later, by the room. */
function modeFrom({ edition }: Battle, { turn, roster }: Unit): Mode | undefined {
  const { assaultDisembark, shockDisembark } = roster.transport ?? {};
  const choices: Mode[] = [];
  if (!turn.move || turn.move === "stay") choices.push("tactical");
  if (turn.move === "move" && assaultDisembark) choices.push("assault");
  if (turn.move === "move" || turn.move === "ingress") choices.push("rapid");
  if (turn.move === "advance" && shockDisembark) choices.push("shock");
  return choices.find((mode) => edition.modes.includes(mode));
}

const TRANSPORT_DID = {
  move: "its transport has moved",
  advance: "its transport Advanced",
  fallBack: "its transport Fell Back",
  ingress: "its transport has only just arrived",
} as const;

function whyItCannotGetOut(battle: Battle, { carrier, turn, size }: Unit): string | undefined {
  if (!carrier) return size === 0 ? "it has been destroyed" : "it is not aboard";
  if (!carrier.isOnTable) return "its transport is in reserves";
  if (turn.embarked) return "it got in this turn";
  const { charged, move } = carrier.turn;
  if (charged) return "its transport has charged";
  return !move || move === "stay" || modeFrom(battle, carrier) ? undefined : TRANSPORT_DID[move];
}

function getOut(battle: Battle, transport: Unit, riders: readonly Rider[], exit: Exit, mode: Mode): void {
  if (riders.length === 0) return;
  const plan = planExit(battle, transport, riders, exit);
  for (const { unit } of riders) {
    battle.narrator?.say(`${unit.name}: ${capitalised(mode)} Disembark.`);
    battle.conclude(unit, undefined);
    unit.mode = mode;
    unit.turn.gotOut = mode;
    unit.turn.arrived = exit.limitedByArrival;
    if (mode !== "combat") continue;
    battle.record(RULINGS.combatStandsStill);
    hazardRolls(battle, unit);
    unit.battleShocked = true;
  }
  plan.place(battle, transport, riders);
}

/** Some units leave one transport, planned together so that none takes the only room that another could use. */
function leave(battle: Battle, transport: Unit, units: readonly Unit[], step: DisembarkStep): void {
  const { edition } = battle;
  const mode = modeFrom(battle, transport) as Mode;
  const exit: Exit = { engaging: "none", hugsHull: false, limitedByArrival: transport.turn.move === "ingress" };
  const fitting = thoseWhoFit(battle, transport, units, DISTANCE, exit);
  if (fitting.length < units.length && step.acceptLosses && edition.mayAcceptLosses) {
    battle.record(RULINGS.lossesAccepted);
    const everyone = units.map((unit) => ({ unit, distance: DISTANCE }));
    getOut(battle, transport, everyone, exit, mode);
    return;
  }
  getOut(battle, transport, fitting, exit, mode);
  const hasCombat = edition.modes.includes("combat");
  const mayFight = hasCombat && mode === "tactical";
  const stillAboard = (): Unit[] => units.filter((unit) => unit.carrier);
  if (mayFight) {
    getOut(
      battle,
      transport,
      thoseWhoFit(battle, transport, stillAboard(), COMBAT_DISTANCE, COMBAT_EXIT),
      COMBAT_EXIT,
      "combat",
    );
  }
  for (const unit of stillAboard()) {
    if (hasCombat) battle.record(mayFight ? RULINGS.combatNeedsRoom : RULINGS.noCombatAfterMoving);
    battle.conclude(
      unit,
      mayFight ? 'there is no room for the whole unit within 6"' : 'there is no room for the whole unit within 3"',
    );
  }
}

/** A Tactical Disembark and the move straight after it are one act, so each unit finishes before the next starts. */
function leaveAndMove(battle: Battle, unit: Unit, step: DisembarkStep, next: MoveStep, isLast: boolean): void {
  leave(battle, unit.carrier as Unit, [unit], step);
  if (isLast || unit.turn.gotOut !== "tactical") return;
  battle.step++;
  battle.conclude(unit, moveOne(battle, unit, next));
  battle.step--;
}

export function disembark(battle: Battle, step: DisembarkStep): void {
  const named = step.unit?.side === "transports" ? battle.transports[step.unit.index] : undefined;
  const asked = named ? battle.aboard(named) : battle.unitsFor(step.unit);
  if (named && asked.length === 0) battle.conclude(named, named.absence ?? "nobody is aboard");
  const leaving = asked.filter((unit) => {
    const forbidden = whyItCannotGetOut(battle, unit);
    if (forbidden) battle.conclude(unit, forbidden);
    return !forbidden;
  });
  const next = battle.steps[battle.step + 1];
  const nextMove = next?.verb === "move" || next?.verb === "advance" ? next : undefined;
  const moving = leaving.filter(
    (unit) => nextMove && isFor(nextMove, unit) && modeFrom(battle, unit.carrier as Unit) === "tactical",
  );
  const standing = leaving.filter((unit) => !moving.includes(unit));
  for (const unit of moving) {
    leaveAndMove(battle, unit, step, nextMove as MoveStep, standing.length === 0 && unit === moving.at(-1));
  }
  for (const transport of battle.transports) {
    const units = standing.filter((unit) => unit.carrier === transport);
    if (units.length > 0) leave(battle, transport, units, step);
  }
}
