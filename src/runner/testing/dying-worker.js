import { threadId } from "node:worker_threads";
import { performTask as perform } from "../../../dist/games/worker.js";

let answered = 0;

/** Does its third task in full, then dies without answering. Half of the threads crash, and half just exit. */
export function performTask(task) {
  const outcome = perform(task);
  if (++answered < 3) return outcome;
  if (threadId % 2 === 0) process.exit(1);
  return new Promise(() =>
    setImmediate(() => {
      throw new Error("Crashed");
    }),
  );
}
