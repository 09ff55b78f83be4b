import { length } from "../../core/geometry/point-distance.ts";
import { isDragging } from "./board.ts";
import { type Gesture, gestureAt, sketch } from "./gestures.ts";
import { pan, tablePoint, zoom } from "./view.ts";

/** How far a pointer may miss a piece by, and how far it may wander and still be a tap. */
const SLACK_PX = { touch: 16, mouse: 5 };
const TAP_PX = { touch: 6, mouse: 2 };

type Spot = Pick<PointerEvent, "clientX" | "clientY">;

function apart(a: Spot, b: Spot): number {
  return length(a.clientX - b.clientX, a.clientY - b.clientY);
}

function between(a: Spot, b: Spot): Spot {
  return { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
}

function kindOf({ pointerType }: PointerEvent): "touch" | "mouse" {
  return pointerType === "mouse" ? "mouse" : "touch";
}

/** One pointer makes a gesture, and two pinch and slide the view. Gives a function that stops listening. */
export function followPointers(view: SVGSVGElement): () => void {
  const down = new Map<number, Spot>();
  let current: { gesture: Gesture; start: Spot; hasMoved: boolean } | undefined;

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    view.focus({ preventScroll: true });
    view.setPointerCapture(event.pointerId);
    down.set(event.pointerId, event);
    isDragging.value = true;
    const gesture = down.size === 1 && gestureAt(tablePoint(view, event), SLACK_PX[kindOf(event)]);
    current = gesture ? { gesture, start: event, hasMoved: false } : undefined;
  }

  function pinch(from: Spot, to: Spot, other: Spot): void {
    const [x, y] = tablePoint(view, between(from, other));
    zoom(apart(to, other) / apart(from, other) || 1, [x, y]);
    const [underX, underY] = tablePoint(view, between(to, other));
    pan([underX - x, underY - y]);
  }

  function move(event: PointerEvent): void {
    const before = down.get(event.pointerId);
    if (!before) return;
    down.set(event.pointerId, event);
    const other = [...down.values()].find((spot) => spot !== event);
    if (other) pinch(before, event, other);
    if (!current) return;
    current.hasMoved ||= apart(current.start, event) > TAP_PX[kindOf(event)];
    if (current.hasMoved) current.gesture.move?.(tablePoint(view, event));
  }

  function release(event: PointerEvent): void {
    if (!down.delete(event.pointerId)) return;
    if (event.type === "pointerup") current?.gesture.end?.(tablePoint(view, event), current.hasMoved);
    current = undefined;
    sketch.value = undefined;
    isDragging.value = down.size > 0;
  }

  // A plain wheel scrolls the page. A trackpad's pinch arrives as a wheel with Ctrl held.
  function wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), tablePoint(view, event));
  }

  const listening = new AbortController();
  const { signal } = listening;
  view.addEventListener("pointerdown", press, { signal });
  // The browser would focus whichever piece it thinks was touched, and so select it.
  view.addEventListener("mousedown", (event) => event.preventDefault(), { signal });
  view.addEventListener("pointermove", move, { signal });
  view.addEventListener("pointerup", release, { signal });
  view.addEventListener("pointercancel", release, { signal });
  view.addEventListener("wheel", wheel, { signal, passive: false });
  return () => listening.abort();
}
