import type { PointResult } from "../core/statistics/result.ts";
import { exact } from "../core/words/numbers.ts";
import { capitalised, listed, oneOf, shortened, spelledOut } from "../core/words/text.ts";
import type { Scenario } from "../scenario/scenario.ts";

interface Swept {
  readonly scenario: Scenario;
  readonly points: readonly PointResult[];
}

/** One swept path. */
export interface SweptKey {
  readonly path: string;
  /** As it reads inside a sentence: "Screen line gap", "bad weather". */
  readonly label: string;
  readonly unit?: "inches" | "degrees";
  /** Whether it takes more than one value, all of them numbers. */
  readonly isNumeric: boolean;
  readonly count: number;
}

/** The sweep points that differ only in the key along the chart. */
export interface Slice {
  /** The other keys' values: "11e, Trooper count 5". Empty when one key is swept. */
  readonly label: string;
  readonly points: readonly PointResult[];
}

const MOST_NAMED = 6;
const DISTANCES = /(^|\.)(gap|distance|move|radius|thickness|width|depth)$/i;
const ANGLES = /(^|\.)(arc|bearing|facing)$/i;

export function valueText(value: unknown): string {
  if (typeof value === "number") return exact(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (value === null) return "none";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** The last name in a path and what follows it, since the lists that lead to it say little. */
function labelOf(path: string): string {
  const parts = path.replace(/^plays\..*\.steps\.(?=.*\.)/i, "").split(".");
  const lastName = parts.findLastIndex((part, i) => i < parts.length - 1 && /^\p{Lu}/u.test(part));
  const words = parts
    .slice(Math.max(0, lastName))
    .map((part, i) => (i === 0 && lastName >= 0 ? part : spelledOut(part)));
  return path === "rules" ? "edition" : shortened(words.join(" "));
}

export function sweptKeys({ scenario, points }: Swept): SweptKey[] {
  const labels = scenario.swept.map(labelOf);
  return scenario.swept.map((path, i) => {
    const values = points.map((point) => point.values[path]);
    const count = new Set(values.map(valueText)).size;
    const label = labels.filter((other) => other === labels[i]).length > 1 ? shortened(path) : labels[i];
    const isNumeric = count > 1 && values.every((value) => typeof value === "number");
    const unit = DISTANCES.test(path) ? "inches" : ANGLES.test(path) ? "degrees" : undefined;
    return { path, label, unit: isNumeric ? unit : undefined, isNumeric, count };
  });
}

/** The key along a chart comes first: the number with the most values, if any is a number. */
export function keysByAxis(swept: Swept): SweptKey[] {
  return sweptKeys(swept).sort((a, b) => Number(b.isNumeric) - Number(a.isNumeric) || b.count - a.count);
}

/** "14 inches", "11e", "5". */
export function valueAt({ path, unit }: SweptKey, { values }: Pick<PointResult, "values">): string {
  const value = values[path];
  const suffix = { inches: value === 1 ? " inch" : " inches", degrees: "°" };
  return shortened(valueText(value)) + (unit ? suffix[unit] : "");
}

/** "Screen line gap 14 inches, 11e". An edition needs no label. */
export function pointLabel(keys: readonly SweptKey[], point: Pick<PointResult, "values">): string {
  return keys.map((key) => (key.path === "rules" ? "" : `${key.label} `) + valueAt(key, point)).join(", ");
}

export function axisTitle({ label, unit }: SweptKey): string {
  return capitalised(unit ? `${label} (${unit})` : label);
}

/** Groups points by the values of `keys`, in the order that each group is first met. */
export function slicesBy(keys: readonly SweptKey[], points: readonly PointResult[]): Slice[] {
  const groups = new Map<string, PointResult[]>();
  for (const point of points) {
    const id = JSON.stringify(keys.map(({ path }) => point.values[path]));
    const group = groups.get(id) ?? [];
    groups.set(id, group);
    group.push(point);
  }
  return [...groups.values()].map((group) => ({ label: pointLabel(keys, group[0]), points: group }));
}

export function sortedAlong({ path, isNumeric }: SweptKey, points: readonly PointResult[]): readonly PointResult[] {
  return isNumeric ? points.toSorted((a, b) => Number(a.values[path]) - Number(b.values[path])) : points;
}

/** The sweep cut into runs along its number. With no number to run along, each point is its own slice. */
export function slicesAlong(swept: Swept): Slice[] {
  const [key, ...others] = keysByAxis(swept);
  const slices = slicesBy(key.isNumeric ? others : [key, ...others], swept.points);
  return slices.map((slice) => ({ ...slice, points: sortedAlong(key, slice.points) }));
}

/** "charge bonus 1 or 2", "10e or 9e". `keys` are those that the slices differ in. */
export function slicesLabel(keys: readonly SweptKey[], slices: readonly Slice[]): string {
  if (keys.length !== 1 || slices.length > MOST_NAMED)
    return listed(
      slices.map(({ label }) => label),
      3,
    );
  return oneOf(slices.map(({ label, points }, i) => (i === 0 ? label : valueAt(keys[0], points[0]))));
}
