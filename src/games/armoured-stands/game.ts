import type { PlayResult } from "../../core/statistics/result.ts";
import { amount } from "../../core/words/numbers.ts";
import { choice, roll, wholeNumber, yesNo } from "../../scenario/fields.ts";
import { group } from "../../scenario/forms.ts";
import { length } from "../../scenario/measures.ts";
import type { ReadableGame } from "../../scenario/reader.ts";
import { defineReader } from "../../scenario/reader.ts";
import { refuse } from "../../scenario/refusal.ts";
import { STEPS_SKIPPED } from "../stepwise.ts";
import { inputTable, meanWith, onAverage, unlessOnlyOneIs } from "../words.ts";
import type { ArmouredPlay, ArmouredStep } from "./engine.ts";

const inches = length(0, 1000);

const WORDS: Record<ArmouredStep["verb"], string> = {
  embark: "Get on",
  disembark: "Get off",
  limber: "Limber the guns",
  unlimber: "Unlimber the guns",
  move: "Drive",
  destroyed: "The vehicles are destroyed",
  nextTurn: "Next turn",
};

function describe(step: ArmouredStep): string {
  if (step.verb === "move") return `${WORDS.move} ${step.distance}"`;
  return step.verb === "embark" && step.distance > 0 ? `Walk ${step.distance}" and get on` : WORDS[step.verb];
}

function summarise(play: PlayResult): string {
  const { standsLost, gunsLost, vehicleMoveLeft, infantryMoveLeft } = play.metrics;
  if (standsLost.mean + gunsLost.mean === 0) {
    return `loses nothing, and leaves the infantry ${amount(infantryMoveLeft.mean)}" of movement and the vehicles ${amount(vehicleMoveLeft.mean)}"`;
  }
  const guns = gunsLost.mean > 0 ? ` and ${meanWith(play, "gunsLost", "gun")}` : "";
  return `loses ${meanWith(play, "standsLost", "stand")}${onAverage(play, "standsLost")}${guns}`;
}

export const armouredStands: ReadableGame<ArmouredPlay> = {
  rules: { "armoured-stands": "Armoured stands" },
  reader: defineReader({
    setup: {
      vehicles: group({
        type: choice(["truck", "halftrack", "tank"]).describe("A truck's passengers are lost with it."),
        count: wholeNumber(1, 250).default(1).describe("Each carries one infantry stand."),
        move: inches.describe("Movement a turn."),
      }).describe("The vehicles. Every step applies to them all."),
      infantry: group({
        move: inches.describe("Movement a turn."),
        quality: roll(1, 6).optional().describe("What a Quality Check needs on a D6. Needed in a halftrack or tank."),
      }).describe("The stand that each vehicle carries."),
      guns: yesNo.default(false).describe("Whether each vehicle tows a gun."),
    },
    verbs: {
      embark: {
        description: 'Get on. It costs the stand and the vehicle 2" each.',
        options: { distance: inches.default(0).describe("How far the infantry walk first.") },
        shorthand: "distance",
      },
      disembark: { description: 'Get off. It costs the stand and the vehicle 2" each.' },
      limber: { description: 'Hitch up the guns. It costs the vehicle 2".' },
      unlimber: { description: 'Unhitch the guns. It costs the vehicle 2".' },
      move: { description: "The vehicles drive some inches.", options: { distance: inches }, shorthand: "distance" },
      destroyed: { description: "Every vehicle is destroyed." },
      nextTurn: { description: "Everyone has their whole move again." },
    },
    resolve({ setup: { vehicles, infantry, guns }, steps }): ArmouredPlay {
      if (vehicles.type !== "truck" && infantry.quality === undefined) {
        refuse(
          ["infantry"],
          `Give the infantry's quality, such as 4+. Their Quality Check in a ${vehicles.type} needs it.`,
        );
      }
      return { vehicles, infantry, guns, steps };
    },
    describe: ({ steps }) => steps.map(describe),
  }),
  metrics: [
    { id: "standsLost", label: "Stands lost", kind: "amount", better: "lower", role: "risk" },
    { id: "gunsLost", label: "Guns lost", kind: "amount", better: "lower", role: "risk", certain: true },
    {
      id: "vehicleMoveLeft",
      label: "Vehicle move left",
      kind: "amount",
      better: "higher",
      role: "reward",
      certain: true,
    },
    { id: "infantryMoveLeft", label: "Infantry move left", kind: "amount", better: "higher", role: "reward" },
    STEPS_SKIPPED,
  ],
  compare: unlessOnlyOneIs("destroyed"),
  summarise,
  inputs: ({ vehicles, infantry, guns }) => [
    inputTable("Vehicles and infantry", {
      Vehicles: `${vehicles.count} × ${vehicles.type}`,
      "Vehicle move": `${vehicles.move}"`,
      "Infantry move": `${infantry.move}"`,
      Quality: infantry.quality && `${infantry.quality}+`,
      "Towed guns": guns ? vehicles.count : "none",
    }),
  ],
};
