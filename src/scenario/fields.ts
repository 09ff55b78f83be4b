import { z } from "zod";
import type { DiceExpression } from "../core/dice/expression.ts";
import type { JsonSchema } from "./forms.ts";
import { figure, LIMITS } from "./limits.ts";
import { fold, quoted, suggestion } from "./names.ts";
import { faultsOf, refuse } from "./refusal.ts";

/** Reads one value however it is typed. Add `.describe()` for editors, and `.optional()` or `.default()`. */
export type Field<T> = z.ZodType<T, unknown>;

export const NUMBER: string = String.raw`[+-]?(?:\d+\.?\d*|\.\d+)`;

const MOST_DICE = 20;
const MOST_PLUS = 100;

/** A field from a function that gives the value or calls `refuse([], message)`. */
export function field<T>(json: JsonSchema, read: (value: unknown) => T): Field<T> {
  const checked = (value: unknown, context: z.RefinementCtx): T => {
    try {
      return read(value);
    } catch (error) {
      for (const { message } of faultsOf(error)) context.issues.push({ code: "custom", message, input: value });
      return z.NEVER;
    }
  };
  return z
    .unknown()
    .meta(json as z.GlobalMeta)
    .transform(checked);
}

export function notA(value: unknown, wanted: string): never {
  const hint = typeof value === "string" && /\d,\d/.test(value) ? " Write numbers without commas: 2.5, 1000." : "";
  refuse([], `${quoted(value)} is not ${wanted}.${hint}`);
}

/** A short value in lower case with no spaces, and with plain signs for those that word processors put in. */
export function compact(value: unknown): string {
  const text = typeof value === "number" || typeof value === "string" ? String(value) : "";
  if (text.length > LIMITS.nameLength || /\d\s+\d/.test(text)) return "";
  return text
    .trim()
    .toLowerCase()
    .replace(/^[“‘](.*)[”’]$/, "$1")
    .replace(/[”“″]|''|’’/g, '"')
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s/g, "");
}

/** The number in a value, which may be followed by something that matches `suffix`. */
export function numberIn(value: unknown, suffix: string = ""): number | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? value : undefined;
  const match = new RegExp(`^(${NUMBER})(?:${suffix})?$`).exec(compact(value));
  return match ? Number(match[1]) : undefined;
}

export function inRange(value: number, least: number, most: number, unit: string = ""): number {
  if (value >= least && value <= most) return value + 0;
  const [side, limit] = value < least ? ["small. The least is", least] : ["big. The limit is", most];
  refuse([], `${Math.abs(value) < 1e15 ? figure(value) : value}${unit} is too ${side} ${figure(limit)}${unit}.`);
}

export function numeric(type: "integer" | "number", minimum: number, maximum: number): JsonSchema {
  return { type: [type, "string"], minimum, maximum, pattern: "\\d" } as unknown as JsonSchema;
}

export function wholeNumber(least: number, most: number): Field<number> {
  return field(numeric("integer", least, most), (value) => {
    const number = numberIn(value);
    return Number.isInteger(number) ? inRange(number as number, least, most) : notA(value, "a whole number");
  });
}

/** Any number. It may be followed by a unit that matches the pattern `unit`, such as "h|hours?". */
export function amount(least: number, most: number, unit: string = ""): Field<number> {
  const read = (value: unknown): number => inRange(numberIn(value, unit) ?? notA(value, "a number"), least, most);
  return field(numeric("number", least, most), read);
}

/** The number needed on the dice: 5, "5" or 5+, and 5++ as players write an invulnerable save. */
export function roll(least: number = 2, most: number = 6): Field<number> {
  return field(numeric("integer", least, most), (value) => {
    const need = numberIn(value, "\\+{1,3}") ?? Number.NaN;
    return Number.isInteger(need) && need >= least && need <= most
      ? need
      : notA(value, `a roll from ${least}+ to ${most}+`);
  });
}

/** 0.25, 25% or 1/4. */
export const chance: Field<number> = field(numeric("number", 0, 1), (value) => {
  const [, top, bottom] = new RegExp(`^(${NUMBER})(?:%|/(\\d+))$`).exec(compact(value)) ?? [];
  const share = top ? Number(top) / Number(bottom ?? 100) : (numberIn(value) ?? Number.NaN);
  return share >= 0 && share <= 1 ? share : notA(value, "a chance from 0 to 1, such as 0.4 or 40%");
});

export const yesNo: Field<boolean> = field({ enum: [true, false, "yes", "no"] }, (value) => {
  const word = typeof value === "boolean" ? String(value) : compact(value);
  if (["true", "yes", "y", "on", "1"].includes(word)) return true;
  return ["false", "no", "n", "off", "0"].includes(word) ? false : notA(value, "true or false");
});

export function readDice(value: unknown): DiceExpression {
  const text = compact(value).replace(/^(\d+)\+(\d*d\d+)$/, "$2+$1");
  if (/^\d+$/.test(text)) return { count: 0, sides: 6, plus: inRange(Number(text), 0, MOST_PLUS) };
  const [, count, sides, plus = 0] =
    /^([1-9]\d*)?d([2-468]|10|12|20)([+-]\d+)?$/.exec(text) ?? notA(value, "a number or dice, such as 2, D3 or 2D6+1");
  return {
    count: inRange(Number(count ?? 1), 1, MOST_DICE, " dice"),
    sides: Number(sides),
    plus: inRange(Number(plus), -MOST_PLUS, MOST_PLUS),
  };
}

export const dice: Field<DiceExpression> = field(numeric("integer", 0, MOST_PLUS), readDice);

/** One of some ids. `others` gives further spellings, by their folded form. */
export function choice<const Id extends string>(
  ids: readonly Id[],
  others: Readonly<Record<string, Id>> = {},
): Field<Id> {
  const known = new Map([...ids.map((id): [string, Id] => [fold(id), id]), ...Object.entries(others)]);
  return field({ enum: [...ids] }, (value) => {
    const written = typeof value === "object" ? "" : String(value);
    return known.get(fold(written)) ?? refuse([], `${quoted(value)} is not known here. ${suggestion(written, ids)}`);
  });
}

/** The field, or `none`, a dash or `false`, which give null. They take away what a unit or a datasheet gives. */
export function orNone<T>(inner: Field<T>): Field<T | null> {
  const { $schema: _, ...json } = z.toJSONSchema(inner, { io: "input" });
  return field({ anyOf: [json as JsonSchema, { enum: ["none", "-", false] }] }, (value) => {
    if (value === false || ["none", "no", "-", "n/a"].includes(compact(value))) return null;
    const { data, error } = inner.safeParse(value);
    return error ? refuse([], error.issues[0].message) : (data as T);
  });
}

/** One line of the player's own words. */
export function text(longest: number): Field<string> {
  return field({ type: ["string", "number"], maxLength: longest } as unknown as JsonSchema, (value) => {
    if (typeof value === "object" || value === undefined) notA(value, "text. Put quotes round it");
    const line = String(value).normalize().replace(/\s+/g, " ").trim();
    if (line === "") refuse([], "This is empty.");
    if (line.length > longest) refuse([], `This is too long. The limit is ${longest} characters.`);
    if (/[\p{Cc}\p{Cs}\p{Bidi_Control}\uFFFE\uFFFF]/u.test(line)) refuse([], "This holds a control character.");
    // Charts, and the scripts that read results, keep names as the keys of objects.
    return line in Object.prototype ? refuse([], `${quoted(line)} is a reserved word. Choose another.`) : line;
  });
}

export const name: Field<string> = text(LIMITS.nameLength);
