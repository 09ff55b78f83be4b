import type { Box, Point } from "../../core/geometry/shape.ts";
import { centreOf } from "../../core/geometry/shape.ts";

/** In pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The point of the table in the middle of the view, and the inches that one pixel covers. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly pixel: number;
}

const CLOSEST = 1 / 120;

export function holds(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left && outer.right >= inner.right && outer.bottom <= inner.bottom && outer.top >= inner.top
  );
}

export function framing(box: Box, { width, height }: Size): Camera {
  const [x, y] = centreOf(box);
  return { x, y, pixel: Math.max((box.right - box.left) / width, (box.top - box.bottom) / height) };
}

export function viewOf({ x, y, pixel }: Camera, { width, height }: Size): Box {
  const [across, up] = [(width * pixel) / 2, (height * pixel) / 2];
  return { left: x - across, right: x + across, bottom: y - up, top: y + up };
}

/** Magnified by `factor` about a point of the table, which stays where it is on the screen. */
export function zoomed(camera: Camera, factor: number, [x, y]: Point, farthest: number): Camera {
  const pixel = Math.min(farthest, Math.max(CLOSEST, camera.pixel / factor));
  const change = pixel / camera.pixel;
  return { x: x + (camera.x - x) * change, y: y + (camera.y - y) * change, pixel };
}

/** Slid so that it shows as little as it can of what lies outside `bounds`. */
export function keptOn(camera: Camera, bounds: Box, size: Size): Camera {
  const within = (at: number, low: number, high: number, half: number): number =>
    high - low < 2 * half ? (low + high) / 2 : Math.min(high - half, Math.max(low + half, at));
  return {
    x: within(camera.x, bounds.left, bounds.right, (size.width * camera.pixel) / 2),
    y: within(camera.y, bounds.bottom, bounds.top, (size.height * camera.pixel) / 2),
    pixel: camera.pixel,
  };
}
