import { gapBetween, isWithin, TOLERANCE } from "../geometry/distance.ts";
import { shapeOf } from "../geometry/footprint.ts";
import { around, boxAround, centreOf, disc, type Shape } from "../geometry/shape.ts";
import type { Aim } from "./aim.ts";
import { isCoherent, linksOf } from "./coherency.ts";
import { coverOf } from "./cover.ts";
import { type Board, Ground } from "./ground.ts";
import { type Mover, moveUnit, sceneOf } from "./move.ts";
import { Seating, type Wish } from "./seating.ts";
import { baseGap, type Spot } from "./spot.ts";

/** What a move into a fight must do. Models are numbered as the movers are, and targets as they are listed here. */
export interface Closing {
  /** Each target unit's models. */
  readonly targets: readonly Shape[];
  readonly engagement: number;
  /** A model that can end this near a target does. */
  readonly near: number;
  /** Models that stay put. */
  readonly fixed?: readonly number[];
  /** Targets that the unit must end engaged with. With none, any one will do. */
  readonly mustEngage?: readonly number[];
  /** For each model, the targets that it must end engaged with. */
  readonly keepEngaged?: readonly (readonly number[])[];
  /** Whether each model must close on the target that is closest to it, rather than on any. */
  readonly toClosest?: boolean;
}

/** A model that moves must end at least this much closer. */
const CLOSER = 2 * TOLERANCE;

const MOST_PASSES = 12;

/** One model, as it sets off. */
interface Fighter {
  readonly start: Spot;
  /** To each target. */
  readonly gaps: readonly number[];
  /** The least gap to a target that it could come to if nothing were in the way. */
  readonly hope: number;
  /** If it moves it must touch each of these: the ground that is closer, and the engagements that it keeps. */
  readonly touching: readonly Shape[];
}

class CloseIn {
  private readonly board: Board;
  private readonly closing: Closing;
  private readonly movers: readonly Mover[];
  private readonly fighters: readonly Fighter[];
  /** The ground within engagement range of each target. */
  private readonly ranges: readonly Shape[];
  private readonly needed: readonly number[];
  /** Those that may move, the one that could get nearest first. */
  private readonly free: readonly number[];
  /** Only those that may not move are seated. */
  private readonly first: Seating;

  constructor(board: Board, given: readonly Mover[], closing: Closing) {
    const { targets, engagement, fixed = [], mustEngage = [], keepEngaged = [], toClosest } = closing;
    const all = targets.flat();
    const obstacles = [...board.obstacles, ...all.filter((part) => !board.obstacles.includes(part))];
    const ground = new Ground({ ...board, obstacles }, sceneOf(given));
    const [anyTarget, eachTarget] = [{ toward: all }, targets.map((toward): Aim => ({ toward }))];
    this.board = ground.board;
    this.closing = closing;
    this.needed = mustEngage;
    this.ranges = targets.map((shape) => around(shape, engagement));
    const movers: Mover[] = [];
    this.fighters = given.map((mover, index): Fighter => {
      const pose = { x: mover.reach.x, y: mover.reach.y, facing: mover.facings[0] };
      const shape = shapeOf(mover.footprint, pose);
      const gaps = targets.map((target) => gapBetween(shape, target));
      const closest = gaps.indexOf(Math.min(...gaps));
      movers.push({ ...mover, aim: toClosest ? eachTarget[closest] : anyTarget });
      const closer = targets.flatMap((target, i) =>
        toClosest && i !== closest ? [] : around(target, gaps[i] - CLOSER),
      );
      return {
        start: ground.spotFor(movers[index], pose),
        gaps,
        hope: gaps[closest] - (fixed.includes(index) ? 0 : strideOf(mover)),
        touching: [closer, ...(keepEngaged[index] ?? []).map((target) => this.ranges[target])],
      };
    });
    this.movers = movers;
    this.free = [...movers.keys()]
      .filter((index) => !fixed.includes(index))
      .sort((a, b) => this.fighters[a].hope - this.fighters[b].hope);
    const staying = this.fighters.map(({ start }, index) => (fixed.includes(index) ? start : undefined));
    this.first = new Seating(ground, movers, staying);
  }

  isPossible(): boolean {
    for (const seating of this.attempts(false, () => false)) if (seating && this.isLegal(seating)) return true;
    return false;
  }

