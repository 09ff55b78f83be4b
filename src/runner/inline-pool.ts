import type { Pool } from "./pool.ts";
import { performTask, type Task } from "./task.ts";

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
