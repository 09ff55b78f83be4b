import type { PlayResult } from "../../core/statistics/result.ts";
import { amount } from "../../core/words/numbers.ts";
import type { ReadableGame } from "../../scenario/reader.ts";
import { STEPS_SKIPPED } from "../stepwise.ts";
import { inputTable, meanWith, onAverage, unlessOnlyOneIs } from "../words.ts";
import type { CargoPlay } from "./engine.ts";
import { cargoPointsReader } from "./reader.ts";

function summarise(play: PlayResult): string {
  const { standsLost, standsSuppressed } = play.metrics;
  const turns = `takes ${meanWith(play, "turns", "turn")}`;
  if (standsLost.mean + standsSuppressed.mean === 0) {
    return `${turns}${onAverage(play, "turns")} and leaves the carrier ${meanWith(play, "movementLeft", "movement point")}`;
  }
  const lost = meanWith(play, "standsLost", "stand") + onAverage(play, "standsLost", "standsSuppressed");
  return `${turns} and loses ${lost}, with ${amount(standsSuppressed.mean)} suppressed`;
}

export const cargoPoints: ReadableGame<CargoPlay> = {
  rules: { "cargo-points": "Cargo points" },
  reader: cargoPointsReader,
  metrics: [
    { id: "standsLost", label: "Stands lost", kind: "amount", better: "lower", role: "risk" },
    { id: "standsSuppressed", label: "Stands suppressed", kind: "amount", better: "lower", role: "risk" },
    { id: "turns", label: "Turns", kind: "amount", better: "lower", role: "reward" },
    { id: "movementLeft", label: "Carrier movement left", kind: "amount", better: "higher", role: "reward" },
    {
      id: "cargoMovementLeft",
      label: "Cargo movement left",
      kind: "amount",
      better: "higher",
      appliesTo: ({ cargo }: CargoPlay) => cargo.some(({ movement }) => movement !== undefined),
    },
    { id: "canFire", label: "Cargo can fire", kind: "yesNo", better: "higher", role: "reward" },
    STEPS_SKIPPED,
  ],
  compare: unlessOnlyOneIs("hit"),
  summarise,
  inputs: ({ carrier, cohesion, die, cargo }) => [
    inputTable("Carrier", {
      Capacity: carrier.capacity,
      Movement: carrier.movement,
      "Movement lost to overloading": carrier.overloadCost || undefined,
      Cohesion: `${cohesion} or less on a D${die}`,
    }),
    {
      title: "Cargo",
      columns: ["Type", "Stands", "Points each", "Movement"],
      rows: cargo.map(({ type, count, points, movement }) => [type, `${count}`, `${points}`, `${movement ?? "–"}`]),
    },
  ],
};
