import type { Engine } from "../core/engine.ts";
import type { Tally } from "../core/statistics/tally.ts";
import type { ScenarioPlay } from "../scenario/scenario.ts";
import { MOST_GRAPH_BYTES } from "./graph.ts";
import { Simulator } from "./simulator.ts";

const MOST_WARM_SIMULATORS = 12;
const MOST_WARM_BYTES = 2 * MOST_GRAPH_BYTES;

interface PlayTask {
  readonly play: ScenarioPlay;
  readonly seed: string;
  readonly caches: boolean;
}

/** Count the trials from `first` up to but not including `end`. */
export interface TallyTask extends PlayTask {
  readonly kind: "tally";
  readonly first: number;
  readonly end: number;
}

/** Tell one trial. */
interface TellTask extends PlayTask {
  readonly kind: "tell";
  readonly trial: number;
  readonly scenes: boolean;
}

/** Plain data, so that it can cross to any thread. */
export type Task = TallyTask | TellTask;

export type Outcome<T extends Task> = T extends TallyTask ? Tally : ReturnType<Simulator["tell"]>;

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
    const outcome =
      task.kind === "tally" ? simulator.tally(task.first, task.end) : simulator.tell(task.trial, task.scenes);
    warm.set(key, simulator);
    for (const oldest of warm.keys()) {
      if (warm.size > MOST_WARM_SIMULATORS || warmBytes() > MOST_WARM_BYTES) warm.delete(oldest);
    }
    return outcome;
  };
}
