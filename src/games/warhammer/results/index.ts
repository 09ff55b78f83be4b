import type { Game } from "../../../core/game.ts";
import { editions } from "../editions.ts";
import { openingScene } from "../engine.ts";
import { METRICS } from "../metrics.ts";
import { allSteps, type WarhammerPlay } from "../play.ts";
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
  hasLanes: ({ steps }) => allSteps(steps).some(({ verb }) => verb === "advance"),
  inputs,
  scene: openingScene,
};
