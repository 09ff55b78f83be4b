import { permutationsHeap } from "simple-statistics";
import { purposeOf } from "../../../core/dice/dice.ts";
import { interned, listOf, memoised } from "../../../core/memo.ts";
import { nextIn, woundedFirst } from "../attacks/allocation.ts";
import type { Pool } from "../attacks/attack.ts";
import { prospectsAfter } from "../attacks/prospects.ts";
import type { Arm, Rank, Use } from "../attacks/use.ts";
import type { Volley } from "../attacks/volley.ts";
import type { Edition } from "../editions.ts";
import { byContent } from "../state/by-content.ts";
import type { Health } from "../state/health.ts";
import { best, LEVEL } from "./best.ts";
import { hazardWounds, type Victim, WOUND_WORTH, worthOf } from "./worth.ts";

/** With more pools than this at one target, the order is by a rule of thumb. */
const MOST_TO_PERMUTE = 3;

/** How a unit will attack. */
export interface Attacks {
  /** One for each target, and empty for one that is left alone. */
  readonly volleys: readonly Volley[];
  readonly hazardRolls: number;
  /** The One Shot weapons that it uses. */
  readonly spends: readonly string[];
}

/** So many weapons, all used the same way. */
interface Pick {
  readonly arm: Arm;
  readonly count: number;
  use: Use | undefined;
}

const poolOf = interned((edition: Edition, target: string, ...picks: (readonly [Use, number])[]): Pool => {
  const [[{ name, attack, precision, spares }]] = picks;
  const rolls = picks.flatMap(([use, times]) => use.attacks.map((roll) => ({ times, roll })));
  const fixed = rolls.reduce((sum, { times, roll }) => sum + (roll.count === 0 ? times * roll.plus : 0), 0);
  return byContent<Pool>({
    name: [...new Set(picks.map(([use]) => use.name))].join(" and "),
    purpose: purposeOf("attack", name, target),
    attack,
    attacks: [...rolls.filter(({ roll }) => roll.count > 0), { times: 1, roll: { count: 0, sides: 6, plus: fixed } }],
    precision,
    spares,
    lowestSavesFirst: edition.lowestSavesFirst,
    rules: [...new Set(picks.flatMap(([use]) => use.rules ?? []))],
  });
}, 5);

/** Identical attacks are rolled as one pool. */
function volleyAt(edition: Edition, { health }: Victim, target: number, picks: readonly Pick[]): Volley {
  const pools = new Map<string, Map<Use, number>>();
  for (const { use, count } of picks) {
    if (use?.target !== target) continue;
    const key = poolKeyOf(use);
    const uses = pools.get(key) ?? new Map<Use, number>();
    pools.set(key, uses.set(use, (uses.get(use) ?? 0) + count));
  }
  const { name } = health.roster;
  return listOf(...[...pools.values()].map((uses) => poolOf(edition, name, ...[...uses].map((use) => listOf(...use)))));
}

const poolKeyOf = memoised(({ attack, precision }: Use) => JSON.stringify([attack, precision]));

/** The points' worth that a volley takes from a unit on average. */
export const meanWorth: (victim: Victim, volley: Volley) => number = memoised((victim: Victim, volley: Volley) => {
  let mean = -worthOf(victim, victim.health);
  for (const [health, chance] of prospectsAfter(victim.health, volley)) mean += chance * worthOf(victim, health);
  return mean;
});

/** What one hazard roll costs a unit on average. */
function hazardCost(health: Health | undefined): number {
  if (!health) return 0;
  const { profile, wounds } = health.roster.models[nextIn(woundedFirst(health), health)];
  const felt = (Math.min(7, profile.feelNoPain ?? 7, profile.feelNoPainMortal ?? 7) - 1) / 6;
  return wounds === Infinity ? 0 : (hazardWounds(health) / 3) * felt * (profile.points / wounds + WOUND_WORTH);
}

/** Chooses how one unit's weapons are used: whatever takes the most on average, less its own losses to Hazardous. */
class Chooser {
  private readonly edition: Edition;
  private readonly victims: readonly Victim[];
  private readonly hazardCost: number;

  constructor(edition: Edition, victims: readonly Victim[], own: Health | undefined) {
    this.edition = edition;
    this.victims = victims;
    this.hazardCost = hazardCost(own);
  }

  volleys(picks: readonly Pick[]): Volley[] {
    return this.victims.map((victim, target) => volleyAt(this.edition, victim, target, picks));
  }

  value(picks: readonly Pick[]): number {
    const taken = this.volleys(picks).reduce((sum, volley, i) => sum + meanWorth(this.victims[i], volley), 0);
    return taken - this.hazardCost * hazardRollsOf(picks);
  }

