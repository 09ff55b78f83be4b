import type { Purpose, Roll } from "../core/dice/dice.ts";
import type { Count, SeededDice } from "../core/dice/seeded.ts";
import type { Table } from "../core/dice/tables.ts";
import type { Part } from "../core/parts.ts";
import { Codes } from "./codes.ts";
import { PairTable } from "./pair-table.ts";

/**
 * An entry of a trace is two integers: what was done, and the code of what it came to. For a read, the first is just
 * the cell. For these other kinds it is below 0, and made by `headOf`.
 */
export const WRITE = 0;
export const CALL = 1;
export const ROLL = 2;
export const MERGED = 3;
export const ANSWER = 4;
/** Begins a call's first trace, and names the call. */
const START = 5;
/** Begins any other trace, with the entry that it forks from and what that came to instead. */
const FORK = 6;
const KIND_BITS = 3;
const KIND = (1 << KIND_BITS) - 1;

export function headOf(kind: number, about: number): number {
  return ~(kind | (about << KIND_BITS));
}

const BYTES_PER_CALL = 200;

/** A part with its arguments. */
export interface Call {
  readonly part: Part;
  readonly args: readonly unknown[];
  /** Where its first trace is, or 0. */
  start: number;
}

export interface PlainRoll {
  readonly table: Table;
  readonly count: Count;
}

export interface MergedRoll {
  readonly roll: Roll<readonly unknown[], unknown>;
  readonly args: readonly unknown[];
  readonly purpose: Purpose;
}

/** Plays a call where no trace goes, given what its entries have come to so far, last first. Gives its answer's code. */
export type Explore = (call: Call, fork: number, past: number[]) => number;

/**
 * What parts have been seen to do. A trace is one way through a part: each cell that it read or wrote, each roll and
 * each part that it called, in order. Where something comes out otherwise, another trace forks from it.
 */
export class Traces {
  readonly codes = new Codes();
  /** The code in each cell of the state. */
  cells = new Int32Array(0);
  readonly rolls: PlainRoll[] = [];
  readonly mergedRolls: MergedRoll[] = [];
  private readonly calls: Call[] = [];
  /** The entries that are waiting for a call's answer, and how many of them belong to an outer `follow`. */
  private readonly callers: number[] = [];
  private depth = 0;
  private entries = new Int32Array(1 << 12);
  private length = 0;
  private readonly forks = new PairTable();
  private readonly dice: SeededDice;
  private readonly explore: Explore;

  constructor(dice: SeededDice, explore: Explore) {
    this.dice = dice;
    this.explore = explore;
  }

  get bytes(): number {
    const calls = this.calls.length + this.mergedRolls.length;
    return this.entries.byteLength + this.forks.bytes + this.codes.bytes + calls * BYTES_PER_CALL;
  }

  /** Does what a call does, and gives its answer's code. A run of a varied play spends most of its time here. */
  follow(call: Call): number {
    if (call.start === 0) return this.explore(call, 0, []);
    const { cells, callers, forks, depth } = this;
    let { entries } = this;
    let top = depth;
    for (let at = call.start; ; at += 2) {
      let head = entries[at];
      while (head >= 0 && cells[head] === entries[at + 1]) {
        at += 2;
        head = entries[at];
      }
      const kind = ~head & KIND;
      const about = ~head >> KIND_BITS;
      let found = entries[at + 1];
      if (head >= 0) found = cells[head];
      else if (kind === WRITE) cells[about] = found;
      else if (kind === CALL) {
        callers[top++] = at;
        at = about - 2;
        continue;
      } else if (kind === ANSWER) {
        if (top === depth) return found;
        at = callers[--top];
      } else found = kind === ROLL ? this.roll(about) : this.rollMerged(about);

      while (found !== entries[at + 1]) {
        const fork = forks.get(at, found);
        if (fork !== 0) {
          at = fork;
          break;
        }
        this.depth = top;
        found = this.exploreFrom(at, found);
        this.depth = depth;
        if (top === depth) return found;
        entries = this.entries;
        at = callers[--top];
      }
    }
  }

  roll(which: number): number {
    const { table, count } = this.rolls[which];
    return table.placeOf(this.dice.draw(count));
  }

  rollMerged(which: number): number {
    const { roll, args, purpose } = this.mergedRolls[which];
    return this.codes.codeOf(roll(this.dice.for(purpose), ...args));
  }

  /** Keeps some entries as the call's first trace, or as the one to take when the entry at `fork` comes to `found`. */
  add(call: Call, fork: number, found: number, source: readonly number[], first: number, end: number): void {
    const start = this.length + 2;
    this.length = start + end - first;
    if (this.length > this.entries.length) {
      const old = this.entries;
      this.entries = new Int32Array(2 * this.length);
      this.entries.set(old);
    }
    const { entries } = this;
    entries[start - 2] = fork === 0 ? headOf(START, this.calls.push(call) - 1) : headOf(FORK, fork);
    entries[start - 1] = found;
    for (let i = first; i < end; i++) entries[start + i - first] = source[i];
    if (fork === 0) call.start = start;
    else this.forks.set(fork, found, start - 2);
  }

  /** Walks back to the start of the call, to gather what it has been told. */
  private exploreFrom(fork: number, found: number): number {
    const { entries } = this;
    const past = [found];
    for (let at = fork - 2; ; at -= 2) {
      const head = entries[at];
      const kind = head < 0 ? ~head & KIND : undefined;
      if (kind === START) return this.explore(this.calls[~head >> KIND_BITS], fork, past);
      if (kind !== WRITE) past.push(entries[at + 1]);
      if (kind === FORK) at = ~head >> KIND_BITS;
    }
  }
}
