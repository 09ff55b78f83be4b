import { may } from "../effects/in-force.ts";
import { chooseConsolidation, chooseFighter, choosePileIn, chooseStrikes, foesOf } from "../policy/fights.ts";
import type { Battle } from "../state/battle.ts";
import type { Layout } from "../state/layout.ts";
import { otherSide } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";
import { makeAttacks } from "./attack.ts";
import { goTo } from "./move.ts";
import type { Trial } from "./trial.ts";
import { setOff } from "./triggers.ts";

/** The units on the table that are more than obstacles, the active player's first. */
function activeFirst({ units, active }: Battle): Unit[] {
  const inPlay = units.filter((unit) => unit.isInPlay);
  return [
    ...inPlay.filter(({ roster }) => roster.side === active),
    ...inPlay.filter(({ roster }) => roster.side !== active),
  ];
}

function isFighting(battle: Battle, unit: Unit): boolean {
  return foesOf(battle, unit).length > 0;
}

function shift(trial: Trial, unit: Unit, end: Layout | undefined, what: string): void {
  if (!end || end === unit.layout) return;
  trial.narrator?.say(`${unit.name}: ${what}.`);
  goTo(trial, unit, end, what);
}

/** 12.02: each unit that is engaged, or made a charge move, piles in. */
function pileIn(trial: Trial): void {
  const { battle } = trial;
  for (const unit of activeFirst(battle)) {
    if (unit.turn.charged || isFighting(battle, unit)) shift(trial, unit, choosePileIn(battle, unit), "Pile-in");
  }
  for (const unit of activeFirst(battle)) unit.turn.wasEngaged = isFighting(battle, unit);
}

/** 12.04: the players pick in turn, from the units with Fights First while there are any, and then from the rest. */
function nextToFight(battle: Battle): Unit | undefined {
  const due = battle.units.filter(
    (unit) =>
      unit.isInPlay && !unit.turn.fought && (unit.turn.wasEngaged || unit.turn.charged || isFighting(battle, unit)),
  );
  const isAnswering = battle.picker !== battle.active && battle.lasting.id > 0;
  const next = isAnswering ? due.find((unit) => may(battle, unit, "fightNext")) : undefined;
  if (next) return next;
  const first = due.filter(
    (unit) => unit.turn.charged || unit.health.allHave("fightsFirst") || may(battle, unit, "fightFirst"),
  );
  const pool = first.length > 0 ? first : due;
  const own = pool.filter(({ roster }) => roster.side === battle.picker);
  return pool.length > 0 ? chooseFighter(battle, own.length > 0 ? own : pool) : undefined;
}

/** One that is unengaged, or was as the fighting began, overruns first (12.06). */
function strike(trial: Trial, unit: Unit): void {
  const { battle } = trial;
  const mayOverrun = battle.fightStep === "fight" && (!unit.turn.wasEngaged || !isFighting(battle, unit));
  if (mayOverrun) shift(trial, unit, choosePileIn(battle, unit), "Overrun");
  unit.turn.fought = true;
  battle.picker = otherSide(unit.roster.side);
  setOff(trial, "fighting", unit);
  makeAttacks(trial, chooseStrikes(battle, unit), "fights");
}

/** 12.07: each unit that fought consolidates. An engaged one is left be if nothing turns on where it stands. */
function consolidate(trial: Trial, placesMatter: boolean): void {
  const { battle } = trial;
  for (const unit of activeFirst(battle)) {
    if (!unit.turn.fought || (!placesMatter && isFighting(battle, unit))) continue;
    shift(trial, unit, chooseConsolidation(battle, unit), "Consolidation");
  }
}

/** Plays the next part of the Fight phase, for both sides. Gives whether there is more to come. */
export function fightOn(trial: Trial, placesMatter: boolean): boolean {
  const { battle } = trial;
  if (battle.fightStep === "pileIn") {
    for (const unit of activeFirst(battle)) if (unit.isInPlay) setOff(trial, "fightPhase", unit);
    pileIn(trial);
    battle.picker = battle.active;
    battle.fightStep = "fight";
    return true;
  }
  const unit = nextToFight(battle);
  if (unit) strike(trial, unit);
  else if (battle.fightStep === "fight") {
    // An enemy that a unit consolidates into fights late, if it has not yet.
    consolidate(trial, placesMatter);
    battle.fightStep = "lateFight";
  } else {
    battle.fightStep = "over";
    battle.picker = battle.active;
  }
  return battle.fightStep !== "over";
}
