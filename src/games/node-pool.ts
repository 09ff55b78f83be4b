import { availableParallelism } from "node:os";
import type { Pool } from "../runner/pool.ts";
import { threadPool } from "../runner/thread-pool.ts";

/** Workers run built code, and this path finds it from the source and from the build alike. */
const WORKER = new URL("../../dist/games/thread.js", import.meta.url);

/** Worker threads that can play every game. */
export function nodePool(size: number = availableParallelism()): Pool {
  return threadPool(size, WORKER);
}
