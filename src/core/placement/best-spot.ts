import FlatQueue from "flatqueue";
import { type Curve, crossings, curvesOf, footOf, type Visit } from "../geometry/curve.ts";
import { isInside, length } from "../geometry/point-distance.ts";
import { type Box, boxAround, boxesMeet, middleOf, type Part, type Point } from "../geometry/shape.ts";
import { farthestOn, leastScoreNear, nearestOn, type Pull, scoreAt } from "./aim.ts";
import { isKeptIn, type KeepIn, type Region, SLACK, windowOf } from "./region.ts";

/** Among equal spots the one nearest the anchor wins, by too little ever to cost a pip. */
const ANCHOR_WEIGHT = 1e-5;

/** A run of more curves than this waits its turn in so many stretches. */
const STRETCHES = 6;

/** Some of one edge's curves, which lie within `size` of (x, y). */
interface Stretch {
  readonly edge: readonly Curve[];
  readonly first: number;
  readonly end: number;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly isHull: boolean;
}

function stretchOf(edge: readonly Curve[], first: number, end: number, isHull: boolean): Stretch {
  const isOne = end - first === 1;
  const { left, right, bottom, top } = isOne ? edge[first] : boxAround(edge.slice(first, end), 0);
  // An arc's box is drawn round a circle that holds it.
  const size = (isOne && edge[first].radius > 0 ? right - left : length(right - left, top - bottom)) / 2;
  return { edge, first, end, x: (left + right) / 2, y: (bottom + top) / 2, size, isHull };
}

/**
 * The best centre in a region lies at the goal, at the best point of an edge, or where two edges cross. The search
 * tries such points best first, and takes on a rule's edges only when a point breaks that rule. So the first point
 * to break no rule is the best, and obstacles that never get in the way cost almost nothing. An edge
 * waits in the same queue, under the best score that it could hold, so most of it is never looked at.
 */
class Search {
  private readonly region: Region;
  private readonly pull: Pull;
  private readonly anchor: Point;
  private readonly window: Box;
  private readonly queue = new FlatQueue<number>();
  private readonly points: number[] = [];
  private readonly stretches: Stretch[] = [];
  /** The single curves whose points have been offered. */
  private readonly opened: Stretch[] = [];
  private readonly takenIn: KeepIn[] = [];
  private readonly takenOut: Part[] = [];
  private readonly waitingIn: KeepIn[] = [];
  private readonly waitingOut: Part[];
  private frontier: readonly Curve[] | undefined;
  private goal: Part | undefined;

  constructor(region: Region, pull: Pull, anchor: Point) {
    this.region = region;
    this.pull = pull;
    this.anchor = anchor;
    this.window = windowOf(region.keepIn);
    this.waitingOut = region.keepOut.filter((part) => boxesMeet(part, this.window));
  }

  run(): Point | undefined {
    this.offer(this.anchor[0], this.anchor[1]);
    for (const goal of this.pull.toward) if (boxesMeet(goal, this.window)) this.offer(...middleOf(goal));
    for (const part of this.pull.hug) this.addEdges(curvesOf(part), true);
    // Points outside the window are never tried, so the rules that draw it cannot wait for one to break them.
    const { left, right, bottom, top } = this.window;
    for (const rule of this.region.keepIn) {
      const box = boxAround(rule.parts, SLACK);
      if (box.left === left || box.right === right || box.bottom === bottom || box.top === top) this.takeIn(rule);
      else this.waitingIn.push(rule);
    }
    for (let at = this.queue.pop(); at !== undefined; at = this.queue.pop()) {
      if (at < 0) this.open(this.stretches[~at]);
      else if (this.isLegal(this.points[at], this.points[at + 1])) return [this.points[at], this.points[at + 1]];
    }
    return undefined;
  }

  private readonly offer: Visit = (x, y) => {
    const { window, anchor } = this;
    if (!(x >= window.left && x <= window.right && y >= window.bottom && y <= window.top)) return;
    // Scoring a retreat measures to every enemy, so turn down what can be turned down first.
    if (this.pull.awayFrom.length > 0 && !this.keepsTakenRules(x, y)) return;
    const score = scoreAt(this.pull, x, y, this.goal) + ANCHOR_WEIGHT * length(x - anchor[0], y - anchor[1]);
    this.queue.push(this.points.length, score);
    this.points.push(x, y);
  };

