import { Dice, NO_PURPOSE, type Purpose } from "./dice.ts";
import { hashOf, scrambled } from "./hash.ts";
import { DRAW_BITS, type Table } from "./tables.ts";

/** 2^32 over the golden ratio: its multiples are spread evenly. */
const STRIDE = 0x9e3779b9 | 0;

/** How many rolls a trial has made for one purpose. */
export class Count {
  readonly purpose: Purpose;
  rolls = 0;
  /** The `rolls` are stale unless this is the dice's own. */
  stamp = 0;
  /** Another purpose in the same bucket. */
  readonly next: Count | undefined;

  constructor(purpose: Purpose, next: Count | undefined) {
    this.purpose = purpose;
    this.next = next;
  }
}

const BUCKETS = 512;

/**
 * A roll's luck is a hash of the seed, the trial, the purpose, and how many rolls the trial has made for that purpose.
 * So any trial can be played alone, and a roll for one purpose never shifts the luck of another.
 */
export class SeededDice extends Dice {
  private readonly seedA: number;
  private readonly seedB: number;
  private readonly counts: (Count | undefined)[] = new Array(BUCKETS).fill(undefined);
  private trialA = 0;
  private trialB = 0;
  private stamp = 0;

  constructor(seed: string, trial: number = 0) {
    super();
    this.seedA = hashOf(["a", seed]);
    this.seedB = hashOf(["b", seed]);
    this.startTrial(trial);
  }

  startTrial(trial: number): void {
    const high = (trial / 2 ** 32) | 0;
    this.trialA = scrambled(scrambled(trial ^ this.seedA) + this.seedB);
    this.trialB = scrambled(Math.imul(trial, STRIDE) ^ scrambled(this.seedB + high));
    this.stamp++;
    this.purpose = NO_PURPOSE;
  }

  countOf(purpose: Purpose): Count {
    const bucket = purpose & (BUCKETS - 1);
    for (let count = this.counts[bucket]; count !== undefined; count = count.next) {
      if (count.purpose === purpose) return count;
    }
    this.counts[bucket] = new Count(purpose, this.counts[bucket]);
    return this.counts[bucket];
  }

  /** The next draw for a purpose. */
  draw(count: Count): number {
    const earlier = count.stamp === this.stamp ? count.rolls : 0;
    count.stamp = this.stamp;
    count.rolls = earlier + 1;
    const roll = (count.purpose + Math.imul(earlier, STRIDE)) | 0;
    return scrambled(scrambled((this.trialA + roll) | 0) ^ this.trialB) >>> (32 - DRAW_BITS);
  }

  protected override pick(table: Table): number {
    return table.placeOf(this.draw(this.countOf(this.purpose)));
  }
}
