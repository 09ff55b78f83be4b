import FlatQueue from "flatqueue";
import { arc, type Curve } from "../geometry/curve.ts";
import { cutsThrough } from "../geometry/distance.ts";
import { distanceTo, length } from "../geometry/point-distance.ts";
import { boxesMeet, disc, type Part } from "../geometry/shape.ts";
import { type Blockers, GRAZE } from "./corners.ts";
import { type Arrival, Arrivals, angleLeft, type Hop, hopsFrom, type Leg, startAt, tangent } from "./tangents.ts";

/** The edge of reach beyond a corner is drawn as arcs this many radians wide, which errs short by under 0.001". */
const FRONTIER_STEP = Math.PI / 24;

/** Exact shortest paths from one point: straight lines that are tangent to corners, and arcs round those. */
export class Paths {
  /** The blockers that lie within the limit. */
  readonly near: readonly Part[];
  private readonly blockers: Blockers;
  private readonly x: number;
  private readonly y: number;
  private readonly limit: number;
  private found: readonly Arrival[] | undefined;

  constructor(blockers: Blockers, x: number, y: number, limit: number) {
    const around = disc(x, y, limit);
    this.near = blockers.parts.filter((part) => boxesMeet(part, around) && distanceTo(part, x, y) < limit);
    this.blockers = blockers;
    this.x = x;
    this.y = y;
    this.limit = limit;
  }

  /** The last leg of a path to the point that is within the limit, if there is one. */
  legTo(x: number, y: number): Pick<Leg, "x" | "y" | "before" | "walked"> | undefined {
    const walked = length(x - this.x, y - this.y);
    if (walked > this.limit) return undefined;
    if (!cutsThrough(this.near, this.x, this.y, x, y, GRAZE)) return { x: this.x, y: this.y, before: 0, walked };
    let best: Leg | undefined;
    for (const arrival of this.arrivals()) {
      const leg = tangent(arrival, x, y, 0, best?.walked ?? this.limit);
      if (leg && this.isClear(leg)) best = leg;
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

  private isClear({ x, y, toX, toY }: Leg): boolean {
    return !cutsThrough(this.near, x, y, toX, toY, GRAZE);
  }

  /** Dijkstra's search over corners, run only when some straight line is blocked. */
  private arrivals(): readonly Arrival[] {
    if (this.found) return this.found;
    const corners = this.near.flatMap((part) => this.blockers.cornersOf(part));
    const settled = new Arrivals();
    const hops: Hop[] = [];
    const queue = new FlatQueue<number>();
    const wait = (hop: Hop): void => queue.push(hops.push(hop) - 1, hop.walked);
    hopsFrom(startAt(this.x, this.y), corners, this.limit, wait);
    while (queue.length > 0) {
      const hop = hops[queue.pop() as number];
      if (settled.beat(hop) || !this.isClear(hop.leg)) continue;
      settled.add(hop);
      hopsFrom(hop, corners, this.limit, wait);
    }
    this.found = settled.all;
    return this.found;
  }
}
