import type { z } from "zod";
import { partGap } from "../../../core/geometry/distance.ts";
import { type Footprint, MILLIMETRES_PER_INCH } from "../../../core/geometry/footprint.ts";
import { signedArea } from "../../../core/geometry/polygon.ts";
import { convexPart, type Point } from "../../../core/geometry/shape.ts";
import { childOf, isMapping } from "../../../scenario/document.ts";
import { amount, type Field, field, inRange, notA } from "../../../scenario/fields.ts";
import { type JsonSchema, list } from "../../../scenario/forms.ts";
import { figure } from "../../../scenario/limits.ts";
import { inchesIn, type LengthUnit, sidesIn } from "../../../scenario/measures.ts";
import { refuse } from "../../../scenario/refusal.ts";
import { readValue } from "../../../scenario/tidy.ts";
import { MOST } from "./limits.ts";

const SMALLEST_MM = 10;
const LARGEST_MM = 1000;
const FARTHEST = 1000;
const MOST_CORNERS = 200;
const MOST_AREAS = 20;

const MEASURE = { type: ["number", "string"] } as unknown as JsonSchema;
const POINT: JsonSchema = { type: "array", items: MEASURE, minItems: 2, maxItems: 2 };

function checkSize(inches: number): number {
  const millimetres = Number((inches * MILLIMETRES_PER_INCH).toPrecision(9));
  if (millimetres > 0 && millimetres < SMALLEST_MM) {
    refuse(
      [],
      `${figure(millimetres)} mm is too small. Sizes are in millimetres unless you write a unit, as in 1.25in.`,
    );
  }
  inRange(millimetres, SMALLEST_MM, LARGEST_MM, " mm");
  return inches;
}

function footprint(kind: "oval" | "rectangle", examples: string): Field<Footprint> {
  return field({ ...MEASURE, examples: examples.split(" or ") }, (value): Footprint => {
    const shape = kind === "oval" ? /ø|⌀|\b(round|oval|base)\b/gi : /ø|⌀|\bround\b/gi;
    const sides = sidesIn(typeof value === "string" ? value.replace(shape, "") : value, "mm") ?? [];
    if (sides.length !== 1 && sides.length !== 2) notA(value, `a size, such as ${examples}`);
    const [length, width] = sides.map(checkSize);
    const isRound = width === undefined || (kind === "oval" && width === length);
    return isRound ? { kind: "round", diameter: length } : { kind, length, width };
  });
}

export const base: Field<Footprint> = footprint("oval", "32mm or 120x92mm").describe(
  "A round base (32mm), or an oval one, length first (120x92mm). Millimetres, unless a unit is written.",
);

export const hull: Field<Footprint> = footprint("rectangle", "115x75mm or 4.5in x 3in").describe(
  "A rectangle, length first (115x75mm). Millimetres, unless a unit is written.",
);

export const angle: Field<number> = amount(-720, 720, "°|deg|degrees?");

function coordinates(value: unknown): unknown {
  if (typeof value === "string") return value.replace(/^\s*\((.*)\)\s*$/, "$1").split(",");
  if (!isMapping(value) || Object.keys(value).length !== 2) return value;
  return [childOf(value, "x") ?? childOf(value, "X"), childOf(value, "y") ?? childOf(value, "Y")];
}

function pointIn(usual: LengthUnit): Field<Point> {
  return field(POINT, (value): Point => {
    const pair = coordinates(value);
    const [x, y] = Array.isArray(pair) && pair.length === 2 ? pair.map((each) => inchesIn(each, usual)) : [];
    if (x === undefined || y === undefined) notA(value, "a point, such as [30, 22]");
    if (Math.max(Math.abs(x), Math.abs(y)) > FARTHEST) refuse([], "This point is far off the table.");
    return [x, y];
  });
}

export const point: Field<Point> = pointIn("in");

/** A point for each model. A lone model's may be written without the outer brackets. */
export const points: z.ZodArray<Field<Point>> = list(point, {
  most: MOST["other models"],
  of: "models",
  longhand: (value) =>
    Array.isArray(value) && !(value.length > 0 && inchesIn(value[0], "in") !== undefined) ? value : [value],
});

function corners(usual: LengthUnit): z.ZodArray<Field<Point>> {
  return list(pointIn(usual), { most: MOST_CORNERS, of: "corners", longhand: undefined, shortForms: undefined });
}

/** A run of points on the table. Pass it through `pathOf` or `polygonOf`. */
export const tableCorners: z.ZodArray<Field<Point>> = corners("in");

function isPoint(value: unknown): boolean {
  return !Array.isArray(value) || inchesIn(value[0], "in") !== undefined;
}

const severalAreas = list(tableCorners, { most: MOST_AREAS, of: "areas" });
const CORNERS: JsonSchema = { type: "array", items: POINT, maxItems: MOST_CORNERS };

/** One run of points on the table, or several. Each stays as it is written, so that paths into it hold. */
export const tableAreas: Field<Point[][]> = field({ anyOf: [CORNERS, { type: "array", items: CORNERS }] }, (value) => {
  if (!Array.isArray(value)) notA(value, "a list of corners");
  return isPoint(value[0]) ? [readValue(tableCorners, value)] : readValue(severalAreas, value);
});

export const outlineCorners: z.ZodArray<Field<Point>> = corners("mm");

function same(a: Point, b: Point | undefined): boolean {
  return a[0] === b?.[0] && a[1] === b[1];
}

export function pathOf(written: readonly Point[]): Point[] {
  const path = written.filter((each, i) => !same(each, written[i - 1]));
  return path.length > 1 ? path : refuse([], "A wall needs at least two different points.");
}

/** The corners of a simple polygon. The first may be repeated at the end. */
export function polygonOf(written: readonly Point[]): Point[] {
  const ring = written.filter((each, i) => !same(each, written[(i + 1) % written.length]));
  if (ring.length < 3) refuse([], "An area needs at least three different corners.");
  const edges = ring.map((each, i) => convexPart([each, ring[(i + 1) % ring.length]]));
  const crosses = edges.some((edge, i) =>
    edges.slice(i + 2, i === 0 ? -1 : undefined).some((other) => partGap(edge, other) < 1e-9),
  );
  if (crosses) refuse([], "The edges of this area cross or touch. List its corners in order, going round it once.");
  return Math.abs(signedArea(ring)) > 1e-6 ? ring : refuse([], "These corners lie in a line, so they enclose nothing.");
}

export function outlineFootprint(written: readonly Point[]): Footprint {
  const ring = polygonOf(written);
  for (const axis of [0, 1]) {
    const along = ring.map((corner) => corner[axis]);
    const [least, most] = [Math.min(...along), Math.max(...along)];
    checkSize(most - least);
    if (least >= 0 || most <= 0)
      refuse([], "An outline is measured from the hull's centre, so it must go round [0, 0].");
  }
  return { kind: "outline", corners: ring };
}
