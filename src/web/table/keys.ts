import type { Point } from "../../core/geometry/shape.ts";
import { selection } from "../state.ts";
import { movesAlone, pickUp, removeSelected, selected, singly, tool } from "./board.ts";
import { carried, hullOf, turned } from "./moves.ts";
import { zoom } from "./view.ts";

export const KEYS_HELP: string =
  "Arrow keys move it half an inch, or a tenth with Shift. R and Shift+R turn a transport. N picks the next model of a unit. Delete removes it.";

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export const TURN_DEGREES: number = 15;

export function turnSelected(degrees: number): void {
  const hold = selection.value?.list === "transports" ? pickUp(selection.value, false) : undefined;
  hold?.apply(turned(hold.grip, (hullOf(hold.grip.setup.transports[hold.grip.piece.index])?.at.facing ?? 0) + degrees));
}

function nudgeSelected([dx, dy]: Point, inches: number): void {
  const hold = selection.value && selected.value && pickUp(selection.value, movesAlone(selected.value));
  hold?.apply(carried(hold.grip, [dx * inches, dy * inches]));
}

function pickNextModel(): void {
  if (!selection.value || !selected.value) return;
  const model = singly.value ? (selection.value.model + 1) % selected.value.shapes.length : 0;
  selection.value = { ...selection.value, model };
  singly.value = true;
}

/** The keys that work while the table, or a piece on it, has the focus. */
export function onTableKey(event: KeyboardEvent): void {
  const { key, shiftKey } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (Object.hasOwn(ARROWS, key)) nudgeSelected(ARROWS[key], shiftKey ? 0.1 : 0.5);
  else if (key.toLowerCase() === "r") turnSelected(shiftKey ? -TURN_DEGREES : TURN_DEGREES);
  else if (key.toLowerCase() === "n") pickNextModel();
  else if (key === "Delete" || key === "Backspace") removeSelected();
  else if (key === "+" || key === "=" || key === "-") zoom(key === "-" ? 1 / 1.4 : 1.4);
  else if (key === "Escape") tool.value = undefined;
  else return;
  event.preventDefault();
}
