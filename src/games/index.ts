import type { Game } from "../core/game.ts";
import { armouredStands } from "./armoured-stands/game.ts";
import { cargoPoints } from "./cargo-points/game.ts";
import { fleetCampaign } from "./fleet-campaign/game.ts";
import { hailOfFire } from "./hail-of-fire/game.ts";
import { littleWars } from "./little-wars/game.ts";
import { navalLanding } from "./naval-landing/game.ts";
import { warhammer } from "./warhammer/game.ts";

/** The first rules of the first game are the default. */
export const games: readonly Game[] = [
  warhammer,
  fleetCampaign,
  armouredStands,
  hailOfFire,
  littleWars,
  cargoPoints,
  navalLanding,
];

/** The game that answers to a `rules:` id, as a resolved scenario spells it. */
export function gameOf(rules: string): Game {
  const game = games.find((each) => Object.hasOwn(each.rules, rules));
  if (!game) throw new RangeError(`No game has the rules "${rules}".`);
  return game;
}
