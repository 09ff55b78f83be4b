import type { Game } from "./game.ts";

/** The first rules of the first game are the default. */
export const games: readonly Game[] = [];

/** The game that answers to a `rules:` id, as a resolved scenario spells it. */
export function gameOf(rules: string): Game {
  const game = games.find((each) => Object.hasOwn(each.rules, rules));
  if (!game) throw new RangeError(`No game has the rules "${rules}".`);
  return game;
}
