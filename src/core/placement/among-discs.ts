import { isInside } from "../geometry/point-distance.ts";
import type { Part, Point } from "../geometry/shape.ts";
import { ANCHOR_WEIGHT, type Pull } from "./aim.ts";
import { isKeptIn, type KeepIn, type Region, SLACK } from "./region.ts";

const MOST_GOALS = 64;
const MOST_PARTS = 48;
const MOST_POINTS = 1024;

/** The most points that one part can add: each of its four curves has its own, and crosses every other curve twice. */
const POINTS_PER_PART = 4 * (MOST_GOALS + 1 + 8 * MOST_PARTS);

/** Which side of a part the centre must be on. One of several to choose from rules nothing out by itself. */
const OUTSIDE = 1;
const INSIDE = -1;
const EITHER = 0;

/** What one search has taken on, as flat numbers. There is only one, so that a search allocates nothing. */
class Sheet {
  /** Each is x, y and radius. After the last comes the anchor. */
  private readonly goals = new Float64Array(3 * MOST_GOALS + 2);
  /** Each is a line (x, y, dx, dy), the square of the distance that counts, and its side. */
  private readonly rules = new Float64Array(6 * MOST_PARTS);
  /** Each is x, y and radius. */
  private readonly circles = new Float64Array(6 * MOST_PARTS);
  /** Each is x, y, dx and dy. */
  private readonly lines = new Float64Array(8 * MOST_PARTS);
  /** Each is x, y and score. */
  readonly points = new Float64Array(3 * (MOST_POINTS + POINTS_PER_PART));
  private goalEnd = 0;
  private ruleEnd = 0;
  private circleEnd = 0;
  private lineEnd = 0;
  private pointEnd = 0;

  begin(toward: readonly Part[], anchor: Point, bound: Part): void {
    const { goals } = this;
    this.goalEnd = this.ruleEnd = this.circleEnd = this.lineEnd = this.pointEnd = 0;
    for (let i = 0; i < toward.length; i++) {
      goals[this.goalEnd++] = toward[i].xs[0];
      goals[this.goalEnd++] = toward[i].ys[0];
      goals[this.goalEnd++] = toward[i].radius;
    }
    goals[this.goalEnd] = anchor[0];
    goals[this.goalEnd + 1] = anchor[1];
    for (let g = 0; g <= this.goalEnd; g += 3) this.note(goals[g], goals[g + 1], g);
    this.take(bound, INSIDE, 0);
  }

  /** Takes the best point out, and leaves it just past the end of the rest. Negative if there is none. */
  pop(): number {
    const { points } = this;
    if (this.pointEnd === 0) return -1;
    const last = this.pointEnd - 3;
    let best = last;
    for (let p = 0; p < last; p += 3) if (points[p + 2] < points[best + 2]) best = p;
    for (let i = 0; i < 3; i++) {
      const kept = points[best + i];
      points[best + i] = points[last + i];
      points[last + i] = kept;
    }
    this.pointEnd = last;
    return last;
  }

  /** Takes on a disc or a wall, and scores the points from `first` on. False for any other part, or one too many. */
  take({ xs, ys, radius }: Part, side: number, first: number = -1): boolean {
    const { rules } = this;
    if (xs.length > 2 || this.ruleEnd === rules.length || this.pointEnd > 3 * MOST_POINTS) return false;
    const own = this.ruleEnd;
    const dx = xs[xs.length - 1] - xs[0];
    const dy = ys[xs.length - 1] - ys[0];
    rules[own] = xs[0];
    rules[own + 1] = ys[0];
    rules[own + 2] = dx;
    rules[own + 3] = dy;
    rules[own + 4] = Math.max(0, radius - side * SLACK) ** 2;
    rules[own + 5] = side;
    this.ruleEnd += 6;
    this.sift(0, own);
    const fresh = first < 0 ? this.pointEnd : first;
    const { circleEnd, lineEnd } = this;
    for (let i = 0; i < xs.length; i++) this.addCircle(xs[i], ys[i], radius, circleEnd, lineEnd);
    const scale = radius / Math.sqrt(dx * dx + dy * dy);
    for (let way = -1; way <= 1 && scale < Infinity; way += 2)
      this.addLine(xs[0] + way * scale * dy, ys[0] - way * scale * dx, dx, dy, circleEnd, lineEnd);
    this.sift(fresh, 0);
    this.score(fresh);
    return true;
  }

