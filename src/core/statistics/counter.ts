import type { Ending } from "../engine.ts";
import { add, addExample, addHarm, emptyTally, type Tally } from "./tally.ts";

/** Whole values from `LEAST` up are counted in an array, which is several times faster than a map. */
const LEAST = -1;
const WIDTH = 64;

/** Makes a tally from endings. */
export class Counter {
  private readonly tally = emptyTally();
  private readonly events = new Map<string, { count: number }>();
  private small = new Float64Array(0);

  /** Counts `count` trials that ended alike, of which `firstTrial` was the earliest. */
  add(ending: Ending, count: number, firstTrial: number): void {
    this.addShare(ending, count);
    this.addTrials(ending.kind ?? 0, ending.harm, ending.example, count, firstTrial);
  }

  /** Counts some trials, but for their values and events. */
  addTrials(kind: number, harm: number, example: Ending["example"], count: number, firstTrial: number): void {
    this.tally.trials += count;
    addHarm(this.tally, kind, harm, count, firstTrial);
    if (example) addExample(this.tally, example, firstTrial);
  }

  /** Counts an ending's events, and those of its values that are not NaN. */
  addShare({ values, events }: Ending, count: number): void {
    const { tally } = this;
    if (tally.values.length < values.length) {
      this.small = new Float64Array(values.length * WIDTH);
      for (const _ of values) tally.values.push(new Map());
    }
    const { small } = this;
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      const whole = value | 0;
      if (whole === value && whole >= LEAST && whole < LEAST + WIDTH) small[i * WIDTH + whole - LEAST] += count;
      else if (!Number.isNaN(value)) add(tally.values[i], value, count);
    }
    for (let i = 0; i < events.length; i++) {
      const known = this.events.get(events[i]);
      if (known) known.count += count;
      else this.events.set(events[i], { count });
    }
  }

  /** Call it once, after the last ending. */
  finish(): Tally {
    const { tally, small } = this;
    for (let at = 0; at < small.length; at++) {
      if (small[at] > 0) tally.values[Math.floor(at / WIDTH)].set((at % WIDTH) + LEAST, small[at]);
    }
    for (const [event, { count }] of this.events) tally.events.set(event, count);
    return tally;
  }
}
