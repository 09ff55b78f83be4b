import { gapOf } from "../space/distances.ts";
import type { Battle } from "../state/battle.ts";
import type { Unit } from "../state/unit.ts";
import type { Intents } from "./intent.ts";

/**
 * Whom a player picks for a rule, the likeliest first: the unit in mind, one that is about to charge the user or that
 * the play next attacks or sends somewhere, and then the nearest.
 */
export function inPickingOrder(
  { units }: Battle,
  intents: Intents,
  user: Unit,
  candidates: readonly Unit[],
  inMind?: Unit,
): Unit[] {
  if (candidates.length < 2) return [...candidates];
  const { chargedBy = [], charges = [], spotlight = [] } = intents[user.id];
  const wanted = [...(inMind ? [inMind.id] : []), ...chargedBy, ...spotlight, ...charges];
  const { layout } = user.isAboard ? units[user.transport] : user;
  const rank = (unit: Unit): number => (wanted.includes(unit.id) ? wanted.indexOf(unit.id) : wanted.length);
  const gap = (unit: Unit): number => Math.min(1e3, gapOf(unit.layout, layout)) + 1e3 * +unit.roster.isObstacle;
  return candidates.toSorted((a, b) => rank(a) - rank(b) || gap(a) - gap(b));
}
