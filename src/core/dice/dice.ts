import seedrandom from "seedrandom";

/** Uniform numbers in [0, 1). */
export type Stream = () => number;

/** The same words always give the same stream. Seeding is slow, so seed once for many rolls. */
export function seededStream(...words: readonly (string | number)[]): Stream {
  return seedrandom.alea(JSON.stringify(words));
}

/**
 * Rolls `count` dice and gives one whole number. With `need` 0 it is their total, otherwise how many show `need`
 * or more. With `sides` 0 they are events of chance `need`, and it is how many happen.
 */
export function rollDice(stream: Stream, count: number, sides: number, need: number): number {
  let result = 0;
  if (sides === 0) for (let i = 0; i < count; i++) result += +(stream() < need);
  else if (need === 0) for (let i = 0; i < count; i++) result += ((stream() * sides) | 0) + 1;
  else for (let i = 0; i < count; i++) result += +(((stream() * sides) | 0) + 1 >= need);
  return result;
}

/** A trial's only source of chance. Roll dice together where the rules do: the runner then has less to remember. */
export class Dice {
  protected stream: Stream;

  constructor(stream: Stream) {
    this.stream = stream;
  }

  /** `total(2)` is 2D6. */
  total(count: number, sides: number = 6): number {
    return count > 0 ? this.roll(count, sides, 0) : 0;
  }

  /** `successes(10, 3)` is how many of ten D6 show 3 or more. */
  successes(count: number, need: number, sides: number = 6): number {
    return count > 0 ? this.roll(count, sides, Math.max(need, 1)) : 0;
  }

  /** `happen(4, 0.1)` is how many of four events happen, each one time in ten. */
  happen(count: number, chance: number): number {
    return count > 0 ? this.roll(count, 0, chance) : 0;
  }

  /** The faces of the last roll, such as "3 1 6". Only a replay's dice keep them. */
  get faces(): string {
    return "";
  }

  protected roll(count: number, sides: number, need: number): number {
    return rollDice(this.stream, count, sides, need);
  }
}

/** Dice that can be read after they are rolled. */
export class OpenDice extends Dice {
  private shown: number[] = [];

  override get faces(): string {
    return this.shown.join(" ");
  }

  protected override roll(count: number, sides: number, need: number): number {
    this.shown = [];
    const watched = (): number => {
      const draw = this.stream();
      if (sides > 0) this.shown.push(Math.floor(draw * sides) + 1);
      return draw;
    };
    return rollDice(watched, count, sides, need);
  }
}