  best(): Spot[] | undefined {
    const most = this.fighters.filter(({ hope }) => hope < this.closing.engagement + TOLERANCE).length;
    let best: Seating | undefined;
    for (const seating of this.attempts(true, () => best !== undefined)) {
      if (!seating || !this.isLegal(seating)) continue;
      this.pressOn(seating);
      if (!best || this.engagedCount(seating) > this.engagedCount(best)) best = seating;
      if (this.engagedCount(best) >= most) break;
    }
    return best?.spots as Spot[] | undefined;
  }

  /** Ways to move. The same are tried whether or not it must be the best, so that both questions agree. */
  private *attempts(forBest: boolean, isServed: () => boolean): Generator<Seating | undefined> {
    const { free, needed, fighters, closing } = this;
    const couldEngage = (target: number): boolean => fighters.some((_, index) => this.couldEngage(index, target));
    if (!(needed.length > 0 ? needed.every(couldEngage) : [...closing.targets.keys()].some(couldEngage))) return;
    if (!forBest) yield this.inStep();
    const able = free.filter((index) => fighters[index].hope < closing.engagement + TOLERANCE);
    const unable = free.slice(able.length);
    const goals = needed.length > 0 ? needed.map((target) => this.ranges[target]) : [this.ranges.flat()];
    const gets = (goal: Shape, index: number): boolean =>
      this.first.spots[index]
        ? isWithin(fighters[index].start.shape, goal, 0)
        : !!this.spotFor(this.first, index, [goal], { unlinked: true });
    if (!goals.every((goal) => [...able, ...(closing.fixed ?? [])].some((index) => gets(goal, index)))) return;
    if (this.isSpread()) for (const target of needed) yield this.strungOut(target);
    yield this.inOrder(free);
    // Those who can only just get there need the nearest ground, and the rest can go round them.
    yield this.inOrder([...able.toReversed(), ...unable]);
    yield this.flanking(able, unable);
    yield this.standingStill();
    if (isServed()) return;
    if (forBest) yield this.inStep();
    yield this.inOrder(free.toReversed());
    yield this.standingStill(true);
    if (needed.length < 2 && free.length === fighters.length) yield this.anyMove();
  }

  /** Whether it may take more than going for the nearest target to engage those that it must. */
  private isSpread(): boolean {
    return this.needed.length > 0 && this.closing.targets.length > 1;
  }

  private couldEngage(index: number, target: number): boolean {
    const stride = this.first.spots[index] ? 0 : strideOf(this.movers[index]);
    return this.fighters[index].gaps[target] - stride < this.closing.engagement + TOLERANCE;
  }

  private engages(spot: Spot | undefined, target: number): boolean {
    return spot !== undefined && isWithin(spot.shape, this.closing.targets[target], this.closing.engagement);
  }

  private engagedCount({ spots }: Seating): number {
    return spots.filter((spot) => this.closing.targets.some((_, target) => this.engages(spot, target))).length;
  }

  private isLegal(seating: Seating): boolean {
    const { spots } = seating;
    const obeys = (spot: Spot | undefined, index: number): boolean => {
      const { start, touching } = this.fighters[index];
      return spot === start || (spot !== undefined && touching.every((shape) => isWithin(spot.shape, shape, 0)));
    };
    const isEngaged = (target: number): boolean => spots.some((spot) => this.engages(spot, target));
    return (
      (this.needed.length > 0 ? this.needed.every(isEngaged) : [...this.closing.targets.keys()].some(isEngaged)) &&
      spots.every(obeys) &&
      isCoherent(spots as Spot[], this.board.coherency)
    );
  }

  private spotFor(seating: Seating, index: number, touching: readonly Shape[] = [], wish: Wish = {}): Spot | undefined {
    const all = [...this.fighters[index].touching, ...touching];
    return seating.find(index, { unitSize: this.movers.length, ...wish, touching: all });
  }

  /** Seats a model in coherency, or with its unit still in pieces, where it best helps to join them. */
  private seat(seating: Seating, index: number, aim?: Aim): boolean {
    seating.spots[index] =
      this.spotFor(seating, index, [], { aim }) ?? this.bridging(seating, index) ?? this.staying(seating, index);
    return seating.spots[index] !== undefined;
  }

