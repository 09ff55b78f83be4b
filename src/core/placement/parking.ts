import { type Pose, placed } from "../geometry/footprint.ts";
import { centresNear } from "../geometry/minkowski.ts";
import { distanceTo, distanceToShape, isInside, length, outward } from "../geometry/point-distance.ts";
import { disc, type Part, type Point, type Shape } from "../geometry/shape.ts";
import { type Aim, pullOf, scoreAt } from "./aim.ts";
import { bestSpot } from "./best-spot.ts";
import { edgeOf, type Stretch } from "./edge.ts";
import { type Board, tableFor } from "./ground.ts";
import { type Hull, turnTo } from "./hull.ts";
import { inAny, lastAround } from "./region.ts";
import type { Stop } from "./stops.ts";

/** Where a hull ends its move, and the stop that its last leg starts from. */
export interface End extends Pose {
  readonly stop: Stop;
  /** The aim's score, and a trifle for each degree turned, so that among equals it keeps its facing. */
  readonly cost: number;
}

const COST_OF_A_DEGREE = 2e-6;

/** Refining stops at this many degrees, which moves a long hull's corner by less than the tolerance. */
const FINEST_TURN = 0.005;

/** After so many spots that it could slide to but not turn for, a facing is given up. */
const MOST_REFUSALS = 6;

const MOST_STOPS = 8;

/** Finds a hull's last leg: the best end for one aim, straight on from a stop. */
export class Parking {
  private readonly board: Board;
  private readonly hull: Hull;
  private readonly aim: Aim;
  private readonly startFacing: number;
  /** Ends that score worse than this are not looked for. */
  private readonly worst: number;

  constructor(board: Board, hull: Hull, aim: Aim, startFacing: number, worst: number = Infinity) {
    this.board = board;
    this.hull = hull;
    this.aim = aim;
    this.startFacing = startFacing;
    this.worst = worst;
  }

  aimedAt(aim: Aim, facing: number): Parking {
    return new Parking(this.board, this.hull, aim, facing);
  }

  /** No end from the stop scores better than this. */
  hope({ x, y, left }: Pick<Stop, "x" | "y" | "left">): number {
    const { toward, centreOn, awayFrom } = this.aim;
    const away = awayFrom?.length ? this.hull.inner - left - distanceToShape(awayFrom, x, y) : 0;
    if (centreOn) return away + Math.max(0, length(centreOn[0] - x, centreOn[1] - y) - left);
    return away + (toward?.length ? distanceToShape(toward, x, y) - left - this.hull.outer : 0);
  }

  /** The direction in which the aim draws a hull at this point. */
  drawAt({ x, y }: Pose): Point {
    const { toward = [], centreOn, awayFrom = [] } = this.aim;
    if (centreOn) return [centreOn[0] - x, centreOn[1] - y];
    const [goal, sign] = toward.length > 0 ? [toward, -1] : [awayFrom, 1];
    if (goal.length === 0) return [1, 0];
    const nearest = goal.reduce((a, b) => (distanceTo(b, x, y) < distanceTo(a, x, y) ? b : a));
    distanceTo(nearest, x, y);
    return [sign * outward[0], sign * outward[1]];
  }

  endFrom(stop: Stop, facing: number): End | undefined {
    const { hull, board } = this;
    const { course, left } = stop;
    const base = placed(hull.shape, { x: 0, y: 0, facing });
    const { obstacles } = board;
    const grown = new Map<Part, Shape>();
    const grownFrom = (part: Part): Shape => {
      const parts = grown.get(part) ?? centresNear([part], base, 0);
      grown.set(part, parts);
      return parts;
    };
    const keepOut = (x: number, y: number): Part | undefined => {
      for (let i = obstacles.length - 1; i >= 0; i--) {
        const found = isInside(obstacles[i], x, y, -hull.outer) && lastAround(grownFrom(obstacles[i]), x, y, 0);
        if (found) return found;
      }
      return undefined;
    };
    const seen: Part[] = [];
    const frontier = (x: number, y: number): Stretch[] => {
      const edges: Stretch[] = [];
      const part = course.inTheWay(stop, x, y, facing, seen);
      if (!part) return edges;
      seen.push(part);
      for (const each of grownFrom(part)) edges.push(edgeOf(each));
      return edges;
    };
    let refusals = 0;
    const includes = (x: number, y: number): boolean => {
      if (refusals >= MOST_REFUSALS || !course.mayPass(stop, x, y)) return false;
      const arrives = course.drive(stop, x, y, facing) !== undefined;
      if (!arrives) refusals++;
      return arrives;
    };
    const pull = pullOf(this.aim, base);
    const region = {
      keepIn: [inAny([disc(stop.x, stop.y, left)]), inAny([tableFor(base, board.table)])],
      keepOut,
      reach: { includes, frontier },
    };
    const at = bestSpot(region, pull, [stop.x, stop.y], this.worst);
    if (!at) return undefined;
    const turned = Math.abs(turnTo(hull, this.startFacing, facing));
    return { x: at[0], y: at[1], facing, stop, cost: scoreAt(pull, at[0], at[1]) + COST_OF_A_DEGREE * turned };
  }

  /** The best end at a facing, from the few stops that would have the most to spare on getting to a point. */
  bestNear(stops: readonly Stop[], [x, y]: Point, facing: number, known?: End): End | undefined {
    const spare = (stop: Stop): number => stop.left - length(stop.x - x, stop.y - y);
    let best = known;
    let tries = 0;
    const canBeat = (stop: Stop): boolean => !best || this.hope(stop) <= best.cost - 0.001;
    for (const stop of stops.filter(canBeat).sort((a, b) => spare(b) - spare(a))) {
      if (!canBeat(stop) || !stop.course.mayPass(stop, x, y)) continue;
      best = better(best, this.endFrom(stop, facing));
      if (++tries === MOST_STOPS) break;
    }
    return best;
  }

  /** Turns an end by ever smaller angles, from `step` down, for as long as it gains. */
  refined(end: End, step: number): End {
    let best = end;
    for (let by = step; Math.abs(by) > FINEST_TURN; by /= 2) {
      const before = best;
      best = better(best, this.endFrom(end.stop, before.facing + by));
      if (best === before) best = better(best, this.endFrom(end.stop, before.facing - by));
    }
    return best;
  }
}

export function better<Known extends End | undefined>(known: Known, other: End | undefined): Known | End {
  return other && (!known || other.cost < known.cost) ? other : known;
}
