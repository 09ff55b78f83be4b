import { coverOf } from "./cover.ts";
import { inTurns } from "./greedy.ts";
import type { Piece } from "./ground.ts";
import type { Packer } from "./packer.ts";
import type { Seating } from "./seating.ts";

/** The most that could be seated, and the most that could be clear of the enemy. */
export interface Ceiling {
  readonly seated: number;
  readonly clear: number;
}

export function clearCount(seating: Seating): number {
  return seating.seated().length - seating.engagedCount();
}

export function sizeOf({ footprint }: Piece): number {
  if (footprint.kind === "round") return footprint.diameter;
  const { inner, outer } = coverOf(footprint);
  return 2 * Math.sqrt(inner * outer);
}

/** Seats as many as it can, then as few engaged, then the dearest, when simply taking turns is not enough. */
export class Crowd {
  private readonly packer: Packer;
  private readonly pieces: readonly Piece[];
  private readonly smallestFirst: readonly number[];
  private readonly ceiling: Ceiling;

  constructor(packer: Packer, pieces: readonly Piece[], present: readonly number[], ceiling: Ceiling) {
    this.packer = packer;
    this.pieces = pieces;
    this.ceiling = ceiling;
    const dearestFirst = present.toSorted((a, b) => pieces[b].worth - pieces[a].worth);
    const bySize = dearestFirst.sort((a, b) => sizeOf(pieces[a]) - sizeOf(pieces[b]));
    this.smallestFirst = inTurns(pieces, bySize).sort((a, b) => sizeOf(pieces[a]) - sizeOf(pieces[b]));
  }

  /** Adds models smallest first. Once one will not fit, nor will a larger one of its unit. */
  grow(start: Seating, engaged: boolean): Seating {
    let seating = start;
    const full = new Set<number>();
    const most = engaged ? this.ceiling.seated : this.ceiling.clear;
    for (const index of this.smallestFirst) {
      const { unit } = this.pieces[index];
      if (seating.spots[index] || full.has(unit) || seating.seated().length >= most) continue;
      const grown = this.packer.add(seating, index, engaged, engaged) ?? this.tradeDown(seating, index, engaged);
      if (grown) seating = grown;
      else full.add(unit);
    }
    return seating;
  }

  /** Growing keeps whoever came first. One more may fit if the units, or the sizes of base, share the room otherwise. */
  reshare(start: Seating, engaged: boolean): Seating {
    let seating = start;
    while (seating.seated().length < (engaged ? this.ceiling.seated : this.ceiling.clear)) {
      const [newcomer, ...spare] = this.smallestFirst.filter((index) => !seating.spots[index]);
      const loose = [...seating.seated(), newcomer].map((index) => ({ index, engaged }));
      const grown = this.packer.seatAsMany(loose, spare);
      if (!grown) break;
      seating = grown;
    }
    return seating;
  }

  /** Likewise, one more may stand clear of the enemy if the clear ground is shared otherwise. */
  reshareClear(start: Seating): Seating {
    let seating = start;
    while (seating.engagedCount() > 0 && clearCount(seating) < this.ceiling.clear) {
      const { spots } = seating;
      const freed = this.smallestFirst.find((index) => spots[index]?.engaged);
      const loose = seating.seated().map((index) => ({ index, engaged: index !== freed && !!spots[index]?.engaged }));
      const clearer = this.packer.seatAsMany(
        loose,
        this.smallestFirst.filter((index) => !spots[index]),
      );
      if (!clearer) break;
      seating = clearer;
    }
    return seating;
  }

  /** Two small bases may fit where one large one stands. */
  private tradeDown(start: Seating, index: number, engaged: boolean): Seating | undefined {
    const size = (i: number): number => sizeOf(this.pieces[i]);
    const largest = this.smallestFirst.findLast((i) => start.spots[i] && size(i) > size(index));
    if (largest === undefined) return undefined;
    const second = this.smallestFirst.find((i) => !start.spots[i] && i !== index && size(i) < size(largest));
    if (second === undefined) return undefined;
    const swapped = this.replace(start, largest, index, engaged);
    return swapped && this.packer.add(swapped, second, engaged, engaged);
  }

  /** Frees all that it can from the enemy. */
  disengage(start: Seating): Seating {
    let seating = start;
    const full = new Set<number>();
    for (const index of this.smallestFirst) {
      const { unit } = this.pieces[index];
      if (!seating.spots[index]?.engaged || full.has(unit) || clearCount(seating) >= this.ceiling.clear) continue;
      const clearer = this.replace(seating, index, index, false);
      if (clearer) seating = clearer;
      else full.add(unit);
    }
    return seating;
  }

  /** Lets each model that was left out take the place of a cheaper one. */
  keepDearest(start: Seating): Seating {
    const { pieces } = this;
    let seating = start;
    const failed = new Set<string>();
    for (const index of this.smallestFirst.toSorted((a, b) => pieces[b].worth - pieces[a].worth)) {
      if (seating.spots[index]) continue;
      const cheaper = seating.seated().filter((other) => pieces[other].worth < pieces[index].worth);
      for (const other of cheaper.sort((a, b) => pieces[a].worth - pieces[b].worth)) {
        const pair = [index, other].map((i) => `${pieces[i].unit} ${sizeOf(pieces[i])}`).join();
        if (failed.has(pair)) continue;
        const swapped = this.replace(seating, other, index, seating.spots[other]?.engaged ?? false);
        if (swapped) {
          seating = swapped;
          break;
        }
        failed.add(pair);
      }
    }
    return seating;
  }

  private replace(seating: Seating, leaving: number, coming: number, engaged: boolean): Seating | undefined {
    const without = seating.copy();
    without.spots[leaving] = undefined;
    const swapped = this.packer.add(without, coming, engaged);
    return swapped?.isCoherent(this.pieces[leaving].unit) ? swapped : undefined;
  }
}
