import { type Performer, performerOf } from "../runner/task.ts";
import { engineOf } from "./engines.ts";

/** What any worker does with a task. */
export const performTask: Performer = performerOf(engineOf);
