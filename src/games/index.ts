import { readScenarioOf } from "../scenario/read.ts";
import type { ReadableGame } from "../scenario/reader.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { armouredStands } from "./armoured-stands/game.ts";
import { cargoPoints } from "./cargo-points/game.ts";
import { fleetCampaign } from "./fleet-campaign/game.ts";
import { hailOfFire } from "./hail-of-fire/game.ts";
import { littleWars } from "./little-wars/game.ts";
import { navalLanding } from "./naval-landing/game.ts";
import { warhammer } from "./warhammer/game.ts";

/** The first rules of the first game are the default. */
export const games: readonly ReadableGame[] = [
  warhammer,
  fleetCampaign,
  armouredStands,
  hailOfFire,
  littleWars,
  cargoPoints,
  navalLanding,
];

/** Validates a scenario in YAML or JSON, and resolves every play at every sweep point. Throws `BadInput`. */
export function readScenario(text: string, fileName: string): Promise<Scenario> {
  return readScenarioOf(games, text, fileName);
}
