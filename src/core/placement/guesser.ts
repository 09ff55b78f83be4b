import type { Stream } from "../dice/dice.ts";
import type { Footprint } from "../geometry/footprint.ts";
import { length } from "../geometry/point-distance.ts";
import type { Point } from "../geometry/shape.ts";
import { footholds } from "./footholds.ts";
import { type Ground, isAlike, type Piece } from "./ground.ts";
import type { Guess, Relaxer } from "./relax.ts";

export type Unplaced = Pick<Guess, "index" | "engaged" | "pressure">;

/** Of the ways to shake a layout, the shares that change two bases' places, and that lay a whole unit afresh. */
const SWAP_SHARE = 0.2;
const UNIT_SHARE = 0.2;

/** So few that a base which is lifted seldom goes back where it was. */
const FEW_LOOKS = 4;

/** Copies, in an order that is partly left to chance. */
function mostCrushedFirst<Laid extends Unplaced>(random: Stream, stuck: readonly Laid[]): Laid[] {
  const keys = stuck.map(({ pressure = 1 }) => pressure * random() ** 2);
  return [...stuck.keys()].sort((a, b) => keys[b] - keys[a]).map((i) => ({ ...stuck[i] }));
}

/** Lays bases out roughly, overlaps and all, for the relaxer to start from. */
export class Guesser {
  private readonly ground: Ground;
  private readonly pieces: readonly Piece[];
  private readonly relaxer: Relaxer;
  /** For each piece, the first that has the same footholds. */
  private readonly firstAlike: readonly number[];
  private readonly known = new Map<number, Point[]>();

  constructor(ground: Ground, pieces: readonly Piece[], relaxer: Relaxer) {
    this.ground = ground;
    this.pieces = pieces;
    this.relaxer = relaxer;
    this.firstAlike = pieces.map((piece) =>
      pieces.findIndex((other) => isAlike(other, piece) && other.reach === piece.reach),
    );
  }

  /** The same for any two that could change places. */
  kindOf({ index, engaged }: Unplaced): number {
    return 2 * (this.pieces[index].unit * this.pieces.length + this.firstAlike[index]) + Number(engaged);
  }

  hasFoothold(piece: Unplaced): boolean {
    return this.footholdsOf(piece).length > 0;
  }

  /**
   * Adds pieces to a layout in a random order. Mostly it is unit by unit, so that each takes a pocket of its own,
   * and large bases and those that must be clear of the enemy first, as they have the least choice.
   */
  afresh(random: Stream, laid: Guess[], loose: readonly Unplaced[], looks: number): Guess[] {
    const bySize = random() < 0.7 ? 10 : 0;
    const byUnit = random() < 0.7 ? 1e6 : 0;
    const clearFirst = random() < 0.6 ? 1e7 : 0;
    const turns: number[] = [];
    const order = loose.map((piece) => {
      const { unit } = this.pieces[piece.index];
      turns[unit] ??= random();
      return {
        piece,
        key:
          (piece.engaged ? clearFirst : 0) +
          byUnit * turns[unit] -
          bySize * this.relaxer.coverOf(piece.index).outer +
          random(),
      };
    });
    for (const { piece } of order.sort((a, b) => a.key - b.key)) laid.push(this.leastBad(random, laid, piece, looks));
    return laid;
  }

  /** A layout that stuck, changed: a few of its most crushed bases are laid afresh, or one unit, or two change places. */
  shaken(random: Stream, stuck: readonly Guess[], looks: number): Guess[] {
    const worstFirst = mostCrushedFirst(random, stuck);
    const [worst] = worstFirst;
    const way = random();
    const others = worstFirst.filter((guess) => this.kindOf(guess) !== this.kindOf(worst));
    if (way < SWAP_SHARE && others.length > 0 && !worst.tether) {
      const other = others[Math.floor(random() * others.length)];
      [worst.pose, other.pose] = [
        { ...other.pose, facing: worst.pose.facing },
        { ...worst.pose, facing: other.pose.facing },
      ];
      return worstFirst;
    }
    const { unit } = this.pieces[worst.index];
    const count = 1 + Math.floor(3 * random() ** 2);
    const isLifted = (guess: Guess, rank: number): boolean =>
      way > 1 - UNIT_SHARE ? this.pieces[guess.index].unit === unit : rank < count;
    return this.afresh(
      random,
      worstFirst.filter((guess, rank) => !isLifted(guess, rank)),
      worstFirst.filter(isLifted),
      way < 0.5 ? FEW_LOOKS : looks,
    );
  }

