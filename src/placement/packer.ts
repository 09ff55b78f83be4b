import { type Stream, seededStream } from "../dice/dice.ts";
import type { Footprint } from "../geometry/footprint.ts";
import { length } from "../geometry/point-distance.ts";
import { disc, type Point } from "../geometry/shape.ts";
import { footholds } from "./footholds.ts";
import { type Ground, isAlike, type Piece } from "./ground.ts";
import { type Guess, Relaxer } from "./relax.ts";
import type { Seating } from "./seating.ts";
import type { Spot } from "./spot.ts";

/** How hard to try before a model is given up: so many fresh layouts each, and so much counted effort in all. */
export interface Effort {
  readonly restarts: number;
  readonly total: number;
}

type Unplaced = Pick<Guess, "index" | "engaged">;

/** How many footholds a newcomer looks at. Few make for varied layouts, many for good ones, so restarts take turns. */
const LOOKS = [60, 12, 120, 30];

/** Makes room for one more model, by moving all the others if it must. */
export class Packer {
  private readonly ground: Ground;
  private readonly pieces: readonly Piece[];
  private readonly relaxer: Relaxer;
  private readonly known = new Map<number, Point[]>();
  private random: Stream = Math.random;
  private effort: Effort = { restarts: 0, total: 0 };

  constructor(ground: Ground, pieces: readonly Piece[]) {
    this.ground = ground;
    this.pieces = pieces;
    this.relaxer = new Relaxer(ground, pieces);
  }

  /** Starts a search. Its seed is fixed, so that what it finds never depends on earlier searches. */
  begin(effort: Effort): void {
    this.random = seededStream("packing");
    this.effort = effort;
    this.relaxer.effort = 0;
  }

  /** The seating with one more piece in it. With `anyEngaged`, those who are clear of the enemy need not stay so. */
  add(seating: Seating, index: number, engaged: boolean, anyEngaged: boolean = false): Seating | undefined {
    const easy = seating.copy();
    const isSound = (): boolean => easy.isCoherent(this.pieces[index].unit);
    if ((easy.seat(index) && isSound()) || (engaged && easy.seat(index, { engaged }) && isSound())) return easy;
    if (this.isSpent() || this.footholdsOf(index, engaged).length === 0) return undefined;
    const others = guessesOf(seating, anyEngaged);
    return this.search(others, { index, engaged }, this.effort.restarts);
  }

  /** The same pieces, with one of them held on a spot. */
  pin(seating: Seating, index: number, spot: Spot): Seating | undefined {
    const others = guessesOf(seating, false).filter((guess) => guess.index !== index);
    const pinned: Guess = { index, pose: spot, engaged: spot.engaged, tether: disc(spot.x, spot.y, 0.002) };
    const standIn = seating.spots[index];
    // Whoever is nearest the spot changes places with the pinned piece, rather than being pushed aside.
    const away = ({ pose }: Guess): number => length(pose.x - spot.x, pose.y - spot.y);
    const [nearest] = others.toSorted((a, b) => away(a) - away(b));
    if (nearest && standIn && away(nearest) < away({ ...pinned, pose: standIn })) nearest.pose = standIn;
    return this.search(others, pinned, Math.min(this.effort.restarts, 6));
  }

  /** Everyone at once, anywhere that they fit. */
  seatAll(): Seating | undefined {
    const everyone = this.pieces.map((_, index) => ({ index, engaged: false }));
    for (let attempt = 0; attempt < this.effort.restarts && !this.isSpent(); attempt++) {
      const found = this.relaxer.relax(this.afresh([], everyone, LOOKS[attempt % LOOKS.length]));
      if (found) return found;
    }
    return undefined;
  }

  private isSpent(): boolean {
    return this.relaxer.effort >= this.effort.total;
  }

  /** A newcomer that already has a pose is held there. */
  private search(others: Guess[], newcomer: Unplaced | Guess, restarts: number): Seating | undefined {
    const isHeld = "pose" in newcomer;
    const layOut = (attempt: number): Guess[] => {
      const looks = LOOKS[(attempt >> 1) % LOOKS.length];
      if (isHeld) return attempt === 0 ? [...others, { ...newcomer }] : this.afresh([{ ...newcomer }], others, looks);
      if (attempt > 0 && attempt % 5 !== 1) return this.afresh([], [...others, newcomer], looks);
      return [...others.map((guess) => ({ ...guess })), this.leastBad(others, newcomer, looks)];
    };
    for (let attempt = 0; attempt < restarts && !this.isSpent(); attempt++) {
      const found = this.relaxer.relax(layOut(attempt));
      if (found) return found;
    }
    return undefined;
  }

  /** Adds pieces to a layout in a random order. Half the time large bases go first, as they have the least choice. */
  private afresh(laid: Guess[], loose: readonly Unplaced[], looks: number): Guess[] {
    const bySize = this.random() < 0.5 ? 10 : 0;
    const order = loose
      .map((guess) => ({ guess, key: this.random() - bySize * this.relaxer.coverOf(guess.index).outer }))
      .sort((a, b) => a.key - b.key);
    for (const { guess } of order) laid.push(this.leastBad(laid, guess, looks));
    return laid;
  }

  private leastBad(laid: readonly Guess[], { index, engaged }: Unplaced, looks: number): Guess {
    const { unit, facings, reach } = this.pieces[index];
    const { link, span } = this.ground.board.coherency;
    const points = this.footholdsOf(index, engaged);
    const { inner, outer } = this.relaxer.coverOf(index);
    const touching = laid.map((other) => inner + this.relaxer.coverOf(other.index).inner);
    let best: Point = points[0] ?? [0, 0];
    let least = Infinity;
    for (let look = 0; look < looks && least > 0 && points.length > 0; look++) {
      const point = points[Math.floor(this.random() * points.length)];
      let badness = 0;
      let nearestMate = Infinity;
      for (let i = 0; i < laid.length && badness < least; i++) {
        const gap = length(point[0] - laid[i].pose.x, point[1] - laid[i].pose.y) - touching[i];
        if (gap < 0) badness += gap * gap;
        if (this.pieces[laid[i].index].unit !== unit) continue;
        nearestMate = Math.min(nearestMate, gap);
        if (gap > span) badness += (gap - span) ** 2;
      }
      if (nearestMate > link && nearestMate < Infinity) badness += (nearestMate - link) ** 2;
      if (badness >= least) continue;
      least = badness;
      best = point;
    }
    this.relaxer.effort += (looks * laid.length) / 4;
    const facing = inner === outer || reach ? facings[0] : 180 * this.random();
    return { index, engaged, pose: { x: best[0], y: best[1], facing }, tether: reach?.tetherNear(best[0], best[1]) };
  }

  private footholdsOf(index: number, engaged: boolean): Point[] {
    const piece = this.pieces[index];
    const first = this.pieces.findIndex((other) => isAlike(other, piece) && other.reach === piece.reach);
    const key = 2 * first + Number(engaged);
    let points = this.known.get(key);
    if (!points) {
      // An oval may turn, so it can start wherever its narrow way would fit.
      const { inner, outer } = this.relaxer.coverOf(index);
      const footprint: Footprint = inner === outer ? piece.footprint : { kind: "round", diameter: 2 * inner };
      points = footholds(this.ground, { ...piece, footprint }, engaged);
      this.known.set(key, points);
    }
    return points;
  }
}

function guessesOf({ spots }: Seating, anyEngaged: boolean): Guess[] {
  return spots.flatMap((pose, index) => (pose ? [{ index, pose, engaged: anyEngaged || pose.engaged }] : []));
}
