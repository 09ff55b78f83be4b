import type { Tally } from "../core/statistics/tally.ts";
import { engineOf } from "../games/engines.ts";
import type { ScenarioPlay } from "../scenario/scenario.ts";
import { Simulator } from "./simulator.ts";

const MOST_WARM_SIMULATORS = 12;

interface PlayTask {
  readonly play: ScenarioPlay;
  readonly seed: string;
  readonly caches: boolean;
}

/** Count the trials from `first`, which starts a batch, up to but not including `end`. */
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

/** Least recently used first. */
const warm = new Map<string, Simulator>();

/** What any worker does with a task. */
export function performTask(task: Task): Outcome<Task> {
  const { play, seed, caches } = task;
  const key = JSON.stringify([play, seed, caches]);
  const simulator = warm.get(key) ?? new Simulator(engineOf(play.rules), play, seed, caches);
  // It is put back only after the task: one that throws may leave trials half counted.
  warm.delete(key);
  const outcome =
    task.kind === "tally" ? simulator.tally(task.first, task.end) : simulator.tell(task.trial, task.scenes);
  warm.set(key, simulator);
  const [oldest] = warm.keys();
  if (warm.size > MOST_WARM_SIMULATORS) warm.delete(oldest);
  return outcome;
}