  /** Until it is scored, a point holds the goal that it is for. One for none, or for the anchor, is for them all. */
  private note(x: number, y: number, goal: number): void {
    this.points[this.pointEnd++] = x;
    this.points[this.pointEnd++] = y;
    this.points[this.pointEnd++] = goal;
  }

  private addCircle(x: number, y: number, radius: number, circleEnd: number, lineEnd: number): void {
    const { goals, circles, goalEnd } = this;
    const own = this.circleEnd;
    circles[own] = x;
    circles[own + 1] = y;
    circles[own + 2] = radius;
    this.circleEnd += 3;
    for (let g = 0; g <= goalEnd; g += 3) {
      const dx = goals[g] - x;
      const dy = goals[g + 1] - y;
      const scale = radius / Math.sqrt(dx * dx + dy * dy);
      this.note(scale < Infinity ? x + scale * dx : x + radius, scale < Infinity ? y + scale * dy : y, g);
    }
    for (let c = 0; c < circleEnd; c += 3) {
      const dx = circles[c] - x;
      const dy = circles[c + 1] - y;
      const squared = dx * dx + dy * dy;
      const along = (radius * radius - circles[c + 2] * circles[c + 2] + squared) / (2 * squared);
      const spare = (radius * radius) / squared - along * along;
      if (!(spare >= -1e-9)) continue;
      const across = Math.sqrt(Math.max(0, spare));
      for (let way = -1; way <= 1; way += 2)
        this.note(x + along * dx - way * across * dy, y + along * dy + way * across * dx, goalEnd);
    }
    for (let l = 0; l < lineEnd; l += 4) this.cross(l, own);
  }

  private addLine(x: number, y: number, dx: number, dy: number, circleEnd: number, lineEnd: number): void {
    const { goals, lines, goalEnd } = this;
    const own = this.lineEnd;
    lines[own] = x;
    lines[own + 1] = y;
    lines[own + 2] = dx;
    lines[own + 3] = dy;
    this.lineEnd += 4;
    for (let g = 0; g <= goalEnd; g += 3) {
      const along = ((goals[g] - x) * dx + (goals[g + 1] - y) * dy) / (dx * dx + dy * dy);
      if (along >= 0 && along <= 1) this.note(x + along * dx, y + along * dy, g);
    }
    for (let c = 0; c < circleEnd; c += 3) this.cross(own, c);
    for (let l = 0; l < lineEnd; l += 4) {
      const along =
        ((lines[l] - x) * lines[l + 3] - (lines[l + 1] - y) * lines[l + 2]) / (dx * lines[l + 3] - dy * lines[l + 2]);
      if (along >= 0 && along <= 1) this.note(x + along * dx, y + along * dy, goalEnd);
    }
  }

  private cross(l: number, c: number): void {
    const { lines, circles } = this;
    const dx = lines[l + 2];
    const dy = lines[l + 3];
    const squared = dx * dx + dy * dy;
    const middle = ((circles[c] - lines[l]) * dx + (circles[c + 1] - lines[l + 1]) * dy) / squared;
    const offX = lines[l] + middle * dx - circles[c];
    const offY = lines[l + 1] + middle * dy - circles[c + 1];
    const spare = circles[c + 2] * circles[c + 2] - offX * offX - offY * offY;
    for (let way = -1; way <= 1 && spare >= -1e-9; way += 2) {
      const along = middle + way * Math.sqrt(Math.max(0, spare) / squared);
      if (along >= 0 && along <= 1) this.note(lines[l] + along * dx, lines[l + 1] + along * dy, this.goalEnd);
    }
  }

