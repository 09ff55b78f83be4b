import type { Part, Shape } from "../geometry/shape.ts";
import { ANCHOR_WEIGHT } from "./aim.ts";
import { SLACK } from "./region.ts";

// The points that could be best for one base among discs and walls, and the edges that made them. There is only one
// sheet, in flat arrays, so that a search allocates nothing.

const MOST_GOALS = 64;
const MOST_CIRCLES = 64;
const MOST_POINTS = 1024;

/** The most points that one part can add: each of its four curves has its own, and crosses every other curve twice. */
const POINTS_PER_PART = 4 * (MOST_GOALS + 1 + 4 * MOST_CIRCLES);

/** Which side of a part the centre must be on. One of several to choose from rules nothing out by itself. */
export const OUTSIDE: number = 1;
export const INSIDE: number = -1;
export const EITHER: number = 0;

/** Each is x, y, radius and distance from the anchor. After the last comes the anchor. */
const goals = new Float64Array(4 * MOST_GOALS + 2);
/** Each is a line (x, y, dx, dy), the square of the distance that counts, and its side. */
const rules = new Float64Array(6 * MOST_CIRCLES);
/** Each is x, y and radius. */
const circles = new Float64Array(3 * MOST_CIRCLES);
/** Each is x, y, dx and dy. */
const lines = new Float64Array(4 * MOST_CIRCLES);
/** Each is x, y and score. Until it is scored, a point holds the goal that it is for, or the anchor if for them all. */
export const points: Float64Array = new Float64Array(3 * (MOST_POINTS + POINTS_PER_PART));

/** How much of each array is in use, how much of the points is scored, and how much of the rules those have kept. */
const used = { goals: 0, rules: 0, circles: 0, lines: 0, points: 0, scored: 0, checked: 0 };

function note(x: number, y: number, goal: number): void {
  const at = used.points;
  points[at] = x;
  points[at + 1] = y;
  points[at + 2] = goal;
  used.points = at + 3;
}

/**
 * Wipes the sheet, for a search toward some discs that are each grown by a margin, within a distance of the anchor.
 * False for any other goal.
 */
export function begin(toward: Shape, margin: number, anchorX: number, anchorY: number, limit: number): boolean {
  if (toward.length === 0 || toward.length > MOST_GOALS) return false;
  used.rules = used.lines = used.points = 0;
  let end = 0;
  let nearest = 0;
  for (let i = 0; i < toward.length; i++, end += 4) {
    const { xs, ys, radius } = toward[i];
    if (xs.length > 1) return false;
    goals[end] = xs[0];
    goals[end + 1] = ys[0];
    goals[end + 2] = radius + margin;
    goals[end + 3] = Math.sqrt((xs[0] - anchorX) * (xs[0] - anchorX) + (ys[0] - anchorY) * (ys[0] - anchorY));
    if (goals[end + 3] < goals[nearest + 3]) nearest = end;
  }
  goals[end] = circles[0] = anchorX;
  goals[end + 1] = circles[1] = anchorY;
  circles[2] = limit;
  used.goals = end;
  used.circles = 3;
  used.scored = 0;
  note(anchorX, anchorY, end);
  for (let g = 0; g < end; g += 4) {
    const scale = limit / goals[g + 3];
    const x = scale < 1 ? anchorX + scale * (goals[g] - anchorX) : goals[g];
    const y = scale < 1 ? anchorY + scale * (goals[g + 1] - anchorY) : goals[g + 1];
    // A goal's own best point counts only if no other goal is nearer to it. Most fail by the nearest to the anchor.
    const dx = x - goals[nearest];
    const dy = y - goals[nearest + 1];
    const most = goals[g + 3] - limit - goals[g + 2] + goals[nearest + 2] - SLACK;
    if (most <= 0 || dx * dx + dy * dy >= most * most) note(x, y, g);
  }
  return addRule(anchorX, anchorY, 0, 0, limit, INSIDE);
}

