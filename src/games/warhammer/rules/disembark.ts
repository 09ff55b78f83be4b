import { capitalised } from "../../../core/words/text.ts";
import type { Mode } from "../editions.ts";
import { greatest, may } from "../effects/in-force.ts";
import { type ExitRules, type Leaving, planExit, thoseWhoFit } from "../policy/exits.ts";
import { DISEMBARK_DISTANCE } from "../policy/moves.ts";
import { RULINGS } from "../rulings.ts";
import { barredOnArrival } from "../space/arrival.ts";
import type { Battle } from "../state/battle.ts";
import type { Unit } from "../state/unit.ts";
import { hazardRolls } from "./casualties.ts";
import { whyItIsNotTimeToMove } from "./move.ts";
import { setUp } from "./setting-up.ts";
import { conclude, type Forbidden, type Trial } from "./trial.ts";
import { setOff } from "./triggers.ts";

const COMBAT_DISTANCE = 6;
export const VOLUNTARY: ExitRules = { engaging: "none", hugsHull: false };
const COMBAT: ExitRules = { engaging: "the transport's", hugsHull: false };

const TRANSPORT_DID = {
  stay: undefined,
  move: "its transport has moved",
  advance: "its transport Advanced",
  fallBack: "its transport Fell Back",
  ingress: "its transport has only just arrived",
} as const;

/** 18.04: the mode follows from what the transport has done. Combat is decided later, by the room. */
export function modeFrom(
  battle: Battle,
  { turn: { move = "stay" }, roster: { hold } }: Unit,
  unit?: Unit,
): Mode | undefined {
  const modes: Mode[] = [];
  if (move === "stay") modes.push("tactical");
  if (move === "move" && (hold?.assaultDisembark || (unit && may(battle, unit, "chargeAfterRide"))))
    modes.push("assault");
  if (move === "move" || move === "ingress") modes.push("rapid");
  if (move === "advance" && (hold?.shockDisembark || (unit && may(battle, unit, "getOutAfterAdvance"))))
    modes.push("shock");
  return modes.find((mode) => battle.edition.modes.includes(mode));
}

export function whyItCannotGetOut(battle: Battle, unit: Unit): Forbidden {
  if (!unit.isAboard) return unit.size === 0 ? "it has been destroyed" : "it is not aboard";
  const transport = battle.units[unit.transport];
  if (!transport.isOnTable) return "its transport is in reserves";
  if (unit.turn.embarked) return "it got in this turn";
  if (transport.turn.declaredCharge) return "its transport has charged";
  return modeFrom(battle, transport, unit)
    ? whyItIsNotTimeToMove(battle)
    : TRANSPORT_DID[transport.turn.move ?? "stay"];
}

/** Notes how a unit is getting out, before it is set up. */
export function leave({ narrator }: Trial, transport: Unit, unit: Unit, mode: Mode): void {
  narrator?.say(`${unit.name}: ${capitalised(mode)} Disembark.`);
  unit.mode = mode;
  unit.turn.gotOut = mode;
  unit.turn.leftFrom = transport.id;
  unit.turn.arrived = transport.turn.move === "ingress";
}

function getOut(trial: Trial, transport: Unit, leaving: readonly Leaving[], rules: ExitRules, isCombat: boolean): void {
  if (leaving.length === 0) return;
  const { battle, occasion } = trial;
  const plan = planExit(battle, occasion.intents, transport, leaving, rules);
  for (const { unit } of leaving) {
    leave(trial, transport, unit, isCombat ? "combat" : (modeFrom(battle, transport, unit) as Mode));
    conclude(trial, unit, undefined);
    if (!isCombat) continue;
    battle.record(RULINGS.combatStandsStill);
    hazardRolls(trial, unit);
    unit.battleShocked = true;
  }
  setUp(trial, plan);
  for (const { unit } of leaving) setOff(trial, "gotOut", unit);
}

/** 18.04: some units that may get out leave one transport, each whole or not at all. */
export function disembark(trial: Trial, transport: Unit, units: readonly Unit[], acceptLosses: boolean): void {
  const { battle, occasion } = trial;
  const { modes, mayAcceptLosses } = battle.edition;
  const fitWithin = (distance: number, rules: ExitRules, some: readonly Unit[] = units): Leaving[] =>
    thoseWhoFit(
      battle,
      occasion.intents,
      transport,
      some.filter((unit) => unit.isAboard),
      distance,
      rules,
    );

  // Those who fit within 3" get out in the mode that the transport's move allows.
  const rules =
    transport.turn.move === "ingress" ? { ...VOLUNTARY, barred: barredOnArrival(battle, transport) } : VOLUNTARY;
  const usual = units.filter((unit) => greatest(battle, unit, "getOutWithin") === undefined);
  let leaving = fitWithin(DISEMBARK_DISTANCE, rules, usual);
  if (leaving.length < usual.length && acceptLosses && mayAcceptLosses) {
    battle.record(RULINGS.lossesAccepted);
    leaving = usual.map((unit) => ({ unit, distance: DISEMBARK_DISTANCE }));
  }
  getOut(trial, transport, leaving, rules, false);
  for (const unit of units) {
    const distance = unit.isAboard ? greatest(battle, unit, "getOutWithin") : undefined;
    if (distance !== undefined) getOut(trial, transport, fitWithin(distance, rules, [unit]), rules, false);
  }

  // If it has not moved, those who fit within 6" make a Combat Disembark.
  const mayFight = modes.includes("combat") && modeFrom(battle, transport) === "tactical";
  if (mayFight) getOut(trial, transport, fitWithin(COMBAT_DISTANCE, COMBAT), COMBAT, true);

  // The rest stay aboard.
  for (const unit of units.filter((each) => each.isAboard)) {
    if (modes.includes("combat")) battle.record(mayFight ? RULINGS.combatNeedsRoom : RULINGS.noCombatAfterMoving);
    conclude(
      trial,
      unit,
      `there is no room for the whole unit within ${mayFight ? COMBAT_DISTANCE : DISEMBARK_DISTANCE}"`,
    );
  }
}
