import type { Pool } from "../runner/pool.ts";

/** Call it before loading anything heavy: the workers then start while the input is being read. */
export async function withWorkers<T>(count: number | undefined, work: (pool: Pool) => Promise<T>): Promise<T> {
  const { nodePool } = await import("../runner/node-pool.ts");
  const pool = nodePool(count);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