  private keepsTakenRules(x: number, y: number): boolean {
    for (const rule of this.takenIn) if (!isKeptIn(rule, x, y)) return false;
    for (let i = this.takenOut.length - 1; i >= 0; i--) if (isInside(this.takenOut[i], x, y, SLACK)) return false;
    return true;
  }

  /** Takes on the first waiting rule that the point breaks. */
  private isLegal(x: number, y: number): boolean {
    if (!this.keepsTakenRules(x, y)) return false;
    for (let i = 0; i < this.waitingIn.length; i++) {
      if (isKeptIn(this.waitingIn[i], x, y)) continue;
      this.takeIn(this.waitingIn.splice(i, 1)[0]);
      return false;
    }
    for (let i = 0; i < this.waitingOut.length; i++) {
      if (!isInside(this.waitingOut[i], x, y, SLACK)) continue;
      const [part] = this.waitingOut.splice(i, 1);
      this.takenOut.push(part);
      this.addEdges(curvesOf(part));
      return false;
    }
    const { reach } = this.region;
    if (!reach || reach.includes(x, y)) return true;
    const frontier = reach.frontier(x, y);
    if (frontier !== this.frontier) this.addEdges(frontier);
    this.frontier = frontier;
    return false;
  }

  private takeIn(rule: KeepIn): void {
    this.takenIn.push(rule);
    for (const part of rule.parts) {
      if (part.radius === 0 && part.xs.length === 1) this.offer(part.xs[0], part.ys[0]);
      else this.addEdges(curvesOf(part));
    }
  }

  /** The curves are crossed with other edges, not with each other. */
  private addEdges(edge: readonly Curve[], isHull: boolean = false): void {
    this.split(edge.length > 1 ? edge.filter((curve) => boxesMeet(curve, this.window)) : edge, 0, Infinity, isHull);
  }

  private split(edge: readonly Curve[], from: number, to: number, isHull: boolean): void {
    const end = Math.min(to, edge.length);
    const each = Math.ceil((end - from) / STRETCHES);
    for (let first = from; first < end; first += each) {
      const stretch = stretchOf(edge, first, Math.min(end, first + each), isHull);
      this.queue.push(~this.stretches.length, leastScoreNear(this.pull, stretch.x, stretch.y, stretch.size));
      this.stretches.push(stretch);
    }
  }

  private open(stretch: Stretch): void {
    const { edge, first, end, x, y, size, isHull } = stretch;
    for (const rule of this.takenIn) if (!isKeptIn(rule, x, y, size)) return;
    for (const part of this.takenOut) if (part.radius > size && isInside(part, x, y, SLACK + size)) return;
    if (end - first > 1) {
      this.split(edge, first, end, isHull);
      return;
    }
    const curve = edge[first];
    for (const other of this.opened) if (other.edge !== edge) crossings(curve, other.edge[other.first], this.offer);
    this.opened.push(stretch);
    this.offerEnds(curve);
    // Off the hull, how near it is decides alone.
    if (isHull || this.pull.hug.length === 0) this.offerBestOn(curve);
    else for (const part of this.pull.hug) nearestOn(curve, part, this.offer);
  }

  private offerEnds({ x, y, dx, dy, radius }: Curve): void {
    if (radius > 0) return;
    this.offer(x, y);
    this.offer(x + dx, y + dy);
  }

  private offerBestOn(curve: Curve): void {
    const { pull, anchor, offer } = this;
    footOf(curve, anchor[0], anchor[1], offer);
    if (pull.awayFrom.length > 0) farthestOn(curve, pull.awayFrom, offer);
    // Each point is scored for its own goal alone. If another goal is nearer, that one has a better point.
    for (const goal of pull.toward) {
      this.goal = goal;
      nearestOn(curve, goal, offer);
    }
    this.goal = undefined;
  }
}

/** The centre in the region that best suits the pull; undefined only if the region is empty. */
export function bestSpot(region: Region, pull: Pull, anchor: Point): Point | undefined {
  return new Search(region, pull, anchor).run();
}
