import type { Path } from "../../../scenario/bad-input.ts";
import { type Field, field, notA, numberIn, numeric } from "../../../scenario/fields.ts";
import { figure } from "../../../scenario/limits.ts";
import { refuse } from "../../../scenario/refusal.ts";

/** The most of each thing that a scenario may hold. */
export const MOST = {
  "passenger models": 250,
  "other models": 1000,
  "attacks at once": 5000,
  "terrain corners": 10_000,
} as const;

export function checkLimit(path: Path, count: number, what: keyof typeof MOST): number {
  if (count > MOST[what]) refuse(path, `That makes ${figure(count)}. The limit is ${figure(MOST[what])} ${what}.`);
  return count;
}

export function modelCount(least: number, what: "passenger models" | "other models"): Field<number> {
  return field(numeric("integer", least, MOST[what]), (value) => {
    const count = numberIn(value) ?? Number.NaN;
    const isCount = Number.isInteger(count) && count >= least;
    return isCount ? checkLimit([], count, what) : notA(value, `a number of models, from ${least} up`);
  });
}
