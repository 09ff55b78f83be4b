import { percent } from "../../core/words/numbers.ts";
import { counted } from "../../core/words/text.ts";
import { amount, chance, wholeNumber } from "../../scenario/fields.ts";
import type { ReadableGame } from "../../scenario/reader.ts";
import { defineReader } from "../../scenario/reader.ts";
import { STEPS_SKIPPED } from "../stepwise.ts";
import { inputTable, meanWith, onAverage } from "../words.ts";
import type { NavalPlay, NavalStep } from "./engine.ts";

const hours = amount(0, 10_000, "h|hrs?|hours?");

function describe(step: NavalStep): string {
  if ("hours" in step) return `${step.verb === "sail" ? "Sail" : "Wait"} for ${counted(step.hours, "hour")}`;
  if ("miles" in step) return `March ${counted(step.miles, "mile")}`;
  return step.verb === "embark" ? "Embark" : "Land";
}

export const navalLanding: ReadableGame<NavalPlay> = {
  rules: { "naval-landing": "Naval landing" },
  reader: defineReader({
    setup: {
      men: wholeNumber(1, 1e6).describe("The troops to be landed."),
      badWeather: chance.describe("The chance of bad weather on each passage."),
    },
    verbs: {
      embark: { description: "Go aboard, at 100 men an hour." },
      sail: { description: "Make a passage of some hours.", options: { hours }, shorthand: "hours" },
      land: { description: "Go ashore, at 100 men an hour." },
      march: {
        description: "March some miles, at three an hour.",
        options: { miles: amount(0, 10_000, "mi|miles?") },
        shorthand: "miles",
      },
      wait: { description: "Let some hours pass.", options: { hours }, shorthand: "hours" },
    },
    resolve: ({ setup: { men, badWeather }, steps }): NavalPlay => ({ men, badWeather, steps }),
    describe: ({ steps }) => steps.map(describe),
  }),
  metrics: [
    { id: "hours", label: "Hours", kind: "amount", better: "lower", role: "risk", certain: true },
    { id: "strength", label: "Strength", kind: "amount", better: "higher", role: "reward" },
    STEPS_SKIPPED,
  ],
  summarise(play) {
    const strength = meanWith(play, "strength", "man", "men") + onAverage(play, "strength");
    return `takes ${meanWith(play, "hours", "hour")} and ends with the strength of ${strength}`;
  },
  inputs: ({ men, badWeather }) => [inputTable("The force", { Men: men, "Bad weather": percent(badWeather, 1) })],
};
