import type { SeededDice } from "../core/dice/seeded.ts";
import type { Ending, PlayInParts } from "../core/engine.ts";
import type { Watcher } from "../core/parts.ts";
import type { Counter } from "../core/statistics/counter.ts";
import { Tracer } from "./tracer.ts";
import type { Call, Traces } from "./traces.ts";

const MOST_BYTES = 16e6;
const TRIALS_PER_WEIGHING = 64;

class Share {
  readonly ending: Ending;
  trials = 0;

  constructor(ending: Ending) {
    this.ending = ending;
  }
}

/** Plays trials part by part. It is slower than the graph at its best, but it need not have seen a whole state before. */
export class Parts {
  private readonly shares: Ending[] = [];
  private readonly dice: SeededDice;
  private readonly traces: Traces;
  private readonly initial: Int32Array;
  private readonly whole: Call;
  private readonly measures: readonly Call[];
  /** The shares that trials have had and that are not yet counted. */
  private readonly reached: Share[] = [];
  private trials = 0;

  constructor(inParts: (watcher: Watcher) => PlayInParts, dice: SeededDice) {
    const tracer = new Tracer(dice);
    const { play, measures } = inParts(tracer);
    const callOf = (part: () => unknown): Call => ({ part, args: [], start: 0 });
    this.dice = dice;
    this.traces = tracer.traces;
    this.initial = Int32Array.from(tracer.initial);
    this.traces.cells = this.initial.slice();
    this.whole = callOf(play);
    this.measures = measures.map((measure) => callOf(() => new Share(measure())));
  }

  get bytes(): number {
    return this.traces.bytes;
  }

  get isFull(): boolean {
    return this.trials % TRIALS_PER_WEIGHING === 0 && this.bytes > MOST_BYTES;
  }

  /** Plays a trial, counts it, and gives its ending's shares. Call `settle` before finishing the counter. */
  play(trial: number, counter: Counter): readonly Ending[] {
    const { traces, measures, shares, reached } = this;
    this.trials++;
    this.dice.startTrial(trial);
    traces.cells.set(this.initial);
    traces.follow(this.whole);
    let harm = 0;
    let kind = 0;
    let example: Ending["example"];
    for (let i = 0; i < measures.length; i++) {
      const share = traces.codes.valueOf(traces.follow(measures[i])) as Share;
      if (share.trials++ === 0) reached.push(share);
      const { ending } = share;
      shares[i] = ending;
      harm += ending.harm;
      kind += ending.kind ?? 0;
      example ??= ending.example;
    }
    counter.addTrials(kind, harm, example, 1, trial);
    return shares;
  }

  settle(counter: Counter): void {
    for (const share of this.reached.splice(0)) {
      counter.addShare(share.ending, share.trials);
      share.trials = 0;
    }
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
