import { Dice, type Roll } from "../core/dice/dice.ts";
import type { SeededDice } from "../core/dice/seeded.ts";
import type { Table } from "../core/dice/tables.ts";
import type { Part, Watcher } from "../core/parts.ts";
import { ANSWER, CALL, type Call, headOf, MERGED, ROLL, Traces, WRITE } from "./traces.ts";

/**
 * Runs a part's own code where its traces end, and writes down a new one. The code starts again from its top, so it is
 * first told what it was told before, and only from the fork on does it touch the state and the dice.
 */
export class Tracer extends Dice implements Watcher {
  readonly traces: Traces;
  readonly dice: Dice = this;
  /** The codes of the cells as a trial starts. */
  readonly initial: number[] = [];
  private readonly seeded: SeededDice;
  /** What is still to be told again, last first. */
  private past: number[] = [];
  /** The entries of the traces that are being written, the innermost part's last. */
  private readonly written: number[] = [];
  private top = 0;
  /** A cell's value is known to the running part if its stamp is the current one. Any call may change it. */
  private readonly known: unknown[] = [];
  private readonly stamps: number[] = [];
  private stamp = 1;
  private readonly calls: Call[] = [];
  /** For each sequence of codes that spells out a call or a roll, its place in its list. */
  private readonly places = new Map<number, number>();

  constructor(seeded: SeededDice) {
    super();
    this.seeded = seeded;
    this.traces = new Traces(seeded, (call, fork, past) => this.explore(call, fork, past));
  }

  cellFor(initial: unknown): number {
    this.known.push(undefined);
    this.stamps.push(0);
    return this.initial.push(this.traces.codes.sharedCodeOf(initial)) - 1;
  }

  read(cell: number): unknown {
    if (this.stamps[cell] === this.stamp) return this.known[cell];
    const { cells, codes } = this.traces;
    const value = codes.valueOf(this.past.pop() ?? this.note(cell, cells[cell]));
    this.stamps[cell] = this.stamp;
    this.known[cell] = value;
    return value;
  }

  write(cell: number, value: unknown): void {
    if (this.stamps[cell] === this.stamp && this.known[cell] === value) return;
    this.stamps[cell] = this.stamp;
    this.known[cell] = value;
    const { cells, codes } = this.traces;
    if (this.past.length === 0) cells[cell] = this.note(headOf(WRITE, cell), codes.sharedCodeOf(value));
  }

  call(part: Part, args: unknown[]): unknown {
    const { traces } = this;
    let answer = this.past.pop();
    if (answer === undefined) {
      const call = this.callOf(part, args);
      answer = traces.follow(call);
      this.note(headOf(CALL, call.start), answer);
    }
    this.stamp++;
    return traces.codes.valueOf(answer);
  }

  override merged<Args extends readonly unknown[], Outcome>(roll: Roll<Args, Outcome>, ...args: Args): Outcome {
    const { traces, purpose } = this;
    const { codes } = traces;
    if (this.past.length > 0) return codes.valueOf(this.past.pop() as number) as Outcome;
    let path = codes.after(codes.after(0, codes.codeOf(roll)), purpose);
    for (const arg of args) path = codes.after(path, codes.codeOf(arg));
    const place =
      this.places.get(path) ?? this.placed(path, traces.mergedRolls.push({ roll: roll as never, args, purpose }));
    return codes.valueOf(this.note(headOf(MERGED, place), traces.rollMerged(place))) as Outcome;
  }

  protected override pick(table: Table): number {
    if (this.past.length > 0) return this.past.pop() as number;
    const { traces, purpose } = this;
    const { codes } = traces;
    const path = codes.after(codes.after(0, codes.codeOf(table)), purpose);
    const place =
      this.places.get(path) ?? this.placed(path, traces.rolls.push({ table, count: this.seeded.countOf(purpose) }));
    return this.note(headOf(ROLL, place), traces.roll(place));
  }

  private callOf(part: Part, args: unknown[]): Call {
    const { codes } = this.traces;
    let path = codes.after(0, codes.codeOf(part));
    for (const arg of args) path = codes.after(path, codes.sharedCodeOf(arg));
    return this.calls[this.places.get(path) ?? this.placed(path, this.calls.push({ part, args, start: 0 }))];
  }

  private placed(path: number, count: number): number {
    this.places.set(path, count - 1);
    return count - 1;
  }

  private note(head: number, code: number): number {
    this.written[this.top++] = head;
    this.written[this.top++] = code;
    return code;
  }

  private explore(call: Call, fork: number, past: number[]): number {
    const { traces, top } = this;
    const found = fork === 0 ? 0 : past[0];
    this.past = past;
    this.stamp++;
    const answer = this.note(headOf(ANSWER, 0), traces.codes.sharedCodeOf(call.part(...(call.args as never[]))));
    if (past.length > 0) throw new Error(`A part did otherwise when it was told the same: ${call.part}`);
    traces.add(call, fork, found, this.written, top, this.top);
    this.top = top;
    return answer;
  }
}
