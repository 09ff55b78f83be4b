import type { Outcome, Task } from "./task.ts";

const MOST_ATTEMPTS = 3;

/** Some numbered workers, each of which answers a task with `performTask`. */
export interface Pool {
  readonly size: number;
  /** Rejects if the worker dies, and puts a new one in its place. `worker` counts from 0. */
  run(task: Task, worker: number): Promise<unknown>;
  close(): Promise<void>;
}

/** A task leaves no trace until it is answered, so trying it again neither loses a batch nor counts one twice. */
export async function runOn<T extends Task>(
  pool: Pool,
  task: T,
  worker: number,
  signal?: AbortSignal,
): Promise<Outcome<T>> {
  for (let attempt = 1; ; attempt++) {
    signal?.throwIfAborted();
    try {
      return (await pool.run(task, worker)) as Outcome<T>;
    } catch (cause) {
      if (attempt < MOST_ATTEMPTS) continue;
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`Gave up on the play "${task.play.name}" after ${attempt} attempts: ${reason}`, { cause });
    }
  }
}
