import { TOLERANCE } from "../geometry/distance.ts";
import type { Pose } from "../geometry/footprint.ts";
import { length } from "../geometry/point-distance.ts";
import { type Box, disc, heading } from "../geometry/shape.ts";
import type { Aim } from "./aim.ts";
import { neighboursNeeded } from "./coherency.ts";
import { sizeOf } from "./crowd.ts";
import { type Board, Ground, type Piece } from "./ground.ts";
import { type Effort, Packer } from "./packer.ts";
import type { Reach } from "./reach.ts";
import { type Guess, Relaxer } from "./relax.ts";
import { GAIN, Seating } from "./seating.ts";
import type { Spot } from "./spot.ts";

export type Mover = Piece & { readonly reach: Reach };

/** Gaps to the goal that decide whether a move has done its job. */
export interface Purpose {
  /** No move will do unless one model ends this near. */
  readonly oneWithin?: number;
  /** A move that ends with every model this near beats any other. */
  readonly allWithin?: number;
}

const PACKING: Effort = { tries: 24, total: 4e6 };

/** A box that holds all the ground that any of their bases could touch. */
export function sceneOf(movers: readonly Mover[]): Box {
  let left = Infinity;
  let right = -Infinity;
  let bottom = Infinity;
  let top = -Infinity;
  let margin = 0;
  for (let i = 0; i < movers.length; i++) {
    const { x, y, limit } = movers[i].reach;
    left = Math.min(left, x - limit);
    right = Math.max(right, x + limit);
    bottom = Math.min(bottom, y - limit);
    top = Math.max(top, y + limit);
    margin = Math.max(margin, 2 * sizeOf(movers[i]));
  }
  return { left: left - margin, right: right + margin, bottom: bottom - margin, top: top + margin };
}

/** One unit's move: every model ends in its reach and in coherency, the lead as near the goal as it can. */
class Move {
  private readonly ground: Ground;
  private readonly movers: readonly Mover[];
  private readonly purpose: Purpose;
  private readonly empty: Seating;
  /** Each model's best spot with nobody else there, once it has been asked for; null if it has none. */
  private readonly alone: (Spot | null | undefined)[] = [];

  constructor(board: Board, movers: readonly Mover[], purpose: Purpose) {
    this.ground = new Ground(board, sceneOf(movers));
    this.movers = movers;
    this.purpose = purpose;
    this.empty = new Seating(this.ground, movers);
    for (let i = 0; i < movers.length; i++) this.alone.push(undefined);
  }

  best(): Seating | undefined {
    const order = this.frontFirst();
    const ideal = this.spotAlone(order[0]);
    if (!ideal || ideal.score >= (this.purpose.oneWithin ?? Infinity) + TOLERANCE) return undefined;
    const simple = this.inOrder(order, ideal);
    return simple && this.allArrive(simple) ? simple : this.bettered(simple, order, ideal);
  }

  /** For when going front first breaks the unit up, or leaves some short. */
  private bettered(simple: Seating | undefined, order: readonly number[], ideal: Spot): Seating | undefined {
    let best = simple;
    for (const seating of this.attempts(order, ideal, () => !!best && this.serves(best))) {
      if (seating && (!best || this.beats(seating, best))) best = seating;
      if (best && this.allArrive(best) && leadScore(best) < ideal.score + GAIN) break;
    }
    return best && this.serves(best) ? best : undefined;
  }

  private serves(seating: Seating): boolean {
    return leadScore(seating) < (this.purpose.oneWithin ?? Infinity) + TOLERANCE;
  }

  /** Other ways to move, the quickest first. */
  private *attempts(order: readonly number[], ideal: Spot, isServed: () => boolean): Generator<Seating | undefined> {
    if (order.length === 1 || order.some((index) => !this.spotAlone(index))) return;
    const rest = order.slice(1).sort((a, b) => this.walkTo(a, ideal) - this.walkTo(b, ideal));
    yield this.inOrder([order[0], ...rest], ideal, { centreOn: [ideal.x, ideal.y] })?.settle(3);
    const rearFirst = order.toSorted((a, b) => this.scoreAlone(b) - this.scoreAlone(a));
    yield this.inOrder(rearFirst)?.settle(4);
    yield this.relaxed(order[0], ideal, true)?.settle(3);
    yield this.relaxed(order[0], ideal, false)?.settle(4);
    yield this.standingStill()?.settle(8);
    // The unit may be split by something, and have to pick a side.
    for (let degrees = 0; degrees < 360; degrees += 45) {
      const [dx, dy] = heading(degrees);
      const start = this.movers[order[0]].reach;
      const along = (i: number): number => this.movers[i].reach.x * dx + this.movers[i].reach.y * dy;
      const aim: Aim = { centreOn: [start.x + 50 * dx, start.y + 50 * dy] };
      const backFirst = order.toSorted((a, b) => along(a) - along(b));
      yield this.inOrder(backFirst, undefined, aim)?.settle(4);
    }
    if (isServed()) return;
    // The only ground that will do may be a pocket that has to be packed.
    const packer = new Packer(this.ground, this.movers);
    packer.begin(PACKING);
    yield packer.seatAll(order.map((index) => ({ index, engaged: false })))?.settle(4);
  }

