import type { Played } from "../../../core/game.ts";
import type { PlayResult } from "../../../core/statistics/result.ts";
import { amount, chance } from "../../../core/words/numbers.ts";
import { listed, shortened } from "../../../core/words/text.ts";
import { headcount } from "../models.ts";
import type { WarhammerPlay } from "../play.ts";
import type { UnitSetup } from "../setup.ts";
import { uses } from "./turns.ts";

const MOST_NAMED = 2;

function hasPoints(units: readonly UnitSetup[]): boolean {
  return units.some(({ isObstacle, models }) => !isObstacle && models.some(({ points }) => points > 0));
}

/** Both sides have points, and something comes of their shooting or fighting. A wreck alone is no trade. */
export function isTraded(plays: readonly Played<WarhammerPlay>[]): boolean {
  const isPriced = ({ play: { setup } }: Played<WarhammerPlay>): boolean =>
    hasPoints(setup.enemies) && hasPoints([...setup.transports, ...setup.passengers, ...setup.friends]);
  const fights = ({ play }: Played<WarhammerPlay>): boolean => uses(play.steps, "shoot") || uses(play.steps, "fight");
  return (
    plays.every(isPriced) &&
    plays.some(fights) &&
    plays.some(({ result: { metrics } }) => metrics.woundsDealt.mean > 0 || metrics.trade.mean !== 0)
  );
}

/** To so many decimals, unless that would read as a whole number that it is not. */
function rounded(value: number, decimals: number): string {
  if (Number.isInteger(value) || value < 10 ** -decimals) return amount(value);
  return value.toLocaleString("en-GB", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

function models(count: number): string {
  return `${rounded(count, 1)} ${count === 1 ? "model" : "models"}`;
}

/** "4.1 Intercessors", "4.1 models of Tactical Squad", "Predator 42% of the time" */
function deadOf(unit: UnitSetup, dead: PlayResult["metrics"][string]): string {
  const name = shortened(unit.name);
  if (headcount(unit.models) === 1) return dead.mean === 1 ? name : `${name} ${chance(dead)} of the time`;
  return /[^s][sz]$/i.test(name) && dead.mean !== 1
    ? `${rounded(dead.mean, 1)} ${name}`
    : `${models(dead.mean)} of ${name}`;
}

/** What died in each unit, or in all if the units are many. */
function deadAmong(units: readonly UnitSetup[], results: PlayResult["enemies"] = [], id: string): string[] {
  const hit = units.flatMap((unit) => {
    const dead = results.find(({ name }) => name === unit.name)?.metrics[id];
    return dead && dead.mean > 0 ? [{ unit, dead }] : [];
  });
  if (hit.length > MOST_NAMED) return [models(hit.reduce((sum, { dead }) => sum + dead.mean, 0))];
  return hit.map(({ unit, dead }) => deadOf(unit, dead));
}

/** "kills 4.1 Intercessors", or of a lone model "deals 5.5 wounds to Predator and kills it 15% of the time". */
export function killsOf({ play: { setup }, result: { enemies = [], metrics } }: Played<WarhammerPlay>): string {
  const wounds = metrics.woundsDealt.mean;
  if (wounds === 0) return "kills nothing";
  const deals = `deals ${rounded(wounds, 1)} ${wounds === 1 ? "wound" : "wounds"}`;
  const [first, ...others] = enemies.filter((enemy) => enemy.metrics.woundsDealt.mean > 0);
  const isLone = setup.enemies.some(({ name, models }) => name === first.name && headcount(models) === 1);
  const { destroyed } = first.metrics;
  if (isLone && others.length === 0 && destroyed.mean < 1)
    return `${deals} to ${shortened(first.name)}${destroyed.mean > 0 ? ` and kills it ${chance(destroyed)} of the time` : ""}`;
  const dead = deadAmong(setup.enemies, enemies, "modelsKilled");
  return dead.length > 0 ? `kills ${listed(dead)}` : deals;
}

/** The result does not list a friend's losses, or a transport's wounds. */
function lossesOf({ play: { setup }, result }: Played<WarhammerPlay>): string {
  const wrecked = result.metrics.transportDestroyed;
  const hull = setup.transports.length === 1 ? shortened(setup.transports[0].name) : "a transport";
  const dead = [
    ...deadAmong(setup.passengers, result.units, "modelsLost"),
    ...(wrecked.mean > 0 ? [wrecked.mean === 1 ? hull : `${hull} ${chance(wrecked)} of the time`] : []),
  ];
  if (dead.length > 0) return `loses ${listed(dead)}`;
  if (setup.friends.some(({ isObstacle }) => !isObstacle)) return "loses no passengers";
  return restOfTrade(result) < 0 ? "loses only wounds" : "loses no model";
}

/** The part of the trade that is not dead enemies, passengers or transports: wounded models, and any friends. */
export function restOfTrade({ metrics: { trade, pointsKilled, totalPointsLost } }: PlayResult): number {
  return Number((trade.mean - pointsKilled.mean + totalPointsLost.mean).toFixed(6));
}

/** "kills 4.1 Intercessors, loses 2.3 Berzerkers: 32 points ahead" */
export function tradeOf(played: Played<WarhammerPlay>): string {
  const { mean } = played.result.metrics.trade;
  const points = rounded(Math.abs(mean), 0);
  const why = Math.abs(restOfTrade(played.result)) > Math.abs(mean) / 2 ? " counting wounds" : "";
  const balance = `${points} ${points === "1" ? "point" : "points"} ${mean > 0 ? "ahead" : "behind"}${why}`;
  return `${killsOf(played)}, ${lossesOf(played)}: ${mean === 0 ? "even on points" : balance}`;
}
