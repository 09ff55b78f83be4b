import seedrandom from "seedrandom";
import { hashOf } from "./hash.ts";
import { eventsTable, facesTable, type Table, totalTable } from "./tables.ts";

/** Uniform numbers in [0, 1). */
export type Stream = () => number;

/** For searches, never for a game's dice. The same words always give the same stream. Seeding is slow. */
export function seededStream(...words: readonly (string | number)[]): Stream {
  return seedrandom.alea(JSON.stringify(words));
}

/** What a roll is for. In one trial, every play gets the same luck for the same purpose. */
export type Purpose = number;

/** Each step starts with this purpose. */
export const NO_PURPOSE: Purpose = 0;

/** `purposeOf("charge", unit.name)`. It is slow, so make purposes before the trials. */
export function purposeOf(...words: readonly (string | number)[]): Purpose {
  return hashOf(words);
}

/** A pure function at the top of a module. Its arguments and its outcome are primitives or interned objects. */
export type Roll<Args extends readonly unknown[], Outcome> = (dice: Dice, ...args: Args) => Outcome;

/** A trial's only source of chance. Roll dice together where the rules do: a roll costs the same for any number. */
export abstract class Dice {
  protected purpose: Purpose = NO_PURPOSE;

  /** The rolls that follow are for this purpose, until the step or the `merged` call ends. */
  for(purpose: Purpose): this {
    this.purpose = purpose;
    return this;
  }

  /** `total(2)` is 2D6. */
  total(count: number, sides: number = 6): number {
    return count > 0 ? this.resultOf(totalTable(count, sides)) : 0;
  }

  /** `successes(10, 3)` is how many of ten D6 show 3 or more. */
  successes(count: number, need: number, sides: number = 6): number {
    return this.amongFaces(count, sides + 1 - need, sides);
  }

  /** Of `count` D6 that are known to show `from` or more, how many show `need` or more. */
  split(count: number, from: number, need: number): number {
    return this.amongFaces(count, 7 - need, 7 - Math.max(from, 1));
  }

  /** Of `count` D6 that are known to show `face` or more, how many show exactly `face`. */
  showing(count: number, face: number): number {
    return this.amongFaces(count, 1, 7 - face);
  }

  /** `happen(4, 0.1)` is how many of four events happen, each one time in ten. */
  happen(count: number, chance: number): number {
    return count > 0 ? this.resultOf(eventsTable(count, chance)) : 0;
  }

  /**
   * Calls `roll`, and promises that only its outcome matters. Exact odds and the runner's memory then treat all the
   * ways of reaching one outcome as one. Calls may nest and recurse.
   */
  merged<Args extends readonly unknown[], Outcome>(roll: Roll<Args, Outcome>, ...args: Args): Outcome {
    const { purpose } = this;
    const outcome = roll(this, ...args);
    this.for(purpose);
    return outcome;
  }

  /** The faces of the last roll, such as "3 1 6". Only a replay's dice have them. */
  get faces(): string {
    return "";
  }

  /** Picks the place of one of a table's results. It has at least two. */
  protected abstract pick(table: Table): number;

  private amongFaces(count: number, wanted: number, possible: number): number {
    if (count <= 0 || wanted <= 0) return 0;
    return wanted >= possible ? count : this.resultOf(facesTable(count, wanted, possible));
  }

  private resultOf(table: Table): number {
    return table.chances.length === 1 ? table.least : table.least + this.pick(table);
  }
}