  /** A crushed base gives its right to stand, or to stand clear, to one of another kind, if there is one. */
  substitute(
    random: Stream,
    stuck: readonly Unplaced[],
    everyone: readonly number[],
  ): { readonly leaving: number; readonly coming: readonly Unplaced[] } | undefined {
    const worstFirst = mostCrushedFirst(random, stuck);
    const worst = worstFirst.find(({ engaged }) => !engaged) ?? worstFirst[0];
    const ownKind = this.kindOf(worst);
    const heirs = new Map<number, number>();
    for (const index of everyone) {
      const laid = stuck.find((guess) => guess.index === index);
      const kind = this.kindOf({ index, engaged: worst.engaged });
      if (kind !== ownKind && (!laid || (laid.engaged && !worst.engaged)) && !heirs.has(kind)) heirs.set(kind, index);
    }
    if (heirs.size === 0) return undefined;
    const heir = [...heirs.values()][Math.floor(random() * heirs.size)];
    const coming = [{ index: heir, engaged: worst.engaged }];
    if (stuck.some(({ index }) => index === heir)) coming.push({ index: worst.index, engaged: true });
    return { leaving: worst.index, coming };
  }

  /** Of `looks` random footholds, the one that overlaps least and strays least from the unit. */
  private leastBad(random: Stream, laid: readonly Guess[], piece: Unplaced, looks: number): Guess {
    const { index, engaged } = piece;
    const { unit, facings, reach } = this.pieces[index];
    const { link, span } = this.ground.board.coherency;
    const points = this.footholdsOf(piece);
    const { inner, outer } = this.relaxer.coverOf(index);
    const others = laid.map(({ index: other, pose: { x, y } }) => {
      return { x, y, touching: inner + this.relaxer.coverOf(other).inner, isMate: this.pieces[other].unit === unit };
    });
    let best: Point = points[0] ?? [0, 0];
    let least = Infinity;
    for (let look = 0; look < looks && least > 0 && points.length > 0; look++) {
      const point = points[Math.floor(random() * points.length)];
      let badness = 0;
      let nearestMate = Infinity;
      for (let i = 0; i < others.length && badness < least; i++) {
        const gap = length(point[0] - others[i].x, point[1] - others[i].y) - others[i].touching;
        if (gap < 0) badness += gap * gap;
        if (!others[i].isMate) continue;
        if (gap < nearestMate) nearestMate = gap;
        if (gap > span) badness += (gap - span) ** 2;
      }
      if (nearestMate > link && nearestMate < Infinity) badness += (nearestMate - link) ** 2;
      if (badness >= least) continue;
      least = badness;
      best = point;
    }
    this.relaxer.effort += (looks * laid.length) / 4;
    const facing = inner === outer || reach ? facings[0] : 180 * random();
    return { index, engaged, pose: { x: best[0], y: best[1], facing }, tether: reach?.tetherNear(best[0], best[1]) };
  }

  private footholdsOf({ index, engaged }: Unplaced): Point[] {
    const key = 2 * this.firstAlike[index] + Number(engaged);
    let points = this.known.get(key);
    if (!points) {
      const piece = this.pieces[this.firstAlike[index]];
      // An oval may turn, so it can start wherever its narrow way would fit.
      const { inner, outer } = this.relaxer.coverOf(index);
      const footprint: Footprint = inner === outer ? piece.footprint : { kind: "round", diameter: 2 * inner };
      points = footholds(this.ground, { ...piece, footprint }, engaged);
      this.known.set(key, points);
    }
    return points;
  }
}
