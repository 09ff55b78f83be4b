import type { Dice } from "../../../core/dice/dice.ts";
import { listOf } from "../../../core/memo.ts";
import { listed } from "../../../core/words/text.ts";
import type { Health } from "../state/health.ts";
import { byGroups, type Queue, woundedFirst } from "./allocation.ts";
import type { Attack, Pool } from "./attack.ts";
import { firstOf, type Listener, type Pair, pairOf, rollEach, rollTest, secondOf } from "./dice-rolls.ts";
import { hasOneSave, NO_SAVE, saveLowestFirst, saveOneAtATime, saveWithASpare, takeWounds } from "./saves.ts";

/** All of one unit's attacks at one target, in the order that they are rolled. */
export type Volley = readonly Pool[];

/** How many of the first few entries' attacks there are. */
export function rollAttacks(dice: Dice, pool: Pool, entries: number, narrator: Listener): number {
  if (entries === 0) return 0;
  const { times, roll } = pool.attacks[entries - 1];
  const earlier = entries > 1 ? dice.merged(rollAttacks, pool, entries - 1, narrator) : 0;
  return earlier + rollEach(dice, "Attacks", times, roll, narrator);
}

/** Gives the hits that roll to wound, and those that Lethal Hits lets wound without. */
function rollHits(dice: Dice, attack: Attack, attacks: number, narrator: Listener, spare?: "one"): Pair {
  const { hitOn, criticalHitOn, rerollHits, sustainedHits } = attack;
  if (hitOn === 0) return attacks;
  const hits = dice.merged(rollTest, "Hit rolls", hitOn, criticalHitOn, rerollHits ?? spare, attacks, narrator);
  const criticals = secondOf(hits);
  const extra = sustainedHits ? rollEach(dice, "Sustained Hits", criticals, sustainedHits, narrator) : 0;
  const lethal = attack.lethalHits ? criticals : 0;
  return pairOf(firstOf(hits) + extra - lethal, lethal);
}

/** Hit and wound rolls (05.01, 05.02). Gives the wounds that allow a save, and the Devastating Wounds. */
export function rollToWound(dice: Dice, attack: Attack, attacks: number, narrator: Listener): Pair {
  return rollWounds(dice, attack, dice.merged(rollHits, attack, attacks, narrator), narrator);
}

function rollWounds(dice: Dice, attack: Attack, hits: Pair, narrator: Listener, spare?: "one"): Pair {
  const { woundOn, devastatingOn, rerollWounds } = attack;
  const wounds = dice.merged(
    rollTest,
    "Wound rolls",
    woundOn,
    devastatingOn,
    rerollWounds ?? spare,
    firstOf(hits),
    narrator,
  );
  return pairOf(secondOf(hits) + firstOf(wounds) - secondOf(wounds), secondOf(wounds));
}

/** In place of a pool's wounds, where it is watched and no attack hit. */
const MISSED = -1;

function rollPool(dice: Dice, pool: Pool, isWatched: boolean, narrator: Listener): Pair {
  if (pool.rules.length > 0) narrator?.say(`${pool.name}: changed by ${listed(pool.rules)}.`);
  const attacks = dice.merged(rollAttacks, pool, pool.attacks.length, narrator);
  narrator?.say(`${pool.name}: ${attacks} to roll${pool.attack.hitOn === 0 ? ", and all hit" : ""}.`);
  const { spares } = pool;
  if (!isWatched && !spares) return dice.merged(rollToWound, pool.attack, attacks, narrator);
  const hits = dice.merged(rollHits, pool.attack, attacks, narrator, spares?.hit ? "one" : undefined);
  if (hits === 0 && isWatched) return MISSED;
  return dice.merged(rollWounds, pool.attack, hits, narrator, spares?.wound ? "one" : undefined);
}

export function queueFor({ lowestSavesFirst, precision }: Pool, health: Health): Queue {
  return lowestSavesFirst ? byGroups(precision, health) : woundedFirst(health);
}

function takeSaves(dice: Dice, pool: Pool, wounds: number, health: Health, narrator: Listener): Health {
  const { attack, lowestSavesFirst } = pool;
  const queue = queueFor(pool, health);
  if (lowestSavesFirst && !hasOneSave(attack, health)) {
    return saveLowestFirst(dice, attack, queue, 1, wounds, health, narrator);
  }
  if (pool.spares?.save && hasOneSave(attack, health))
    return saveWithASpare(dice, attack, queue, wounds, health, narrator);
  return saveOneAtATime(dice, attack, queue, wounds, health, narrator);
}

/** The target after some of a volley, a bit for each watched pool that hit, and the Devastating Wounds still to come. */
type Progress = readonly [Health, number, ...(readonly [Pool, number])[]];

function rollFirstPools(
  dice: Dice,
  volley: Volley,
  pools: number,
  isWatched: boolean,
  start: Health,
  narrator: Listener,
): Progress {
  const before: Progress =
    pools > 1 ? dice.merged(rollFirstPools, volley, pools - 1, isWatched, start, narrator) : listOf(start, 0);
  const [health, earlier, ...devastating] = before;
  if (health.size === 0) return before;
  const pool = volley[pools - 1];
  const wounds = dice.for(pool.purpose).merged(rollPool, pool, isWatched, narrator);
  if (wounds === MISSED) return before;
  const hits = earlier | (+isWatched << (pools - 1));
  const after = dice.merged(takeSaves, pool, firstOf(wounds), health, narrator);
  if (secondOf(wounds) > 0) devastating.push(listOf(pool, secondOf(wounds)));
  return after.size === 0 ? listOf(after, hits) : listOf(after, hits, ...devastating);
}

function takeDevastating(dice: Dice, progress: Progress, narrator: Listener): Health {
  const [health, , first, ...rest] = progress;
  if (!first || health.size === 0) return health;
  const [pool, count] = first;
  narrator?.say(`${pool.name}: ${count} Devastating, with no save.`);
  const queue = queueFor(pool, health);
  const after = dice.for(pool.purpose).merged(takeWounds, pool.attack, NO_SAVE, queue, count, health, narrator);
  return dice.merged(takeDevastating, listOf(after, 0, ...rest), narrator);
}

/** The attack sequence (05), pool by pool. Devastating Wounds come after all the ordinary damage. */
export function rollVolley(dice: Dice, volley: Volley, health: Health, narrator: Listener): Health {
  const progress = dice.merged(rollFirstPools, volley, volley.length, false, health, narrator);
  return progress.length === 2 ? progress[0] : dice.merged(takeDevastating, progress, narrator);
}

/** The same, for rules that ask what was hit. It also gives a bit for each pool that scored a hit. */
export function rollWatchedVolley(
  dice: Dice,
  volley: Volley,
  health: Health,
  narrator: Listener,
): readonly [Health, number] {
  const [after, hits, ...devastating] = dice.merged(rollFirstPools, volley, volley.length, true, health, narrator);
  return listOf(dice.merged(takeDevastating, listOf(after, 0, ...devastating), narrator), hits);
}
