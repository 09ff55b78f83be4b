import type { Pool } from "../runner/pool.ts";
import type { Task } from "../runner/task.ts";
import { performTask } from "./worker.ts";

/** Does the work on the calling thread, which gets a turn between tasks. */
export function inlinePool(): Pool {
  return {
    size: 1,
    run: async (task: Task): Promise<unknown> => {
      await new Promise((resume) => setTimeout(resume));
      return performTask(task);
    },
    close: async (): Promise<void> => {},
  };
}
