import type { Engine } from "../core/engine.ts";
import { armouredStandsEngine } from "./armoured-stands/engine.ts";
import { cargoPointsEngine } from "./cargo-points/engine.ts";
import { fleetCampaignEngine } from "./fleet-campaign/engine.ts";
import { hailOfFireEngine } from "./hail-of-fire/engine.ts";
import { littleWarsEngine } from "./little-wars/engine.ts";
import { navalLandingEngine } from "./naval-landing/engine.ts";
import { editions } from "./warhammer/editions.ts";
import { warhammerEngine } from "./warhammer/engine.ts";

/** By `rules:` value. Apart from the table of games, so that a worker loads nothing that reads scenarios. */
const engines: Readonly<Record<string, Engine>> = {
  ...Object.fromEntries(Object.keys(editions).map((id) => [id, warhammerEngine])),
  "armoured-stands": armouredStandsEngine,
  "cargo-points": cargoPointsEngine,
  "fleet-campaign": fleetCampaignEngine,
  "hail-of-fire": hailOfFireEngine,
  "little-wars": littleWarsEngine,
  "naval-landing": navalLandingEngine,
};

export function engineOf(rules: string): Engine {
  if (!Object.hasOwn(engines, rules)) throw new Error(`No engine plays by the rules "${rules}".`);
  return engines[rules];
}
