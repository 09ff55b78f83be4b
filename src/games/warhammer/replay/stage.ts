import type { List, Setup } from "../setup.ts";
import type { Mirror } from "../state/mirror.ts";
import type { Unit } from "../state/unit.ts";
import type { Marks } from "./marks.ts";

/** What it takes to show a battle as its scenario was written. */
export interface Stage {
  readonly setup: Setup;
  /** The numbers of a list's units, in the scenario's order. */
  listed(list: List): readonly number[];
  readonly mirror: Mirror;
  readonly marks?: Marks;
}

/** The wounds left on each base that is present. Within a kind, the last base is shown as the wounded one. */
export function woundsByBase({ layout, health, roster }: Unit): number[] {
  const left = roster.kinds.map((kind) => health.wounds.filter((wounds, i) => wounds > 0 && roster.models[i] === kind));
  const wounds: number[] = [];
  for (const model of layout.present) wounds[model] = left[roster.models[model].kind].shift() ?? 0;
  return wounds;
}
