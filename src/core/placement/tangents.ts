import { length } from "../geometry/point-distance.ts";
import { type Corner, FULL_TURN, GRAZE, wrapped } from "./corners.ts";

const ANGLE_SLACK = 1e-4;

/** A path that has come onto a corner at `angle`, and goes round it anticlockwise (`turn` 1) or clockwise (-1). */
export interface Arrival {
  readonly corner: Corner;
  readonly turn: number;
  readonly angle: number;
  readonly walked: number;
}

/** A straight part of a path: where it starts and ends, and the length of the path before it and with it. */
export interface Leg {
  readonly x: number;
  readonly y: number;
  readonly toX: number;
  readonly toY: number;
  /** In radians. */
  readonly course: number;
  readonly before: number;
  readonly walked: number;
}

/** A path that has yet to set off, and may do so in any direction. */
export function startAt(x: number, y: number): Arrival {
  return { corner: { x, y, radius: 0, start: 0, sweep: FULL_TURN }, turn: 1, angle: 0, walked: 0 };
}

/** How much of the corner lies ahead of an angle; negative if the angle is not on it. */
export function angleLeft({ start, sweep }: Corner, turn: number, angle: number): number {
  if (sweep >= FULL_TURN - ANGLE_SLACK) return FULL_TURN;
  const along = wrapped(angle - start + ANGLE_SLACK) - ANGLE_SLACK;
  if (along > sweep + ANGLE_SLACK) return -1;
  return Math.max(0, turn > 0 ? sweep - along : along);
}

/** The length of a path that goes on round its corner to an angle; Infinity if that is not ahead. */
function walkedTo({ corner, turn, angle, walked }: Arrival, to: number): number {
  if (corner.radius === 0) return walked;
  const ahead = wrapped(turn * (to - angle) + ANGLE_SLACK) - ANGLE_SLACK;
  return ahead <= angleLeft(corner, turn, angle) + ANGLE_SLACK ? walked + Math.max(0, ahead) * corner.radius : Infinity;
}

/** Goes on round the corner until it is on a course, and then straight. Nothing checks that the way is clear. */
export function legOn(from: Arrival, course: number, straight: number, most: number): Leg | undefined {
  const { corner, turn } = from;
  const before = walkedTo(from, course - (turn * Math.PI) / 2);
  if (before === Infinity || before + straight > most) return undefined;
  const cos = Math.cos(course);
  const sin = Math.sin(course);
  const x = corner.x + turn * corner.radius * sin;
  const y = corner.y - turn * corner.radius * cos;
  return { x, y, toX: x + straight * cos, toY: y + straight * sin, course, before, walked: before + straight };
}

/** The leg that touches a circle, whose radius is signed by the way that the path will turn on it. */
export function tangent(from: Arrival, x: number, y: number, signedRadius: number, most: number): Leg | undefined {
  const { corner, turn } = from;
  const dx = x - corner.x;
  const dy = y - corner.y;
  const offset = signedRadius - turn * corner.radius;
  const apart = length(dx, dy);
  if (apart === 0 || apart < Math.abs(offset) - GRAZE) return undefined;
  const straight = Math.sqrt(Math.max(0, apart * apart - offset * offset));
  if (from.walked + straight > most) return undefined;
  return legOn(from, Math.atan2(straight * dy - offset * dx, straight * dx + offset * dy), straight, most);
}

/** An arrival, with the one before it and the leg between them. */
export interface Hop extends Arrival {
  readonly from: Arrival | Hop;
  readonly leg: Leg;
}

/** The arrivals that a search for shortest paths has settled. */
export class Arrivals {
  readonly all: Arrival[] = [];
  private readonly byCorner = new Map<Corner, Arrival[]>();

  add(arrival: Arrival): void {
    this.all.push(arrival);
    const known = this.byCorner.get(arrival.corner);
    if (known) known.push(arrival);
    else this.byCorner.set(arrival.corner, [arrival]);
  }

  /** Whether one of them gets to the same place as soon. */
  beat({ corner, turn, angle, walked }: Arrival): boolean {
    const known = this.byCorner.get(corner);
    return known?.some((other) => other.turn === turn && walkedTo(other, angle) < walked + 1e-6) ?? false;
  }
}

/** Visits each way on to another corner, clear or not, that is no longer than `most`. */
export function hopsFrom(from: Arrival, corners: readonly Corner[], most: number, visit: (hop: Hop) => void): void {
  for (let i = 0; i < corners.length; i++) {
    const corner = corners[i];
    for (let turn = -1; turn <= 1; turn += 2) {
      const leg = tangent(from, corner.x, corner.y, turn * corner.radius, most);
      if (!leg) continue;
      const angle = leg.course - (turn * Math.PI) / 2;
      if (angleLeft(corner, turn, angle) >= 0) visit({ corner, turn, angle, walked: leg.walked, from, leg });
    }
  }
}
