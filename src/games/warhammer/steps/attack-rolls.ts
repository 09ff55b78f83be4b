import { type DiceExpression, rollExpression } from "../../../core/dice/expression.ts";
import type { AttackStep, Weapon } from "../play.ts";
import type { Battle } from "../table/battle.ts";

/** The target as the step begins. */
export interface Target {
  readonly size: number;
  readonly toughness: number;
  readonly keywords: readonly string[];
}

interface Test {
  readonly name: string;
  readonly need: number;
  /** The roll that is critical, if anything follows from one. */
  readonly critical?: number;
  readonly reroll?: "ones" | "failed";
}

/** `passed` includes the criticals. */
interface Outcome {
  readonly passed: number;
  readonly criticals: number;
}

const NONE: Outcome = { passed: 0, criticals: 0 };

function rollTest(battle: Battle, count: number, test: Test): Outcome {
  const { dice, narrator } = battle;
  const { name, need, critical, reroll } = test;
  if (count === 0) return NONE;
  let passed = 0;
  let criticals = 0;
  let ones = 0;
  let faces = "";
  if (critical === undefined && reroll !== "ones") {
    passed = dice.successes(count, need);
    faces = dice.faces;
  } else {
    for (let i = 0; i < count; i++) {
      const face = dice.total(1);
      passed += Number(face >= need);
      criticals += Number(face >= (critical ?? Infinity));
      ones += Number(face === 1);
      if (narrator) faces += i === 0 ? face : ` ${face}`;
    }
  }
  narrator?.say(`${name} on ${need}+: ${faces}. ${passed} passed${criticals > 0 ? `, ${criticals} critical` : ""}.`);
  if (!reroll) return { passed, criticals };
  const again = rollTest(battle, reroll === "ones" ? ones : count - passed, { name: "Re-rolls", need, critical });
  return { passed: passed + again.passed, criticals: criticals + again.criticals };
}

/** The total of an expression that is rolled `times` over. */
export function rollEach(
  { dice, narrator }: Battle,
  name: string,
  times: number,
  { count, sides, plus }: DiceExpression,
): number {
  if (count === 0 || times === 0) return times * plus;
  let total = 0;
  const together = plus >= 0 ? times : 1;
  for (let done = 0; done < times; done += together) {
    total += rollExpression(dice, { count: count * together, sides, plus: plus * together });
    narrator?.say(`${name}: ${dice.faces}${plus === 0 ? "" : `, each ${plus > 0 ? "+" : ""}${plus}`}.`);
  }
  return total;
}

/** A modifier is capped at 1 either way, a 1 always fails, and a 6 always passes. */
function modified(need: number, modifier: number): number {
  return Math.min(6, Math.max(2, need - Math.sign(modifier)));
}

function woundNeed(strength: number, toughness: number): number {
  if (strength >= 2 * toughness) return 2;
  if (strength >= toughness) return strength > toughness ? 3 : 4;
  return 2 * strength <= toughness ? 6 : 5;
}

function rollHits(battle: Battle, step: AttackStep, weapon: Weapon, attacks: number): Outcome {
  if (weapon.torrent) return { passed: attacks, criticals: 0 };
  const skill = (weapon.skill ?? 6) + Number(step.cover && battle.edition.cover === "worsensSkill");
  const need = step.overwatch ? 6 : modified(skill, step.hitModifier);
  const critical = weapon.lethalHits || weapon.sustainedHits ? 6 : undefined;
  return rollTest(battle, attacks, { name: "Hit rolls", need, critical, reroll: step.rerollHits });
}

function rollWounds(battle: Battle, step: AttackStep, weapon: Weapon, target: Target, hits: number): Outcome {
  let critical = 6;
  for (const { keyword, need } of weapon.anti ?? [])
    if (target.keywords.includes(keyword)) critical = Math.min(critical, need);
  return rollTest(battle, hits, {
    name: "Wound rolls",
    need: Math.max(2, Math.min(critical, modified(woundNeed(weapon.strength, target.toughness), step.woundModifier))),
    critical: weapon.devastatingWounds ? Math.max(2, critical) : undefined,
    reroll: weapon.twinLinked ? "failed" : step.rerollWounds,
  });
}

/** Rolls one weapon's attacks, hits and wounds (05). Gives the wounds that allow a save, and those that do not. */
export function rollToWound(
  battle: Battle,
  step: AttackStep,
  weapon: Weapon,
  target: Target,
): { ordinary: number; devastating: number } {
  const { count, rapidFire, sustainedHits } = weapon;
  const attacks =
    rollEach(battle, "Attacks", count, weapon.attacks) +
    (rapidFire && step.halfRange ? rollEach(battle, "Rapid Fire", count, rapidFire) : 0) +
    count * (weapon.blast ?? 0) * Math.floor(target.size / 5);
  battle.narrator?.say(`${weapon.name}: ${attacks} to roll${weapon.torrent ? ", and all hit" : ""}.`);
  const hits = rollHits(battle, step, weapon, attacks);
  const extra = sustainedHits ? rollEach(battle, "Sustained Hits", hits.criticals, sustainedHits) : 0;
  const lethal = weapon.lethalHits ? hits.criticals : 0;
  const wounds = rollWounds(battle, step, weapon, target, hits.passed + extra - lethal);
  return { ordinary: lethal + wounds.passed - wounds.criticals, devastating: wounds.criticals };
}
