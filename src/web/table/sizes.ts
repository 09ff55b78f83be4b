import { numberIn } from "../../scenario/fields.ts";
import { listAt, type Path, valueAt } from "../document/data.ts";
import type { Draft } from "../document/draft.ts";
import { rescale } from "../document/units.ts";
import { formationOf, pivotOf, pointOf } from "./moves.ts";

function pointsAt(data: unknown, unit: Path): { x: number; y: number; facing: number }[] {
  return listAt(data, [...unit, "at"]).flatMap((point) => {
    const [x, y] = Array.isArray(point)
      ? point.map((each) => numberIn(each))
      : ["x", "y"].map((key) => numberIn(valueAt(point, [key])));
    return x === undefined || y === undefined ? [] : [{ x, y, facing: 0 }];
  });
}

/** How many models are written for a unit, leaders apart, whether by a count or by their places. */
export function writtenSize(data: unknown, unit: Path): number | undefined {
  const kind = formationOf(data, unit);
  const points = pointsAt(data, unit).length;
  const places = kind ? numberIn(valueAt(data, [...unit, kind, "count"])) : points > 1 ? points : undefined;
  return numberIn(valueAt(data, [...unit, "count"])) ?? (places && places - listAt(data, [...unit, "leaders"]).length);
}

/** Readies a unit to gain or lose models: a place for each gives way to one point, or to a formation of any length. */
export function regroup(draft: Draft, unit: Path): void {
  const { data } = draft;
  const [size, points, kind] = [writtenSize(data, unit), pointsAt(data, unit), formationOf(data, unit)];
  if (size !== undefined && valueAt(data, [...unit, "models"]) === undefined) draft.set([...unit, "count"], size);
  if (kind) draft.set([...unit, kind, "count"], undefined);
  if (points.length > 1) draft.set([...unit, "at"], pointOf(pivotOf(points)));
}

/** `usual` is its size if none is written. What is typed is written even if it is no number, for the reader to explain. */
export function resize(draft: Draft, unit: Path, typed: unknown, usual: number | undefined): void {
  const [from, to] = [writtenSize(draft.data, unit) ?? usual, numberIn(typed)];
  regroup(draft, unit);
  if (from !== undefined && to !== undefined) rescale(draft, unit, from, to);
  draft.set([...unit, "count"], typed);
}
