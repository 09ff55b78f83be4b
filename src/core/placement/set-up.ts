import { boxAround, heading, middleOf } from "../geometry/shape.ts";
import { type Aim, HUG_WEIGHT } from "./aim.ts";
import { Crowd, clearCount, sizeOf } from "./crowd.ts";
import { inTurns, seatInOrder, type Turn } from "./greedy.ts";
import { type Board, Ground, type Piece, type Zone } from "./ground.ts";
import { type Effort, Packer } from "./packer.ts";
import { GAIN, Seating } from "./seating.ts";
import type { Spot } from "./spot.ts";
import { kindsOf, thinOut } from "./thin-out.ts";

/** The whole load is placed once, so it gets the thorough search. Each set of survivors starts from that. */
const GROWING: Effort = { tries: 40, total: 12e6 };
/** For the one more model that growing did not find room for. */
const ONE_MORE: Effort = { tries: 250, total: 12e6 };
/** Several units can be arranged in many more ways, which is worth a long look when nearly all fit. */
const NEARLY_ALL: Effort = { tries: 400, total: 32e6 };
const DEAREST: Effort = { tries: 100, total: 20e6 };
const SURVIVORS: Effort = { tries: 16, total: 4e6 };
const NO_SEARCH: Effort = { tries: 0, total: 0 };

/** A load that could leave more sets of survivors than this does not get a placement of its own for each. */
const MOST_SETS = 400;

/** Survivors of a larger load than this only fill the gaps that are left: nobody else is moved to make room. */
const MOST_TO_REPACK = 60;

/** As many seated as can be. If a crowd had to be packed for it, nobody is yet where they would like to be. */
interface Draft {
  readonly seating: Seating;
  readonly crowd?: Crowd;
}

function measures(seating: Seating): number[] {
  const seated = seating.seated();
  return [seated.length, clearCount(seating), seated.reduce((sum, i) => sum + seating.pieces[i].worth, 0)];
}

function bestOf(seatings: readonly Seating[]): Seating {
  return seatings.reduce((best, seating) => {
    const bests = measures(best);
    const ahead = measures(seating).map((measure, i) => measure - bests[i]);
    return (ahead.find((by) => Math.abs(by) > 1e-6) ?? 0) > 0 ? seating : best;
  });
}

function totalScore({ spots }: Seating): number {
  return spots.reduce((sum, spot) => sum + (spot?.score ?? 0), 0);
}

/**
 * Sets up units round a hull: as many models as can stand, then as few in the last resort, then the dearest, then
 * the aim. Each unit's pieces are listed with the one that should lead first.
 */
export class SetUp {
  private readonly ground: Ground;
  private readonly pieces: readonly Piece[];
  private readonly mayEngage: boolean;
  private readonly packer: Packer;
  private readonly kinds: readonly number[][];
  private readonly isLarge: boolean;
  private readonly known: Turn = { next: new Map() };
  /** How often a packed crowd settles toward its aim. Each pass gains less, and a great crowd's are dear. */
  private readonly passes: number;
  private draft: Draft | undefined;
  private wholeLoad: Seating | undefined;

  constructor(board: Board, pieces: readonly (Piece & { zone: Zone })[], mayEngage: boolean) {
    const margin = Math.max(...pieces.map((piece) => piece.zone.distance + 2 * sizeOf(piece)));
    this.ground = new Ground(board, boxAround(pieces[0].zone.hull, margin));
    this.pieces = pieces;
    this.mayEngage = mayEngage && this.ground.board.lastResort.length > 0;
    this.packer = new Packer(this.ground, pieces);
    this.kinds = kindsOf(pieces);
    this.passes = pieces.length > 30 ? 2 : 4;
    this.isLarge = this.kinds.reduce((sets, kind) => sets * (kind.length + 1), 1) > MOST_SETS;
  }

  fitsEveryone(): boolean {
    return this.fullest().seating.seated().length === this.pieces.length;
  }

  /** A spot for each piece; none for the dead, or for those who have no room. */
  spots(alive: readonly boolean[]): readonly (Spot | undefined)[] {
    const present = [...this.pieces.keys()].filter((i) => alive[i]);
    if (present.length === this.pieces.length) return this.whole().spots;
    const simple = this.isLarge ? undefined : this.simply(present);
    return (simple && clearCount(simple) === present.length ? simple : this.survivors(present, alive)).spots;
  }

  /** Whether a living piece with no spot would have one, if it could use the last resort. */
  hasLastResort(alive: readonly boolean[], spots: readonly (Spot | undefined)[]): boolean {
    const seating = new Seating(this.ground, this.pieces, spots);
    const leftOut = this.kinds.map((kind) => kind.find((i) => alive[i] && !spots[i]));
    return leftOut.some((index) => index !== undefined && seating.find(index, { engaged: true })?.engaged);
  }

