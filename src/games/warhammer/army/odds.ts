import { mean } from "simple-statistics";

const FACES = [1, 2, 3, 4, 5, 6];
const HIGHEST_CHARGE = 12;

export interface ChargeDice {
  readonly bonus: number;
  readonly reroll: boolean;
  /** A D6 Advance comes first. */
  readonly advance?: boolean;
}

/** The exact chance of a charge across this many whole inches, less any Advance. */
export function chargeChance(inches: number, { bonus, reroll, advance }: ChargeDice): number {
  if (advance) return mean(FACES.map((roll) => chargeChance(inches - roll, { bonus, reroll })));
  const rolls = FACES.flatMap((one) => FACES.map((other) => Math.min(HIGHEST_CHARGE, one + other + bonus)));
  const once = rolls.filter((roll) => roll >= inches).length / rolls.length;
  return reroll ? once + (1 - once) * once : once;
}

/** The most whole inches that the dice cross at least this often. */
export function longestCharge(often: number, dice: ChargeDice): number {
  let inches = 0;
  // Exactly half counts as half, however the sum was rounded.
  while (chargeChance(inches + 1, dice) > often - 1e-9) inches++;
  return inches;
}
