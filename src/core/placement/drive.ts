import { isOnTable, overlaps, TOLERANCE } from "../geometry/distance.ts";
import { type Footprint, type Pose, placed, shapeOf } from "../geometry/footprint.ts";
import { distanceToShape, length } from "../geometry/point-distance.ts";
import { around, degreesOf, disc, NO_PARTS, type Shape } from "../geometry/shape.ts";
import { interned, memoised } from "../memo.ts";
import { type Aim, pullOf, scoreAt } from "./aim.ts";
import { Blockers } from "./corners.ts";
import { Course, type Stance } from "./course.ts";
import { type Board, tableFor } from "./ground.ts";
import { type Hull, hullOf, turnTo } from "./hull.ts";
import { better, type End, Parking } from "./parking.ts";
import { type Route, routeTo } from "./route.ts";
import { type Spot, spotAt } from "./spot.ts";
import { type Stop, Stops, stopAt } from "./stops.ts";

/** One way of getting about, such as driving or flying: what stops the hull itself, and the inches that it costs. */
export interface DriveWay {
  readonly obstacles: Shape;
  readonly cost: number;
}

/** The move of a lone model, which turns for free wherever it has room to. Only its centre's travel counts. */
export interface Drive {
  readonly board: Board;
  readonly footprint: Footprint;
  readonly from: Pose;
  readonly limit: number;
  readonly ways: readonly DriveWay[];
  readonly aim: Aim;
  /** The facing that it must end at. */
  readonly facing?: number;
}

/** Degrees between the facings that are tried before the best are refined. */
const SWEEP = 15;

/** Stops nearer than this to one that was tried are left until the best place is known. */
const SPACING = 0.8;

/** How many separate places are offered, and how many inches worse than the best one may be. */
const MOST_PLACES = 4;
const WORSE_PLACE = 4;

/** How many facings are offered at the best place and at the others, and the least degrees between them. */
const FACINGS = { best: 4, other: 2, apart: 25 };

/** A goal that the hull cannot come up to is come as near to as the first of these that it can. */
const STAND_OFFS = [0, 1, 2.5, 5, 10, 20];

/** The most that turning to a facing between those of the sweep could gain. */
const couldGain = ({ outer }: Hull): number => (outer * SWEEP * Math.PI) / 360;

/** A pose is out of reach once so many last legs to it have failed. */
const MOST_LAST_LEGS = 8;

const byCost = (a: End, b: End): number => a.cost - b.cost;

/** Moves that are as long when rounded up to a multiple of this share one search, as the six Advances of a Move of 12" do. */
const HORIZON = 6;

/** Where a move starts, and what is round it as far as the horizon. */
interface Outset {
  readonly course: Course;
  readonly stance: Stance;
  readonly horizon: number;
}

/** The ways on from a start do not depend on the aim, or on who stands where the hull would like to end. */
const outsetOf = memoised(
  (hull: Hull, table: Board["table"], obstacles: Shape, from: Pose, horizon: number): Outset => {
    const course = new Course(hull, obstacles, table, from, horizon);
    return { course, stance: course.stanceAt(from.x, from.y, from.facing), horizon };
  },
  { weight: ({ course }) => 10 + 30 * course.parts.length, same: () => true },
);
const searchFrom = memoised(({ course, stance, horizon }: Outset) => new Stops(course, stance, horizon), {
  weight: 2000,
  same: () => true,
});

class Driver {
  private readonly drive: Drive;
  private readonly hull: Hull;
  private readonly parking: Parking;
  private readonly outsets: readonly Outset[];
  private readonly starts: readonly Stop[];
  private found: readonly Stop[] | undefined;

  /** A score that will do, so that no better one is looked for. */
  private readonly enough: number;

  constructor(drive: Drive, enough: number = -Infinity) {
    const { footprint, from, limit, ways, aim } = drive;
    const board = { ...drive.board, obstacles: drive.board.obstacles.concat(drive.board.lastResort) };
    this.drive = drive;
    const isStuck = (shape: Shape): boolean =>
      !isOnTable(shape, board.table) || [board, ...ways].some(({ obstacles }) => overlaps(shape, obstacles));
    this.hull = hullOf(footprint, (shape) => isStuck(placed(shape, from)));
    this.enough = enough;
    const worst = enough > -Infinity ? enough + couldGain(this.hull) : Infinity;
    this.parking = new Parking(board, this.hull, aim, from.facing, worst);
    const open = ways.filter(({ cost }) => cost <= limit);
    this.outsets = open.map(({ obstacles, cost }) =>
      outsetOf(this.hull, board.table, obstacles, from, HORIZON * Math.ceil((limit - cost) / HORIZON)),
    );
    this.starts = this.outsets.map(({ course, stance }, i) => stopAt(stance, course, limit - open[i].cost));
  }

