import { type Remote, wrap } from "comlink";
import type { Pool } from "../../runner/pool.ts";
import type { Performer, Task } from "../../runner/task.ts";

const MOST_WORKERS = 8;

/** A new worker starts cold, so one that is busy with unwanted trials gets this long to finish them. */
const PATIENCE_MS = 500;

class TrialWorker {
  private readonly worker = new Worker(new URL("./trials.worker.ts", import.meta.url), { type: "module" });
  private readonly perform: Remote<Performer> = wrap(this.worker);
  /** How to fail each task that it has not yet answered. */
  readonly unanswered = new Set<(reason: Error) => void>();
  isStopped = false;

  constructor() {
    this.worker.addEventListener("error", () => this.stop());
  }

  run(task: Task): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.unanswered.add(reject);
      this.perform(task)
        .then(resolve, reject)
        .finally(() => this.unanswered.delete(reject));
    });
  }

  stop(): void {
    this.isStopped = true;
    this.worker.terminate();
    for (const reject of this.unanswered) reject(new Error("Its worker stopped."));
  }
}

/** Web Workers that stay warm from one run to the next. */
export class BrowserPool implements Pool {
  readonly size: number = Math.min(MOST_WORKERS, navigator.hardwareConcurrency);
  private readonly workers = Array.from({ length: this.size }, () => new TrialWorker());
  private isWarm = false;

  async run(task: Task, worker: number): Promise<unknown> {
    if (this.workers[worker].isStopped) this.workers[worker] = new TrialWorker();
    const outcome = await this.workers[worker].run(task);
    this.isWarm = true;
    return outcome;
  }

  /** Gives up on the tasks now running. The runner sends again any that were waiting behind them. */
  abandon(): void {
    // Until one has answered they may still be downloading, and starting again would only lose time.
    if (!this.isWarm) return;
    for (const worker of this.workers) {
      const [running] = worker.unanswered;
      if (running) setTimeout(() => worker.unanswered.has(running) && worker.stop(), PATIENCE_MS);
    }
  }

  async close(): Promise<void> {
    for (const worker of this.workers) worker.stop();
  }
}