  /** Drops those of the points from `first` on that break a rule from `firstRule` on. */
  private sift(first: number, firstRule: number): void {
    const { points, rules, pointEnd, ruleEnd } = this;
    let kept = first;
    for (let p = first; p < pointEnd; p += 3) {
      let r = firstRule;
      for (; r < ruleEnd; r += 6) {
        let offX = points[p] - rules[r];
        let offY = points[p + 1] - rules[r + 1];
        const dot = offX * rules[r + 2] + offY * rules[r + 3];
        if (dot > 0) {
          const along = Math.min(1, dot / (rules[r + 2] * rules[r + 2] + rules[r + 3] * rules[r + 3]));
          offX -= along * rules[r + 2];
          offY -= along * rules[r + 3];
        }
        if (rules[r + 5] * (offX * offX + offY * offY - rules[r + 4]) < 0) break;
      }
      if (r < ruleEnd) continue;
      points[kept++] = points[p];
      points[kept++] = points[p + 1];
      points[kept++] = points[p + 2];
    }
    this.pointEnd = kept;
  }

  private score(first: number): void {
    const { points, goals, pointEnd, goalEnd } = this;
    for (let p = first; p < pointEnd; p += 3) {
      const own = points[p + 2] | 0;
      let least = Infinity;
      for (let g = own < goalEnd ? own : 0, end = Math.min(goalEnd, own + 3); g < end; g += 3) {
        const dx = points[p] - goals[g];
        const dy = points[p + 1] - goals[g + 1];
        const most = least + goals[g + 2];
        if (most > 0 && dx * dx + dy * dy < most * most) least = Math.sqrt(dx * dx + dy * dy) - goals[g + 2];
      }
      const dx = points[p] - goals[goalEnd];
      const dy = points[p + 1] - goals[goalEnd + 1];
      points[p + 2] = least + ANCHOR_WEIGHT * Math.sqrt(dx * dx + dy * dy);
    }
  }
}

const sheet = new Sheet();

function isDisc(part: Part): boolean {
  return part.xs.length === 1;
}

/**
 * The search of `bestSpot`, in flat arrays, for the usual move: a round base going toward round bases, with only
 * discs and walls in its way. Undefined if it finds no spot, or as soon as anything else turns out to matter.
 */
export function bestAmongDiscs({ keepIn, keepOut, reach }: Region, pull: Pull, anchor: Point): Point | undefined {
  const { toward } = pull;
  const bound = keepIn[0].parts;
  if (pull.hug.length > 0 || pull.awayFrom.length > 0 || bound.length !== 1 || !isDisc(bound[0])) return undefined;
  if (toward.length === 0 || toward.length > MOST_GOALS || !toward.every(isDisc)) return undefined;
  sheet.begin(toward, anchor, bound[0]);
  const taken: KeepIn[] = [];
  for (let at = sheet.pop(); at >= 0; at = sheet.pop()) {
    const x = sheet.points[at];
    const y = sheet.points[at + 1];
    let out = keepOut.length - 1;
    while (out >= 0 && !isInside(keepOut[out], x, y, SLACK)) out--;
    if (out >= 0) {
      if (!sheet.take(keepOut[out], OUTSIDE)) return undefined;
      continue;
    }
    let broken = 1;
    while (broken < keepIn.length && isKeptIn(keepIn[broken], x, y)) broken++;
    if (broken === keepIn.length) return !reach || reach.includes(x, y) ? [x, y] : undefined;
    if (taken.includes(keepIn[broken])) continue;
    taken.push(keepIn[broken]);
    const { parts } = keepIn[broken];
    for (const part of parts) if (!sheet.take(part, parts.length > 1 ? EITHER : INSIDE)) return undefined;
  }
  return undefined;
}
