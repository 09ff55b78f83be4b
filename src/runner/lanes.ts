import type { Dice } from "../core/dice/dice.ts";
import type { SeededDice } from "../core/dice/seeded.ts";

/** Trials are sorted so many at a time. */
const BLOCK = 250_000;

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

  /** The trial at a place in the round. Places are numbered as its trials are. */
  trialAt(round: Range, place: number): number {
    const first = place - ((place - round.first) % BLOCK);
    const size = Math.min(BLOCK, round.end - first);
    if (first !== this.first || size !== this.offsets.length) this.sort(first, size);
    return first + this.offsets[place - first];
  }

  private sort(first: number, size: number): void {
    const lanes: number[][] = [];
    for (let offset = 0; offset < size; offset++) {
      this.dice.startTrial(first + offset);
      const lane = this.laneOf(this.dice);
      lanes[lane] ??= [];
      lanes[lane].push(offset);
    }
    this.first = first;
    this.offsets = new Uint32Array(size);
    let filled = 0;
    for (const lane of lanes.filter(Boolean)) {
      this.offsets.set(lane, filled);
      filled += lane.length;
    }
  }
}
