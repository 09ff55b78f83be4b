import { type Datasheet, detailsOf } from "./datasheet.ts";
import type { UnitDetails } from "./records/forms.ts";
import { citation, lastToSet, type Update } from "./updates/updates.ts";
import { DATA_NAME } from "./version.ts";

/** The data gives a flying base a placeholder size. */
const FLYING_BASES: Readonly<Record<string, string>> = { small: "32mm", large: "60mm" };

/** A size as a scenario writes it, and where it came from. */
export interface Size {
  readonly key: "hull" | "base";
  readonly size: string;
  readonly source: string;
  readonly estimated: boolean;
}

export function updatedSize(key: Size["key"], size: string, update: Update): Size {
  return { key, size, source: citation(update), estimated: update.estimate ?? false };
}

/** Undefined for the data's placeholders: a hull with no figures, or a base of its own. */
export function baseOf(base: UnitDetails["base"]): Size | undefined {
  if (base?.shape === "flying-base") {
    return { key: "base", size: FLYING_BASES[base.size ?? "large"], source: "a standard flying base", estimated: true };
  }
  const oval = base?.width && base.length ? [base.width, base.length].sort((a, b) => b - a).join("x") : undefined;
  const size = base?.diameter ?? oval;
  return size && !base?.draft ? { key: "base", size: `${size}mm`, source: DATA_NAME, estimated: false } : undefined;
}

/** What distances to a vehicle, or to any model of a unit, are measured from. */
export function footprintOf(sheet: Datasheet): Size | undefined {
  const { updates } = sheet;
  const update = lastToSet(updates, "hull") ?? lastToSet(updates, "base");
  const { hull, base } = update?.changes ?? {};
  const size = hull ?? base;
  if (!update || !size) return baseOf(detailsOf(sheet).base);
  return updatedSize(hull?.includes("x") ? "hull" : "base", size, update);
}
