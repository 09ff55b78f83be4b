import { isInside } from "../geometry/point-distance.ts";
import { disc, type Point, type Shape } from "../geometry/shape.ts";
import type { Aim } from "./aim.ts";
import type { Company } from "./coherency.ts";
import type { Board } from "./ground.ts";
import type { Reach } from "./reach.ts";
import { SLACK } from "./region.ts";
import { begin, EITHER, INSIDE, OUTSIDE, points, pop, takeDisc, takePart } from "./sheet.ts";

/** A round base that moves among the round bases of its own unit. */
export interface Walk extends Company {
  readonly board: Board;
  readonly radius: number;
  readonly reach: Reach;
  readonly aim: Aim;
  /** Shapes that it must touch, every one. */
  readonly touching: readonly Shape[] | undefined;
}

/** What a look at some rules came to. A rule that was broken has been taken on, unless it does not suit the sheet. */
const KEPT = 0;
const BROKEN = 1;
const UNSUITED = 2;

/** Marks the mates' links among the sets of parts that a search has taken on. The rest are places in `touching`. */
const LINKS = -1;

function clearOfMates({ mates, radius }: Walk, at: number): number {
  for (let i = mates.length - 1; i >= 0; i--) {
    const mate = mates[i];
    const dx = points[at] - mate.x;
    const dy = points[at + 1] - mate.y;
    const within = mate.radius + radius - SLACK;
    if (dx * dx + dy * dy < within * within)
      return takeDisc(mate.x, mate.y, mate.radius + radius, OUTSIDE) ? BROKEN : UNSUITED;
  }
  return KEPT;
}

function clearOfBoard({ board: { obstacles, table }, radius }: Walk, at: number): number {
  const x = points[at];
  const y = points[at + 1];
  for (let i = obstacles.length - 1; i >= 0; i--) {
    const part = obstacles[i];
    if (x + radius < part.left || x - radius > part.right || y + radius < part.bottom || y - radius > part.top)
      continue;
    if (isInside(part, x, y, SLACK - radius)) return takePart(part, radius, OUTSIDE) ? BROKEN : UNSUITED;
  }
  return Math.min(x, y, table.width - x, table.depth - y) > radius - SLACK ? KEPT : UNSUITED;
}

function inTouch({ touching, radius }: Walk, at: number, taken: number[]): number {
  for (let i = 0; touching && i < touching.length; i++) {
    const parts = touching[i];
    if (parts.some((part) => isInside(part, points[at], points[at + 1], -SLACK - radius))) continue;
    if (taken.includes(i)) return BROKEN;
    taken.push(i);
    return parts.every((part) => takePart(part, radius, parts.length > 1 ? EITHER : INSIDE)) ? BROKEN : UNSUITED;
  }
  return KEPT;
}

function inCoherency({ board, mates, radius, needed, links }: Walk, at: number, taken: number[]): number {
  const { link, span } = board.coherency;
  const joined = links?.group.map((first, i) => first !== i);
  let missing = needed;
  for (let i = 0; i < mates.length; i++) {
    const mate = mates[i];
    const dx = points[at] - mate.x;
    const dy = points[at + 1] - mate.y;
    const touching = mate.radius + radius;
    const gap = Math.sqrt(dx * dx + dy * dy) - touching;
    const most = links && needed > 1 && links.neighbours[i] < needed ? link : span;
    if (gap > most + SLACK) return takeDisc(mate.x, mate.y, touching + most, INSIDE) ? BROKEN : UNSUITED;
    if (gap > link + SLACK) continue;
    missing--;
    if (links && joined) joined[links.group[i]] = true;
  }
  if (missing <= 0 && !joined?.includes(false)) return KEPT;
  if (taken.includes(LINKS)) return BROKEN;
  taken.push(LINKS);
  for (let i = 0; i < mates.length; i++) {
    const mate = mates[i];
    if (!takeDisc(mate.x, mate.y, mate.radius + radius + link, mates.length > 1 ? EITHER : INSIDE)) return UNSUITED;
  }
  return BROKEN;
}

/**
 * The search of `bestSpot`, in flat arrays, for the usual move: a round base going toward round bases, with only
 * discs and walls in its way. Null if there is no spot; undefined as soon as anything else turns out to matter.
 */
export function bestAmongDiscs(walk: Walk): Point | null | undefined {
  const { reach, radius, aim } = walk;
  const { centreOn } = aim;
  const toward = centreOn ? [disc(centreOn[0], centreOn[1], 0)] : aim.toward;
  if (!toward || aim.hug || aim.awayFrom) return undefined;
  if (!begin(toward, centreOn ? 0 : radius, reach.x, reach.y, reach.limit)) return undefined;
  const taken: number[] = [];
  for (let at = pop(); at >= 0; at = pop()) {
    const found =
      clearOfMates(walk, at) ||
      clearOfBoard(walk, at) ||
      inTouch(walk, at, taken) ||
      (walk.needed > 0 ? inCoherency(walk, at, taken) : KEPT);
    if (found === UNSUITED) return undefined;
    if (found === KEPT) return reach.includes(points[at], points[at + 1]) ? [points[at], points[at + 1]] : undefined;
  }
  return null;
}