  /** Everyone in turn takes the best clear spot that is left. In the open this is all that is needed. */
  private simply(present: readonly number[]): Seating {
    const { ground, pieces } = this;
    const turns = inTurns(pieces, present);
    const together = seatInOrder(ground, pieces, turns, { known: this.known });
    const fits = together.seated().length === present.length;
    if (turns.every((index, i) => index === present[i]) || (fits && !pieces[0].aim.hug)) return together;
    // Taking turns puts every unit's lead at the front, but can shut a unit off from the hull.
    const apart = seatInOrder(ground, pieces, present, { known: this.known });
    const isCloser = totalScore(apart) < totalScore(together) - 0.05 * HUG_WEIGHT;
    return bestOf(isCloser ? [apart, together] : [together, apart]);
  }

  private whole(): Seating {
    this.wholeLoad ??= this.refine(this.fullest());
    return this.wholeLoad;
  }

  private fullest(): Draft {
    this.draft ??= this.search();
    return this.draft;
  }

  private refine({ seating, crowd }: Draft): Seating {
    if (!crowd) return seating;
    this.packer.begin(GROWING);
    const clearer = crowd.disengage(seating);
    this.packer.begin(ONE_MORE);
    const clearest = crowd.reshareClear(clearer);
    this.packer.begin(DEAREST);
    return this.leadForward(crowd.keepDearest(clearest).settle(this.passes));
  }

  private search(): Draft {
    const { ground, pieces, packer, mayEngage } = this;
    const everyone = [...pieces.keys()];
    const simple = this.simply(everyone);
    if (clearCount(simple) === pieces.length) return { seating: simple };
    packer.begin(GROWING);
    const crowd = new Crowd(packer, pieces, everyone, { seated: pieces.length, clear: pieces.length });
    let best = crowd.grow(bestOf([simple, ...this.otherStarts(false)]), false);
    // One unit may have taken the only ground that suits another, so try again with them all growing in step.
    const inStep = (engaged: boolean): Seating[] =>
      this.kinds.length > 1 && best.seated().length < pieces.length
        ? [crowd.grow(new Seating(ground, pieces), engaged)]
        : [];
    best = bestOf([best, ...inStep(false)]);
    if (best.units.length > 1 && [1, 2].includes(pieces.length - best.seated().length)) {
      packer.begin(NEARLY_ALL);
      best = packer.seatAll(everyone.map((index) => ({ index, engaged: false }))) ?? best;
    }
    if (mayEngage && best.seated().length < pieces.length) {
      packer.begin(GROWING);
      best = bestOf([crowd.grow(best, true), ...this.otherStarts(true)]);
      best = bestOf([best, ...inStep(true)]);
    }
    packer.begin(ONE_MORE);
    return { seating: crowd.reshare(best, mayEngage), crowd };
  }

  /** Greedy seatings that start from each side of the hull, the smallest bases first. */
  private otherStarts(engaged: boolean): Seating[] {
    const { ground, pieces } = this;
    const hull = (pieces[0].zone as Zone).hull;
    const [x, y] = middleOf(hull[0]);
    const order = [...pieces.keys()].sort((a, b) => sizeOf(pieces[a]) - sizeOf(pieces[b]));
    return [0, 90, 180, 270].map((degrees) => {
      const [dx, dy] = heading(degrees);
      const firstAim: Aim = { hug: pieces[0].aim.hug, centreOn: [x + 99 * dx, y + 99 * dy] };
      return seatInOrder(ground, pieces, order, { engaged, firstAim });
    });
  }

  /** Packing pays no heed to the goal, so try to hold each unit's lead on the spot that it would take alone. */
  private leadForward(start: Seating): Seating {
    let seating = start;
    for (const unit of start.units.keys()) {
      const lead = seating.seated().find((i) => this.pieces[i].unit === unit && !seating.spots[i]?.engaged);
      if (lead === undefined || this.pieces[lead].aim.awayFrom) continue;
      const ideal = new Seating(this.ground, this.pieces).find(lead);
      if (!ideal || seating.spots.some((spot) => spot && spot.score < ideal.score + GAIN)) continue;
      seating = this.packer.pin(seating, lead, ideal)?.settle(this.passes) ?? seating;
    }
    return seating;
  }

  /** Fewer models can do no better than the whole load did, which says when to stop looking. */
  private survivors(present: readonly number[], alive: readonly boolean[]): Seating {
    const whole = this.whole();
    const ceiling = {
      seated: Math.min(present.length, whole.seated().length),
      clear: Math.min(present.length, clearCount(whole)),
    };
    let seating = thinOut(whole, this.kinds, alive);
    if (seating.seated().length === whole.seated().length && clearCount(seating) >= ceiling.clear) return seating;
    const isHorde = this.pieces.length > MOST_TO_REPACK;
    if (seating.seated().length < ceiling.seated || (!isHorde && clearCount(seating) < ceiling.clear)) {
      this.packer.begin(isHorde ? NO_SEARCH : SURVIVORS);
      const crowd = new Crowd(this.packer, this.pieces, present, ceiling);
      seating = crowd.grow(seating, this.mayEngage);
      if (!isHorde) seating = crowd.keepDearest(crowd.disengage(seating));
    }
    return this.isLarge ? seating : seating.settle(2);
  }
}
