import FlatQueue from "flatqueue";
import { type Curve, crossings, curvesOf, type Visit } from "../geometry/curve.ts";
import { cutsThrough } from "../geometry/distance.ts";
import { distanceTo, distanceToShape, isInside, length, outward } from "../geometry/point-distance.ts";
import { boxesMeet, type Part, type Point } from "../geometry/shape.ts";
import { type Blockers, GRAZE } from "./corners.ts";
import { type Arrival, Arrivals, type Hop, hopsFrom, type Leg, legOn, startAt, tangent } from "./tangents.ts";

/** The way that a centre walks to a goal. */
export interface Route {
  readonly length: number;
  /** Where it is after walking so far; past the end, at the end. */
  pointAt(distance: number): Point;
}

/** The last leg of a route, and the arrival that it leaves from. */
interface Finish {
  readonly from: Arrival | Hop;
  readonly leg: Leg;
}

function pointOn({ from, leg }: Finish, distance: number): Point {
  if (distance >= leg.before) {
    const along = Math.min(distance, leg.walked) - leg.before;
    return [leg.x + along * Math.cos(leg.course), leg.y + along * Math.sin(leg.course)];
  }
  if (distance < from.walked && "leg" in from) return pointOn(from, distance);
  const { corner, turn, angle, walked } = from;
  const round = angle + (turn * (distance - walked)) / corner.radius;
  return [corner.x + corner.radius * Math.cos(round), corner.y + corner.radius * Math.sin(round)];
}

function routeOf(finish: Finish): Route {
  return { length: finish.leg.walked, pointAt: (distance) => pointOn(finish, Math.max(0, distance)) };
}

function isOpen({ parts, table }: Blockers, x: number, y: number): boolean {
  return isInside(table, x, y, -GRAZE) && !parts.some((part) => isInside(part, x, y, GRAZE));
}

/** Straight to the nearest point of the goal, whatever is in the way. */
function beeline(from: Arrival, goal: readonly Part[]): Leg {
  const { x, y } = from.corner;
  const nearest = goal.reduce((a, b) => (distanceTo(b, x, y) < distanceTo(a, x, y) ? b : a));
  const gap = Math.max(0, distanceTo(nearest, x, y));
  return legOn(from, Math.atan2(-outward[1], -outward[0]), gap, Infinity) as Leg;
}

/** The open points where the goal's edge has a sharp corner, or goes into a blocker or off the table. */
function nooksOf(blockers: Blockers, goal: readonly Part[]): Point[] {
  const nooks: Point[] = [];
  const offer: Visit = (x, y) => {
    if (isOpen(blockers, x, y) && !goal.some((part) => isInside(part, x, y, GRAZE))) nooks.push([x, y]);
  };
  for (const part of goal) {
    if (part.radius === 0) for (let i = 0; i < part.xs.length; i++) offer(part.xs[i], part.ys[i]);
    const cuts = [blockers.table, ...blockers.parts.filter((other) => boxesMeet(part, other))].flatMap(curvesOf);
    for (const edge of curvesOf(part)) for (const cut of cuts) crossings(edge, cut, offer);
  }
  return nooks;
}

/** The leg that meets an edge of the goal square on. */
function legSquareTo(from: Arrival, edge: Curve): Leg | undefined {
  if (edge.radius > 0) {
    const toCentre = tangent(from, edge.x, edge.y, 0, Infinity);
    const straight = toCentre ? toCentre.walked - toCentre.before - edge.radius : -1;
    return toCentre && straight >= 0 ? legOn(from, toCentre.course, straight, Infinity) : undefined;
  }
  const size = length(edge.dx, edge.dy);
  const straight = ((from.corner.x - edge.x) * edge.dy - (from.corner.y - edge.y) * edge.dx) / size;
  return straight >= 0 ? legOn(from, Math.atan2(edge.dx, -edge.dy), straight, Infinity) : undefined;
}

/** A* over corners. A leg is checked for a clear way only when its turn comes, and most never do. */
function search(blockers: Blockers, start: Arrival, goal: readonly Part[]): Finish | undefined {
  const edges = goal.flatMap(curvesOf);
  const nooks = nooksOf(blockers, goal);
  const isBuried = ({ x, y, dx, dy, radius }: Curve): boolean => !isOpen(blockers, x + radius * dx, y + radius * dy);
  if (nooks.length === 0 && edges.every(isBuried)) return undefined;
  const corners = blockers.parts.flatMap((part) => blockers.cornersOf(part));
  const settled = new Arrivals();
  const ways: (Hop | Finish)[] = [];
  const queue = new FlatQueue<number>();
  const wait = (way: Hop | Finish, least: number): void => queue.push(ways.push(way) - 1, least);
  const waitToHop = (hop: Hop): void => {
    if (!settled.beat(hop)) wait(hop, hop.walked + Math.max(0, distanceToShape(goal, hop.leg.toX, hop.leg.toY)));
  };
  const goOn = (from: Arrival): void => {
    hopsFrom(from, corners, Infinity, waitToHop);
    for (const [x, y] of nooks) {
      const leg = tangent(from, x, y, 0, Infinity);
      if (leg) wait({ from, leg }, leg.walked);
    }
    for (const edge of edges) {
      const leg = legSquareTo(from, edge);
      if (leg && goal.some((part) => isInside(part, leg.toX, leg.toY, -GRAZE))) wait({ from, leg }, leg.walked);
    }
  };
  goOn(start);
  while (queue.length > 0) {
    const next = ways[queue.pop() as number];
    if (("corner" in next && settled.beat(next)) || !isClear(blockers, next.leg)) continue;
    if (!("corner" in next)) return next;
    settled.add(next);
    goOn(next);
  }
  return undefined;
}

function isClear({ parts, table }: Blockers, { x, y, toX, toY }: Leg): boolean {
  return isInside(table, toX, toY, -GRAZE) && !cutsThrough(parts, x, y, toX, toY, GRAZE);
}

/**
 * The shortest way for a centre to any part of the goal, over the whole table. The goal is already grown by the base.
 * Undefined if there is no way, as when the whole goal is inside the blockers.
 */
export function routeTo(blockers: Blockers, x: number, y: number, goal: readonly Part[]): Route | undefined {
  if (goal.length === 0) return undefined;
  const from = startAt(x, y);
  const leg = beeline(from, goal);
  const finish = leg.walked === 0 || isClear(blockers, leg) ? { from, leg } : search(blockers, from, goal);
  return finish && routeOf(finish);
}
