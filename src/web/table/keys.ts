import type { Point } from "../../core/geometry/shape.ts";
import { mode, selection } from "../state.ts";
import { stepBy } from "../trial.ts";
import { inHand, pickUp, removeSelected, selected } from "./board.ts";
import { carried, turned } from "./moves.ts";
import { isUnit } from "./pieces.ts";
import { tool } from "./tools.ts";
import { zoom } from "./view.ts";

export const KEYS_HELP: string =
  "Arrow keys move it half an inch, or a tenth with Shift. R and Shift+R turn it. N picks the next model of a unit. Delete removes it.";

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export const TURN_DEGREES: number = 15;

export function turnSelected(degrees: number): void {
  const hold = inHand.value && isUnit(inHand.value) ? pickUp(inHand.value) : undefined;
  hold?.apply(turned(hold.grip, degrees));
}

function nudgeSelected([dx, dy]: Point, inches: number): void {
  const hold = pickUp(inHand.value);
  hold?.apply(carried(hold.grip, [dx * inches, dy * inches], true));
}

function pickNextModel(): void {
  const [held, piece] = [inHand.value, selected.value];
  if (held && piece)
    selection.value = { ...held, model: held.alone ? (held.model + 1) % piece.shapes.length : 0, alone: true };
}

/** Says whether the key did anything. */
function editsBy({ key, shiftKey }: KeyboardEvent): boolean {
  if (Object.hasOwn(ARROWS, key)) nudgeSelected(ARROWS[key], shiftKey ? 0.1 : 0.5);
  else if (key.toLowerCase() === "r") turnSelected(shiftKey ? -TURN_DEGREES : TURN_DEGREES);
  else if (key.toLowerCase() === "n") pickNextModel();
  else if (key === "Delete" || key === "Backspace") removeSelected();
  else if (key === "Escape") tool.value = undefined;
  else return false;
  return true;
}

/** The keys that work while the table, or a piece on it, has the focus. */
export function onTableKey(event: KeyboardEvent): void {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "+" || key === "=" || key === "-") zoom(key === "-" ? 1 / 1.4 : 1.4);
  else if (mode.value === "trial" && Object.hasOwn(ARROWS, key)) stepBy(ARROWS[key][0] - ARROWS[key][1]);
  else if (mode.value !== "setUp" && key === "Escape") mode.value = "setUp";
  else if (mode.value !== "setUp" || !editsBy(event)) return;
  event.preventDefault();
}
