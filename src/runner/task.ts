import type { Engine } from "../core/engine.ts";
import type { Pairing } from "../core/statistics/pairs.ts";
import type { ScenarioPlay } from "../scenario/scenario.ts";
import { MOST_GRAPH_BYTES } from "./graph.ts";
import type { Range } from "./lanes.ts";
import { Simulator } from "./simulator.ts";

const MOST_WARM_SIMULATORS = 12;
const MOST_WARM_BYTES = 1.5 * MOST_GRAPH_BYTES;

interface PlayTask {
  readonly play: ScenarioPlay;
  readonly seed: string;
  readonly caches: boolean;
}

/** Count some trials of a round. The range is of their places in it, once they are sorted by lane. */
export interface TallyTask extends PlayTask, Range {
  readonly kind: "tally";
  readonly round: Range;
  /** Present if the play will be compared with others. */
  readonly pairing?: Pairing;
}

/** Work out the exact odds, with examples from so many trials. */
interface ExactTask extends PlayTask {
  readonly kind: "exact";
  readonly trials: number;
}

/** Tell one trial. */
interface TellTask extends PlayTask {
  readonly kind: "tell";
  readonly trial: number;
  readonly scenes: boolean;
}

/** Plain data, so that it can cross to any thread. */
export type Task = TallyTask | ExactTask | TellTask;

export type Outcome<T extends Task> = ReturnType<Simulator[T["kind"]]>;

function perform(simulator: Simulator, task: Task): Outcome<Task> {
  switch (task.kind) {
    case "tally":
      return simulator.tally(task.first, task.end, task.pairing, task.round);
    case "exact":
      return simulator.exact(task.trials);
    case "tell":
      return simulator.tell(task.trial, task.scenes);
  }
}

export type Performer = (task: Task) => Outcome<Task>;

/** What a worker does with its tasks. It keeps what it has learnt of the last few plays. */
export function performerOf(engineOf: (rules: string) => Engine): Performer {
  /** Least recently used first. */
  const warm = new Map<string, Simulator>();
  const warmBytes = (): number => [...warm.values()].reduce((sum, { bytes }) => sum + bytes, 0);
  return (task) => {
    const { play, seed, caches } = task;
    const key = JSON.stringify([play.rules, play.play, seed, caches]);
    const simulator = warm.get(key) ?? new Simulator(engineOf(play.rules), play, seed, caches);
    // It is put back only after the task: one that throws may leave trials half counted.
    warm.delete(key);
    const outcome = perform(simulator, task);
    warm.set(key, simulator);
    for (const oldest of warm.keys()) {
      if (warm.size > MOST_WARM_SIMULATORS || warmBytes() > MOST_WARM_BYTES) warm.delete(oldest);
    }
    return outcome;
  };
}
