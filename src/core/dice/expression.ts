import type { Dice } from "./dice.ts";

/** 2D6+1 is `{count: 2, sides: 6, plus: 1}`; a plain 3 has a count of 0. */
export interface DiceExpression {
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
}

export function rollExpression(dice: Dice, { count, sides, plus }: DiceExpression): number {
  return Math.max(0, dice.total(count, sides) + plus);
}

export function formatExpression({ count, sides, plus }: DiceExpression): string {
  if (count === 0) return String(plus);
  return `${count === 1 ? "" : count}D${sides}${plus > 0 ? "+" : ""}${plus === 0 ? "" : plus}`;
}
