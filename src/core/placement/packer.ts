import { type Stream, seededStream } from "../dice/dice.ts";
import { length } from "../geometry/point-distance.ts";
import { disc } from "../geometry/shape.ts";
import type { Ground, Piece } from "./ground.ts";
import { Guesser, type Unplaced } from "./guesser.ts";
import { hop, looksFor } from "./hop.ts";
import { type Guess, Relaxer } from "./relax.ts";
import type { Seating } from "./seating.ts";
import type { Spot } from "./spot.ts";

/** How hard to try before a model is given up: so many layouts each, and so much counted effort in all. */
export interface Effort {
  readonly tries: number;
  readonly total: number;
}

/** For every so many tries, one keeps the layout as it is and pushes the newcomer in. */
const TRIES_PER_PUSH = 8;
const PINNED_TRIES = 5;
const MOST_FAILURES = 5000;

function guessesOf({ spots }: Seating, anyEngaged: boolean): Guess[] {
  return spots.flatMap((pose, index) => (pose ? [{ index, pose, engaged: anyEngaged || pose.engaged }] : []));
}

/** Makes room for one more model, by moving all the others if it must. */
export class Packer {
  private readonly pieces: readonly Piece[];
  private readonly relaxer: Relaxer;
  private readonly guesser: Guesser;
  /** Sets of bases that no layout fitted, with the effort that it took to give up. */
  private readonly failures = new Map<string, number>();
  private random: Stream = seededStream();
  private effort: Effort = { tries: 0, total: 0 };

  constructor(ground: Ground, pieces: readonly Piece[]) {
    this.pieces = pieces;
    this.relaxer = new Relaxer(ground, pieces);
    this.guesser = new Guesser(ground, pieces, this.relaxer);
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
    const newcomer = { index, engaged };
    if (this.isSpent() || !this.guesser.hasFoothold(newcomer)) return undefined;
    const pushedIn = this.retry(this.effort.tries / TRIES_PER_PUSH, (looks) =>
      this.guesser.afresh(this.random, guessesOf(seating, anyEngaged), [newcomer], looks),
    );
    return pushedIn ?? this.seatAll([...guessesOf(seating, anyEngaged), newcomer]);
  }

  /** The same pieces, with one of them held on a spot. */
  pin(seating: Seating, index: number, spot: Spot): Seating | undefined {
    const others = guessesOf(seating, false).filter((guess) => guess.index !== index);
    const pinned = (): Guess => ({ index, pose: spot, engaged: spot.engaged, tether: disc(spot.x, spot.y, 0.002) });
    const standIn = seating.spots[index];
    // Whoever is nearest the spot changes places with the pinned piece, rather than being pushed aside.
    const away = ({ x, y }: Guess["pose"]): number => length(x - spot.x, y - spot.y);
    const [nearest] = others.toSorted((a, b) => away(a.pose) - away(b.pose));
    if (nearest && standIn && away(nearest.pose) < away(standIn)) nearest.pose = standIn;
    return (
      this.retry(1, () => [...others, pinned()]) ??
      this.retry(PINNED_TRIES, (looks) => this.guesser.afresh(this.random, [pinned()], others, looks))
    );
  }

  /** Some pieces anywhere that they fit. That depends only on their kinds, so a failure need not be repeated. */
  seatAll(loose: readonly Unplaced[]): Seating | undefined {
    if (this.isSpent()) return undefined;
    const { guesser, relaxer, effort, failures } = this;
    const sorted = loose.toSorted((a, b) => guesser.kindOf(a) - guesser.kindOf(b));
    const question = `${effort.tries} ${effort.total} ${sorted.map((piece) => guesser.kindOf(piece))}`;
    const before = relaxer.effort;
    if (!failures.has(question)) {
      const random = seededStream("afresh");
      // Counted from nothing, so that where it gives up is the same whenever it is asked.
      relaxer.effort = 0;
      const found = hop({ guesser, relaxer, random, tries: effort.tries, most: effort.total / 4 }, sorted);
      if (found) {
        relaxer.effort += before;
        return found;
      }
      if (failures.size >= MOST_FAILURES) failures.clear();
      failures.set(question, relaxer.effort);
    }
    relaxer.effort = before + (failures.get(question) ?? 0);
    return undefined;
  }

  /** As many pieces as these, and as many clear of the enemy, though not necessarily the same ones. */
  seatAsMany(loose: readonly Unplaced[], spare: readonly number[]): Seating | undefined {
    const { guesser, relaxer, random, effort } = this;
    return hop({ guesser, relaxer, random, tries: effort.tries, most: effort.total }, loose, spare);
  }

  private isSpent(): boolean {
    return this.relaxer.effort >= this.effort.total;
  }

  private retry(times: number, layOut: (looks: number) => Guess[]): Seating | undefined {
    for (let attempt = 0; attempt < times && !this.isSpent(); attempt++) {
      const found = this.relaxer.relax(layOut(looksFor(attempt)));
      if (found) return found;
    }
    return undefined;
  }
}
