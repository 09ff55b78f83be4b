import type { Purpose, Roll } from "../core/dice/dice.ts";
import type { Count, SeededDice } from "../core/dice/seeded.ts";
import type { Table } from "../core/dice/tables.ts";
import type { Part } from "../core/parts.ts";
import { Codes } from "./codes.ts";
import { PairTable } from "./pair-table.ts";

/** An entry of a trace is two integers: its kind with what it is about, and then the code of what it came to. */
export const READ = 0;
export const WRITE = 1;
export const CALL = 2;
export const ROLL = 3;
export const MERGED = 4;
export const ANSWER = 5;
/** Heads a trace, with the entry that it forks from and what that came to instead. */
const FORK = 6;
export const KIND_BITS = 3;
const KIND = (1 << KIND_BITS) - 1;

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
  readonly calls: Call[] = [];
  readonly rolls: PlainRoll[] = [];
  readonly mergedRolls: MergedRoll[] = [];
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

  /** Does what a call does, and gives its answer's code. */
  follow(call: Call): number {
    const { cells } = this;
    let { entries } = this;
    let at = call.start;
    if (at === 0) return this.explore(call, 0, []);
    for (;;) {
      const kind = entries[at] & KIND;
      const about = entries[at] >> KIND_BITS;
      let found = entries[at + 1];
      if (kind === READ) found = cells[about];
      else if (kind === WRITE) cells[about] = found;
      else if (kind === ANSWER) return found;
      else if (kind === CALL) {
        found = this.follow(this.calls[about]);
        entries = this.entries;
      } else found = kind === ROLL ? this.roll(about) : this.rollMerged(about);
      if (found === entries[at + 1]) at += 2;
      else {
        const next = this.forks.get(at, found);
        if (next === 0) return this.explore(call, at, this.pastOf(at, found));
        at = next;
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
    entries[start - 2] = FORK | (fork << KIND_BITS);
    entries[start - 1] = found;
    for (let i = first; i < end; i++) entries[start + i - first] = source[i];
    if (fork === 0) call.start = start;
    else this.forks.set(fork, found, start);
  }

  private pastOf(fork: number, found: number): number[] {
    const { entries } = this;
    const past = [found];
    for (let at = fork - 2; ; at -= 2) {
      const kind = entries[at] & KIND;
      if (kind === FORK && entries[at] === FORK) return past;
      if (kind !== WRITE) past.push(entries[at + 1]);
      if (kind === FORK) at = entries[at] >> KIND_BITS;
    }
  }
}
