import { type Signal, signal } from "@preact/signals";
import { length } from "../../core/geometry/point-distance.ts";
import { degreesOf, extent, heading, type Point } from "../../core/geometry/shape.ts";
import { startingPoses } from "../../games/warhammer/models.ts";
import type { Setup, UnitRef } from "../../games/warhammer/setup.ts";
import { mode, selection } from "../state.ts";
import { rectangle } from "./additions.ts";
import { inHand, pickUp, pieces, selected, setup } from "./board.ts";
import { carried, cornersOf, pivotOf, turned } from "./moves.ts";
import { canTurn, isSamePiece, isUnit, type Piece, type Selection, touchedAt } from "./pieces.ts";
import { putDown, type Tool, tool } from "./tools.ts";
import { camera, pan } from "./view.ts";

/** What one finger, or the mouse, is doing. Points are on the table. */
export interface Gesture {
  move?(to: Point): void;
  /** `hasMoved` is false for a tap. */
  end?(at: Point, hasMoved: boolean): void;
}

/** A knob that turns a unit, or moves one corner of a wall or an area. */
interface Handle {
  readonly at: Point;
  readonly of: Selection;
}

const TURN_STEP = 5;
export const HANDLE_PX: number = 11;
const HANDLE_REACH_PX = 26;

/** The wall or the area that is being drawn. */
export const sketch: Signal<readonly Point[] | undefined> = signal();

function turnHandle(table: Setup, { list, index, shapes }: Piece & UnitRef): Handle {
  const { x, y, facing } = pivotOf(startingPoses(table[list][index]));
  const [dx, dy] = heading(facing);
  // Behind a hull, clear of the tape and of the passengers who get out in front.
  const back = extent(shapes.flat(), -dx, -dy) + x * dx + y * dy + HANDLE_REACH_PX * camera.value.pixel;
  return { at: [x - back * dx, y - back * dy], of: { list, index, model: 0 } };
}

export function handlesOn(table: Setup): Handle[] {
  const piece = selected.value;
  const turning = pieces.value
    .filter(isUnit)
    .filter(
      (each) => each.path && canTurn(each) && (each === piece ? !inHand.value?.alone : each.list === "transports"),
    );
  const corners = piece?.path ? (cornersOf(table, piece)?.corners ?? []) : [];
  // A knob that would hide a model waits until its hull is selected.
  const isWelcome = ({ at, of }: Handle): boolean =>
    isSamePiece(piece, of) ||
    [undefined, "objectives"].includes(touchedAt(pieces.value, at, HANDLE_PX * camera.value.pixel)?.list);
  return [
    ...turning.map((unit) => turnHandle(table, unit)).filter(isWelcome),
    ...corners.map((at, model) => ({ at, of: { ...(selection.value as Selection), model, alone: true } })),
  ];
}

function turning(unit: Selection & UnitRef): Gesture {
  const hold = pickUp(unit);
  if (!hold) return {};
  const pivot = pivotOf(startingPoses(hold.grip.setup[unit.list][unit.index]));
  const facingFrom = ([x, y]: Point): number => Math.round(degreesOf(pivot.x - x, pivot.y - y) / TURN_STEP) * TURN_STEP;
  return { move: (to) => hold.apply(turned(hold.grip, facingFrom(to) - pivot.facing)) };
}

function carrying(touched: Selection, from: Point): Gesture {
  const hold = pickUp(touched);
  return { move: ([x, y]) => hold?.apply(carried(hold.grip, [x - from[0], y - from[1]])) };
}

function usingTool({ kind }: Tool, from: Point): Gesture {
  return {
    move: (to) => {
      if (kind === "wall" || kind === "lightWall") sketch.value = [from, to];
      if (kind === "area") sketch.value = rectangle(from, to);
    },
    end: (at) => putDown(from, at),
  };
}

function panning(from: Point): Gesture {
  return {
    move: ([x, y]) => pan([x - from[0], y - from[1]]),
    end: (_, hasMoved) => {
      if (!hasMoved) selection.value = undefined;
    },
  };
}

/** What a touch at this point begins. `slackPx` is how far it may miss by. */
export function gestureAt(at: Point, slackPx: number): Gesture {
  if (mode.value !== "setUp" || !setup.value) return panning(at);
  if (tool.value) return usingTool(tool.value, at);
  const slack = slackPx * camera.value.pixel;
  const reach = Math.max(slack, HANDLE_PX * camera.value.pixel);
  const handle = handlesOn(setup.value).find((each) => length(each.at[0] - at[0], each.at[1] - at[1]) <= reach);
  if (handle) return isUnit(handle.of) ? turning(handle.of) : carrying(handle.of, at);
  const touched = touchedAt(pieces.value, at, slack);
  if (!touched) return panning(at);
  const { list, index, model } = touched;
  selection.value = { list, index, model, alone: isSamePiece(inHand.value, touched) && inHand.value?.alone };
  return carrying(selection.value, at);
}
