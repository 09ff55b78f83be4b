import type { PlayResult } from "../../core/statistics/result.ts";
import { amount } from "../../core/words/numbers.ts";
import { counted } from "../../core/words/text.ts";
import { wholeNumber, yesNo } from "../../scenario/fields.ts";
import { length } from "../../scenario/measures.ts";
import type { ReadableGame } from "../../scenario/reader.ts";
import { defineReader } from "../../scenario/reader.ts";
import { refuse } from "../../scenario/refusal.ts";
import { STEPS_SKIPPED } from "../stepwise.ts";
import { inputTable, meanWith, unlessOnlyOneIs } from "../words.ts";
import type { HailPlay, HailStep } from "./engine.ts";

const inches = length(0, 1000);

function describe(step: HailStep): string {
  switch (step.verb) {
    case "load":
      return `Load from ${step.distance}"${step.lineOfSight ? "" : ", out of sight"}`;
    case "unload":
      return "Unload";
    case "return":
      if (step.nearestEnemy === undefined) return "Return, with no enemy near";
      return `Return, with an enemy ${step.nearestEnemy}" away and ${step.lineOfSight ? "in" : "out of"} sight`;
    case "destroyed":
      return `Destroyed, ${step.hardCover ? "" : "not "}in hard cover`;
  }
}

function summarise(play: PlayResult): string {
  const { teamsKilled, teamsSuppressed, transportOnTable } = play.metrics;
  const ready = meanWith(play, "teamsReady", "team");
  if (teamsKilled.mean + teamsSuppressed.mean > 0) {
    return `leaves ${ready} ready on average, with ${amount(teamsKilled.mean)} killed and ${amount(teamsSuppressed.mean)} suppressed`;
  }
  return `leaves ${ready} ready and the transport ${transportOnTable.mean > 0 ? "on" : "off"} the table`;
}

function checkLoad({ transports, capacity, teams, towedGuns }: Omit<HailPlay, "steps">): void {
  const carriers = counted(transports, "transport");
  if (teams + towedGuns === 0) refuse(["teams"], "There is nobody to carry. Give at least one team or towed gun.");
  if (teams > transports * capacity) {
    refuse(["teams"], `${teams} teams are over the capacity of ${carriers}, which is ${transports * capacity}.`);
  }
  if (towedGuns > transports) {
    refuse(["towedGuns"], `A transport tows one gun, so ${carriers} cannot take ${towedGuns} towed guns.`);
  }
}

export const hailOfFire: ReadableGame<HailPlay> = {
  rules: { "hail-of-fire": "Hail of Fire" },
  reader: defineReader({
    setup: {
      transports: wholeNumber(1, 50).default(1).describe("How many transports. Every step applies to them all."),
      capacity: wholeNumber(2, 4).describe("The teams that each transport carries, besides a towed gun."),
      teams: wholeNumber(0, 200).describe("Infantry and man-portable gun teams, in all."),
      towedGuns: wholeNumber(0, 50).default(0).describe("Towed gun teams, in all. Each transport may take one."),
      ownUnit: yesNo.default(true).describe("Whether the teams are of the transport's own unit, as they must be."),
      firePoints: wholeNumber(1, 6).default(2).describe("Received Fire Points for each team in a wreck."),
    },
    verbs: {
      load: {
        description: 'The teams load, from within 4" and in line of sight.',
        options: {
          distance: inches.default(0).describe("From the farthest team to the transport."),
          lineOfSight: yesNo.default(true).describe("Whether the teams can see the transport."),
        },
      },
      unload: { description: "The teams get out, and the transport is Called to the Rear." },
      return: {
        description: 'The transport comes back, unless an enemy is both within 16" and in sight.',
        options: {
          nearestEnemy: inches.optional().describe("The distance to the nearest enemy, if there is one."),
          lineOfSight: yesNo.default(true).describe("Whether that enemy is in sight."),
        },
      },
      destroyed: {
        description: "Every transport is destroyed.",
        options: { hardCover: yesNo.default(false).describe("Whether the teams count as in hard cover.") },
      },
    },
    resolve({ setup: { transports, capacity, teams, towedGuns, firePoints, ownUnit }, steps }): HailPlay {
      if (!ownUnit) refuse(["ownUnit"], "A transport carries only teams from its own unit.");
      const play = { transports, capacity, teams, towedGuns, firePoints, steps };
      checkLoad(play);
      return play;
    },
    describe: ({ steps }) => steps.map(describe),
  }),
  metrics: [
    { id: "teamsKilled", label: "Teams killed", kind: "amount", better: "lower", role: "risk" },
    // No role: a team that is suppressed is better off than one that is killed, and worse off than one that is ready.
    { id: "teamsSuppressed", label: "Teams suppressed", kind: "amount" },
    { id: "teamsReady", label: "Teams ready", kind: "amount", better: "higher", role: "reward" },
    { id: "transportOnTable", label: "Transport on the table", kind: "yesNo", better: "higher", role: "reward" },
    STEPS_SKIPPED,
  ],
  compare: unlessOnlyOneIs("destroyed"),
  summarise,
  inputs: ({ transports, capacity, teams, towedGuns, firePoints }) => [
    inputTable("Transports and teams", {
      Transports: transports,
      "Capacity of each": capacity,
      Teams: teams,
      "Towed gun teams": towedGuns,
      "Received Fire Points": firePoints,
    }),
  ],
};