  private bridging(seating: Seating, index: number): Spot | undefined {
    const mates = seating.spotsOf(this.movers[index].unit);
    const { group } = linksOf(mates, this.board.coherency);
    const others = mates.filter((_, i) => group[i] > 0).flatMap(({ shape }) => shape);
    if (others.length === 0) return undefined;
    const own = mates.filter((_, i) => group[i] === 0).flatMap(({ shape }) => around(shape, this.board.coherency.link));
    return this.spotFor(seating, index, [own], { aim: { toward: others }, unlinked: true });
  }

  private staying(seating: Seating, index: number): Spot | undefined {
    const { start } = this.fighters[index];
    const gaps = seating.spotsOf(this.movers[index].unit).map((mate) => baseGap(start, mate));
    const nearest = Math.min(...gaps);
    return nearest > -TOLERANCE && nearest < this.board.coherency.link + TOLERANCE ? start : undefined;
  }

  private inOrder(order: readonly number[], seating: Seating = this.first.copy()): Seating | undefined {
    // One that cannot yet link up may be able to once the others have moved.
    for (let waiting = order.filter((index) => !seating.spots[index]); waiting.length > 0; ) {
      const left = waiting.filter((index) => !this.seat(seating, index));
      if (left.length === waiting.length) return undefined;
      waiting = left;
    }
    return seating;
  }

  /** Those with the most to spare go as far round the targets as they can, and leave the near side to the rest. */
  private flanking(able: readonly number[], unable: readonly number[]): Seating | undefined {
    const { targets, near, engagement } = this.closing;
    const seating = this.first.copy();
    const behind = [
      disc(
        ...centreOf(
          boxAround(
            this.fighters.flatMap(({ start }) => start.shape),
            0,
          ),
        ),
        0,
      ),
    ];
    const close = around(targets.flat(), Math.min(near, engagement));
    for (const index of able.slice(0, able.length >> 1))
      seating.spots[index] = this.spotFor(seating, index, [close], { aim: { awayFrom: behind } });
    return this.inOrder([...able.toReversed(), ...unable], seating);
  }

  /** Engages one target, and then reaches out from it, model by model, to each of the others. */
  private strungOut(firstTarget: number): Seating | undefined {
    const { targets } = this.closing;
    const seating = this.first.copy();
    const isEngaged = (target: number): boolean => seating.spots.some((spot) => this.engages(spot, target));
    for (;;) {
      const pending = this.needed.filter((target) => !isEngaged(target));
      if (pending.length === 0) return this.inOrder(this.free, seating);
      const placed = seating.spots.flatMap((spot) => spot?.shape ?? []);
      const gapTo = (target: number): number => gapBetween(placed, targets[target]);
      const [next] = pending.includes(firstTarget) ? [firstTarget] : pending.toSorted((a, b) => gapTo(a) - gapTo(b));
      const later = pending.filter((target) => target !== next);
      const waiting = this.free.filter((index) => !seating.spots[index]);
      const isSpare = (index: number, kept: readonly number[]): boolean =>
        kept.every((target) => waiting.some((other) => other !== index && this.couldEngage(other, target)));
      const toward = (later.length > 0 ? later : [next]).flatMap((target) => targets[target]);
      const able = waiting.filter((index) => this.couldEngage(index, next));
      const step =
        this.bestOf(
          seating,
          able.filter((index) => isSpare(index, later)),
          [this.ranges[next]],
          { toward },
          next,
        ) ??
        this.bestOf(seating, able, [this.ranges[next]], { toward }, next) ??
        (placed.length > 0
          ? this.bestOf(
              seating,
              waiting.filter((index) => isSpare(index, pending)),
              [],
              { toward: targets[next] },
              next,
            )
          : undefined);
      if (!step) return undefined;
      seating.spots[step.index] = step.spot;
    }
  }

  /** Which of some models gets nearest the aim. Among equals, the one that is the least use against `target`. */
  private bestOf(
    seating: Seating,
    indexes: readonly number[],
    touching: readonly Shape[],
    { toward }: { toward: Shape },
    target: number,
  ): { index: number; spot: Spot } | undefined {
    const sign = touching.length > 0 ? 1 : -1;
    const order = indexes.toSorted((a, b) => sign * (this.fighters[a].gaps[target] - this.fighters[b].gaps[target]));
    let best: { index: number; spot: Spot; gap: number } | undefined;
    for (const index of order) {
      const hope = gapBetween(this.fighters[index].start.shape, toward) - strideOf(this.movers[index]);
      if (best && Math.max(0, hope) > best.gap - TOLERANCE) continue;
      const spot = this.spotFor(seating, index, touching, { aim: { toward }, unitSize: 0 });
      const gap = spot ? gapBetween(spot.shape, toward) : Infinity;
      if (spot && (!best || gap < best.gap - TOLERANCE)) best = { index, spot, gap };
    }
    return best;
  }

