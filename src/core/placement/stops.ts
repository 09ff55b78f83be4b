import FlatQueue from "flatqueue";
import { length } from "../geometry/point-distance.ts";
import type { Course, Stance } from "./course.ts";
import { offerPivots } from "./pivots.ts";

/** A stance that a hull can drive to, and the inches of its move that are then left. */
export interface Stop extends Stance {
  readonly course: Course;
  readonly left: number;
  readonly before: Stop | undefined;
}

/** A point where a path may bend. A leg to or from it may run no more than `lean` along the unit vector (nx, ny). */
interface Pivot {
  readonly x: number;
  readonly y: number;
  readonly nx: number;
  readonly ny: number;
  readonly lean: number;
  /** The farthest that it is worth driving to get here. */
  readonly most: number;
  readonly stances: Stance[];
  failures: number;
}

/** A stance that the search has settled, with the place among them of the one before it. */
interface Arrival {
  readonly stance: Stance;
  readonly driven: number;
  readonly before: number;
}

/** A pivot is given up when so many legs to it, which the hull's width fits, could not be driven or gained nothing. */
const MOST_FAILURES = 6;

export function stopAt(stance: Stance, course: Course, left: number, before?: Stop): Stop {
  const { x, y, facing, clockwise, anticlockwise } = stance;
  return { x, y, facing, clockwise, anticlockwise, course, left, before };
}

/**
 * Dijkstra's search for everywhere that a hull might bend its path, nearest first. It goes only as far as it has been
 * asked to, and a shorter move's stops are the first of a longer one's, so moves of any length share it.
 */
export class Stops {
  private readonly course: Course;
  private readonly pivots: Pivot[] = [];
  private readonly arrivals: Arrival[] = [];
  /** A leg is one number: its arrival's place times the number of pivots, plus its pivot's place. */
  private readonly legs = new FlatQueue<number>();

  /** No move is longer than `horizon`. `needs` is the least of that which must be left at a point for it to be of use. */
  constructor(course: Course, start: Stance, horizon: number, needs?: (x: number, y: number) => number) {
    this.course = course;
    offerPivots(course, start, (x, y, nx, ny, lean) => {
      const most = needs ? horizon - needs(x, y) : horizon;
      if (length(x - start.x, y - start.y) < most && course.mayStand(x, y))
        this.pivots.push({ x, y, nx, ny, lean, most, stances: [], failures: 0 });
    });
    this.arrive({ stance: start, driven: 0, before: -1 }, undefined);
  }

  /** For a move that has so much left at its start, which is not among them. */
  from(start: Stop): Stop[] {
    while ((this.legs.peekValue() ?? Infinity) < start.left) this.tryNextLeg();
    const stops = [start];
    for (let i = 1; i < this.arrivals.length && this.arrivals[i].driven < start.left; i++) {
      const { stance, driven, before } = this.arrivals[i];
      stops.push(stopAt(stance, this.course, start.left - driven, stops[before]));
    }
    return stops.slice(1);
  }

  private tryNextLeg(): void {
    const { course, pivots, legs } = this;
    const driven = legs.peekValue() as number;
    const leg = legs.pop() as number;
    const before = (leg / pivots.length) | 0;
    const from = this.arrivals[before].stance;
    const to = pivots[leg % pivots.length];
    if (this.isDone(to, from) || !course.mayPass(from, to.x, to.y)) return;
    const facing = course.drive(from, to.x, to.y);
    if (facing === undefined || to.stances.some((stance) => course.shortOf(stance, facing) === 0)) {
      to.failures++;
      return;
    }
    const stance = course.stanceAt(to.x, to.y, facing);
    to.stances.push(stance);
    this.arrive({ stance, driven, before }, to);
  }

  private arrive(arrival: Arrival, at: Pivot | undefined): void {
    const { pivots } = this;
    const { stance, driven } = arrival;
    const first = (this.arrivals.push(arrival) - 1) * pivots.length;
    for (let i = 0; i < pivots.length; i++) {
      const to = pivots[i];
      const dx = to.x - stance.x;
      const dy = to.y - stance.y;
      const far = length(dx, dy);
      if (driven + far >= to.most || to === at || Math.abs(dx * to.nx + dy * to.ny) > to.lean * far) continue;
      if (at && Math.abs(dx * at.nx + dy * at.ny) > at.lean * far) continue;
      if (!this.isDone(to, stance)) this.legs.push(first + i, driven + far);
    }
  }

  /** Whether a leg to a pivot could add nothing to what is known of it. */
  private isDone({ x, y, stances, failures }: Pivot, from: Stance): boolean {
    if (failures >= MOST_FAILURES || stances.length > 1) return true;
    if (stances.length === 0) return false;
    const stance = stances[0];
    if (stance.clockwise === Infinity) return true;
    return this.course.shortOf(stance, this.course.lengthwise(stance, x - from.x, y - from.y)) === 0;
  }
}
