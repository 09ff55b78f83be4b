import { memoised } from "../../../core/memo.ts";
import { counted } from "../../../core/words/text.ts";
import { best } from "../policy/best.ts";
import type { MoveOrder } from "../policy/moves.ts";
import { type Onslaught, onFiringDeck } from "../policy/shooting.ts";
import { WOUND_WORTH } from "../policy/worth.ts";
import { charge } from "../rules/charge.ts";
import { fightOn } from "../rules/fight.ts";
import { declareOverwatch, fireOverwatch, shoot } from "../rules/shoot.ts";
import type { Trial } from "../rules/trial.ts";
import { isEngaged } from "../space/distances.ts";
import type { Battle, Phase } from "../state/battle.ts";
import type { Layout } from "../state/layout.ts";
import { otherSide, type Roster, type Side } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";
import { forecaster } from "./forecast.ts";
import { bestAdvance, bestForUnit, type Plan, staying } from "./manoeuvres.ts";
import { carryOut, intending, type Order } from "./orders.ts";
import { bestCharge, chanceOfRolling, payoffOf, shotsOf, shotsWorth } from "./payoff.ts";
import { hasPoints, type Opening, useWhatPays } from "./rule-use.ts";
import { wrapInstead } from "./wrap.ts";

const SHOOTERS_COMPARED = 3;

const VERBS: Readonly<Record<Order["verb"], string>> = {
  stay: "stays put",
  move: "moves",
  advance: "Advances",
  fallBack: "falls back",
  disembark: "gets out",
  ingress: "arrives",
};

function unitsOf({ units }: Battle, side: Side): Unit[] {
  return units.filter(({ roster, size }) => roster.side === side && size > 0 && !roster.isObstacle);
}

function ownUnits(battle: Battle): Unit[] {
  return unitsOf(battle, battle.active);
}

/** A rule of one unit's may serve the whole army, so each is judged by what the whole side stands to gain. */
function useRules(trial: Trial, side: Side, phase: Phase, wanted?: Opening["wanted"]): void {
  const of = phase === "Command" ? forecaster() : payoffOf;
  const outlook = (battle: Battle): number => unitsOf(battle, side).reduce((sum, unit) => sum + of(battle, unit), 0);
  useWhatPays(trial, { units: unitsOf(trial.battle, side), phase, wanted, outlook });
}

/** Those who are engaged first, since falling back changes what the rest can shoot; then passengers, before their ride. */
function nextToMove(battle: Battle): Unit | undefined {
  const waiting = ownUnits(battle).filter(({ turn }) => turn.move === undefined);
  return (
    waiting.find((unit) => unit.turn.gotOut) ??
    waiting.find((unit) => unit.isAboard && battle.units[unit.transport].isOnTable) ??
    waiting.find((unit) => isEngaged(battle, unit)) ??
    waiting.find((unit) => !unit.isAboard) ??
    waiting[0]
  );
}

function points(worth: number): string {
  return counted(Math.round(worth * 10) / 10, "point");
}

function explain({ battle, narrator }: Trial, unit: Unit, { manoeuvre, worth }: Plan): void {
  const isStill = manoeuvre[0].verb === "stay";
  if (!narrator || (isStill && (!unit.isOnTable || unit.turn.gotOut))) return;
  const still = staying(battle, unit).worth;
  // Where an Advance goes is chosen after its roll.
  const what = manoeuvre.map(({ unit: id, verb, where }, i) =>
    [i > 0 && battle.units[id].name, VERBS[verb], verb !== "advance" && where].filter(Boolean).join(" "),
  );
  const why = isStill
    ? `No move beats the ${points(worth)} that it should gain from here`
    : worth - still < WOUND_WORTH / 10
      ? "That wins ground on an objective, and costs it nothing"
      : `That should gain ${points(worth)} this turn, against ${points(still)} for staying put`;
  narrator.say(`${battle.units[manoeuvre[0].unit].name}: ${what.join(", and ")}. ${why}.`);
}

/** Moves units until one has rolled for an Advance. Gives whether any is still to move. */
function moveSome(trial: Trial): boolean {
  const { battle } = trial;
  for (let unit = nextToMove(battle); unit; unit = nextToMove(battle)) {
    const plan = bestForUnit(battle, unit);
    const before = battle.copy();
    const self = before.units[unit.id];
    const afterRoll = (extra: number): MoveOrder => bestAdvance(before, self, extra).manoeuvre[0];
    explain(trial, unit, plan);
    const isMade = plan.manoeuvre.every(
      (order) => !carryOut(trial, order, order.unit === self.id ? afterRoll : undefined),
    );
    if (!isMade) unit.turn.move ??= "stay";
    useWhatPays(trial, { units: [unit], phase: "Movement", outlook: (state) => payoffOf(state, state.units[self.id]) });
    if (plan.manoeuvre.some(({ verb }) => verb !== "stay" && verb !== "move")) return true;
  }
  return false;
}

