import { deepEqual } from "fast-equals";
import { TooMuchWork } from "../core/dice/odds.ts";
import { OpenDice } from "../core/dice/open.ts";
import { SeededDice } from "../core/dice/seeded.ts";
import { type Ending, type Engine, type Machine, type Narrator, playOn } from "../core/engine.ts";
import { memoMode, withMemo } from "../core/memo.ts";
import { Counter } from "../core/statistics/counter.ts";
import { addToSums, type Pairing } from "../core/statistics/pairs.ts";
import type { Tally } from "../core/statistics/tally.ts";
import type { StoryStep } from "../core/story.ts";
import { exactTally, withExamples } from "./exact.ts";
import { Graph } from "./graph.ts";

/** One play under one seed, on whichever thread holds it. Keep it between calls: it gets faster as it learns. */
export class Simulator {
  private readonly machine: Machine<unknown>;
  private readonly seed: string;
  private readonly caches: boolean;
  private readonly dice: SeededDice;
  private graph: Graph<unknown> | undefined;

  constructor(engine: Engine, { play }: { play: unknown }, seed: string, caches: boolean = true) {
    this.seed = seed;
    this.caches = caches;
    this.dice = new SeededDice(seed);
    this.machine = this.inMode(() => engine.start(play));
  }

  /** Roughly how much memory it holds. */
  get bytes(): number {
    return this.graph?.bytes ?? 0;
  }

  /** Tallies the trials from `first` up to but not including `end`, with sums for comparing plays if asked. */
  tally(first: number, end: number, pairing?: Pairing): Tally {
    return this.inMode(() => {
      const mode = memoMode();
      if (mode !== "off") this.graph ??= new Graph(this.machine, this.dice);
      const graph = mode === "off" ? undefined : this.graph;
      const counter = new Counter();
      const sums = pairing && new Float64Array(pairing.groups * pairing.metrics);
      for (let trial = first; trial < end; trial++) {
        const ending = graph ? graph.play(trial, counter) : this.playAfresh(trial);
        if (!graph) counter.add(ending, 1, trial);
        if (sums) addToSums(sums, pairing, trial, ending.values);
        if (mode === "check") this.check(trial, ending);
      }
      graph?.settle(counter);
      return { ...counter.finish(), sums };
    });
  }

  /** The exact odds, with examples from the first `trials` trials; nothing if the play can go too many ways. */
  exact(trials: number): Tally | undefined {
    try {
      const odds = this.inMode(() => exactTally(this.machine));
      return withExamples(odds, this.tally(0, trials));
    } catch (error) {
      if (!(error instanceof TooMuchWork)) throw error;
    }
  }

  /** Plays one trial again with a listener attached, and gives its steps and its ending's values. */
  tell(trial: number, wantsScenes: boolean): { steps: StoryStep[]; values: readonly number[] } {
    const steps: StoryStep[] = [];
    const log: string[] = [];
    const narrator: Narrator = {
      wantsScenes,
      say: (line) => log.push(line),
      endStep: (step, table = { models: [] }) => steps.push({ step, log: log.splice(0), ...table }),
    };
    const { machine, seed } = this;
    const { values } = this.inMode(() => playOn(machine, machine.initial(), new OpenDice(seed, trial), narrator));
    return { steps, values };
  }

  private inMode<T>(work: () => T): T {
    return this.caches ? work() : withMemo("off", work);
  }

  private playAfresh(trial: number): Ending {
    this.dice.startTrial(trial);
    return playOn(this.machine, this.machine.initial(), this.dice);
  }

  private check(trial: number, remembered: Ending): void {
    const plain = (ending: Ending): Ending => ({ ...ending, events: ending.events.toSorted() });
    const [kept, fresh] = [plain(remembered), plain(this.playAfresh(trial))];
    if (deepEqual(kept, fresh)) return;
    const both = `${JSON.stringify(kept)} and ${JSON.stringify(fresh)}`;
    throw new Error(
      `Trial ${trial} ends otherwise when played again, so "describe" or "copy" misses something: ${both}`,
    );
  }
}
