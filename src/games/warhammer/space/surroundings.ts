import { boxesMeet } from "../../../core/geometry/shape.ts";
import { interned } from "../../../core/memo.ts";
import type { Battle } from "../state/battle.ts";
import type { Field } from "../state/field.ts";
import type { Layout } from "../state/layout.ts";
import type { Unit } from "../state/unit.ts";

/** All that a question about one unit may know of the table: the terrain, and the enemies near enough to matter. */
export interface Surroundings {
  readonly field: Field;
  readonly enemies: readonly Layout[];
}

export const surroundingsWith: (field: Field, ...enemies: Layout[]) => Surroundings = interned(
  (field: Field, ...enemies: Layout[]) => ({ field, enemies }),
);

/** With every enemy that a model could touch or engage after going so far. */
export function surroundingsOf({ field, units }: Battle, { roster, formation }: Unit, distance: number): Surroundings {
  const { box } = formation;
  // A hull that turns sweeps more than its box.
  const swing = roster.turns ? Math.max(box.right - box.left, box.top - box.bottom) / 2 : 0;
  const margin = distance + swing + field.edition.engagementRange + 0.1;
  const enemies: Layout[] = [];
  for (const other of units) {
    if (other.roster.side !== roster.side && boxesMeet(box, other.layout.box, margin)) enemies.push(other.layout);
  }
  return surroundingsWith(field, ...enemies);
}
