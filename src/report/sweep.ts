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
  /** As it reads inside a sentence: "gap to Screen", "bad weather". */
  readonly label: string;
  readonly unit?: "inches" | "degrees";
  /** Whether it takes more than one value, all of them numbers. */
  readonly isNumeric: boolean;
  readonly count: number;
}

/** The sweep points that differ only in the key along the chart. */
export interface Slice {
  /** The other keys' values: "11e, number of Trooper 5". Empty when one key is swept. */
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

/** What an item of a list is called when a path picks it by its place. */
const ITEMS: Readonly<Record<string, string>> = {
  enemies: "enemy",
  friends: "friend",
  passengers: "unit",
  transports: "transport",
  models: "model",
  weapons: "weapon",
  leaders: "leader",
  objectives: "objective",
  terrain: "terrain",
};

/** How a player says the ends of paths that do not read as they are written. */
const PHRASES: Readonly<Record<string, (whose: string) => string>> = {
  "line.gap": (whose) => `gap to ${whose}`,
  "ring.gap": (whose) => `gap to the ring of ${whose}`,
  "ring.arc": (whose) => `arc covered by ${whose}`,
  "line.bearing": (whose) => `direction of ${whose}`,
  "ring.bearing": (whose) => `direction of ${whose}`,
  "line.count": (whose) => `number of ${whose}`,
  "ring.count": (whose) => `number of ${whose}`,
  count: (whose) => `number of ${whose}`,
  "destroyed.chance": () => "chance of being destroyed",
};

/** The last thing that a path picks and what follows it, since the lists that lead to it say little. */
function labelOf(path: string): string {
  if (path === "rules") return "edition";
  const parts = path.replace(/^plays\..*\.(steps|with)\./i, "").split(".");
  const isItem = (i: number): boolean => /^\d+$/.test(parts[i]) && Object.hasOwn(ITEMS, parts[i - 1] ?? "");
  const last = parts.findLastIndex((part, i) => i < parts.length - 1 && (/^\p{Lu}/u.test(part) || isItem(i)));
  const rest = parts.slice(last + 1).filter((part) => !/^\d+$/.test(part));
  const place = isItem(last) ? Number(parts[last]) : undefined;
  const whose =
    place === undefined ? (parts[last] ?? "") : `${ITEMS[parts[last - 1]]}${place > 0 ? ` ${place + 1}` : ""}`;
  const ending = rest.join(".");
  if (!Object.hasOwn(PHRASES, ending) || (ending === "count" && !whose))
    return shortened([whose, ...rest.map(spelledOut)].join(" ").trim());
  if (place !== undefined && ending.endsWith("count"))
    return whose === "model" ? "number of models" : `number in ${place > 0 ? "" : "the "}${whose}`;
  return shortened(PHRASES[ending](place === 0 ? `the ${whose}` : whose));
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

/** "gap to Screen 14 inches, 11e". An edition needs no label. */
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
