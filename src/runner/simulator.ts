import { OpenDice, type Stream, seededStream } from "../core/dice/dice.ts";
import type { Engine, Narrator, Trial } from "../core/engine.ts";
import { emptyTally, type Tally } from "../core/statistics/tally.ts";
import type { StoryStep } from "../core/story.ts";
import { RollTree } from "./roll-tree.ts";

/** Trials that share one seeded stream. Changing it changes every result for a given seed. */
export const BATCH_SIZE: number = 1000;

/** One play under one seed, on whichever thread holds it. Keep it between calls: it gets faster as it learns. */
export class Simulator {
  private readonly trial: Trial;
  private readonly tree: RollTree;
  private readonly seed: string;
  private readonly name: string;

  constructor(engine: Engine, play: { name: string; play: unknown }, seed: string, caches: boolean = true) {
    this.trial = engine.start(play.play, caches);
    this.tree = new RollTree(this.trial, caches);
    this.seed = seed;
    this.name = play.name;
  }

  /** Tallies the trials from `first`, which must start a batch, up to but not including `end`. */
  tally(first: number, end: number): Tally {
    const tally = emptyTally();
    for (let start = first; start < end; start += BATCH_SIZE) {
      this.tree.play(this.streamOf(start), start, Math.min(end, start + BATCH_SIZE), tally);
    }
    this.tree.settle(tally);
    return tally;
  }

  /** Plays one trial again with a listener attached, and gives its steps and its ending's values. */
  tell(trial: number, wantsScenes: boolean): { steps: StoryStep[]; values: readonly number[] } {
    const stream = this.streamOf(trial);
    const earlier = emptyTally();
    this.tree.play(stream, trial - (trial % BATCH_SIZE), trial, earlier);
    this.tree.settle(earlier);
    const steps: StoryStep[] = [];
    const log: string[] = [];
    const narrator: Narrator = {
      wantsScenes,
      say: (line) => log.push(line),
      endStep: (step, table = { models: [] }) => steps.push({ step, log: log.splice(0), ...table }),
    };
    const { values } = this.trial(new OpenDice(stream), narrator);
    return { steps, values };
  }

  private streamOf(trial: number): Stream {
    return seededStream(this.seed, this.name, Math.floor(trial / BATCH_SIZE));
  }
}
