import type { Pairing } from "../core/statistics/pairs.ts";
import type { Tally } from "../core/statistics/tally.ts";
import type { ScenarioPlay } from "../scenario/scenario.ts";
import { homeWorkers, Job } from "./job.ts";
import { type Pool, runOn } from "./pool.ts";
import type { TallyTask } from "./task.ts";

/** How far down the queue a worker looks for a play that it already knows. */
const LOOK_AHEAD = 32;

/** The same range of trials, for each of some plays. */
export interface Round {
  readonly pool: Pool;
  readonly plays: readonly ScenarioPlay[];
  readonly seed: string;
  readonly caches: boolean;
  readonly first: number;
  readonly end: number;
  readonly signal?: AbortSignal;
  readonly pairing: Pairing | undefined;
  hasLanes(play: ScenarioPlay): boolean;
  /** Gets each task's counts exactly once. */
  onTally(play: ScenarioPlay, tally: Tally): void;
}

/** Chooses each worker's job: the one it has, else a new one, else one that is worth helping with. */
class Queue {
  private readonly waiting: Job[];
  private readonly current: (Job | undefined)[] = [];

  constructor(jobs: Job[]) {
    this.waiting = jobs.reverse();
  }

  jobFor(worker: number): Job | undefined {
    if (!this.current[worker]?.hasTrialsLeft) this.current[worker] = this.fresh(worker) ?? this.neediest();
    return this.current[worker];
  }

  private fresh(worker: number): Job | undefined {
    const ahead = this.waiting.slice(-LOOK_AHEAD);
    const known = ahead.findLastIndex((job) => homeWorkers.get(job.play) === worker);
    return known < 0 ? this.waiting.pop() : this.waiting.splice(known - ahead.length, 1)[0];
  }

  private neediest(): Job | undefined {
    const needy = this.current.filter((job): job is Job => job !== undefined && job.gainFromHelp > 0);
    return needy.sort((a, b) => b.gainFromHelp - a.gainFromHelp)[0];
  }
}

/** Keeps the pool busy until every trial of the round is counted. An abort or a failure ends it at once. */
export function playRound(round: Round): Promise<void> {
  const { pool, plays, seed, caches, first, end, signal, pairing, hasLanes, onTally } = round;
  const queue = new Queue(plays.map((play) => new Job(play, { first, end }, hasLanes(play))));
  const busy = new Set<number>();
  const over = new AbortController();

  return new Promise<void>((resolve, reject) => {
    async function work(job: Job, worker: number): Promise<void> {
      busy.add(worker);
      const task: TallyTask = {
        kind: "tally",
        play: job.play,
        seed,
        caches,
        pairing,
        round: { first, end },
        ...job.take(worker),
      };
      const started = performance.now();
      const tally = await runOn(pool, task, worker, over.signal);
      if (over.signal.aborted) return;
      job.answer(worker, tally.trials, performance.now() - started);
      busy.delete(worker);
      // The workers get their next tasks first, so that they never wait on the bookkeeping.
      dispatch();
      onTally(job.play, tally);
      if (busy.size === 0) resolve();
    }

    function dispatch(): void {
      for (let worker = 0; worker < pool.size; worker++) {
        const job = busy.has(worker) ? undefined : queue.jobFor(worker);
        if (job) work(job, worker).catch(reject);
      }
    }

    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason), { signal: over.signal });
    dispatch();
  }).finally(() => over.abort());
}
