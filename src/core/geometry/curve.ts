import { length } from "./point-distance.ts";
import { type Box, boxesMeet, type Part } from "./shape.ts";

/**
 * A piece of a part's edge. With radius 0 it is the straight line from (x, y) to (x + dx, y + dy). Otherwise it
 * is an arc about (x, y): the directions whose dot product with the unit vector (dx, dy) is at least `spread`.
 */
export interface Curve extends Box {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly radius: number;
  readonly spread: number;
}

export type Visit = (x: number, y: number) => void;

const HAIR = 1e-9;

export function straight(x: number, y: number, dx: number, dy: number): Curve {
  const left = Math.min(x, x + dx) - HAIR;
  const right = Math.max(x, x + dx) + HAIR;
  const bottom = Math.min(y, y + dy) - HAIR;
  const top = Math.max(y, y + dy) + HAIR;
  return { x, y, dx, dy, radius: 0, spread: 0, left, right, bottom, top };
}

export function arc(x: number, y: number, radius: number, dx: number, dy: number, spread: number): Curve {
  // A narrow arc lies within one chord of its middle.
  const size = radius * (spread > 0.5 ? Math.sqrt(Math.max(0, 2 - 2 * spread)) : 1) + HAIR;
  const midX = spread > 0.5 ? x + radius * dx : x;
  const midY = spread > 0.5 ? y + radius * dy : y;
  return { x, y, dx, dy, radius, spread, left: midX - size, right: midX + size, bottom: midY - size, top: midY + size };
}

/**
 * A disc has one curve. A polygon has two for each corner: the side that leaves it, and then the arc round the next
 * corner, if there is one.
 */
export function curveAt({ xs, ys, radius }: Part, index: number): Curve | undefined {
  const count = xs.length;
  if (count === 1) return radius > 0 ? arc(xs[0], ys[0], radius, 1, 0, -2) : undefined;
  const from = index >> 1;
  const to = (from + 1) % count;
  const inX = xs[to] - xs[from];
  const inY = ys[to] - ys[from];
  const inSize = length(inX, inY) || 1;
  if (index % 2 === 0)
    return straight(xs[from] + (radius * inY) / inSize, ys[from] - (radius * inX) / inSize, inX, inY);
  const outX = xs[(to + 1) % count] - xs[to];
  const outY = ys[(to + 1) % count] - ys[to];
  const outSize = length(outX, outY) || 1;
  const bendX = inX / inSize - outX / outSize;
  const bendY = inY / inSize - outY / outSize;
  const bend = length(bendX, bendY);
  if (!(radius > 0 && bend > HAIR)) return undefined;
  const spread = Math.sqrt(Math.max(0, 1 - (bend * bend) / 4));
  return arc(xs[to], ys[to], radius, bendX / bend, bendY / bend, spread - HAIR);
}

/** Each corner's side, and then its own arc. */
export function curvesOf(part: Part): Curve[] {
  const count = part.xs.length > 1 ? 2 * part.xs.length : 1;
  const curves: Curve[] = [];
  for (let i = 0; i < count; i++) {
    const curve = curveAt(part, i % 2 === 0 ? i : (i + count - 2) % count);
    if (curve) curves.push(curve);
  }
  return curves;
}

/** Whether a point of the arc's circle is on the arc. */
function isOnArc(curve: Curve, x: number, y: number): boolean {
  return (x - curve.x) * curve.dx + (y - curve.y) * curve.dy >= curve.spread * curve.radius;
}

function straightsCross(a: Curve, b: Curve, visit: Visit): void {
  const cross = a.dx * b.dy - a.dy * b.dx;
  if (Math.abs(cross) < 1e-12) return;
  const onA = ((b.x - a.x) * b.dy - (b.y - a.y) * b.dx) / cross;
  const onB = ((b.x - a.x) * a.dy - (b.y - a.y) * a.dx) / cross;
  if (onA >= -HAIR && onA <= 1 + HAIR && onB >= -HAIR && onB <= 1 + HAIR) visit(a.x + onA * a.dx, a.y + onA * a.dy);
}

