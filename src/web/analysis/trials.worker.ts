import { expose } from "comlink";
import { performTask } from "../../games/worker.ts";

expose(performTask);