  ends(): End[] {
    const direct = this.starts.flatMap((start) => this.sweep(start, Infinity)).sort(byCost);
    const isIdeal = this.starts.every((start) => direct[0]?.cost < this.parking.hope(start) + 0.0005);
    if (isIdeal) return [...this.varied(direct, FACINGS.best), ...this.alongRoute()];
    const places = this.places(direct);
    return [...places.flatMap((ends, i) => this.varied(ends, i ? FACINGS.other : FACINGS.best)), ...this.alongRoute()];
  }

  /** Far less has to be searched for an end that will do than for the best. */
  anyEnd(isStraight: boolean): End | undefined {
    const { parking, enough } = this;
    const serves = (end: End | undefined): boolean => end !== undefined && end.cost < enough;
    const starts = this.starts.filter((start) => parking.hope(start) < enough);
    const direct = starts.flatMap((start) => this.sweep(start, enough)).sort(byCost);
    if (starts.length === 0 || serves(direct[0])) return direct[0];
    if (isStraight) return undefined;
    const needs = (x: number, y: number): number => Math.max(0, parking.hope({ x, y, left: 0 }) - enough);
    this.found = starts.flatMap((start) => new Stops(start.course, start, start.left, needs).from(start));
    return this.places(direct).flat().find(serves);
  }

  /** By the few stops that would have the most to spare. */
  inchesTo({ x, y, facing }: Pose): number {
    const ways = [...this.starts, ...this.stops()]
      .map((stop) => ({ stop, spare: stop.left - length(stop.x - x, stop.y - y) }))
      .filter(({ spare }) => spare > -TOLERANCE)
      .sort((a, b) => b.spare - a.spare);
    let tries = 0;
    for (const { stop, spare } of ways) {
      if (!stop.course.mayPass(stop, x, y)) continue;
      if (stop.course.drive(stop, x, y, facing) !== undefined) return this.drive.limit - spare;
      if (++tries === MOST_LAST_LEGS) break;
    }
    return Infinity;
  }

  private stops(): readonly Stop[] {
    this.found ??= this.starts.flatMap((start, i) => searchFrom(this.outsets[i]).from(start));
    return this.found;
  }

  /** Ends from one stop at facings all round. Those that could come to beat `toBeat` are refined. */
  private sweep(stop: Stop, toBeat: number): End[] {
    const { parking, hull, enough } = this;
    const { from, facing, footprint } = this.drive;
    const endsAt = (facings: readonly number[]): End[] => facings.flatMap((each) => parking.endFrom(stop, each) ?? []);
    if (facing !== undefined || footprint.kind === "round") return endsAt([facing ?? from.facing]);
    const bearing = degreesOf(...parking.drawAt(stop));
    const lengthwise = bearing - hull.axis;
    const likely = endsAt([from.facing, ...hull.tips.map((tip) => bearing - tip), lengthwise, lengthwise + 90]);
    if (likely.some(({ cost }) => cost < enough)) return likely;
    const isIdeal = likely.some(({ cost }) => cost < parking.hope(stop) + 0.0005);
    // On a point, the least turn has still to be found.
    if (isIdeal && (!this.drive.aim.centreOn || likely[0].cost < parking.hope(stop) + 1e-6)) return likely;
    const all = Array.from({ length: hull.period / SWEEP - 1 }, (_, i) => from.facing + SWEEP * (i + 1));
    const ends = [...likely, ...endsAt([...all, stop.facing])].sort(byCost);
    if (ends[0]?.cost < enough) return ends;
    const isDip = (end: End): boolean =>
      !ends.some((other) => other.cost < end.cost && this.apart(end, other) < SWEEP + 1);
    const dips = ends.filter((end) => end.cost - couldGain(hull) < Math.min(toBeat, ends[0].cost) && isDip(end));
    return [...ends, ...dips.slice(0, 3).map((end) => parking.refined(end, SWEEP / 2))];
  }

