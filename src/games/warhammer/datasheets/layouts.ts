import { gapBetween } from "../../../core/geometry/distance.ts";
import { polygonShape } from "../../../core/geometry/polygon.ts";
import type { Point } from "../../../core/geometry/shape.ts";
import { quoted, suggestion } from "../../../scenario/names.ts";
import { refuse } from "../../../scenario/refusal.ts";
import type { Battlefield, LayoutRecord } from "./records/forms.ts";
import { records } from "./records/stored.ts";
import { keyOf } from "./words.ts";

const HAIRLINE = 0.01;

export const LAYOUTS: readonly LayoutRecord[] = records.list("layouts");

/** 0 for a point inside it. */
export function distanceToZone(zone: readonly Point[], [x, y]: Point): number {
  const speck = polygonShape([
    [x, y],
    [x + HAIRLINE, y],
    [x, y + HAIRLINE],
  ]);
  return Math.max(0, gapBetween(polygonShape(zone), speck));
}

export function findLayout(written: string): Battlefield {
  const ids = LAYOUTS.map(({ id }) => id);
  const layout =
    LAYOUTS.find(({ id, name }) => [id, name].map(keyOf).includes(keyOf(written))) ??
    refuse(
      [],
      `No layout is called ${quoted(written)}. ${suggestion(written, ids)} "disembark find layout" lists them.`,
    );
  return records.battlefield(layout.id);
}
