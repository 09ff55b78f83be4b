import { isSameName, itemsAt, nameAt, type Path, textAt, transportPaths, unusedName, valueAt } from "./data.ts";
import type { Draft } from "./draft.ts";
import { allNames, redirectSteps, renaming } from "./references.ts";

/** The part of a scenario that says who rides in what. */
export interface Ride {
  readonly faction: string;
  readonly transport: object;
  readonly passengers: readonly object[];
}

/** The units that start in the first transport. */
export function ridersOf(data: unknown): Path[] {
  const [transport = ["transport"]] = transportPaths(data);
  return itemsAt(data, ["passengers"]).filter((unit) => {
    const inside = textAt(data, [...unit, "in"]);
    const isOnFoot = valueAt(data, [...unit, "at"]) !== undefined;
    return !isOnFoot && (inside === undefined || isSameName(inside, nameAt(data, transport)));
  });
}

/** Puts a ride in place of the first transport and those in it. The hull stays put, and the plays follow the names. */
export function takeRide(draft: Draft, { faction, transport, passengers: [first, ...others] }: Ride): void {
  const { data } = draft;
  const [hull = ["transport"]] = transportPaths(data);
  const [kept = ["passengers", itemsAt(data, ["passengers"]).length], ...dropped] = ridersOf(data);
  const [at, facing, reserves] = ["at", "facing", "reserves"].map((key) => valueAt(data, [...hull, key]));
  draft.set(["faction"], faction);
  renaming(draft, hull, () => draft.set(hull, { ...transport, at, facing, reserves }));
  for (const unit of dropped.toReversed()) draft.set(unit, undefined);
  renaming(draft, kept, () => draft.set(kept, first));
  const heir = nameAt(first, []);
  for (const name of dropped.map((unit) => nameAt(data, unit))) if (name && heir) redirectSteps(draft, name, heir);
  for (const unit of others) draft.append(["passengers"], unit);
}

export function addOwnTransport(draft: Draft): void {
  const numbers = { hull: "115x75mm", capacity: 12, move: 12, toughness: 9, wounds: 10, save: "3+" };
  draft.set(["transport"], { name: unusedName("Transport", allNames(draft.data)), ...numbers });
}

/** One model, so that it is likely to fit beside whoever is aboard. */
export function addOwnUnit(draft: Draft): void {
  const models = [{ name: "Trooper", count: 1, wounds: 1, base: "32mm" }];
  const name = unusedName("My unit", allNames(draft.data));
  draft.append(["passengers"], { name, move: 6, toughness: 4, save: "3+", models });
}