  /** The ends in each of a few separate places, the best place and the best end first. */
  private places(direct: readonly End[]): End[][] {
    const { parking, hull, enough } = this;
    const fixed = this.drive.footprint.kind === "round" ? this.drive.from.facing : this.drive.facing;
    const rough = [...direct];
    const isSamePlace = (a: End, b: End): boolean => length(a.x - b.x, a.y - b.y) < 2 * hull.inner;
    let best: End | undefined = direct[0];
    const tried: Stop[] = [];
    for (const stop of this.stops()) {
      const behind = parking.hope(stop) - (best?.cost ?? Infinity);
      const spacing = behind < 0 ? SPACING : 2 * hull.inner;
      if (behind > WORSE_PLACE || isNearAny(stop, tried, spacing)) continue;
      tried.push(stop);
      const lengthwise = stop.course.lengthwise(stop, ...parking.drawAt(stop));
      const end = parking.endFrom(stop, fixed ?? (stop.course.shortOf(stop, lengthwise) ? stop.facing : lengthwise));
      if (end && end.cost < enough) return [[end]];
      if (end) rough.push(end);
      best = better(best, end);
    }
    if (!best) return [];
    const swept = new Set<Stop>(this.starts);
    const ends: End[] = [...rough];
    const sweepOnce = (stop: Stop | undefined): void => {
      const least = best?.cost ?? Infinity;
      if (!stop || swept.has(stop) || least < enough) return;
      swept.add(stop);
      for (const end of this.sweep(stop, enough > -Infinity ? enough : least)) {
        ends.push(end);
        best = better(best, end);
      }
    };
    for (const [first] of grouped(rough, isSamePlace)) {
      sweepOnce(first.stop);
      if (first.stop.before && parking.hope(first.stop.before) < best.cost) sweepOnce(first.stop.before);
    }
    // Another stop may do better at the best facing so far, and then better still at a facing of its own.
    for (let last: End | undefined, round = 0; last !== best && best.cost >= enough && round < 3; round++) {
      last = best;
      best = parking.bestNear(this.stops(), [last.x, last.y], last.facing, last) as End;
      if (best === last) break;
      sweepOnce(best.stop);
      if (fixed === undefined) best = parking.refined(best, SWEEP / 4);
      ends.push(best);
    }
    return grouped(ends, isSamePlace);
  }

  /** The best of the ends, and the best at a few other facings. */
  private varied(ends: readonly End[], most: number): End[] {
    const chosen: End[] = [];
    for (const end of ends) {
      if (chosen.length < most && chosen.every((other) => this.apart(end, other) >= FACINGS.apart)) chosen.push(end);
    }
    return chosen;
  }

  /** As far along the way to the goal as it can get, where that way is not straight. */
  private alongRoute(): End[] {
    const { from, limit, facing, footprint } = this.drive;
    const way = wayOn(this.drive, from);
    if (!way || way.cost > limit) return [];
    const { route } = way;
    const [endX, endY] = route.pointAt(Infinity);
    if (route.length < length(endX - from.x, endY - from.y) + 0.001) return [];
    const far = Math.min(route.length, limit - way.cost);
    const [centreOn, behind] = [route.pointAt(far), route.pointAt(far - 0.1)];
    const lengthwise = degreesOf(centreOn[0] - behind[0], centreOn[1] - behind[1]) - this.hull.axis;
    const fixed = footprint.kind === "round" ? (facing ?? from.facing) : facing;
    const parking = this.parking.aimedAt({ centreOn }, lengthwise);
    const stops = [...this.starts, ...this.stops()];
    let best: End | undefined;
    for (const each of fixed === undefined ? [lengthwise, lengthwise + 25, lengthwise - 25, from.facing] : [fixed]) {
      if (!best || best.cost > 0.05) best = parking.bestNear(stops, centreOn, each, best);
    }
    return best ? [best] : [];
  }

  private apart(a: End, b: End): number {
    return Math.abs(turnTo(this.hull, a.facing, b.facing));
  }

  spots(ends: readonly End[]): Spot[] {
    const { footprint, from, aim, facing } = this.drive;
    const spots: Spot[] = [];
    for (const end of ends) {
      const pose = { x: end.x, y: end.y, facing: facing ?? from.facing + turnTo(this.hull, from.facing, end.facing) };
      const isSame = (spot: Spot): boolean =>
        length(spot.x - pose.x, spot.y - pose.y) < 0.05 && Math.abs(spot.facing - pose.facing) < 1;
      if (spots.some(isSame)) continue;
      const score = scoreAt(pullOf(aim, shapeOf(footprint, { ...pose, x: 0, y: 0 })), pose.x, pose.y);
      spots.push(spotAt(footprint, pose, score));
    }
    // The search's first stays first among equals: it turns least.
    return spots.sort((a, b) => (Math.abs(a.score - b.score) < 0.0005 ? 0 : a.score - b.score));
  }
}