  /** By how near each could get in the open, except that the first is the one who really can get nearest. */
  private frontFirst(): number[] {
    const hopes: number[] = [];
    const order: number[] = [];
    for (let index = 0; index < this.movers.length; index++) {
      const mover = this.movers[index];
      const hope = this.ground.scoreFor(mover, startOf(mover)) - mover.reach.limit;
      hopes.push(hope);
      // For so few, this is several times quicker than `sort`.
      let place = order.push(index) - 1;
      for (; place > 0 && hopes[order[place - 1]] > hope; place--) order[place] = order[place - 1];
      order[place] = index;
    }
    let lead = 0;
    for (let place = 0; place < order.length; place++) {
      const toBeat = this.scoreAlone(order[lead]) - GAIN;
      if (hopes[order[place]] >= toBeat || this.isAtGoal(order[lead])) break;
      if (this.scoreAlone(order[place]) < toBeat) lead = place;
    }
    if (lead > 0) order.unshift(...order.splice(lead, 1));
    return order;
  }

  private isAtGoal(index: number): boolean {
    return !this.movers[0].aim.awayFrom && this.scoreAlone(index) < GAIN;
  }

  private inOrder(order: readonly number[], first?: Spot, aim?: Aim): Seating | undefined {
    const seating = this.empty.copy();
    seating.spots[order[0]] = first;
    const wish = { aim, unitSize: order.length, isJoined: true };
    // One that cannot yet link up may be able to once the others have moved.
    for (let waiting = order.length - (first ? 1 : 0); waiting > 0; ) {
      const before = waiting;
      for (let i = 0; i < order.length; i++) if (!seating.spots[order[i]] && seating.seat(order[i], wish)) waiting--;
      if (waiting === before) return undefined;
    }
    // Each has joined those before it, which is all that a unit needs if one neighbour will do.
    const isEasy = neighboursNeeded(this.ground.board.coherency, order.length) === 1;
    return isEasy || seating.isCoherent(this.movers[0].unit) ? seating : undefined;
  }

  /** Sends everyone after the lead, then pushes them into coherency together. */
  private relaxed(lead: number, ideal: Spot, pinned: boolean): Seating | undefined {
    const guesses = this.movers.map(({ reach }, index): Guess => {
      const pose =
        index === lead ? ideal : (this.empty.find(index, { aim: { centreOn: [ideal.x, ideal.y] } }) ?? ideal);
      const tether = pinned && index === lead ? disc(ideal.x, ideal.y, 0.0015) : reach.tetherNear(pose.x, pose.y);
      // Models that share a spot are parted toward where each came from.
      const [x, y] = [pose.x + (reach.x - pose.x) / 20, pose.y + (reach.y - pose.y) / 20];
      return { index, pose: { x, y, facing: pose.facing }, engaged: false, tether };
    });
    return new Relaxer(this.ground, this.movers).relax(guesses);
  }

  private standingStill(): Seating | undefined {
    const spots = this.movers.map((mover) => this.ground.spotFor(mover, startOf(mover)));
    const seating = new Seating(this.ground, this.movers, spots);
    return seating.isLegal() ? seating : undefined;
  }

  private walkTo(index: number, { x, y }: Spot): number {
    const { reach } = this.movers[index];
    return length(reach.x - x, reach.y - y) - reach.limit;
  }

  private spotAlone(index: number): Spot | undefined {
    if (this.alone[index] === undefined) this.alone[index] = this.empty.find(index) ?? null;
    return this.alone[index] ?? undefined;
  }

  private scoreAlone(index: number): number {
    return this.spotAlone(index)?.score ?? Infinity;
  }

  private allArrive(seating: Seating): boolean {
    const { allWithin } = this.purpose;
    return allWithin === undefined || Math.max(...scoresOf(seating)) < allWithin + TOLERANCE;
  }

  private beats(one: Seating, other: Seating): boolean {
    if (this.allArrive(one) !== this.allArrive(other)) return this.allArrive(one);
    const total = (seating: Seating): number => scoresOf(seating).reduce((sum, score) => sum + score);
    const gain = leadScore(other) - leadScore(one);
    // Running away is judged by the whole unit, not by its fastest model.
    return Math.abs(gain) > GAIN && !this.movers[0].aim.awayFrom ? gain > 0 : total(one) < total(other) - GAIN;
  }
}

function startOf({ reach, facings }: Mover): Pose {
  return { x: reach.x, y: reach.y, facing: facings[0] };
}

function scoresOf({ spots }: Seating): number[] {
  return spots.map((spot) => spot?.score ?? Infinity);
}

function leadScore(seating: Seating): number {
  return Math.min(...scoresOf(seating));
}

/** Where each model of one unit ends its move; undefined if no legal move serves the purpose. */
export function moveUnit(board: Board, movers: readonly Mover[], purpose: Purpose = {}): readonly Spot[] | undefined {
  return new Move(board, movers, purpose).best()?.spots as Spot[] | undefined;
}
