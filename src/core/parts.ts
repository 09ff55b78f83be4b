import type { Dice } from "./dice/dice.ts";

/**
 * A rule or a question that is remembered on its own, under just what it reads, rolls and is told by the parts that it
 * calls. It may change nothing but the state, and its arguments and its answer are never changed.
 */
export type Part = (...args: never[]) => unknown;

/** Holds a state as numbered cells, and sees all that a part does with them. */
export interface Watcher {
  readonly dice: Dice;
  /** Adds a cell with its value at the start of a trial, and gives its number. They count up from 0. */
  cellFor(initial: unknown): number;
  read(cell: number): unknown;
  write(cell: number, value: unknown): void;
  /** Among its arguments and answers, plain lists and records that hold the same things count as one. */
  call(part: Part, args: unknown[]): unknown;
}
