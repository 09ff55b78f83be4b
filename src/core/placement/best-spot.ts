import FlatQueue from "flatqueue";
import { type Curve, crossings, curvesOf, footOf, type Visit } from "../geometry/curve.ts";
import { isInside, length } from "../geometry/point-distance.ts";
import { type Box, boxAround, boxesMeet, middleOf, type Part, type Point } from "../geometry/shape.ts";
import { farthestOn, nearestOn, type Pull, scoreAt } from "./aim.ts";
import { isKeptIn, type KeepIn, type Region, SLACK, windowOf } from "./region.ts";

/** Among equal spots the one nearest the anchor wins, by too little ever to cost a pip. */
const ANCHOR_WEIGHT = 1e-5;

/** An oval's edge is a hundred curves. They are boxed this many at a time, to skip those that cannot cross. */
const STRETCH = 10;

/**
 * The best centre in a region lies at the goal, at the best point of an edge, or where two edges cross. The search
 * tries such points best first, and takes on a rule's edges only when a point breaks that rule. So the first point
 * to break no rule is the best, and obstacles that never get in the way cost almost nothing.
 */
class Search {
  private readonly region: Region;
  private readonly pull: Pull;
  private readonly anchor: Point;
  private readonly window: Box;
  private readonly queue = new FlatQueue<number>();
  private readonly points: number[] = [];
  private readonly stretches: { readonly box: Box; readonly curves: readonly Curve[] }[] = [];
  private readonly takenIn: KeepIn[] = [];
  private readonly takenOut: Part[] = [];
  private readonly waitingIn: KeepIn[];
  private readonly waitingOut: Part[];
  private reachTaken = false;
  private goal: Part | undefined;

  constructor(region: Region, pull: Pull, anchor: Point) {
    this.region = region;
    this.pull = pull;
    this.anchor = anchor;
    this.window = windowOf(region.keepIn);
    this.waitingIn = region.keepIn.slice(1);
    this.waitingOut = region.keepOut.filter((part) => boxesMeet(part, this.window));
  }

  run(): Point | undefined {
    this.offer(this.anchor[0], this.anchor[1]);
    for (const goal of this.pull.toward) if (boxesMeet(goal, this.window)) this.offer(...middleOf(goal));
    for (const part of this.pull.hug) this.addEdges(curvesOf(part), true);
    this.takeIn(this.region.keepIn[0]);
    for (let at = this.queue.pop(); at !== undefined; at = this.queue.pop()) {
      if (this.isLegal(this.points[at], this.points[at + 1])) return [this.points[at], this.points[at + 1]];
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
    if (!this.reachTaken) this.addEdges(reach.frontier());
    this.reachTaken = true;
    return false;
  }

  private takeIn(rule: KeepIn): void {
    this.takenIn.push(rule);
    for (const part of rule.parts) {
      if (part.radius === 0 && part.xs.length === 1) this.offer(part.xs[0], part.ys[0]);
      else this.addEdges(curvesOf(part));
    }
  }

  /** The curves are crossed with earlier edges, not with each other. */
  private addEdges(all: readonly Curve[], isHull: boolean = false): void {
    const earlier = this.stretches.length;
    const near = all.filter((curve) => boxesMeet(curve, this.window));
    for (let first = 0; first < near.length; first += STRETCH) {
      const curves = near.length > STRETCH ? near.slice(first, first + STRETCH) : near;
      const box = curves.length > 1 ? boxAround(curves, 0) : curves[0];
      for (let i = 0; i < earlier; i++) {
        if (!boxesMeet(box, this.stretches[i].box)) continue;
        for (const edge of this.stretches[i].curves) for (const curve of curves) crossings(curve, edge, this.offer);
      }
      this.stretches.push({ box, curves });
    }
    for (const curve of near) {
      this.offerEnds(curve);
      // Off the hull, how near it is decides alone.
      if (isHull || this.pull.hug.length === 0) this.offerBestOn(curve);
      else for (const part of this.pull.hug) nearestOn(curve, part, this.offer);
    }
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
