import { Piscina } from "piscina";
import { checkWorkers } from "./options.ts";
import type { Pool } from "./pool.ts";
import type { Task } from "./task.ts";

/** The rest start when there is work for them, so that a short run on a large machine stays cheap. */
const EARLY_WORKERS = 2;

/**
 * Worker threads that call a module's `performTask`. Each has a queue of its own, so that a play can stay where its
 * geometry is already known.
 */
export function threadPool(size: number, taskModule: URL): Pool {
  checkWorkers(size);
  const threads = new Map<number, Piscina>();

  async function discard(worker: number, thread: Piscina): Promise<void> {
    if (threads.get(worker) !== thread) return;
    threads.delete(worker);
    await thread.destroy();
  }

  function start(worker: number): Piscina {
    const thread = new Piscina({
      filename: taskModule.href,
      name: "performTask",
      minThreads: 1,
      maxThreads: 1,
      recordTiming: false,
    });
    thread.on("error", () => discard(worker, thread));
    threads.set(worker, thread);
    return thread;
  }

  for (let worker = 0; worker < Math.min(size, EARLY_WORKERS); worker++) start(worker);
  return {
    size,
    run: async (task: Task, worker: number): Promise<unknown> => {
      const thread = threads.get(worker) ?? start(worker);
      try {
        return await thread.run(task);
      } catch (error) {
        await discard(worker, thread);
        throw error;
      }
    },
    close: async (): Promise<void> => {
      await Promise.all([...threads].map(([worker, thread]) => discard(worker, thread)));
    },
  };
}
