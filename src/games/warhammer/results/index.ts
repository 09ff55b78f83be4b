import { SeededDice } from "../../../core/dice/seeded.ts";
import type { Game } from "../../../core/game.ts";
import { editions } from "../editions.ts";
import { METRICS } from "../metrics.ts";
import type { WarhammerPlay } from "../play.ts";
import { sceneOf } from "../scene.ts";
import { Battle, stageOf } from "../table/battle.ts";
import { compare } from "./compare.ts";
import { details } from "./details.ts";
import { inputs } from "./inputs.ts";
import { summarise } from "./summary.ts";
import { metricsFor } from "./weighing.ts";

export const warhammerResults: Game<WarhammerPlay> = {
  rules: Object.fromEntries(Object.entries(editions).map(([id, { title }]) => [id, title])),
  metrics: METRICS,
  summarise,
  compare,
  metricsFor,
  details,
  inputs,
  scene: (play) => sceneOf(new Battle(stageOf(play, false), new SeededDice(""))),
};
