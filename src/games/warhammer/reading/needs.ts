import { listed } from "../../../core/words/text.ts";
import { quoted } from "../../../scenario/names.ts";
import { refuse } from "../../../scenario/refusal.ts";
import type { Step, UnitRef } from "../play.ts";
import type { Profile, Setup } from "../setup.ts";
import { checkLimit } from "./limits.ts";

function checkGiven(setup: Setup, { side, index }: UnitRef, keys: readonly (keyof Profile)[], why: string): void {
  const { name } = setup[side][index];
  for (const model of side === "transports" ? [setup.transports[index].profile] : setup.passengers[index].models) {
    const missing = keys.filter((key) => model[key] === undefined).map(quoted);
    const who = model.name === name ? name : `${model.name} (${name})`;
    if (missing.length > 0) refuse([], `${who} needs ${listed(missing)} ${why}.`);
  }
}

/** An explosion may reach any other transport that is not certainly gone by then. */
function checkExplosion(setup: Setup, wreck: number, earlier: readonly Step[]): void {
  const { name, deadlyDemise } = setup.transports[wreck];
  if (!deadlyDemise) return;
  setup.transports.forEach(({ at }, index) => {
    const gone =
      at && earlier.some((step) => step.verb === "destroyed" && step.transport === index && step.chance === 1);
    if (index !== wreck && !gone)
      checkGiven(setup, { side: "transports", index }, ["wounds"], `in case ${name} explodes`);
  });
}

function modelsPlaced(setup: Setup, steps: readonly Step[]): number {
  const counts = {
    enemies: setup.enemies.map(({ at }) => at.length),
    friends: setup.friends.map(({ at }) => at.length),
  };
  for (const step of steps) {
    if (step.verb === "place")
      counts[step.side][step.index] = "at" in step.where ? step.where.at.length : step.where.formation.count;
  }
  return [...counts.enemies, ...counts.friends].reduce((sum, count) => sum + count, 0);
}

/** Refuses a step that needs a characteristic that was not given. */
export function checkNeeds(setup: Setup, step: Step, earlier: readonly Step[]): void {
  switch (step.verb) {
    case "move":
    case "advance":
    case "fallBack":
      if (step.unit) checkGiven(setup, step.unit, ["move"], "for this step");
      break;
    case "attack":
      checkGiven(setup, step.target, ["toughness", "wounds", "save"], "to be attacked");
      if (step.target.side === "transports") checkExplosion(setup, step.target.index, earlier);
      break;
    case "destroyed":
      checkExplosion(setup, step.transport, earlier);
      break;
    case "embark": {
      const { name, capacity } = setup.transports[step.transport];
      if (capacity.length === 0) refuse([], `${name} needs "capacity" for this step.`);
      break;
    }
    case "place":
      checkLimit([], modelsPlaced(setup, [...earlier, step]), "other models");
  }
}
