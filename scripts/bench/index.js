// Measures side by side, in one run: all but the atlas, which takes minutes.
// Name some parts to run only those: npm run bench -- dice crowds
import { availableParallelism } from "node:os";
import { army, atlas } from "./lists.js";
import { againstArmies } from "./played.js";
import { dice, workers } from "./throughput.js";
import { crowds, heavy, loads, memory, placing, position, scale, shapes, sweeps, turns } from "./whole-runs.js";

const PARTS = {
  dice: ["Trials of the open wreck, against its dice alone", dice],
  workers: ["A long run", workers],
  placing: ["One wreck, with nothing remembered", placing],
  crowds: ["Whole default runs of a wreck", crowds],
  turns: ["Whole default runs of a longer play", turns],
  heavy: ["Whole default runs in which most trials are new", heavy],
  scale: ["Whole default runs of one play, at ten times the models", scale],
  position: ["Whole default runs of a position in the middle of a game", position],
  played: ["Whole default runs of two plays, with the enemy's turn played for them", () => againstArmies("run", 5000)],
  danger: ["Whole danger maps", () => againstArmies("map", 10, "--show", "danger")],
  advice: ["Whole default advice", () => againstArmies("advise", 100)],
  army: ["Whole default plans for an army list", army],
  atlas: ["Whole atlases", atlas],
  shapes: ["Whole runs of one trial, with awkward shapes", shapes],
  memory: ["Peak memory", memory],
  sweeps: ["Whole default runs of a sweep", sweeps],
  loads: ["Whole default runs of large loads, two plays each", loads],
  app: ["The browser app", () => import("./app.js")],
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS).filter((name) => name !== "atlas");
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${process.arch}, ${availableParallelism()} cores`);
for (const name of asked) {
  const [title, measure] = PARTS[name];
  console.log(`\n${title} (${name})`);
  await measure();
}