  /** The worth of one weapon, if it were the only one. */
  alone(arm: Arm): number {
    return Math.max(...arm.uses.map((use) => this.value([{ arm, count: 1, use }])));
  }

  bestSet(sets: readonly (readonly Arm[])[]): readonly Arm[] {
    return best(sets, (set) => set.reduce((sum, arm) => sum + arm.count * this.alone(arm), 0));
  }

  /** The strongest weapons choose first, and then each may think again. */
  settle(picks: readonly Pick[]): void {
    for (const pick of picks) if (pick.arm.uses.length === 1) pick.use = pick.arm.uses[0];
    const open = picks.filter(({ use }) => !use);
    const worths = new Map(open.map((pick) => [pick, Math.round(this.alone(pick.arm) / LEVEL)]));
    open.sort((a, b) => (worths.get(b) as number) - (worths.get(a) as number));
    for (const pick of [...open, ...open.slice(0, -1)]) {
      const others = picks.filter((other) => other !== pick);
      pick.use = best(pick.arm.uses, (use) => this.value([...others, { ...pick, use }]));
    }
  }
}

function hazardRollsOf(picks: readonly Pick[]): number {
  return picks.reduce((sum, { use, count }) => sum + (use?.hazardous ? count : 0), 0);
}

/** Weapons that have more than one target are chosen for in two halves, so that they can split their fire. */
function picksOf(arm: Arm, count: number): Pick[] {
  const maySplit = count > 1 && arm.uses.some(({ target }) => target !== arm.uses[0].target);
  const counts = maySplit ? [count - (count >> 1), count >> 1] : [count];
  return counts.map((each) => ({ arm, count: each, use: undefined }));
}

function meanDamage({ attack: { damage, melta } }: Pool): number {
  return [damage, ...(melta ? [melta] : [])].reduce(
    (sum, roll) => sum + (roll.count * (roll.sides + 1)) / 2 + roll.plus,
    0,
  );
}

/** The order that wastes the least damage. Heavy blows go first, before small ones leave a model wounded. */
function inBestOrder(victim: Victim, volley: Volley): Volley {
  if (volley.length < 2 || victim.health.size < 2) return volley;
  const byDamage = volley.toSorted((a, b) => meanDamage(b) - meanDamage(a));
  const orders = volley.length > MOST_TO_PERMUTE ? [byDamage] : permutationsHeap(byDamage);
  return best(
    orders.map((order) => listOf(...order)),
    (order) => meanWorth(victim, order),
  );
}

/** A single re-roll is kept for the weapon that does the most Damage. */
function sparing(volleys: readonly Volley[]): readonly Volley[] {
  const spared = volleys.flat().filter(({ spares }) => spares);
  if (spared.length < 2) return volleys;
  const kept = best(spared, meanDamage);
  return volleys.map((volley) =>
    listOf(...volley.map((pool) => (pool === kept ? pool : byContent({ ...pool, spares: undefined })))),
  );
}

/** `own` is the attacker; a written attack has none, and keeps the order of its weapons. */
export const chooseAttacks: (
  edition: Edition,
  deckSize: number,
  deck: readonly Rank[],
  ranks: readonly Rank[],
  own: Health | undefined,
  victims: readonly Victim[],
) => Attacks = memoised(
  (edition, deckSize, deck, ranks, own, victims): Attacks => {
    const chooser = new Chooser(edition, victims, own);
    const picks = ranks.flatMap(([arms, models]) =>
      chooser.bestSet(arms).flatMap((arm) => picksOf(arm, arm.count * models)),
    );
    const waiting = [...deck];
    for (let room = deckSize; room > 0 && waiting.length > 0; ) {
      const rank = best(waiting, ([[[arm]]]) => chooser.alone(arm));
      const [[[arm]], models] = rank;
      picks.push(...picksOf(arm, Math.min(room, models)));
      waiting.splice(waiting.indexOf(rank), 1);
      room -= models;
    }
    chooser.settle(picks);
    return {
      volleys: sparing(chooser.volleys(picks).map((volley, i) => (own ? inBestOrder(victims[i], volley) : volley))),
      hazardRolls: hazardRollsOf(picks),
      spends: picks.flatMap(({ use }) => use?.spends ?? []),
    };
  },
  { weight: 4 },
);

/** What the attacks take from all their targets on average. */
export function meanTaken({ volleys }: Attacks, victims: readonly Victim[]): number {
  return volleys.reduce((sum, volley, i) => sum + meanWorth(victims[i], volley), 0);
}

/** The same, less what its own Hazardous weapons cost the attacker. */
export function netWorth(attacks: Attacks, victims: readonly Victim[], own: Health): number {
  return meanTaken(attacks, victims) - (attacks.hazardRolls > 0 ? attacks.hazardRolls * hazardCost(own) : 0);
}