  /** Everyone takes the step that brings the lead just into engagement range. It needs one search, not one each. */
  private inStep(): Seating | undefined {
    if (this.free.length < this.movers.length) return undefined;
    const { start } = this.fighters[this.free[0]];
    const lead = this.spotFor(this.first, this.free[0]);
    if (!lead) return undefined;
    const spots = this.fighters.map(({ start: { x, y, facing } }, index) =>
      this.first.ground.spotFor(this.movers[index], { x: x + lead.x - start.x, y: y + lead.y - start.y, facing }),
    );
    const seating = new Seating(this.first.ground, this.movers, spots);
    return seating.isLegal() ? seating : undefined;
  }

  /** As they stand; or `creeping` forward one by one, so that the unit is never out of coherency. */
  private standingStill(creeping: boolean = false): Seating | undefined {
    const seating = new Seating(
      this.first.ground,
      this.movers,
      this.fighters.map(({ start }) => start),
    );
    if (creeping) this.pressOn(seating);
    return seating.isLegal() ? seating : undefined;
  }

  /** The thorough search of an ordinary move, with any model that it did not bring closer moved again. */
  private anyMove(): Seating | undefined {
    const aim = { toward: this.needed.length > 0 ? this.closing.targets[this.needed[0]] : this.closing.targets.flat() };
    const movers = this.movers.map((mover) => ({ ...mover, aim }));
    const found = moveUnit(this.board, movers, { oneWithin: this.closing.engagement });
    if (!found) return undefined;
    const spots = found.map((spot, index) => {
      const { start } = this.fighters[index];
      return spot.x === start.x && spot.y === start.y ? start : this.first.ground.spotFor(this.movers[index], spot);
    });
    const seating = new Seating(this.first.ground, this.movers, spots);
    this.pressOn(seating);
    return seating;
  }

  /** Moves each model that could stand nearer while the rest stay, until none could come engaged or near. */
  private pressOn(seating: Seating): void {
    const { near, engagement } = this.closing;
    const { spots } = seating;
    const tier = (gap: number): number => Number(gap > near + TOLERANCE) + Number(gap > engagement + TOLERANCE);
    for (let pass = 0, gained = true; gained && pass < MOST_PASSES; pass++) {
      gained = false;
      for (const index of this.free) {
        const { score } = spots[index] as Spot;
        const { hope, start } = this.fighters[index];
        if (score < Math.max(hope, 0) + 0.05 && tier(score) === tier(hope)) continue;
        if (tier(score) === 0 && spots[index] !== start) continue;
        const isSole = (target: number): boolean =>
          spots.every((spot, other) => this.engages(spot, target) === (other === index));
        const spot = this.spotFor(
          seating,
          index,
          this.needed.filter(isSole).map((target) => this.ranges[target]),
        );
        if (!spot || (spot.score > score - 0.05 && tier(spot.score) >= tier(score))) continue;
        spots[index] = spot;
        gained = true;
      }
    }
  }
}

/** The most that a model's edge can come nearer to anything. A base gains a little by turning. */
function strideOf({ reach, facings, footprint }: Mover): number {
  const { inner, outer } = coverOf(footprint);
  return reach.limit + (facings.length > 1 ? outer - inner : 0);
}

/**
 * Where each model ends a move into a fight, with as many engaged as can be; undefined if there is no legal move.
 * A model that moves ends closer, near if it can and else engaged if it can. The movers' own aims are not used, and
 * each sets off at the first of its facings.
 */
export function closeIn(board: Board, movers: readonly Mover[], closing: Closing): Spot[] | undefined {
  return new CloseIn(board, movers, closing).best();
}

/** Whether `closeIn` would find a move, for much less work. */
export function canCloseIn(board: Board, movers: readonly Mover[], closing: Closing): boolean {
  return new CloseIn(board, movers, closing).isPossible();
}
