import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Box, boxAround, grown, type Point } from "../../core/geometry/shape.ts";
import { mode, openings } from "../state.ts";
import { picture } from "../trial.ts";
import { isDragging, isLive, pieces, setup } from "./board.ts";
import { type Camera, framing, holds, keptOn, type Size, viewOf, zoomed } from "./camera.ts";

/** Inches shown beyond the table's edge. */
const RIM = 1;

/** Room to drag things into, and more round a hull for its set-up zones. */
const HULL_MARGIN = 3;
const MARGIN = 4;

/** A large screen shows more of the table rather than larger models. */
const FINEST_FIT = 1 / 20;

export const size: Signal<Size> = signal({ width: 360, height: 300 });
const wanted: Signal<Camera> = signal({ x: 30, y: 22, pixel: 0.2 });

/** Whether the view follows the action, as it does until the player pans or zooms. */
export const isFollowing: Signal<boolean> = signal(true);

const bounds: ReadonlySignal<Box> = computed(() => {
  const { width, depth } = setup.value?.table ?? { width: 60, depth: 44 };
  return { left: -RIM, right: width + RIM, bottom: -RIM, top: depth + RIM };
});

export const camera: ReadonlySignal<Camera> = computed(() => keptOn(wanted.value, bounds.value, size.value));

function farthest(): number {
  return framing(bounds.value, size.value).pixel;
}

/** The models and the scenario's own objectives; or in a trial, the models and where they came from. */
function inAction(): Box[] {
  if (!picture.value) {
    return pieces.value
      .filter(({ list, path }) => path && list !== "terrain")
      .flatMap(({ list, shapes }) => shapes.flat().map((part) => grown(part, list === "transports" ? HULL_MARGIN : 0)));
  }
  const {
    scene: { shapes, lines = [] },
    roles,
  } = picture.value;
  const models = shapes.filter(({ role }) => roles[role].kind === "piece").flatMap(({ outline }) => outline);
  return [...models, ...lines.flatMap(({ role, from }) => (role === "tape" ? [] : [from]))].map(([x, y]) => ({
    left: x,
    right: x,
    bottom: y,
    top: y,
  }));
}

/** Those, and as much round them as is on the table. */
function action(margin: number): Box {
  const parts = inAction();
  if (parts.length === 0) return bounds.value;
  const [box, { left, right, bottom, top }] = [boxAround(parts, margin), bounds.value];
  const within = (at: number, low: number, high: number): number => Math.min(high, Math.max(low, at));
  return {
    left: within(box.left, left, right),
    right: within(box.right, left, right),
    bottom: within(box.bottom, bottom, top),
    top: within(box.top, bottom, top),
  };
}

export function showAction(): void {
  const fit = framing(action(MARGIN), size.value);
  wanted.value = { ...fit, pixel: Math.min(farthest(), Math.max(FINEST_FIT, fit.pixel)) };
  isFollowing.value = true;
}

export function showTable(): void {
  wanted.value = framing(bounds.value, size.value);
  isFollowing.value = false;
}

export function zoom(factor: number, about: Point = [camera.value.x, camera.value.y]): void {
  wanted.value = zoomed(camera.value, factor, about, farthest());
  isFollowing.value = false;
}

/** Slides the table by some inches under the view. */
export function pan([dx, dy]: Point): void {
  wanted.value = { ...camera.value, x: camera.value.x - dx, y: camera.value.y - dy };
  isFollowing.value = false;
}

/** The point of the table under a point of the screen. */
export function tablePoint(view: Element, { clientX, clientY }: { clientX: number; clientY: number }): Point {
  const { left, top, width, height } = view.getBoundingClientRect();
  const { x, y, pixel } = camera.value;
  return [x + (clientX - left - width / 2) * pixel, y - (clientY - top - height / 2) * pixel];
}

let framed = { opening: 0, mode: mode.value, size: size.value };

// The view holds still while it can: it is framed afresh for a new scenario, use or screen, or when a piece leaves it.
effect(() => {
  if (!isLive.value || isDragging.value) return;
  const isNew = framed.opening !== openings.value || framed.mode !== mode.value;
  const isOutgrown = framed.size !== size.value || !holds(viewOf(camera.peek(), size.value), action(-0.01));
  framed = { opening: openings.value, mode: mode.value, size: size.value };
  if (isNew || (isFollowing.peek() && isOutgrown)) showAction();
});
