import { counted } from "../../core/words/text.ts";
import { amount, choice, name, wholeNumber } from "../../scenario/fields.ts";
import { group, list } from "../../scenario/forms.ts";
import type { ReadableGame } from "../../scenario/reader.ts";
import { defineReader } from "../../scenario/reader.ts";
import { refuse } from "../../scenario/refusal.ts";
import { STEPS_SKIPPED } from "../stepwise.ts";
import { inputTable, meanWith, onAverage } from "../words.ts";
import type { FleetPlay, FleetStep } from "./engine.ts";

const army = group({
  name: name.optional().describe("What reports call it."),
  mounted: wholeNumber(0, 1000).default(0).describe("Mounted elements. Each may be lost on an enemy beach."),
  foot: wholeNumber(0, 1000).default(0).describe("Foot elements."),
});

function describe(step: FleetStep): string {
  if (step.verb === "sail") return `Sail for ${counted(step.weeks, "week")}`;
  return `${step.verb === "load" ? "Load" : "Land"} at the ${step.shore}`;
}

export const fleetCampaign: ReadableGame<FleetPlay> = {
  rules: { "fleet-campaign": "Fleet campaign" },
  reader: defineReader({
    setup: {
      fleets: wholeNumber(0, 1000).describe("Each carries one army. They work side by side."),
      armies: list(army, { least: 1, most: 100 }).describe("The armies to be shipped."),
    },
    verbs: {
      load: {
        description: "Put the armies aboard: 1 week at a port, 2 at a beach.",
        options: { shore: choice(["port", "beach"]) },
        shorthand: "shore",
      },
      sail: {
        description: "Sail for some weeks.",
        options: { weeks: amount(0, 1000, "weeks?") },
        shorthand: "weeks",
      },
      land: {
        description: "Put the armies ashore: 1 week at a port, 2 at a beach.",
        options: { shore: choice(["port", "beach", "enemy beach"]) },
        shorthand: "shore",
      },
    },
    resolve({ setup: { fleets, armies }, steps }): FleetPlay {
      if (armies.length > fleets) {
        const load = `${counted(fleets, "fleet")} cannot carry ${counted(armies.length, "army", "armies")}`;
        refuse(["fleets"], `A fleet carries one army, so ${load}.`);
      }
      return { fleets, armies: armies.map((each, i) => ({ ...each, name: each.name ?? `Army ${i + 1}` })), steps };
    },
    describe: ({ steps }) => steps.map(describe),
  }),
  metrics: [
    { id: "weeks", label: "Weeks", kind: "amount", better: "lower", role: "reward", certain: true },
    { id: "elementsLost", label: "Elements lost", kind: "amount", better: "lower", role: "risk" },
    STEPS_SKIPPED,
  ],
  summarise(play) {
    const lost = play.metrics.elementsLost.mean === 0 ? "nothing" : meanWith(play, "elementsLost", "mounted element");
    return `takes ${meanWith(play, "weeks", "week")} and loses ${lost}${onAverage(play, "elementsLost")}`;
  },
  inputs: ({ fleets, armies }) => [
    inputTable("Shipping", { Fleets: fleets }),
    {
      title: "Armies",
      columns: ["Army", "Mounted", "Foot"],
      rows: armies.map((each) => [each.name, `${each.mounted}`, `${each.foot}`]),
    },
  ],
};
