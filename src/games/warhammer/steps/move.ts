import { gapBetween } from "../../../core/geometry/distance.ts";
import { length } from "../../../core/geometry/point-distance.ts";
import type { Aim } from "../../../core/placement/aim.ts";
import type { Mode } from "../editions.ts";
import type { MoveStep, Step } from "../play.ts";
import type { Battle } from "../table/battle.ts";
import { takeReroll } from "../table/command.ts";
import { aimFor, goalKey, goalOf, landmarkShape } from "../table/goals.ts";
import type { Layout } from "../table/layout.ts";
import { type March, marchEnd, planAmongFriends } from "../table/marching.ts";
import type { Unit } from "../table/unit.ts";

export const EMBARK_DISTANCE: number = 3;

export const HOW_IT_GOT_OUT: Readonly<Record<Mode, string>> = {
  tactical: "it got out this turn",
  rapid: "it got out after its transport moved",
  assault: "it got out after its transport moved",
  shock: "it got out after its transport Advanced",
  combat: "it made a Combat Disembark this turn",
  emergency: "it left a wreck this turn",
};

/** Why a unit can make no move of any kind now. */
export function whyItCannotMove({ absence, turn }: Unit): string | undefined {
  if (absence) return absence;
  if (turn.charged) return "it has charged this turn";
  if (turn.move)
    return turn.move === "stay" ? "it has remained stationary this turn" : "it has already moved this turn";
  return turn.gotOut && turn.gotOut !== "tactical" ? HOW_IT_GOT_OUT[turn.gotOut] : undefined;
}

export function whyItHasNoGoal(battle: Battle, step: MoveStep): string | undefined {
  const landmark = step.toward ?? step.awayFrom;
  if (!landmark || landmark.side === "point" || landmarkShape(battle, landmark).length > 0) return undefined;
  return `${battle.setup[landmark.side][landmark.index].name} is not on the table`;
}

/** The march that a step asks for, on a roll that adds `extra`. With no direction it stays put, or turns on the spot. */
export function marchFor(battle: Battle, unit: Unit, step: MoveStep, extra: number): March {
  const goal = goalOf(step);
  const { x, y } = unit.layout.spotOf(unit.layout.living[0]);
  const aim: Aim = (goal && aimFor(battle, goal, unit.layout.shape)) ?? { centreOn: [x, y] };
  const boards = battle.steps[battle.step + 1]?.verb === "embark" && step.toward?.side === "transports";
  return {
    aim,
    gaitOf: () => "normal",
    allowance: ({ profile }) => (profile.move ?? 0) + extra,
    most: goal || step.verb === "fallBack" || unit.roster.transport ? step.distance : 0,
    facing: step.facing,
    purpose: boards ? { allWithin: EMBARK_DISTANCE } : undefined,
  };
}

export function goTo(battle: Battle, unit: Unit, layout: Layout): void {
  const before = unit.layout;
  unit.layout = layout;
  if (!battle.narrator) return;
  const moved = layout.living.map((i) =>
    length(layout.spotOf(i).x - before.spotOf(i).x, layout.spotOf(i).y - before.spotOf(i).y),
  );
  const nearest = gapBetween(layout.shape, battle.field.enemyShape);
  const gap = nearest < Infinity ? `, and is ${Math.max(0, nearest).toFixed(2)}" from the enemy` : "";
  battle.narrator.say(`${unit.name}: ends up to ${Math.max(...moved).toFixed(2)}" from where it stood${gap}.`);
}

function advanceRoll(battle: Battle, unit: Unit, step: MoveStep): number {
  const roll = (): number => {
    const rolled = battle.dice.total(1);
    battle.narrator?.say(
      `${unit.name}: Advance roll ${rolled}${step.bonus === 0 ? "" : `, with a bonus of ${step.bonus}`}.`,
    );
    return rolled;
  };
  const first = roll();
  return Math.max(0, (first <= 3 && takeReroll(battle, unit, step.reroll, "movement") ? roll() : first) + step.bonus);
}

/** A Normal move or an Advance, for one unit. */
export function moveOne(battle: Battle, unit: Unit, step: MoveStep): string | undefined {
  const forbidden = whyItCannotMove(unit) ?? (battle.isEngaged(unit) ? "it is engaged" : whyItHasNoGoal(battle, step));
  if (forbidden) return forbidden;
  const extra = step.verb === "advance" ? advanceRoll(battle, unit, step) : 0;
  unit.turn.move = step.verb;
  unit.turn.movedAt = battle.step;
  const goal = goalOf(step);
  if (!goal && step.facing === undefined) return undefined;
  const plan = planAmongFriends(battle, unit, [extra, goalKey(battle, goal)], (inTheWay) => {
    const layout = marchEnd(battle, unit, marchFor(battle, unit, step, extra), inTheWay);
    return layout && { layout };
  });
  if (plan) goTo(battle, unit, plan.layout);
  else battle.note(`${unit.name} had no move that would end legally, and stayed where it was.`);
  return undefined;
}

export function move(battle: Battle, step: MoveStep): void {
  for (const unit of battle.unitsFor(step.unit)) {
    // A unit that has just got out may have made this move already, as part of doing so.
    const isDone = unit.actedAt === battle.step || unit.skippedAt === battle.step;
    if (!isDone) battle.conclude(unit, moveOne(battle, unit, step));
  }
}

/** Remaining stationary. Passengers who are aboard are doing so already. */
export function stay(battle: Battle, step: Extract<Step, { verb: "stay" }>): void {
  for (const unit of battle.unitsFor(step.unit)) {
    const forbidden = unit.carrier ? undefined : whyItCannotMove(unit);
    if (!forbidden) battle.narrator?.say(`${unit.name}: stays ${unit.carrier ? "aboard" : "where it is"}.`);
    if (!forbidden && !unit.carrier) unit.turn.move = "stay";
    battle.conclude(unit, forbidden);
  }
}
