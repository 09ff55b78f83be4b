import { capitalised } from "../../../core/words/text.ts";
import type { Mode } from "../editions.ts";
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
export function modeFrom({ edition }: Battle, { turn: { move = "stay" }, roster: { hold } }: Unit): Mode | undefined {
  const modes: Mode[] = [];
  if (move === "stay") modes.push("tactical");
  if (move === "move" && hold?.assaultDisembark) modes.push("assault");
  if (move === "move" || move === "ingress") modes.push("rapid");
  if (move === "advance" && hold?.shockDisembark) modes.push("shock");
  return modes.find((mode) => edition.modes.includes(mode));
}

export function whyItCannotGetOut(battle: Battle, unit: Unit): Forbidden {
  if (!unit.isAboard) return unit.size === 0 ? "it has been destroyed" : "it is not aboard";
  const transport = battle.units[unit.transport];
  if (!transport.isOnTable) return "its transport is in reserves";
  if (unit.turn.embarked) return "it got in this turn";
  if (transport.turn.declaredCharge) return "its transport has charged";
  return modeFrom(battle, transport) ? whyItIsNotTimeToMove(battle) : TRANSPORT_DID[transport.turn.move ?? "stay"];
}

function getOut(trial: Trial, transport: Unit, leaving: readonly Leaving[], rules: ExitRules, mode: Mode): void {
  if (leaving.length === 0) return;
  const { battle, occasion, narrator } = trial;
  const plan = planExit(battle, occasion.intents, transport, leaving, rules);
  for (const { unit } of leaving) {
    narrator?.say(`${unit.name}: ${capitalised(mode)} Disembark.`);
    conclude(trial, unit, undefined);
    unit.mode = mode;
    unit.turn.gotOut = mode;
    unit.turn.arrived = transport.turn.move === "ingress";
    if (mode !== "combat") continue;
    battle.record(RULINGS.combatStandsStill);
    hazardRolls(trial, unit);
    unit.battleShocked = true;
  }
  setUp(trial, plan);
}

/** 18.04: some units that may get out leave one transport, each whole or not at all. */
export function disembark(trial: Trial, transport: Unit, units: readonly Unit[], acceptLosses: boolean): void {
  const { battle, occasion } = trial;
  const { modes, mayAcceptLosses } = battle.edition;
  const fitWithin = (distance: number, rules: ExitRules): Leaving[] =>
    thoseWhoFit(
      battle,
      occasion.intents,
      transport,
      units.filter((unit) => unit.isAboard),
      distance,
      rules,
    );

  // Those who fit within 3" get out in the mode that the transport's move allows.
  const mode = modeFrom(battle, transport) as Mode;
  const rules =
    transport.turn.move === "ingress" ? { ...VOLUNTARY, barred: barredOnArrival(battle, transport) } : VOLUNTARY;
  let leaving = fitWithin(DISEMBARK_DISTANCE, rules);
  if (leaving.length < units.length && acceptLosses && mayAcceptLosses) {
    battle.record(RULINGS.lossesAccepted);
    leaving = units.map((unit) => ({ unit, distance: DISEMBARK_DISTANCE }));
  }
  getOut(trial, transport, leaving, rules, mode);

  // If it has not moved, those who fit within 6" make a Combat Disembark.
  const mayFight = modes.includes("combat") && mode === "tactical";
  if (mayFight) getOut(trial, transport, fitWithin(COMBAT_DISTANCE, COMBAT), COMBAT, "combat");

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
