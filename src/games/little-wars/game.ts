import { counted } from "../../core/words/text.ts";
import { amount, wholeNumber } from "../../scenario/fields.ts";
import type { ReadableGame } from "../../scenario/reader.ts";
import { defineReader } from "../../scenario/reader.ts";
import { STEPS_SKIPPED } from "../stepwise.ts";
import { inputTable, meanWith } from "../words.ts";
import type { LittleWarsPlay, LittleWarsStep } from "./engine.ts";

function describe(step: LittleWarsStep): string {
  if (step.verb === "embark") return `Board the boats at ${counted(step.points, "point")}`;
  return step.verb === "land" ? "Land" : `Go ${step.distance} by wagon, at ${step.rate} a move`;
}

export const littleWars: ReadableGame<LittleWarsPlay> = {
  rules: { "little-wars": "Little Wars, Kriegspiel appendix" },
  reader: defineReader({
    setup: {
      men: wholeNumber(1, 1e6).describe("The men in the unit."),
      allowance: wholeNumber(0, 1e6).optional().describe("The moves that the unit has to spend."),
    },
    verbs: {
      embark: {
        description: "Board the boats: two moves for every twenty men at one point.",
        options: { points: wholeNumber(1, 1000).default(1).describe("Boarding points, which share the men evenly.") },
        shorthand: "points",
      },
      land: { description: "Leave the boats: one move for every twenty men." },
      wagons: {
        description: "Go by road.",
        options: {
          distance: amount(0, 1e6).describe("How far, in any unit."),
          rate: amount(0.001, 1e6).describe("How far wagons go in a move, in the same unit."),
        },
      },
    },
    resolve: ({ setup: { men, allowance }, steps }): LittleWarsPlay => ({ men, allowance, steps }),
    describe: ({ steps }) => steps.map(describe),
  }),
  metrics: [
    { id: "moves", label: "Moves", kind: "amount", better: "lower", role: "reward", certain: true },
    {
      id: "movesLeft",
      label: "Moves left",
      kind: "amount",
      better: "higher",
      certain: true,
      appliesTo: ({ allowance }: LittleWarsPlay) => allowance !== undefined,
    },
    STEPS_SKIPPED,
  ],
  summarise(play) {
    const left = "movesLeft" in play.metrics ? `, leaving ${play.metrics.movesLeft.mean}` : "";
    return `takes ${meanWith(play, "moves", "move")}${left}`;
  },
  inputs: ({ men, allowance }) => [inputTable("The unit", { Men: men, "Allowance, in moves": allowance })],
};
