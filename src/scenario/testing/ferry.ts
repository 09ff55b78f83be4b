import { BadInput, type Problem } from "../bad-input.ts";
import { name, wholeNumber, yesNo } from "../fields.ts";
import { group, list } from "../forms.ts";
import type { Readable } from "../grammar.ts";
import { length } from "../measures.ts";
import { readScenarioOf } from "../read.ts";
import type { ReadableGame } from "../reader.ts";
import { defineReader } from "../reader.ts";
import { refuse } from "../refusal.ts";
import type { Scenario } from "../scenario.ts";

/** A game that only hands back what it was given, to test reading apart from any real rules. */
const ferry: Readable = {
  rules: { "2e": "Ferry, 2nd edition", "1e": "Ferry, 1st edition" },
  reader: defineReader({
    setup: {
      seats: wholeNumber(1, 100_000),
      boat: group(
        { draught: length(0, 100).optional(), oars: yesNo.optional(), sails: yesNo.optional() },
        { rivals: [["oars", "sails"]] },
      ).optional(),
      parties: list(group({ name, headCount: wholeNumber(1, 100_000) }), { most: 5 }).default([]),
    },
    verbs: {
      castOff: { description: "Leave." },
      row: {
        description: "Row.",
        options: { miles: wholeNumber(0, 99), hard: yesNo.default(false) },
        shorthand: "miles",
      },
    },
    resolve({ setup, steps }) {
      const full = setup.parties.findIndex(({ headCount }) => headCount > setup.seats);
      if (full >= 0) refuse(["parties", full, "headCount"], "Too many.");
      const dry = steps.findIndex((step) => step.verb === "row" && step.miles === 13);
      if (dry >= 0) refuse(["steps", dry], "Unlucky.");
      return { ...setup, steps };
    },
    describe: ({ steps }) => steps.map(({ verb }) => verb),
  }),
};

export function readFerry(text: string): Promise<Scenario> {
  return readScenarioOf([ferry as ReadableGame], text, "trips/ferry.yaml");
}

/** The problems that reading was refused for. It fails if there were none. */
export async function problemsIn(reading: Promise<unknown>): Promise<readonly Problem[]> {
  const outcome = await reading.catch((error: unknown) => error);
  if (outcome instanceof BadInput) return outcome.problems;
  throw outcome instanceof Error ? outcome : new Error("The scenario was accepted.");
}
