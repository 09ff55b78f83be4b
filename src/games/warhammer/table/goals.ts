import { gapBetween } from "../../../core/geometry/distance.ts";
import { disc, type Shape } from "../../../core/geometry/shape.ts";
import type { Aim } from "../../../core/placement/aim.ts";
import type { Landmark, Step } from "../play.ts";
import type { Battle } from "./battle.ts";
import type { Unit } from "./unit.ts";

/** Only so many of a landmark's nearest models are steered by. */
const MOST_PARTS = 40;

/** What a step has a unit heading toward or away from. */
export interface Goal {
  readonly landmark: Landmark;
  readonly away: boolean;
}

export function goalOf(step: Step): Goal | undefined {
  if (step.verb === "charge") return { landmark: { side: "enemies", index: step.target }, away: false };
  if ("toward" in step && step.toward) return { landmark: step.toward, away: false };
  return "awayFrom" in step && step.awayFrom ? { landmark: step.awayFrom, away: true } : undefined;
}

export function isFor(step: Step, unit: Unit): boolean {
  if (unit.roster.transport || !["disembark", "move", "advance", "fallBack", "charge"].includes(step.verb))
    return false;
  const ref = "unit" in step ? step.unit : undefined;
  if (ref?.side === "transports") return step.verb === "disembark" && unit.carrier?.roster.index === ref.index;
  return ref === undefined || ref.index === unit.roster.index;
}

function goalsIn(steps: readonly Step[], unit: Unit): Goal[] {
  return steps.flatMap((step) => (isFor(step, unit) ? (goalOf(step) ?? []) : []));
}

/** Where the play next sends a passenger unit, from the current step on. */
export function nextGoal(battle: Battle, unit: Unit): Goal | undefined {
  const { step, steps } = battle;
  return battle.memory.recall(["nextGoal", step, unit.roster, unit.carrier?.roster], () =>
    goalsIn(steps.slice(step), unit).at(0),
  );
}

/** The goal that casualties are taken farthest from: the next, or with none left, the last. */
export function frontOf(battle: Battle, unit: Unit): Goal | undefined {
  const { step, steps } = battle;
  return battle.memory.recall(["front", step, unit.roster], () => {
    const own = (from: number, to?: number): Goal[] =>
      goalsIn(
        steps.slice(from, to).filter(({ verb }) => verb !== "disembark"),
        unit,
      );
    return own(step).at(0) ?? own(0, step).at(-1);
  });
}

/** Empty if it is not on the table. */
export function landmarkShape({ field, transports }: Battle, landmark: Landmark): Shape {
  if (landmark.side === "point") return [disc(...landmark.at, 0)];
  if (landmark.side === "objectives") return field.objectives[landmark.index];
  return landmark.side === "enemies" ? field.enemies[landmark.index].shape : transports[landmark.index].layout.shape;
}

/** A key that changes whenever the goal moves, given the field. */
export function goalKey({ transports }: Battle, goal: Goal | undefined): unknown {
  return goal?.landmark.side === "transports" ? transports[goal.landmark.index].layout : undefined;
}

export function nearestParts(shape: Shape, from: Shape): Shape {
  if (shape.length <= MOST_PARTS) return shape;
  const ranked = shape.map((part) => ({ part, gap: gapBetween([part], from) })).sort((a, b) => a.gap - b.gap);
  return ranked.slice(0, MOST_PARTS).map(({ part }) => part);
}

/** How to steer for a goal from somewhere; undefined if it is not on the table. */
export function aimFor(battle: Battle, { landmark, away }: Goal, from: Shape): Aim | undefined {
  const shape = nearestParts(landmarkShape(battle, landmark), from);
  if (shape.length === 0) return undefined;
  if (away) return { awayFrom: shape };
  // A point or an objective marker is stood on, where a model or a hull is only come up to.
  const isMarker = (landmark.side === "point" || landmark.side === "objectives") && shape[0].xs.length === 1;
  return isMarker ? { centreOn: [shape[0].xs[0], shape[0].ys[0]] } : { toward: shape };
}