/** The other side fires Overwatch, if it has a point to spend and anything to gain. */
function offerOverwatch(trial: Trial): void {
  const { battle } = trial;
  const side = otherSide(battle.active);
  if (!hasPoints(battle, side)) return;
  const options = battle.units
    .filter((unit) => unit.roster.side === side && unit.isInPlay)
    .flatMap((unit) => ownUnits(battle).map((target) => declareOverwatch(battle, unit, target)))
    .filter((shots): shots is Onslaught => typeof shots !== "string" && shotsWorth(shots) > 0);
  if (options.length > 0) fireOverwatch(trial, best(options, shotsWorth));
}

/** How hard a unit's best gun hits a vehicle. */
const punchOf = memoised(({ kinds }: Roster): number => {
  const guns = kinds
    .flatMap(({ profile }) => profile.weapons ?? [])
    .flatMap(({ profiles }) => profiles.filter(({ range }) => range !== "melee"));
  return Math.max(
    0,
    ...guns.map(({ strength, damage }) => strength * ((damage.count * (damage.sides + 1)) / 2 + damage.plus)),
  );
});

/** The units that are shot at may answer with their own rules, and the shots are then worked out again. */
function answered(trial: Trial, shots: Onslaught): Onslaught {
  const { attacker, targets, attacks } = shots;
  useWhatPays(trial, {
    units: targets.filter((_, i) => attacks.volleys[i].length > 0),
    phase: "Shooting",
    wanted: ({ concerns, at }) => concerns.includes("attacksTaken") && at !== "end",
    outlook: (battle) => -shotsWorth(shotsOf(battle, battle.units[attacker.id])),
  });
  return shotsOf(trial.battle, attacker) ?? shots;
}

/**
 * Of the few heaviest guns, the one that should gain the most fires first, so that the light ones have passengers to
 * shoot at and nothing is wasted on the dead. Gives whether a unit fired.
 */
function shootOne(trial: Trial): boolean {
  const { battle } = trial;
  const punch = (unit: Unit): number =>
    Math.max(...[unit, ...onFiringDeck(battle, unit)].map(({ roster }) => punchOf(roster)));
  const waiting = ownUnits(battle).filter((unit) => unit.isOnTable && !unit.turn.shot);
  const options: Onslaught[] = [];
  for (const unit of waiting.sort((a, b) => punch(b) - punch(a))) {
    const shots = shotsOf(battle, unit);
    if (shots && shotsWorth(shots) > 0 && options.push(shots) === SHOOTERS_COMPARED) break;
  }
  if (options.length === 0) return false;
  const shots = best(options, shotsWorth);
  trial.narrator?.say(`${shots.attacker.name}: its shots should gain ${points(shotsWorth(shots))}.`);
  shoot(trial, answered(trial, shots));
  return true;
}

/** Declares the charge that should gain the most. Gives whether there was one. */
function chargeOne(trial: Trial): boolean {
  const { battle, narrator } = trial;
  const options = ownUnits(battle).flatMap((unit) => bestCharge(battle, unit) ?? []);
  if (options.length === 0) return false;
  const { unit, targets, plan, worth } = best(options, (option) => option.worth);
  const [target] = targets;
  narrator?.say(
    `${unit.name}: charges ${target.name}. The fight should gain ${points(worth / chanceOfRolling(plan.needed))}.`,
  );
  const instead = (roll: number, usual: Layout): Layout | undefined => {
    const wrapped = wrapInstead(battle, unit, target, plan, roll, usual);
    if (wrapped) narrator?.say(`${unit.name}: wraps ${target.name}, to leave its passengers no room.`);
    return wrapped;
  };
  const reroll = hasPoints(battle, battle.active) ? "command" : undefined;
  const hadCharged = unit.chargeMade;
  const charging = intending(trial, { verb: "move", unit: unit.id, goal: { unit: target.id, away: false } });
  charge(charging, unit, target, plan, { bonus: 0, reroll, endsPlay: false, instead });
  // The result counts a transport's charge only where the play wrote it.
  if (unit.roster.list === "transports") unit.chargeMade = hadCharged;
  return true;
}

/**
 * Plays the next part of the active side's turn, for the best mean trade in that turn. Each choice depends on the
 * battle alone, and is made again after each roll. Gives whether there is more to come.
 */
export function playOn(trial: Trial, placesMatter: boolean): boolean {
  const { battle } = trial;
  const [own, other] = [battle.active, otherSide(battle.active)];
  if (battle.phase === "Movement") {
    if (!battle.isMovementOver) useRules(trial, own, "Command");
    if (!battle.isMovementOver && moveSome(trial)) return true;
    battle.isMovementOver = true;
    offerOverwatch(trial);
    battle.phase = "Shooting";
    useRules(trial, own, "Shooting");
  } else if (battle.phase === "Shooting") {
    if (shootOne(trial)) return true;
    battle.phase = "Charge";
    useRules(trial, own, "Charge");
  } else if (battle.phase === "Charge") {
    battle.isMovementOver = true;
    if (chargeOne(trial)) return true;
    for (const side of [own, other]) useRules(trial, side, "Charge", () => true);
    battle.phase = "Fight";
    for (const side of [own, other]) useRules(trial, side, "Fight");
  } else return battle.fightStep !== "over" && fightOn(trial, placesMatter);
  return true;
}
