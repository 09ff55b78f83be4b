import { isSameName, itemsAt, type Mapping, type Path, textAt, transportPaths, unusedName, valueAt } from "./data.ts";
import type { Draft } from "./draft.ts";
import { allNames, namesIn } from "./names.ts";
import { addNamed, removeItem, renaming } from "./units.ts";

/** The part of a scenario that says who rides in what. */
export interface Ride {
  readonly faction: string;
  readonly detachment?: readonly string[];
  readonly transport: object;
  readonly passengers: readonly object[];
}

/** The units that start in the first transport. */
export function ridersOf(data: unknown): Path[] {
  const [transport] = namesIn(data, "transports");
  return itemsAt(data, ["passengers"]).filter((unit) => {
    const inside = textAt(data, [...unit, "in"]);
    const isOnFoot = valueAt(data, [...unit, "at"]) !== undefined;
    return !isOnFoot && (inside === undefined || isSameName(inside, transport));
  });
}

/**
 * Puts a ride in place of the first transport and those in it. The hull stays put, and the new hull and unit play the
 * parts of the old. Says how many steps went with the other units that were aboard.
 */
export function takeRide(
  draft: Draft,
  { faction, detachment, transport, passengers: [first, ...others] }: Ride,
): number {
  const { data } = draft;
  const [hull = ["transport"]] = transportPaths(data);
  const [kept = ["passengers", itemsAt(data, ["passengers"]).length], ...left] = ridersOf(data);
  const [at, facing, reserves] = ["at", "facing", "reserves"].map((key) => valueAt(data, [...hull, key]));
  const dropped = left.toReversed().reduce((sum, unit) => sum + removeItem(draft, unit), 0);
  if (detachment || !isSameName(faction, textAt(data, ["faction"]))) draft.set(["detachment"], detachment);
  draft.set(["faction"], faction);
  renaming(draft, hull, () => draft.set(hull, { ...transport, at, facing, reserves }));
  renaming(draft, kept, () => draft.set(kept, first));
  for (const unit of others) addNamed(draft, "passengers", unit as Mapping);
  return dropped;
}

export function addOwnTransport(draft: Draft): void {
  const numbers = { hull: "115x75mm", capacity: 12, move: 12, toughness: 9, wounds: 10, save: "3+" };
  draft.set(["transport"], { name: unusedName("Transport", allNames(draft.data)), ...numbers });
}

/** One model, so that it is likely to fit beside whoever is aboard. */
export function addOwnUnit(draft: Draft): void {
  const models = [{ name: "Trooper", count: 1, wounds: 1, base: "32mm" }];
  addNamed(draft, "passengers", { name: "My unit", move: 6, toughness: 4, save: "3+", models });
}
