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
import { LaneOrder, type Range } from "./lanes.ts";
import { endingFrom, Parts } from "./parts.ts";

/** One play under one seed, on whichever thread holds it. Keep it between calls: it gets faster as it learns. */
export class Simulator {
  private readonly machine: Machine<unknown>;
  private readonly seed: string;
  private readonly caches: boolean;
  private readonly dice: SeededDice;
  private readonly lanes: LaneOrder | undefined;
  /** Trials start on the graph, and go on in parts if it does not pay. */
  private graph: Graph<unknown> | undefined;
  private parts: Parts | undefined;
  private checkedParts: Parts | undefined;

  constructor(engine: Engine, { play }: { play: unknown }, seed: string, caches: boolean = true) {
    this.seed = seed;
    this.caches = caches;
    this.dice = new SeededDice(seed);
    this.machine = this.inMode(() => engine.start(play));
    this.lanes = this.machine.laneOf && new LaneOrder(this.machine.laneOf, this.dice);
  }

  /** Roughly how much memory it holds. */
  get bytes(): number {
    return ((this.parts ?? this.graph)?.bytes ?? 0) + (this.lanes?.bytes ?? 0);
  }

  /**
   * Tallies the trials from `first` up to but not including `end`, with sums for comparing plays if asked. Within a
   * `round`, those are places in its order by lane.
   */
  tally(first: number, end: number, pairing?: Pairing, round?: Range): Tally {
    return this.inMode(() => {
      const mode = memoMode();
      const counter = new Counter();
      const sums = pairing && new Float64Array(pairing.groups * pairing.metrics);
      const lanes = round && this.lanes;
      if (mode !== "off" && !this.parts) this.graph ??= new Graph(this.machine, this.dice);
      for (let place = first; place < end; place++) {
        const trial = lanes ? lanes.trialAt(round, place) : place;
        if (mode === "off" || !this.parts) {
          const ending = mode === "off" ? this.countAfresh(trial, counter) : this.countOnGraph(trial, counter);
          if (sums) addToSums(sums, pairing, trial, ending.values);
          if (mode === "check") this.check(trial, ending);
        } else {
          const shares = this.parts.play(trial, counter);
          if (sums) for (const { values } of shares) addToSums(sums, pairing, trial, values);
          if (mode === "check") this.check(trial, endingFrom(shares));
          if (this.parts.isFull) this.startParts(counter);
        }
      }
      this.graph?.settle(counter);
      this.parts?.settle(counter);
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

  private countOnGraph(trial: number, counter: Counter): Ending {
    const graph = this.graph as Graph<unknown>;
    const ending = graph.play(trial, counter);
    if (!graph.isPaying && this.machine.inParts) this.startParts(counter);
    return ending;
  }

  /** Lets go of all that was remembered. */
  private startParts(counter: Counter): void {
    (this.parts ?? this.graph)?.settle(counter);
    this.graph = undefined;
    this.parts = this.newParts();
  }

  private newParts(): Parts | undefined {
    return this.machine.inParts && new Parts(this.machine.inParts, this.dice);
  }

  private countAfresh(trial: number, counter: Counter): Ending {
    const ending = this.playAfresh(trial);
    counter.add(ending, 1, trial);
    return ending;
  }

  private playAfresh(trial: number): Ending {
    this.dice.startTrial(trial);
    return playOn(this.machine, this.machine.initial(), this.dice);
  }

  /** Parts are checked from the first trial on, though a run would come to them only later. */
  private check(trial: number, remembered: Ending): void {
    this.checkedParts ??= this.newParts();
    const inParts = this.checkedParts ? [endingFrom(this.checkedParts.play(trial, new Counter()))] : [];
    const plain = (ending: Ending): Ending => ({ ...ending, events: ending.events.toSorted() });
    const fresh = plain(this.playAfresh(trial));
    const kept = [remembered, ...inParts].map(plain).find((ending) => !deepEqual(ending, fresh));
    if (!kept) return;
    const both = `${JSON.stringify(kept)} and ${JSON.stringify(fresh)}`;
    throw new Error(`Trial ${trial} ends otherwise when played again, so a key misses something: ${both}`);
  }
}
