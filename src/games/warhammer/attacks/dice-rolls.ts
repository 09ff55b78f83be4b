import type { Dice } from "../../../core/dice/dice.ts";
import { type DiceExpression, rollExpression } from "../../../core/dice/expression.ts";
import type { Narrator } from "../../../core/engine.ts";

/** A roll that no D6 can make. */
export const NEVER: number = 7;

export type Rerolls = "ones" | "failed";

/** With `one`, a single failure is re-rolled. */
export type Retries = Rerolls | "one";

/** Who is listening. In a run nobody is, so it costs the memory nothing as an argument. */
export type Listener = Narrator | undefined;

/** The faces of the last roll that are below some number. */
export function facesBelow(dice: Dice, limit: number): string[] {
  return dice.faces.split(" ").filter((face) => face !== "" && Number(face) < limit);
}

/** The total of an expression that is rolled `times` over. */
export function rollEach(dice: Dice, name: string, times: number, roll: DiceExpression, narrator: Listener): number {
  const { count, sides, plus } = roll;
  if (count === 0 || times === 0) return times * plus;
  if (plus < 0 && times > 1) {
    const half = times >> 1;
    return (
      dice.merged(rollEach, name, half, roll, narrator) + dice.merged(rollEach, name, times - half, roll, narrator)
    );
  }
  const total = rollExpression(dice, { count: count * times, sides, plus: plus * times });
  narrator?.say(`${name}: ${dice.faces}${plus === 0 ? "" : `, each ${plus > 0 ? "+" : ""}${plus}`}.`);
  return total;
}

/** Two counts as one number, so that equal pairs are one outcome. */
export type Pair = number;
const PAIR = 2 ** 20;

export function pairOf(first: number, second: number): Pair {
  return first + second * PAIR;
}

export function firstOf(pair: Pair): number {
  return pair % PAIR;
}

export function secondOf(pair: Pair): number {
  return Math.floor(pair / PAIR);
}

/** Hit or wound rolls. Gives how many passed, and how many of those were critical. */
export function rollTest(
  dice: Dice,
  name: string,
  need: number,
  critical: number,
  rerolls: Retries | undefined,
  count: number,
  narrator: Listener,
): Pair {
  if (count === 0) return 0;
  const ones = rerolls === "ones" ? dice.showing(count, 1) : 0;
  const passed = dice.split(count - ones, rerolls === "ones" ? 2 : 1, need);
  const failedFaces = narrator && count > ones ? facesBelow(dice, need) : [];
  const criticals = dice.split(passed, need, critical);
  if (narrator) {
    const faces = [...new Array(ones).fill("1"), ...failedFaces, ...(passed > 0 ? facesBelow(dice, NEVER) : [])];
    const critically = criticals > 0 ? `, ${criticals} critical` : "";
    narrator.say(`${name} on ${need}+: ${faces.sort().join(" ")}. ${passed} passed${critically}.`);
  }
  const again = rerolls === "failed" ? count - passed : rerolls === "one" ? Math.min(1, count - passed) : ones;
  const rerolled = again > 0 ? dice.merged(rollTest, "Re-rolls", need, critical, undefined, again, narrator) : 0;
  return pairOf(passed, criticals) + rerolled;
}
