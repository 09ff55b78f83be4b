import { MILLIMETRES_PER_INCH } from "../core/geometry/footprint.ts";
import { compact, type Field, field, inRange, NUMBER, notA, numeric } from "./fields.ts";

export type LengthUnit = "in" | "mm";

/** Each unit's spellings, and how many of it make an inch. */
const PER_INCH: readonly (readonly [RegExp, number])[] = [
  [/^(mm|millimet(re|er)s?)$/, MILLIMETRES_PER_INCH],
  [/^(cm|centimet(re|er)s?)$/, MILLIMETRES_PER_INCH / 10],
  [/^("|in\.?|ins|inch|inches)$/, 1],
  [/^('|’|ft|foot|feet)$/, 1 / 12],
];

const MEASURE = new RegExp(`^(${NUMBER})(\\D*)$`);

/** A length in inches, from one that is in `usual` units unless it says otherwise. */
export function inchesIn(value: unknown, usual: string): number | undefined {
  const [, number, unit] = MEASURE.exec(compact(typeof value === "number" ? value.toFixed(12) : value)) ?? [];
  const scale = PER_INCH.find(([spelling]) => spelling.test(unit || usual))?.[1];
  if (number === undefined || scale === undefined) return undefined;
  return (typeof value === "number" ? value : Number(number)) / scale;
}

/** One or more lengths in inches, from "115 × 75 mm", "4.5in x 3in" or [115, 75]. The last unit serves for all. */
export function sidesIn(value: unknown, usual: LengthUnit): number[] | undefined {
  const sides = Array.isArray(value) ? value.map(compact) : compact(value).split(/[x×*]|by/);
  const lastUnit = MEASURE.exec(sides.at(-1) ?? "")?.[2];
  const inches = sides.map((side) => inchesIn(side, lastUnit || usual));
  return inches.length > 0 && inches.every((side) => side !== undefined) ? inches : undefined;
}

/** Inches, unless a unit is written: 6, 6", 6in or 152mm. */
export function length(least: number, most: number): Field<number> {
  return field(numeric("number", least, most), (value) =>
    inRange(inchesIn(value, "in") ?? notA(value, 'a length, such as 6, 6" or 152mm'), least, most, '"'),
  );
}
