import type { Unit } from "@alpaca-software/40kdc-data";
import { FLYING_BASES } from "./data/corrections.ts";
import { BASIS, HULLS } from "./data/hulls.ts";
import type { Datasheet } from "./datasheet.ts";
import { DATA_NAME } from "./version.ts";

/** A size as a scenario writes it, and where it came from. */
export interface Size {
  readonly key: "hull" | "base";
  readonly size: string;
  readonly source: string;
  readonly estimated: boolean;
}

export function estimatedBase(size: string, source: string): Size {
  return { key: "base", size, source, estimated: true };
}

/** Undefined for the data's placeholders: a hull with no figures, or a base of its own. */
export function baseOf(base: Unit["base_size_mm"]): Size | undefined {
  if (base?.shape === "flying-base") return estimatedBase(FLYING_BASES[base.size ?? "large"], "a standard flying base");
  const oval = base?.width && base.length ? [base.width, base.length].sort((a, b) => b - a).join("x") : undefined;
  const size = base?.diameter ?? oval;
  return size && !base?.draft ? { key: "base", size: `${size}mm`, source: DATA_NAME, estimated: false } : undefined;
}

/** What distances to a vehicle, or to any model of a unit, are measured from. */
export function footprintOf({ id, view }: Datasheet): Size | undefined {
  const hull = HULLS.find(({ kits }) => kits.includes(id));
  if (!hull) return baseOf(view.raw.base_size_mm);
  const { size, basis } = hull;
  const estimated = basis === "estimate" || basis === "base";
  return { key: size.includes("x") ? "hull" : "base", size, source: BASIS[basis], estimated };
}