/** Takes on a disc. False if the sheet is full. */
export function takeDisc(x: number, y: number, radius: number, side: number): boolean {
  if (!addRule(x, y, 0, 0, radius, side)) return false;
  const own = used.circles;
  circles[own] = x;
  circles[own + 1] = y;
  circles[own + 2] = radius;
  addCircle(side, own, used.lines);
  return true;
}

/** Takes on a disc or a wall, grown by a margin. False for any other part, or if the sheet is full. */
export function takePart({ xs, ys, radius: own }: Part, margin: number, side: number): boolean {
  const radius = own + margin;
  if (xs.length === 1) return takeDisc(xs[0], ys[0], radius, side);
  const dx = xs[1] - xs[0];
  const dy = ys[1] - ys[0];
  if (xs.length > 2 || !addRule(xs[0], ys[0], dx, dy, radius, side)) return false;
  const { circles: circleEnd, lines: lineEnd } = used;
  for (let i = 0; i < 2; i++) {
    circles[used.circles] = xs[i];
    circles[used.circles + 1] = ys[i];
    circles[used.circles + 2] = radius;
    addCircle(side, circleEnd, lineEnd);
  }
  const scale = radius / Math.sqrt(dx * dx + dy * dy);
  for (let way = -1; way <= 1 && scale < Infinity; way += 2) {
    lines[used.lines] = xs[0] + way * scale * dy;
    lines[used.lines + 1] = ys[0] - way * scale * dx;
    lines[used.lines + 2] = dx;
    lines[used.lines + 3] = dy;
    addLine(side === OUTSIDE ? -way : way, circleEnd, lineEnd);
  }
  return true;
}

function addRule(x: number, y: number, dx: number, dy: number, radius: number, side: number): boolean {
  const own = used.rules;
  if (used.circles > circles.length - 6 || used.points > 3 * MOST_POINTS) return false;
  if (side === EITHER) return true;
  const counts = Math.max(0, radius - side * SLACK);
  rules[own] = x;
  rules[own + 1] = y;
  rules[own + 2] = dx;
  rules[own + 3] = dy;
  rules[own + 4] = counts * counts;
  rules[own + 5] = side;
  used.rules = own + 6;
  return true;
}

/** Notes the points of the circle that was written last, and where it crosses the curves of earlier parts. */
function addCircle(side: number, circleEnd: number, lineEnd: number): void {
  const own = used.circles;
  const goalEnd = used.goals;
  const x = circles[own];
  const y = circles[own + 1];
  const radius = circles[own + 2];
  used.circles = own + 3;
  // The point that faces a goal is best only if the circle keeps the centre from that goal.
  let holdsAGoal = false;
  for (let g = 0; g <= goalEnd; g += 4) {
    const dx = goals[g] - x;
    const dy = goals[g + 1] - y;
    const squared = dx * dx + dy * dy;
    if (g === goalEnd ? !holdsAGoal : squared < radius * radius !== (side === OUTSIDE)) continue;
    holdsAGoal = side === OUTSIDE;
    const scale = radius / Math.sqrt(squared);
    note(scale < Infinity ? x + scale * dx : x + radius, scale < Infinity ? y + scale * dy : y, g);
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
      note(x + along * dx - way * across * dy, y + along * dy + way * across * dx, goalEnd);
  }
  for (let l = 0; l < lineEnd; l += 4) cross(l, own);
}

