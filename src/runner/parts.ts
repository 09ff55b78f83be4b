import type { SeededDice } from "../core/dice/seeded.ts";
import type { Ending, PlayInParts } from "../core/engine.ts";
import type { Watcher } from "../core/parts.ts";
import type { Counter } from "../core/statistics/counter.ts";
import { Tracer } from "./tracer.ts";
import type { Call, Traces } from "./traces.ts";

/** Plays trials part by part. It is slower than the graph at its best, but it need not have seen a whole state before. */
export class Parts {
  private readonly shares: Ending[] = [];
  private readonly dice: SeededDice;
  private readonly traces: Traces;
  private readonly initial: Int32Array;
  private readonly whole: Call;
  private readonly measures: readonly Call[];
  /** By its code, how many trials have had each share and are not yet counted. */
  private readonly reached = new Map<number, { count: number }>();

  constructor(inParts: (watcher: Watcher) => PlayInParts, dice: SeededDice) {
    const tracer = new Tracer(dice);
    const { play, measures } = inParts(tracer);
    const callOf = (part: () => unknown): Call => ({ part, args: [], start: 0 });
    this.dice = dice;
    this.traces = tracer.traces;
    this.initial = Int32Array.from(tracer.initial);
    this.traces.cells = this.initial.slice();
    this.whole = callOf(play);
    this.measures = measures.map(callOf);
  }

  get bytes(): number {
    return this.traces.bytes;
  }

  /** Plays a trial, counts it, and gives its ending's shares. Call `settle` before finishing the counter. */
  play(trial: number, counter: Counter): readonly Ending[] {
    const { traces, measures, shares, reached } = this;
    this.dice.startTrial(trial);
    traces.cells.set(this.initial);
    traces.follow(this.whole);
    let [harm, kind] = [0, 0];
    let example: Ending["example"];
    for (let i = 0; i < measures.length; i++) {
      const code = traces.follow(measures[i]);
      const share = traces.codes.valueOf(code) as Ending;
      const known = reached.get(code);
      if (known) known.count++;
      else reached.set(code, { count: 1 });
      shares[i] = share;
      harm += share.harm;
      kind += share.kind ?? 0;
      example ??= share.example;
    }
    counter.addTrials(kind, harm, example, 1, trial);
    return shares;
  }

  settle(counter: Counter): void {
    for (const [code, { count }] of this.reached) counter.addShare(this.traces.codes.valueOf(code) as Ending, count);
    this.reached.clear();
  }
}

/** The ending that some shares make up. */
export function endingFrom(shares: readonly Ending[]): Ending {
  return shares.reduce((sum, share) => ({
    values: sum.values.map((value, i) => (Number.isNaN(value) ? share.values[i] : value)),
    events: [...sum.events, ...share.events],
    harm: sum.harm + share.harm,
    kind: (sum.kind ?? 0) + (share.kind ?? 0),
    example: sum.example ?? share.example,
  }));
}
