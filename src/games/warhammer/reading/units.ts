import type { Footprint, Pose } from "../../../core/geometry/footprint.ts";
import type { Point } from "../../../core/geometry/shape.ts";
import { refuse, within } from "../../../scenario/refusal.ts";
import type { Compartment, PassengerUnit, Profile, Setup, Transport } from "../setup.ts";
import { type Roster, transportIndex } from "./lookup.ts";
import { outlineFootprint } from "./shapes.ts";
import type { WrittenModel, WrittenTransport, WrittenUnit } from "./unit-keys.ts";

/** Keywords that say what sort of thing a model is, so that it is not also given the usual one. */
const UNIT_TYPES =
  /^(infantry|vehicle|monster|beast|swarm|mounted|cavalry|biker?|walker|battlesuit|drone|fortification)s?$/;

export function withType(keywords: readonly string[], usual: "infantry" | "vehicle"): string[] {
  return [...new Set(keywords.some((keyword) => UNIT_TYPES.test(keyword)) ? keywords : [usual, ...keywords])];
}

/** A model's own list overrides its unit's. One that names no unit type, such as [Character], only adds to it. */
export function modelKeywords(ofUnit: readonly string[], own: readonly string[]): string[] {
  return own.some((keyword) => UNIT_TYPES.test(keyword)) ? [...own] : [...ofUnit, ...own];
}

export function posesOf(points: readonly Point[], facing: number = 0): Pose[] {
  return points.map(([x, y]) => ({ x, y, facing }));
}

export function footprintOf(name: string, written: Pick<WrittenTransport, "hull" | "base" | "outline">): Footprint {
  const { hull, base, outline } = written;
  if (outline) return within(["outline"], () => outlineFootprint(outline));
  return hull ?? base ?? refuse([], `${name} needs a size: "base", such as 32mm, or "hull", such as 115x75mm.`);
}

/** A datasheet's look-up takes these keys away, so any that is left had no datasheet beside it. */
export function checkNoDatasheetKeys(written: object, keys: readonly string[]): void {
  for (const key of keys) if (key in written) refuse([key], `"${key}" goes only with a "datasheet".`);
}

function profileOf(name: string, footprint: Footprint, written: WrittenModel, usual: "infantry" | "vehicle"): Profile {
  const { count = 1, slots = 1, points = 0, oc = 1, leadership, move, toughness, save, wounds } = written;
  const { woundsLeft = wounds, keywords = [], character = keywords.includes("character") } = written;
  if (woundsLeft !== undefined && wounds === undefined) refuse(["woundsLeft"], `${name} needs "wounds" as well.`);
  if ((woundsLeft ?? 0) > (wounds ?? 0)) {
    refuse(["woundsLeft"], `${name} cannot have ${woundsLeft} wounds left, with "wounds" of ${wounds}.`);
  }
  const others = keywords.filter((keyword) => keyword !== "character");
  return {
    name,
    count,
    footprint,
    keywords: withType(character ? [...others, "character"] : others, usual),
    character,
    slots,
    points,
    oc,
    leadership,
    move,
    wounds,
    woundsLeft,
    toughness,
    save,
    invulnerable: written.invulnerable ?? undefined,
    feelNoPain: written.feelNoPain ?? undefined,
    feelNoPainMortal: written.feelNoPainMortal ?? undefined,
  };
}

/** Where the transport stands, or would if it were not in reserves. */
export function standingPose({ at, facing = 0 }: WrittenTransport, { width, depth }: Setup["table"]): Pose {
  return posesOf([at ?? [width / 2, depth / 2]], facing)[0];
}

export function transportOf(name: string, written: WrittenTransport, table: Setup["table"]): Transport {
  checkNoDatasheetKeys(written, ["wargear"]);
  const capacity = (written.capacity ?? []).map(({ keywords = [], except = [], models, units }, index): Compartment => {
    if (models === undefined && units === undefined) refuse(["capacity", index], 'This needs "models" or "units".');
    return { keywords, except, models, units };
  });
  const deadlyDemise = written.deadlyDemise ?? undefined;
  return {
    name,
    profile: profileOf(name, footprintOf(name, written), { oc: 0, ...written }, "vehicle"),
    at: written.reserves ? undefined : standingPose(written, table),
    facing: written.facing ?? 0,
    capacity,
    carries: { keywords: written.carries?.keywords ?? [], except: written.carries?.except ?? [] },
    deadlyDemise: deadlyDemise?.count || deadlyDemise?.plus ? deadlyDemise : undefined,
    assaultDisembark: written.assaultDisembark ?? false,
    shockDisembark: written.shockDisembark ?? false,
    deepStrike: written.deepStrike ?? false,
    arrivesFrom: written.arrivesFrom ?? 2,
  };
}

export function headcount(models: readonly { readonly count?: number }[]): number {
  return models.reduce((sum, { count = 1 }) => sum + count, 0);
}

function modelsOf(name: string, { models, points = 0, ...unit }: WrittenUnit): Profile[] {
  if (!models) refuse([], `${name} needs "models", such as [{count: 10, wounds: 2, base: 32mm}], or a "datasheet".`);
  const dead = Math.max(0, (unit.startingCount ?? 0) - headcount(models));
  const unpriced = headcount(models.filter((model) => model.points === undefined));
  if (points > 0 && unpriced === 0) refuse(["points"], "Every model has its own points, so these would not count.");
  const profiles = models.map((model, index) =>
    within(["models", index], () => {
      const own = model.name ?? name;
      const keywords = modelKeywords(unit.keywords ?? [], model.keywords ?? []);
      const written = {
        move: 6,
        leadership: 7,
        wounds: 1,
        points: points / (unpriced + dead),
        ...unit,
        ...model,
        keywords,
      };
      return profileOf(own, written.base ?? refuse([], `${own} needs "base", such as 32mm.`), written, "infantry");
    }),
  );
  return profiles.filter(({ count }) => count > 0);
}

function startOf(name: string, written: WrittenUnit, count: number, roster: Roster): PassengerUnit["start"] {
  const { at, facing } = written;
  if (at && at.length !== count) {
    refuse(["at"], `${name} needs a point for each model: that is ${count}, and this gives ${at.length}.`);
  }
  if (at) return { at: posesOf(at, facing) };
  if (!roster.transports?.length)
    refuse([], `There is no transport, so ${name} needs "at", with a point for each model.`);
  return { aboard: transportIndex(roster, written.in, ["in"]) };
}

export function passengerUnitOf(name: string, written: WrittenUnit, roster: Roster): PassengerUnit {
  if (written.count !== undefined) refuse(["count"], 'Without a "datasheet", each count goes under "models".');
  checkNoDatasheetKeys(written, ["leaders"]);
  const models = modelsOf(name, written);
  const count = headcount(models);
  if (count === 0) refuse(["models"], `${name} needs at least one model.`);
  const { startingCount = count, chargeAfter = [], battleShocked = false } = written;
  if (startingCount < count)
    refuse(["startingCount"], `${name} has ${count} models, so it started with at least that.`);
  return { name, models, startingCount, chargeAfter, battleShocked, start: startOf(name, written, count, roster) };
}
