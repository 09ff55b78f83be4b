import { setFlagsFromString } from "node:v8";
import type { Pool } from "../runner/pool.ts";

/** Call it before loading anything heavy: the workers then start while the input is being read. */
export async function withWorkers<T>(count: number | undefined, work: (pool: Pool) => Promise<T>): Promise<T> {
  // The first trials' objects are kept in caches, from which V8 would guess that every trial's will be long-lived.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const { nodePool } = await import("../games/node-pool.ts");
  // Left to itself, each thread lets its heap grow to four times what it holds before it collects.
  setFlagsFromString("--heap-growing-percent=40");
  // A run is over in seconds, and compiling the rules with much inlining takes a third of its processor time.
  setFlagsFromString("--max-inlined-bytecode-size=100");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  const pool = nodePool(count);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