function isNearAny({ course, x, y }: Stop, others: readonly Stop[], distance: number): boolean {
  for (let i = 0; i < others.length; i++) {
    if (others[i].course === course && length(others[i].x - x, others[i].y - y) < distance) return true;
  }
  return false;
}

/** The best few groups, each of the ends that go with its best one. */
function grouped(ends: readonly End[], goesWith: (a: End, b: End) => boolean): End[][] {
  const groups: End[][] = [];
  for (const end of ends.toSorted(byCost)) {
    const group = groups.find(([first]) => goesWith(first, end));
    if (group) group.push(end);
    else if (groups.length < MOST_PLACES && end.cost < (groups[0]?.[0].cost ?? Infinity) + WORSE_PLACE)
      groups.push([end]);
  }
  return groups;
}

/**
 * A short, varied list of legal ends for the move, the best by the aim first: the best of all, the best in other
 * pockets and at other facings, and the farthest along the way to the goal. Empty if it can end nowhere.
 */
export function drives(drive: Drive): Spot[] {
  const driver = new Driver(drive);
  return driver.spots(driver.ends());
}

/** Any legal end for the move that is within a gap of what it is going toward. One leg is far quicker to look for. */
export function driveWithin(drive: Drive, gap: number, isStraight: boolean = false): Spot | undefined {
  const driver = new Driver(drive, gap + TOLERANCE);
  const end = driver.anyEnd(isStraight);
  return end && driver.spots([end])[0];
}

/** For many poses at which the hull fits: the inches that it takes to drive there, or Infinity beyond the limit. */
export function inchesToDrive(drive: Drive): (to: Pose) => number {
  const driver = new Driver(drive);
  return (to) => driver.inchesTo(to);
}

const blockersKnown = new WeakMap<Shape, Map<string, Blockers>>();

/** What stops a disc as wide as the hull. */
function blockersFor(obstacles: Shape, radius: number, table: Board["table"]): Blockers {
  const known = blockersKnown.get(obstacles) ?? new Map<string, Blockers>();
  const key = `${radius} ${table.width} ${table.depth}`;
  const blockers = known.get(key) ?? new Blockers(around(obstacles, radius), tableFor([disc(0, 0, radius)], table));
  blockersKnown.set(obstacles, known.set(key, blockers));
  return blockers;
}

/** Drives from one start, and ends that friends do not change, ask for the same routes. */
const routeFrom = memoised(
  (blockers: Blockers, goal: Shape, margin: number, standOff: number, x: number, y: number): Route | undefined =>
    routeTo(blockers, x, y, around(around(goal, margin), standOff)),
  { weight: 10, same: (a, b) => a?.length === b?.length },
);

const pointShape = interned((x: number, y: number): Shape => [disc(x, y, 0)], 3);

type Journey = Pick<Drive, "board" | "footprint" | "ways" | "aim">;

/** What the hull's centre is making for, and how far short of that it has arrived. */
function goalOf({ aim, footprint }: Journey): { goal: Shape; margin: number } {
  if (aim.centreOn) return { goal: pointShape(...aim.centreOn), margin: 0 };
  return { goal: aim.toward ?? NO_PARTS, margin: hullOf(footprint).inner };
}

/** The shortest of the ways' routes to the goal, and the gap that is left at its end. */
function wayOn(journey: Journey, { x, y }: Pose): { route: Route; cost: number; gap: number } | undefined {
  const { board, footprint, ways } = journey;
  const { inner } = hullOf(footprint);
  const { goal, margin } = goalOf(journey);
  for (const standOff of goal.length > 0 ? STAND_OFFS : []) {
    const [best] = ways
      .flatMap(({ obstacles, cost }) => {
        const route = routeFrom(blockersFor(obstacles, inner, board.table), goal, margin, standOff, x, y);
        return route ? [{ route, cost }] : [];
      })
      .sort((a, b) => a.route.length + a.cost - b.route.length - b.cost);
    if (best) return { ...best, gap: Math.max(0, distanceToShape(goal, ...best.route.pointAt(Infinity), margin)) };
  }
  return undefined;
}

/**
 * The inches still to be driven from a pose until the hull's side could touch the goal, through any gap that its
 * width fits, with the way's cost. Infinity if the aim has no goal, or there is no way to come near it. It may also
 * be Infinity if it is over `most`.
 */
export function wayLeft(journey: Journey, at: Pose, most: number = Infinity): number {
  const { goal, margin } = goalOf(journey);
  if (distanceToShape(goal, at.x, at.y, margin) > most + TOLERANCE) return Infinity;
  const way = wayOn(journey, at);
  return way ? way.route.length + way.cost + way.gap : Infinity;
}
