import { type Document, type Entry, entriesOf, isMapping } from "./document.ts";
import type { Edit } from "./edit.ts";
import { compact, field, NUMBER, notA, numberIn } from "./fields.ts";
import { group, type JsonSchema } from "./forms.ts";
import { figure, LIMITS } from "./limits.ts";
import { fold } from "./names.ts";
import { refuse, within } from "./refusal.ts";
import { readValue } from "./tidy.ts";

/** One value of one swept path. */
export interface Setting extends Edit {
  /** What the result calls it: a plain number where it is one, so that charts can draw a line. */
  readonly shown: unknown;
}

const bound = field({ type: ["number", "string"] } as unknown as JsonSchema, (value) => {
  const [, number, unit] = new RegExp(`^(${NUMBER})(\\D*)$`).exec(compact(value)) ?? notA(value, "a number");
  return { number: Number(number), unit: /^("|in|inch|inches)$/.test(unit) ? "in" : unit };
});

export const range = group({
  from: bound.describe("The first value."),
  to: bound.describe("The last value, which is included."),
  step: bound.optional().describe("The distance between values. Default: 1."),
});

function tooMany(count: number): never {
  refuse([], `The sweep has ${figure(count)} points. The limit is ${figure(LIMITS.sweepPoints)}.`);
}

function rangeValues(written: Document): { value: unknown; shown: number }[] {
  const { from, to, step = { number: 1, unit: "" } } = readValue(range, written);
  const units = [...new Set([from.unit, to.unit, step.unit])].filter((unit) => unit !== "");
  if (units.length > 1) refuse([], 'Give "from", "to" and "step" in the same unit.');
  if (step.number === 0) refuse(["step"], "A step of 0 never gets there.");
  if (step.number < 0 && to.number > from.number) refuse(["step"], 'A negative step never gets from "from" to "to".');
  const stride = Math.abs(step.number) * (to.number < from.number ? -1 : 1);
  const count = Math.floor((to.number - from.number) / stride + 1e-9) + 1;
  if (count > LIMITS.sweepPoints) tooMany(count);
  return Array.from({ length: count }, (_, i) => {
    // Rounded, so that steps of 0.1 give 0.3 and not 0.30000000000000004.
    const number = Number((from.number + i * stride).toFixed(10)) + 0;
    return { value: units.length > 0 ? `${number}${units[0]}` : number, shown: number };
  });
}

function isInsidePlay(word: string): boolean {
  return word === "steps" || word === "with";
}

function axisOf({ key, value, line }: Entry): Setting[] {
  const path = String(key);
  const [top, ...rest] = path
    .replace(/\[(\d+)\]/g, ".$1")
    .split(".")
    .map(fold);
  // A play's name may hold dots, so what follows it has no fixed place.
  const namesAPlay = top === "plays" && (rest.length < 2 || (rest.at(-1) === "name" && !rest.some(isInsidePlay)));
  if (top === "title" || top === "sweep" || namesAPlay) {
    refuse([], "This cannot be swept: every point has the same title and the same plays.");
  }
  if (isMapping(value)) return rangeValues(value).map((setting) => ({ ...setting, path, line }));
  if (!Array.isArray(value) || value.length === 0) {
    refuse([], "A sweep takes a list of values, such as [5, 10], or a range, such as {from: 10, to: 20, step: 1}.");
  }
  // A value loses its unit only where a bare number means the same.
  const bareUnit = /(base|hull)$/.test(fold(path)) ? "mm" : '"|in';
  const seen = new Set<string>();
  return entriesOf(value).map((entry) => {
    const shown = numberIn(entry.value, bareUnit) ?? entry.value;
    if (seen.has(JSON.stringify(shown))) refuse([entry.key], "This value is listed twice.");
    seen.add(JSON.stringify(shown));
    return { path, value: entry.value, shown, line: entry.line ?? line };
  });
}

/** Every combination of a sweep's values, with the last path varying fastest. With no paths there is one. */
export function sweepPoints(sweep: Document): Setting[][] {
  const entries = entriesOf(sweep);
  if (entries.length > LIMITS.changes) refuse(["sweep"], `The limit is ${LIMITS.changes} paths.`);
  const axes = entries.map((entry) => within(["sweep", entry.key], () => axisOf(entry)));
  const count = axes.reduce((product, axis) => product * axis.length, 1);
  if (count > LIMITS.sweepPoints) within(["sweep"], () => tooMany(count));
  return axes.reduce<Setting[][]>(
    (points, axis) => points.flatMap((point) => axis.map((one) => [...point, one])),
    [[]],
  );
}
