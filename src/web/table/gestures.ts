import { type Signal, signal } from "@preact/signals";
import type { Pose } from "../../core/geometry/footprint.ts";
import { length } from "../../core/geometry/point-distance.ts";
import { degreesOf, extent, heading, type Point } from "../../core/geometry/shape.ts";
import { startingPoses } from "../../games/warhammer/models.ts";
import type { Setup } from "../../games/warhammer/setup.ts";
import { edit, selection } from "../state.ts";
import { trial } from "../trial.ts";
import { addModel, addObjective, addWall } from "./additions.ts";
import { isLive, movesAlone, pickUp, pieces, selected, setup, type Tool, tool } from "./board.ts";
import { carried, cornersOf, turned } from "./moves.ts";
import { isSamePiece, type Piece, type Selection, touchedAt } from "./pieces.ts";
import { camera, pan } from "./view.ts";

/** What one finger, or the mouse, is doing. Points are on the table. */
export interface Gesture {
  move?(to: Point): void;
  /** `hasMoved` is false for a tap. */
  end?(at: Point, hasMoved: boolean): void;
}

/** A knob that turns a hull, or moves one corner of a wall or an area. */
interface Handle {
  readonly at: Point;
  readonly of: Selection;
}

const TURN_STEP = 5;
export const HANDLE_PX: number = 11;
const HANDLE_REACH_PX = 26;
const DEFAULT_WALL = 6;

/** The wall that is being drawn. */
export const sketch: Signal<readonly [Point, Point] | undefined> = signal();

function turnHandle({ list, index, shapes }: Piece, { x, y, facing }: Pose): Handle {
  const [dx, dy] = heading(facing);
  // Behind the hull, clear of the tape and of the passengers who get out in front.
  const back = extent(shapes[0], -dx, -dy) + x * dx + y * dy + HANDLE_REACH_PX * camera.value.pixel;
  return { at: [x - back * dx, y - back * dy], of: { list, index, model: 0 } };
}

export function handlesOn(table: Setup): Handle[] {
  const hulls = pieces.value.filter(({ list, path }) => list === "transports" && path);
  const piece = selected.value;
  const corners = piece?.path ? (cornersOf(table, piece)?.corners ?? []) : [];
  // A knob that would hide a model waits until its hull is selected.
  const isWelcome = ({ at, of }: Handle): boolean =>
    isSamePiece(piece, of) ||
    [undefined, "objectives"].includes(touchedAt(pieces.value, at, HANDLE_PX * camera.value.pixel)?.list);
  return [
    ...hulls.map((hull) => turnHandle(hull, startingPoses(table.transports[hull.index])[0])).filter(isWelcome),
    ...corners.map((at, model) => ({ at, of: { ...(selection.value as Selection), model } })),
  ];
}

function turning(hull: Selection): Gesture {
  const hold = pickUp(hull, false);
  const [centre] = hold ? startingPoses(hold.grip.setup.transports[hull.index]) : [];
  if (!hold || !centre) return {};
  const facingFrom = ([x, y]: Point): number =>
    Math.round(degreesOf(centre.x - x, centre.y - y) / TURN_STEP) * TURN_STEP;
  return { move: (to) => hold.apply(turned(hold.grip, facingFrom(to))) };
}

function carrying(touched: Selection, from: Point, alone: boolean): Gesture {
  const hold = pickUp(touched, alone);
  return { move: ([x, y]) => hold?.apply(carried(hold.grip, [x - from[0], y - from[1]])) };
}

/** Puts down what a tool makes. A wall runs from `at` to `to`, or is of a usual length if they are the same. */
export function putDown(made: Tool, at: Point, to: Point = at): void {
  const table = setup.value;
  if (!table || !isLive.value) return;
  edit((draft) => {
    if (made === "model") {
      const unit = selected.value?.list === "enemies" ? selected.value : undefined;
      const index = addModel(draft, table, at, unit?.index);
      selection.value = { list: "enemies", index, model: unit?.shapes.length ?? 0 };
    } else if (made === "wall") {
      const end: Point = length(to[0] - at[0], to[1] - at[1]) < 0.5 ? [at[0] + DEFAULT_WALL, at[1]] : to;
      selection.value = { list: "terrain", index: addWall(draft, at, end), model: 0 };
    } else selection.value = { list: "objectives", index: addObjective(draft, at), model: 0 };
  });
  if (made !== "model") tool.value = undefined;
}

function usingTool(made: Tool, from: Point): Gesture {
  return {
    move: (to) => {
      if (made === "wall") sketch.value = [from, to];
    },
    end: (at) => putDown(made, made === "wall" ? from : at, at),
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
  if (trial.value || !setup.value) return panning(at);
  if (tool.value) return usingTool(tool.value, at);
  const slack = slackPx * camera.value.pixel;
  const reach = Math.max(slack, HANDLE_PX * camera.value.pixel);
  const handle = handlesOn(setup.value).find((each) => length(each.at[0] - at[0], each.at[1] - at[1]) <= reach);
  if (handle) return handle.of.list === "transports" ? turning(handle.of) : carrying(handle.of, at, true);
  const touched = touchedAt(pieces.value, at, slack);
  const piece = pieces.value.find((each) => isSamePiece(touched, each));
  if (!touched || !piece) return panning(at);
  selection.value = { list: touched.list, index: touched.index, model: touched.model };
  return carrying(touched, at, movesAlone(piece));
}
