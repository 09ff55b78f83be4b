import { expose } from "comlink";
import { performTask } from "../../runner/task.ts";

expose(performTask);
