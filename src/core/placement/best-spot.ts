import FlatQueue from "flatqueue";
import { type Curve, crossings, footOf, type Visit } from "../geometry/curve.ts";
import { length } from "../geometry/point-distance.ts";
import { type Box, boxAround, boxesMeet, middleOf, type Part, type Point } from "../geometry/shape.ts";
import { ANCHOR_WEIGHT, farthestOn, leastScoreNear, nearestOn, type Pull, scoreAt } from "./aim.ts";
import { type Edge, edgeOf, type Stretch } from "./edge.ts";
import { isKeptIn, type KeepIn, lastAround, obstacleAt, type Region, SLACK } from "./region.ts";

/**
 * The best centre in a region lies at the goal, at the best point of an edge, or where two edges cross. The search
 * tries such points best first, and takes on a rule's edges only when a point breaks that rule. So the first point
 * to break no rule is the best, and obstacles that never get in the way cost almost nothing. An edge waits in the same
 * queue, under the best score that it could hold, so most of it is never looked at.
 */
class Search {
  private readonly region: Region;
  private readonly pull: Pull;
  private readonly anchor: Point;
  private readonly window: Box;
  /** Holds the index of a point, or the complement of the index of a stretch. */
  private readonly queue = new FlatQueue<number>();
  private readonly points: number[] = [];
  private readonly stretches: Stretch[] = [];
  /** The single curves whose points have been offered, and the edge of each. */
  private readonly opened: Curve[] = [];
  private readonly openedEdges: Edge[] = [];
  private readonly takenIn: KeepIn[] = [];
  private readonly takenOut: Part[] = [];
  private frontier: readonly Stretch[] | undefined;
  private goal: Part | undefined;

  constructor(region: Region, pull: Pull, anchor: Point) {
    this.region = region;
    this.pull = pull;
    this.anchor = anchor;
    // Points outside the window are never tried, so only a rule that is taken on from the start may draw it.
    this.window = boxAround(region.keepIn[0].parts, SLACK);
  }

  run(worst: number): Point | undefined {
    const { queue, points } = this;
    this.begin();
    while ((queue.peekValue() ?? Infinity) < worst) {
      const at = queue.pop() as number;
      if (at < 0) this.open(this.stretches[~at]);
      else if (this.isLegal(points[at], points[at + 1])) return [points[at], points[at + 1]];
    }
    return undefined;
  }

  private begin(): void {
    this.takeIn(this.region.keepIn[0]);
    this.offer(this.anchor[0], this.anchor[1]);
    for (const goal of this.pull.toward) if (boxesMeet(goal, this.window)) this.offer(...middleOf(goal));
    for (const part of this.pull.hug) this.wait(edgeOf(part));
  }

  private readonly offer: Visit = (x, y) => {
    const { anchor } = this;
    if (!this.keepsTakenRules(x, y, 0)) return;
    const score = scoreAt(this.pull, x, y, this.goal) + ANCHOR_WEIGHT * length(x - anchor[0], y - anchor[1]);
    this.queue.push(this.points.length, score);
    this.points.push(x, y);
  };

  /** False only if every point within `size` of this one breaks a rule. */
  private keepsTakenRules(x: number, y: number, size: number): boolean {
    const { window, takenIn, takenOut } = this;
    if (!(x >= window.left - size && x <= window.right + size && y >= window.bottom - size && y <= window.top + size))
      return false;
    if (lastAround(takenOut, x, y, size)) return false;
    for (let i = 0; i < takenIn.length; i++) if (!isKeptIn(takenIn[i], x, y, size)) return false;
    return true;
  }

  /** Takes on the first rule that the point breaks, unless it is taken already. */
  private isLegal(x: number, y: number): boolean {
    if (!this.keepsTakenRules(x, y, 0)) return false;
    const { keepIn, keepOut, reach } = this.region;
    const obstacle = obstacleAt(keepOut, x, y);
    if (obstacle) {
      this.takeOut(obstacle);
      return false;
    }
    for (let i = 1; i < keepIn.length; i++) {
      if (isKeptIn(keepIn[i], x, y)) continue;
      this.takeIn(keepIn[i]);
      return false;
    }
    if (!reach || reach.includes(x, y)) return true;
    const frontier = reach.frontier(x, y);
    if (frontier !== this.frontier) this.waitAll(frontier);
    this.frontier = frontier;
    return false;
  }

  private takeOut(obstacle: Part): void {
    this.takenOut.push(obstacle);
    this.wait(edgeOf(obstacle));
  }

  private takeIn(rule: KeepIn): void {
    this.takenIn.push(rule);
    for (const part of rule.parts) {
      if (part.radius <= 0 && part.xs.length === 1) this.offer(part.xs[0], part.ys[0]);
      else this.wait(edgeOf(part));
    }
  }

  private wait(stretch: Stretch): void {
    const { x, y, size } = stretch;
    if (!this.keepsTakenRules(x, y, size)) return;
    this.queue.push(~this.stretches.length, leastScoreNear(this.pull, x, y, size));
    this.stretches.push(stretch);
  }

  private waitAll(stretches: readonly Stretch[]): void {
    for (let i = 0; i < stretches.length; i++) this.wait(stretches[i]);
  }

  /** A curve is crossed with those of other edges, not of its own. */
  private open(stretch: Stretch): void {
    const { x, y, size } = stretch;
    if (!this.keepsTakenRules(x, y, size)) return;
    // In a crowd most stretches are buried in a neighbour, which is quicker to find now than point by point.
    const { keepOut } = this.region;
    const burying = typeof keepOut === "function" ? undefined : lastAround(keepOut, x, y, size);
    if (burying) {
      this.takeOut(burying);
      return;
    }
    const curve = stretch.only();
    if (!curve) {
      this.waitAll(stretch.split());
      return;
    }
    const { edge } = stretch;
    const { opened, openedEdges, offer, pull } = this;
    for (let i = 0; i < opened.length; i++)
      if (openedEdges[i] !== edge && boxesMeet(curve, opened[i])) crossings(curve, opened[i], offer);
    opened.push(curve);
    openedEdges.push(edge);
    if (curve.radius === 0) {
      offer(curve.x, curve.y);
      offer(curve.x + curve.dx, curve.y + curve.dy);
    }
    // Off the hull, how near it is decides alone.
    if (pull.hug.length === 0 || pull.hug.includes(edge as Part)) this.offerBestOn(curve);
    else for (let i = 0; i < pull.hug.length; i++) nearestOn(curve, pull.hug[i], offer);
  }

  private offerBestOn(curve: Curve): void {
    const { pull, anchor, offer } = this;
    footOf(curve, anchor[0], anchor[1], offer);
    if (pull.awayFrom.length > 0) farthestOn(curve, pull.awayFrom, offer);
    // Each point is scored for its own goal alone. If another goal is nearer, that one has a better point.
    for (let i = 0; i < pull.toward.length; i++) {
      this.goal = pull.toward[i];
      nearestOn(curve, this.goal, offer);
    }
    this.goal = undefined;
  }
}

/** The centre in the region that best suits the pull; undefined only if it has none that scores under `worst`. */
export function bestSpot(region: Region, pull: Pull, anchor: Point, worst: number = Infinity): Point | undefined {
  return new Search(region, pull, anchor).run(worst);
}
