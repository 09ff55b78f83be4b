// What a Node worker loads. The build replaces it by one file that holds all that it imports.
export { performTask } from "./worker.ts";
