import { readScenario } from "../../games/index.ts";
import { performTask } from "../../games/worker.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { Pool } from "../pool.ts";
import type { Task } from "../task.ts";

/** Each of the two stands is lost one time in four, so its exact answers are plain. Cargo can fire after a miss. */
export const UNDER_FIRE = `
rules: cargo-points
carrier: {capacity: 14, movement: 9}
cohesion: 10
cargo: [{type: personnel, points: 3, count: 2}]
plays:
  - {name: Ride, steps: [{hit: {eliminated: 0.25, suppressed: 0.5}}, dismount]}
  - {name: Load first, steps: [load, {hit: {eliminated: 0.4}}, dismount]}
`;

export function underFire(more = ""): Promise<Scenario> {
  return readScenario(UNDER_FIRE + more, "under-fire.yaml");
}

/** Workers on this thread that answer out of order. `before` sees every task first, and may throw. */
export function mockPool(size: number, before?: (task: Task, worker: number) => void): Pool {
  let tasks = 0;
  return {
    size,
    async run(task, worker) {
      before?.(task, worker);
      for (let wait = (tasks++ * 7) % 5; wait > 0; wait--) await new Promise(setImmediate);
      return structuredClone(performTask(task));
    },
    async close() {},
  };
}
