import { distanceTo } from "../point-distance.ts";
import { outlineOf } from "../polygon.ts";
import { cornersOf, type Part, type Point, type Shape } from "../shape.ts";

/** Points round each part, at most `pitch` apart and `depth` inside its edge. */
function rim(shape: Shape, depth: number, pitch: number): Point[] {
  return shape.flatMap((part) => {
    const ring =
      part.radius > 0 ? outlineOf({ ...part, radius: part.radius - depth }) : movedIn(cornersOf(part), depth);
    return ring.flatMap(([x, y], i) => {
      const [toX, toY] = ring[(i + 1) % ring.length];
      const steps = Math.ceil(Math.hypot(toX - x, toY - y) / pitch);
      return Array.from({ length: steps }, (_, s): Point => [x + ((toX - x) * s) / steps, y + ((toY - y) * s) / steps]);
    });
  });
}

function movedIn(ring: readonly Point[], depth: number): Point[] {
  const inward = (i: number): Point => {
    const [[x, y], [toX, toY]] = [ring.at(i) as Point, ring[(i + 1) % ring.length]];
    const size = Math.hypot(toX - x, toY - y);
    return [(y - toY) / size, (toX - x) / size];
  };
  return ring.map(([x, y], i) => {
    const [[ax, ay], [bx, by]] = [inward(i - 1), inward(i)];
    const mitre = depth / (1 + ax * bx + ay * by);
    return [x + (ax + bx) * mitre, y + (ay + by) * mitre];
  });
}

function toSegment(x: number, y: number, [ax, ay]: Point, [bx, by]: Point): number {
  const share = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2);
  const along = Math.min(1, Math.max(0, share));
  return Math.sqrt((ax + along * (bx - ax) - x) ** 2 + (ay + along * (by - ay) - y) ** 2);
}

function isBlocked(a: Point, b: Point, part: Part, halfWidth: number): boolean {
  const { xs, ys, radius } = part;
  const turn = (px: number, py: number, qx: number, qy: number, x: number, y: number): number =>
    (qx - px) * (y - py) - (qy - py) * (x - px);
  for (let i = 0, j = xs.length - 1; i < xs.length; j = i++) {
    const straddles = turn(a[0], a[1], b[0], b[1], xs[i], ys[i]) * turn(a[0], a[1], b[0], b[1], xs[j], ys[j]) < 0;
    if (straddles && turn(xs[i], ys[i], xs[j], ys[j], a[0], a[1]) * turn(xs[i], ys[i], xs[j], ys[j], b[0], b[1]) < 0) {
      return true;
    }
    if (toSegment(xs[i], ys[i], a, b) < radius + halfWidth) return true;
  }
  return distanceTo(part, a[0], a[1]) < halfWidth || distanceTo(part, b[0], b[1]) < halfWidth;
}

/** Sight found the slow way, by casting a ray of some width between every two of many points round the models. */
export function castRays(
  from: Shape,
  to: Shape,
  blockers: Shape,
  { width, pitch }: { width: number; pitch: number },
): { isVisible: boolean; isFullyVisible: boolean } {
  const depth = width / 2 + 0.003;
  const eyes = rim(from, depth, pitch);
  const order = [...blockers];
  const isClear = (eye: Point, point: Point): boolean => {
    const index = order.findIndex((part) => isBlocked(eye, point, part, width / 2));
    // What stopped one ray is the likeliest to stop the next.
    if (index > 0) order.unshift(...order.splice(index, 1));
    return index < 0;
  };
  const found = { isVisible: false, isFullyVisible: true };
  for (const part of to) {
    const ring = rim([part], depth, pitch);
    ring.forEach(([x, y], i) => {
      if (found.isVisible && !found.isFullyVisible) return;
      const [toX, toY] = ring[(i + 1) % ring.length];
      if (!eyes.some(([eyeX, eyeY]) => (toX - x) * (eyeY - y) - (toY - y) * (eyeX - x) < 0)) return;
      if (eyes.some((eye) => isClear(eye, [x, y]))) found.isVisible = true;
      else found.isFullyVisible = false;
    });
  }
  return found;
}

const MILLIMETRE = 1 / 25.4;

/**
 * How an answer differs from the rays', if it does. Rays miss what lies between them, so an answer stands if it is
 * between those of a ray a little wider than 1 mm and one a little narrower.
 */
export function disagreement(
  answer: ReturnType<typeof castRays>,
  from: Shape,
  to: Shape,
  blockers: Shape,
): string | undefined {
  const coarse = castRays(from, to, blockers, { width: MILLIMETRE, pitch: 0.25 });
  return (["isVisible", "isFullyVisible"] as const).find((key) => {
    if (coarse[key] === answer[key]) return false;
    const width = MILLIMETRE * (answer[key] ? 0.7 : 1.3);
    return castRays(from, to, blockers, { width, pitch: 0.01 })[key] !== answer[key];
  });
}