function straightCrossesArc(line: Curve, round: Curve, visit: Visit): void {
  const squared = line.dx * line.dx + line.dy * line.dy;
  const middle = ((round.x - line.x) * line.dx + (round.y - line.y) * line.dy) / squared;
  const offX = line.x + middle * line.dx - round.x;
  const offY = line.y + middle * line.dy - round.y;
  const spare = round.radius * round.radius - offX * offX - offY * offY;
  if (!(spare >= -HAIR)) return;
  const half = Math.sqrt(Math.max(0, spare) / squared);
  for (let side = -1; side <= 1; side += 2) {
    const along = middle + side * half;
    const x = line.x + along * line.dx;
    const y = line.y + along * line.dy;
    if (along >= -HAIR && along <= 1 + HAIR && isOnArc(round, x, y)) visit(x, y);
  }
}

function arcsCross(a: Curve, b: Curve, visit: Visit): void {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const squared = dx * dx + dy * dy;
  if (squared < 1e-18) return;
  const along = (a.radius * a.radius - b.radius * b.radius + squared) / (2 * squared);
  const spare = (a.radius * a.radius) / squared - along * along;
  if (spare < -HAIR) return;
  const across = Math.sqrt(Math.max(0, spare));
  for (let side = -1; side <= 1; side += 2) {
    const x = a.x + along * dx - side * across * dy;
    const y = a.y + along * dy + side * across * dx;
    if (isOnArc(a, x, y) && isOnArc(b, x, y)) visit(x, y);
  }
}

/** Visits the points that two curves share. */
export function crossings(a: Curve, b: Curve, visit: Visit): void {
  if (!boxesMeet(a, b)) return;
  if (a.radius > 0 && b.radius > 0) arcsCross(a, b, visit);
  else if (a.radius > 0) straightCrossesArc(b, a, visit);
  else if (b.radius > 0) straightCrossesArc(a, b, visit);
  else straightsCross(a, b, visit);
}

/** Visits the point of an arc that lies in a direction from its centre, if the arc goes that far round. */
export function pointFacing(curve: Curve, dx: number, dy: number, visit: Visit): void {
  const size = length(dx, dy);
  const x = curve.x + curve.radius * (size > 0 ? dx / size : curve.dx);
  const y = curve.y + curve.radius * (size > 0 ? dy / size : curve.dy);
  if (isOnArc(curve, x, y)) visit(x, y);
}

/** Visits the foot of the perpendicular from a point, if it falls on the curve. */
export function footOf(curve: Curve, x: number, y: number, visit: Visit): void {
  if (curve.radius > 0) {
    pointFacing(curve, x - curve.x, y - curve.y, visit);
    return;
  }
  const along = ((x - curve.x) * curve.dx + (y - curve.y) * curve.dy) / (curve.dx * curve.dx + curve.dy * curve.dy);
  if (along >= 0 && along <= 1) visit(curve.x + along * curve.dx, curve.y + along * curve.dy);
}

/** Visits points along the curve, at most `spacing` apart. */
export function sampleCurve(curve: Curve, spacing: number, visit: Visit): void {
  const half = Math.acos(Math.max(-1, Math.min(1, curve.spread)));
  const steps = Math.ceil((curve.radius > 0 ? 2 * half * curve.radius : length(curve.dx, curve.dy)) / spacing) || 1;
  const start = Math.atan2(curve.dy, curve.dx) - half;
  for (let step = 0; step < steps; step++) {
    const angle = start + (2 * half * step) / steps;
    if (curve.radius > 0) visit(curve.x + curve.radius * Math.cos(angle), curve.y + curve.radius * Math.sin(angle));
    else visit(curve.x + (curve.dx * step) / steps, curve.y + (curve.dy * step) / steps);
  }
}
