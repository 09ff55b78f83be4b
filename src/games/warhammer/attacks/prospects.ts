import { oddsOf } from "../../../core/dice/odds.ts";
import { listOf, memoised } from "../../../core/memo.ts";
import type { Health } from "../state/health.ts";
import { nextIn, type Queue } from "./allocation.ts";
import type { Attack, Pool } from "./attack.ts";
import { takeDamage } from "./damage.ts";
import { firstOf, secondOf } from "./dice-rolls.ts";
import { saveNeed } from "./saves.ts";
import { queueFor, rollAttacks, rollToWound, type Volley } from "./volley.ts";

/** The chance of each way that a unit may be left. */
export type Prospects = ReadonlyMap<Health, number>;

/** Too small a chance to sway a choice. */
const NEGLIGIBLE = 1e-7;

/** More wounding hits than this are counted as this many. */
const MOST_WOUNDS = 300;

function convolved(a: readonly number[], b: readonly number[]): number[] {
  const sum = new Array<number>(Math.min(MOST_WOUNDS + 1, a.length + b.length - 1)).fill(0);
  for (let i = 0; i < a.length; i++) {
    if (a[i] > NEGLIGIBLE ** 2) for (let j = 0; j < b.length; j++) sum[Math.min(MOST_WOUNDS, i + j)] += a[i] * b[j];
  }
  return sum;
}

function addInto(chances: number[], place: number, chance: number): void {
  while (chances.length <= place) chances.push(0);
  chances[place] += chance;
}

/** The chance of each number of wounding hits, and the share of those that are Devastating. */
const woundingHits = memoised(
  (pool: Pool): { chances: number[]; devastating: number } => {
    const each: number[] = [];
    let [all, devastating] = [0, 0];
    for (const { outcome, chance } of oddsOf(rollToWound, pool.attack, 1, undefined)) {
      addInto(each, firstOf(outcome) + secondOf(outcome), chance);
      all += chance * (firstOf(outcome) + secondOf(outcome));
      devastating += chance * secondOf(outcome);
    }
    const attacks: number[] = [];
    for (const odds of oddsOf(rollAttacks, pool, pool.attacks.length, undefined)) {
      addInto(attacks, odds.outcome, odds.chance);
    }
    const chances: number[] = [];
    let wounds = [1];
    for (const chance of attacks) {
      if (chance > 0) for (const [count, share] of wounds.entries()) addInto(chances, count, chance * share);
      wounds = convolved(wounds, each);
    }
    return { chances, devastating: all > 0 ? devastating / all : 0 };
  },
  { weight: 5 },
);

function add(prospects: Map<Health, number>, health: Health, chance: number): void {
  prospects.set(health, (prospects.get(health) ?? 0) + chance);
}

const afterOneWound = memoised(
  (attack: Attack, devastating: number, queue: Queue, health: Health): readonly (readonly [Health, number])[] => {
    if (health.size === 0) return [[health, 1]];
    const fails = (saveNeed(attack, health.roster.models[nextIn(queue, health)]) - 1) / 6;
    const after = new Map([[health, (1 - devastating) * (1 - fails)]]);
    for (const mortal of devastating > 0 ? [false, true] : [false]) {
      const share = mortal ? devastating : (1 - devastating) * fails;
      for (const { outcome, chance } of oddsOf(takeDamage, attack, mortal, queue, health, undefined)) {
        add(after, outcome, share * chance);
      }
    }
    return [...after];
  },
  { weight: 4 },
);

function afterPool(pool: Pool, queue: Queue, before: Prospects): Prospects {
  const { chances, devastating } = woundingHits(pool);
  const after = new Map<Health, number>();
  let [now, left] = [before, 1];
  for (const chance of chances) {
    for (const [health, share] of now) add(after, health, chance * share);
    left -= chance;
    if (left < NEGLIGIBLE) break;
    const next = new Map<Health, number>();
    for (const [health, share] of now) {
      if (share < NEGLIGIBLE ** 2) continue;
      for (const [outcome, by] of afterOneWound(pool.attack, devastating, queue, health))
        add(next, outcome, share * by);
    }
    now = next;
  }
  return after;
}

/**
 * What a volley is likely to leave, for a player who is choosing. It is exact for a unit whose models have one save,
 * and otherwise takes the saves one at a time, which is far quicker than the attack sequence's own odds.
 */
export const prospectsAfter: (health: Health, volley: Volley) => Prospects = memoised(
  (health: Health, volley: Volley): Prospects => {
    const pool = volley.at(-1);
    if (!pool) return new Map([[health, 1]]);
    return afterPool(pool, queueFor(pool, health), prospectsAfter(health, listOf(...volley.slice(0, -1))));
  },
  { weight: ({ size }) => 2 + size / 2 },
);
