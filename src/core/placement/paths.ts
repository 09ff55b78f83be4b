import FlatQueue from "flatqueue";
import { arc, type Curve } from "../geometry/curve.ts";
import { partGap } from "../geometry/distance.ts";
import { distanceTo, length } from "../geometry/point-distance.ts";
import { boxesMeet, type Part, partOf } from "../geometry/shape.ts";
import { type Blockers, type Corner, FULL_TURN, GRAZE, wrapped } from "./corners.ts";

const ANGLE_SLACK = 1e-4;

/** The edge of reach beyond a corner is drawn as arcs this many radians wide, which errs short by under 0.001". */
const FRONTIER_STEP = Math.PI / 24;

/** A path that has come onto a corner at `angle`, and goes round it anticlockwise (`turn` 1) or clockwise (-1). */
interface Arrival {
  readonly corner: Corner;
  readonly turn: number;
  readonly angle: number;
  readonly walked: number;
}

/** The last straight part of a path: where it starts, and the length of the path before it and with it. */
export interface Leg {
  readonly x: number;
  readonly y: number;
  readonly before: number;
  readonly walked: number;
}

/** How far round its corner an arrival must go to reach an angle; Infinity if it is not ahead. */
function angleAhead({ corner, turn, angle }: Arrival, to: number): number {
  const ahead = wrapped(turn * (to - angle) + ANGLE_SLACK) - ANGLE_SLACK;
  return ahead <= angleLeft(corner, turn, angle) + ANGLE_SLACK ? Math.max(0, ahead) : Infinity;
}

/** How much of the corner lies ahead of an angle; negative if the angle is not on it. */
function angleLeft({ start, sweep }: Corner, turn: number, angle: number): number {
  if (sweep >= FULL_TURN - ANGLE_SLACK) return FULL_TURN;
  const along = wrapped(angle - start + ANGLE_SLACK) - ANGLE_SLACK;
  if (along > sweep + ANGLE_SLACK) return -1;
  return Math.max(0, turn > 0 ? sweep - along : along);
}

/** Exact shortest paths from one point: straight lines that are tangent to corners, and arcs round those. */
export class Paths {
  /** The blockers that lie within the limit. */
  readonly near: readonly Part[];
  private readonly blockers: Blockers;
  private readonly origin: Arrival;
  private readonly limit: number;
  private found: Arrival[] | undefined;

  constructor(blockers: Blockers, x: number, y: number, limit: number) {
    const around = partOf([x], [y], limit);
    this.near = blockers.parts.filter((part) => boxesMeet(part, around) && distanceTo(part, x, y) < limit);
    this.blockers = blockers;
    this.origin = { corner: { x, y, radius: 0, start: 0, sweep: FULL_TURN }, turn: 1, angle: 0, walked: 0 };
    this.limit = limit;
  }

  /** The last leg of a path to the point that is within the limit, if there is one. */
  legTo(x: number, y: number): Leg | undefined {
    const { x: fromX, y: fromY } = this.origin.corner;
    const walked = length(x - fromX, y - fromY);
    if (walked > this.limit) return undefined;
    if (this.isClear(fromX, fromY, x, y)) return { x: fromX, y: fromY, before: 0, walked };
    let best: Leg | undefined;
    for (const arrival of this.arrivals()) {
      best = this.tangent(arrival, x, y, 0, best?.walked ?? this.limit) ?? best;
    }
    return best;
  }

  /** The edge of the ground that is reached by bending round corners, for a path of this length. */
  frontier(limit: number): Curve[] {
    const curves: Curve[] = [];
    for (const { corner, turn, angle, walked } of this.arrivals()) {
      const most = Math.min(angleLeft(corner, turn, angle), (limit - walked) / corner.radius);
      const steps = Math.ceil(most / FRONTIER_STEP);
      for (let step = 1; step <= steps; step++) {
        const round = (most * step) / steps;
        const [cos, sin] = [Math.cos(angle + turn * round), Math.sin(angle + turn * round)];
        const left = limit - walked - round * corner.radius;
        const middle = angle + turn * (round + Math.PI / 2 - 0.7 * FRONTIER_STEP);
        const [x, y] = [corner.x + corner.radius * cos, corner.y + corner.radius * sin];
        if (left > 1e-6)
          curves.push(arc(x, y, left, Math.cos(middle), Math.sin(middle), Math.cos(0.7 * FRONTIER_STEP)));
      }
    }
    return curves;
  }

  private isClear(x1: number, y1: number, x2: number, y2: number): boolean {
    if (this.near.length === 0) return true;
    const line = partOf([x1, x2], [y1, y2], 0);
    return !this.near.some((part) => boxesMeet(part, line) && partGap(part, line) < -GRAZE);
  }

  /**
   * Goes on round the arrival's corner, then straight to touch a circle whose radius is signed by the way that the
   * path will turn on it. `lands` may turn down the angle at which it touches, before the costly check for a clear way.
   */
  private tangent(
    from: Arrival,
    x: number,
    y: number,
    signedRadius: number,
    most: number,
    lands?: (angle: number, walked: number) => boolean,
  ): Leg | undefined {
    const { corner, turn } = from;
    const [dx, dy] = [x - corner.x, y - corner.y];
    const offset = signedRadius - turn * corner.radius;
    const apart = length(dx, dy);
    if (apart === 0 || apart < Math.abs(offset) - GRAZE) return undefined;
    const straight = Math.sqrt(Math.max(0, apart * apart - offset * offset));
    if (from.walked + straight > most) return undefined;
    const course = Math.atan2(straight * dy - offset * dx, straight * dx + offset * dy);
    const round = corner.radius > 0 ? angleAhead(from, course - (turn * Math.PI) / 2) * corner.radius : 0;
    const before = from.walked + round;
    const walked = before + straight;
    if (walked > most || lands?.(course - (Math.sign(signedRadius) * Math.PI) / 2, walked) === false) return undefined;
    const [cos, sin] = [Math.cos(course), Math.sin(course)];
    const [startX, startY] = [corner.x + turn * corner.radius * sin, corner.y - turn * corner.radius * cos];
    const clear = this.isClear(startX, startY, startX + straight * cos, startY + straight * sin);
    return clear ? { x: startX, y: startY, before, walked } : undefined;
  }

  /** Dijkstra's search over corners, run only when some straight line is blocked. */
  private arrivals(): Arrival[] {
    if (this.found) return this.found;
    const corners = this.near.flatMap((part) => this.blockers.cornersOf(part));
    const settled = new Map<Corner, Arrival[]>(corners.map((corner) => [corner, []]));
    const isBeaten = ({ corner, turn, angle, walked }: Arrival): boolean =>
      settled
        .get(corner)
        ?.some(
          (known) => known.turn === turn && known.walked + angleAhead(known, angle) * corner.radius < walked + 1e-6,
        ) ?? false;
    const queue = new FlatQueue<Arrival>();
    for (let from: Arrival | undefined = this.origin; from; from = queue.pop()) {
      if (isBeaten(from)) continue;
      settled.get(from.corner)?.push(from);
      for (const corner of corners) {
        for (let turn = -1; turn <= 1; turn += 2) {
          let next: Arrival | undefined;
          const lands = (angle: number, walked: number): boolean => {
            next = { corner, turn, angle, walked };
            return angleLeft(corner, turn, angle) >= 0 && !isBeaten(next);
          };
          const leg = this.tangent(from, corner.x, corner.y, turn * corner.radius, this.limit, lands);
          if (leg && next) queue.push(next, leg.walked);
        }
      }
    }
    this.found = [...settled.values()].flat();
    return this.found;
  }
}
