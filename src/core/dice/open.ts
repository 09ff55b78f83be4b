import { shuffle } from "simple-statistics";
import { type Stream, seededStream } from "./dice.ts";
import { SeededDice } from "./seeded.ts";
import { DRAW_BITS, Table, totalTable } from "./tables.ts";

/** The lowest and the highest face that a die may show. */
type Range = readonly [number, number];

/** A replay's dice. They give the run's results, and then faces, drawn fairly from all those that give that result. */
export class OpenDice extends SeededDice {
  private readonly random: Stream;
  private shown: number[] = [];

  constructor(seed: string, trial: number) {
    super(seed, trial);
    this.random = seededStream("faces", seed, trial);
  }

  override get faces(): string {
    return this.shown.join(" ");
  }

  override total(count: number, sides: number = 6): number {
    const total = super.total(count, sides);
    this.shown = count > 0 ? this.addingUpTo(total, count, sides) : [];
    return total;
  }

  override successes(count: number, need: number, sides: number = 6): number {
    const passed = super.successes(count, need, sides);
    return this.show(passed, [Math.max(need, 1), sides], count, [1, Math.min(need - 1, sides)]);
  }

  override split(count: number, from: number, need: number): number {
    const least = Math.max(from, 1);
    return this.show(super.split(count, from, need), [Math.max(need, least), 6], count, [least, Math.min(need - 1, 6)]);
  }

  override showing(count: number, face: number): number {
    return this.show(super.showing(count, face), [face, face], count, [face + 1, 6]);
  }

  override happen(count: number, chance: number): number {
    this.shown = [];
    return super.happen(count, chance);
  }

  private show(counted: number, theirs: Range, count: number, others: Range): number {
    const faceIn = ([low, high]: Range): number => low + Math.floor(this.random() * (high - low + 1));
    const faces = Array.from({ length: count }, (_, i) => faceIn(i < counted ? theirs : others));
    this.shown = shuffle(faces, this.random);
    return counted;
  }

  /** Shares the total between two halves of the dice, by how likely each share is, and so on down to single dice. */
  private addingUpTo(total: number, count: number, sides: number): number[] {
    if (count === 1) return [total];
    const half = count >> 1;
    const [left, right] = [totalTable(half, sides), totalTable(count - half, sides)];
    const weights = left.chances.map((chance, i) => chance * right.chanceOf(total - left.least - i));
    const shares = new Table(left.least, weights);
    const share = shares.least + shares.placeOf(Math.floor(this.random() * 2 ** DRAW_BITS));
    return this.addingUpTo(share, half, sides).concat(this.addingUpTo(total - share, count - half, sides));
  }
}
