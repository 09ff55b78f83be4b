import type { Dice } from "../core/dice/dice.ts";
import type { SeededDice } from "../core/dice/seeded.ts";

/** Trials are sorted so many at a time. */
const BLOCK = 1_000_000;
const MOST_LANES = 256;

/** The trials from `first` up to but not including `end`. */
export interface Range {
  readonly first: number;
  readonly end: number;
}

/**
 * A round's trials, sorted by lane, so that those which need the same geometry are played together and by one worker.
 * It depends on the dice alone, so every worker finds the same order.
 */
export class LaneOrder {
  private readonly laneOf: (dice: Dice) => number;
  private readonly dice: SeededDice;
  private first = 0;
  private offsets = new Uint32Array(0);

  constructor(laneOf: (dice: Dice) => number, dice: SeededDice) {
    this.laneOf = laneOf;
    this.dice = dice;
  }

  get bytes(): number {
    return this.offsets.byteLength;
  }

  /** The trial at a place in the round. Places are numbered as its trials are. */
  trialAt(round: Range, place: number): number {
    const first = place - ((place - round.first) % BLOCK);
    const size = Math.min(BLOCK, round.end - first);
    if (first !== this.first || size !== this.offsets.length) this.sort(first, size);
    return first + this.offsets[place - first];
  }

  private sort(first: number, size: number): void {
    const lanes = new Uint8Array(size);
    const starts = new Uint32Array(MOST_LANES + 1);
    for (let offset = 0; offset < size; offset++) {
      this.dice.startTrial(first + offset);
      lanes[offset] = this.laneOf(this.dice);
      starts[lanes[offset] + 1]++;
    }
    for (let lane = 1; lane < MOST_LANES; lane++) starts[lane] += starts[lane - 1];
    this.first = first;
    if (size !== this.offsets.length) this.offsets = new Uint32Array(size);
    for (let offset = 0; offset < size; offset++) this.offsets[starts[lanes[offset]]++] = offset;
  }
}
