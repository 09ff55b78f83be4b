import { interned } from "../../../core/memo.ts";
import type { Battle } from "../state/battle.ts";
import type { Field } from "../state/field.ts";
import type { Unit } from "../state/unit.ts";
import { effectsOn, effectsOnAll, greatest, type InForce, may } from "./in-force.ts";
import { hasKind } from "./keywords.ts";

/** What rules do to a roll, or to Move. */
export interface RollChange {
  readonly bonus: number;
  readonly reroll: boolean;
  /** What one die shows without being rolled. */
  readonly die?: number;
  /** The names of the rules. */
  readonly rules: readonly string[];
}

const UNCHANGED: RollChange = { bonus: 0, reroll: false, rules: [] };

type Bonus = "move" | "advance" | "charge" | "enemyCharge";

function amountsOf(found: readonly InForce[], key: Bonus): { source: InForce; amount: number }[] {
  return found.map((source) => ({ source, amount: (source.effect[key] as number) * source.times }));
}

function changeOf(
  battle: Battle,
  unit: Unit,
  all: ReturnType<typeof amountsOf>,
  reroll?: string,
  fixed?: "advanceDie" | "chargeDie",
): RollChange {
  const die = fixed && greatest(battle, unit, fixed);
  if (all.length === 0 && die === undefined) return reroll ? { bonus: 0, reroll: true, rules: [reroll] } : UNCHANGED;
  const sum = (some: typeof all): number => some.reduce((total, { amount }) => total + amount, 0);
  const penalties = may(battle, unit, "ignoreSlowing") ? [] : all.filter(({ amount }) => amount < 0);
  // A penalty that does not add to others counts only if it is worse than they are together.
  const options = [
    penalties.filter(({ source }) => !source.effect.alone),
    ...penalties.filter(({ source }) => source.effect.alone).map((each) => [each]),
  ];
  const counted = [...all.filter(({ amount }) => amount > 0), ...options.sort((a, b) => sum(a) - sum(b))[0]];
  const sources = [...counted.map(({ source }) => source), ...(fixed ? effectsOnAll(battle, unit, fixed) : [])];
  const rules = [...new Set([...sources.map(({ rule }) => rule.name), ...(reroll ? [reroll] : [])])];
  return { bonus: sum(counted), reroll: reroll !== undefined, die, rules };
}

export function moveChange(battle: Battle, unit: Unit): RollChange {
  return changeOf(battle, unit, amountsOf(effectsOnAll(battle, unit, "move"), "move"));
}

export function advanceChange(battle: Battle, unit: Unit): RollChange {
  const amounts = amountsOf(effectsOnAll(battle, unit, "advance"), "advance");
  return changeOf(battle, unit, amounts, may(battle, unit, "rerollAdvance"), "advanceDie");
}

export function chargeChange(battle: Battle, unit: Unit, target: Unit | undefined): RollChange {
  const amounts = [
    ...amountsOf(effectsOnAll(battle, unit, "charge", target), "charge"),
    ...(target ? amountsOf(effectsOn(battle, target, "enemyCharge", unit), "enemyCharge") : []),
  ];
  return changeOf(battle, unit, amounts, may(battle, unit, "rerollCharge", target), "chargeDie");
}

/** All that is added to a unit's charge roll against a target, but for a bonus written on the step. */
export function chargeBonusOf(battle: Battle, unit: Unit, target: Unit | undefined): number {
  return unit.roster.chargeBonus + chargeChange(battle, unit, target).bonus;
}

const fieldWith = interned((field: Field, terrain: boolean, models: boolean, keepAway: number): Field => {
  const { edition, walls } = field;
  const move = { ...edition.move, crossesModels: models };
  return { ...field, walls: terrain ? [] : walls, edition: { ...edition, move, engagementRange: keepAway } };
}, 20);

/** The battle as a unit's move sees it: without what its rules let it cross, and ending so far from any enemy. */
export function asItMoves(battle: Battle, unit: Unit, keepAway: number = battle.edition.engagementRange): Battle {
  const [terrain, models] = [may(battle, unit, "crossTerrain"), may(battle, unit, "crossModels")];
  if (!terrain && !models && keepAway === battle.edition.engagementRange) return battle;
  return battle.seenOn(fieldWith(battle.field, terrain !== undefined, models !== undefined, keepAway));
}

function ownScouts(battle: Battle, unit: Unit): number {
  const found = effectsOn(battle, unit, "scouts");
  const ofKind = (kind: number): number =>
    Math.max(0, ...found.flatMap(({ effect, kinds }) => (!kinds || kinds.includes(kind) ? (effect.scouts ?? 0) : [])));
  return Math.min(...unit.health.kinds.map(({ kind }) => ofKind(kind)));
}

const DEDICATED = ["Dedicated Transport"];

/** 24.31: every model needs Scouts. A dedicated transport borrows it, if every model aboard has it. */
export function scoutsOf(battle: Battle, unit: Unit): number {
  const aboard = hasKind(DEDICATED, unit) ? battle.passengersOf(unit) : [];
  const borrowed = aboard.length > 0 ? Math.min(...aboard.map((each) => ownScouts(battle, each))) : 0;
  return Math.max(ownScouts(battle, unit), borrowed);
}