/** Likewise for a line, which keeps the centre from the goals to its right (`barred` 1) or to its left (-1). */
function addLine(barred: number, circleEnd: number, lineEnd: number): void {
  const own = used.lines;
  const goalEnd = used.goals;
  const x = lines[own];
  const y = lines[own + 1];
  const dx = lines[own + 2];
  const dy = lines[own + 3];
  used.lines = own + 4;
  for (let g = 0; g < goalEnd; g += 4) {
    if (barred * ((goals[g] - x) * dy - (goals[g + 1] - y) * dx) < 0) continue;
    const along = ((goals[g] - x) * dx + (goals[g + 1] - y) * dy) / (dx * dx + dy * dy);
    if (along >= 0 && along <= 1) note(x + along * dx, y + along * dy, g);
  }
  for (let c = 0; c < circleEnd; c += 3) cross(own, c);
  for (let l = 0; l < lineEnd; l += 4) {
    const along =
      ((lines[l] - x) * lines[l + 3] - (lines[l + 1] - y) * lines[l + 2]) / (dx * lines[l + 3] - dy * lines[l + 2]);
    if (along >= 0 && along <= 1) note(x + along * dx, y + along * dy, goalEnd);
  }
}

function cross(l: number, c: number): void {
  const dx = lines[l + 2];
  const dy = lines[l + 3];
  const squared = dx * dx + dy * dy;
  const middle = ((circles[c] - lines[l]) * dx + (circles[c + 1] - lines[l + 1]) * dy) / squared;
  const offX = lines[l] + middle * dx - circles[c];
  const offY = lines[l + 1] + middle * dy - circles[c + 1];
  const spare = circles[c + 2] * circles[c + 2] - offX * offX - offY * offY;
  for (let way = -1; way <= 1 && spare >= -1e-9; way += 2) {
    const along = middle + way * Math.sqrt(Math.max(0, spare) / squared);
    if (along >= 0 && along <= 1) note(lines[l] + along * dx, lines[l + 1] + along * dy, used.goals);
  }
}

/**
 * Drops the points that break a rule, and scores the new ones. Then takes the best out, and leaves it just past the end
 * of the rest. Negative if there is none.
 */
export function pop(): number {
  const { goals: goalEnd, rules: ruleEnd, points: pointEnd, scored, checked } = used;
  let kept = 0;
  let best = 0;
  for (let p = 0; p < pointEnd; p += 3) {
    const x = points[p];
    const y = points[p + 1];
    let r = p < scored ? checked : 0;
    for (; r < ruleEnd; r += 6) {
      let offX = x - rules[r];
      let offY = y - rules[r + 1];
      const dot = offX * rules[r + 2] + offY * rules[r + 3];
      if (dot > 0) {
        const along = Math.min(1, dot / (rules[r + 2] * rules[r + 2] + rules[r + 3] * rules[r + 3]));
        offX -= along * rules[r + 2];
        offY -= along * rules[r + 3];
      }
      if (rules[r + 5] * (offX * offX + offY * offY - rules[r + 4]) < 0) break;
    }
    if (r < ruleEnd) continue;
    let score = points[p + 2];
    if (p >= scored) {
      const own = score | 0;
      let least = Infinity;
      score = Infinity;
      for (let g = own < goalEnd ? own : 0, end = Math.min(goalEnd, own + 4); g < end; g += 4) {
        const dx = x - goals[g];
        const dy = y - goals[g + 1];
        least = Math.min(least, dx * dx + dy * dy);
        // One root serves a run of goals of one size.
        if (g + 4 < end && goals[g + 6] === goals[g + 2]) continue;
        score = Math.min(score, Math.sqrt(least) - goals[g + 2]);
        least = Infinity;
      }
      const dx = x - goals[goalEnd];
      const dy = y - goals[goalEnd + 1];
      score += ANCHOR_WEIGHT * Math.sqrt(dx * dx + dy * dy);
    }
    points[kept] = x;
    points[kept + 1] = y;
    points[kept + 2] = score;
    if (score < points[best + 2]) best = kept;
    kept += 3;
  }
  const last = kept - 3;
  if (last < 0) return -1;
  if (points[last + 2] === points[best + 2]) best = last;
  for (let i = 0; i < 3; i++) {
    const value = points[best + i];
    points[best + i] = points[last + i];
    points[last + i] = value;
  }
  used.points = used.scored = last;
  used.checked = ruleEnd;
  return last;
}
