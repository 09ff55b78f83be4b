import type { Footprint, Pose } from "../../../core/geometry/footprint.ts";
import type { Point } from "../../../core/geometry/shape.ts";
import { refuse, within } from "../../../scenario/refusal.ts";
import { headcount } from "../models.ts";
import type { Compartment, Hold, Profile, Setup, UnitSetup } from "../setup.ts";
import { checkNoDatasheetKeys } from "./common-keys.ts";
import type { WrittenOther } from "./setup-keys.ts";
import { outlineFootprint } from "./shapes.ts";
import type { WrittenModel, WrittenTransport, WrittenUnit } from "./unit-keys.ts";
import { rulesOf } from "./use.ts";
import { carriedWeapons } from "./weapons.ts";

/** A unit before it is given a place. */
export type Unplaced = Omit<UnitSetup, "start">;

type Size = Pick<WrittenModel, "hull" | "base" | "outline">;

const PASSENGER_DEFAULTS = { move: 6, leadership: 7, wounds: 1 };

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

function sizeOf({ hull, base, outline }: Size): Footprint | undefined {
  return outline ? within(["outline"], () => outlineFootprint(outline)) : (hull ?? base);
}

export function footprintOf(name: string, written: Size): Footprint {
  return sizeOf(written) ?? refuse([], `${name} needs a size: "base", such as 32mm, or "hull", such as 115x75mm.`);
}

function profileOf(name: string, footprint: Footprint, written: WrittenModel, usual: "infantry" | "vehicle"): Profile {
  const { count = 1, slots = 1, points = 0, oc = 1, leadership, move, toughness, save, wounds, deadlyDemise } = written;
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
    invulnerableRanged: written.invulnerableRanged ?? undefined,
    invulnerableMelee: written.invulnerableMelee ?? undefined,
    feelNoPain: written.feelNoPain ?? undefined,
    feelNoPainMortal: written.feelNoPainMortal ?? undefined,
    weapons: carriedWeapons(written.weapons),
    damaged: written.damaged ?? undefined,
    deadlyDemise: deadlyDemise?.count || deadlyDemise?.plus ? deadlyDemise : undefined,
    fightsFirst: written.fightsFirst,
    stealth: written.stealth,
    loneOperative: written.loneOperative,
    hover: written.hover,
    rules: rulesOf(name, written.effects),
  };
}

function modelsOf(name: string, written: WrittenUnit, models: readonly WrittenModel[], defaults: object): Profile[] {
  const { points = 0, count: _, effects: _rules, ...unit } = written;
  const dead = Math.max(0, (unit.startingCount ?? 0) - headcount(models));
  const unpriced = models.filter((model) => model.points === undefined);
  if (points > 0 && headcount(unpriced) === 0 && headcount(models) > 0) {
    refuse(["points"], "Every model has its own points, so these would not count.");
  }
  const share = points / Math.max(1, headcount(unpriced) + dead);
  // Read here, a fault in what the unit gives is told at the unit's line.
  const usualSize = sizeOf(unit);
  carriedWeapons(unit.weapons);
  return models.map((model, index) =>
    within(written.models ? ["models", index] : [], () => {
      const own = model.name ?? name;
      const ownSize = sizeOf(model);
      const footprint = ownSize ?? usualSize ?? refuse([], `${own} needs "base", such as 32mm, or "hull".`);
      const keywords = modelKeywords(unit.keywords ?? [], model.keywords ?? []);
      const usual = (ownSize ? model : unit).base ? "infantry" : "vehicle";
      return profileOf(own, footprint, { ...defaults, points: share, ...unit, ...model, keywords }, usual);
    }),
  );
}

type WholeUnit = Omit<WrittenOther, "at" | "models">;

function holdOf({ capacity = [], carries, ...written }: WholeUnit): Hold {
  return {
    capacity: capacity.map(({ keywords = [], except = [], models, units }, index): Compartment => {
      if (models === undefined && units === undefined) refuse(["capacity", index], 'This needs "models" or "units".');
      return { keywords, except, models, units };
    }),
    carries: { keywords: carries?.keywords ?? [], except: carries?.except ?? [] },
    assaultDisembark: written.assaultDisembark ?? false,
    shockDisembark: written.shockDisembark ?? false,
    firingDeck: written.firingDeck ?? 0,
  };
}

function unitOf(name: string, written: WholeUnit, profiles: readonly Profile[]): Unplaced {
  checkNoDatasheetKeys(written, ["leaders", "wargear"]);
  const count = headcount(profiles);
  const { startingCount = count } = written;
  if (startingCount < count)
    refuse(["startingCount"], `${name} has ${count} models, so it started with at least that.`);
  return {
    name,
    // A unit of none keeps a kind of model, for a step to place.
    models: count > 0 ? profiles.filter((profile) => profile.count > 0) : profiles.slice(0, 1),
    startingCount,
    battleShocked: written.battleShocked ?? false,
    isObstacle: false,
    chargeAfter: written.chargeAfter ?? [],
    chargeBonus: written.chargeBonus ?? 0,
    chargeReroll: written.chargeReroll ?? false,
    advanceBonus: written.advanceBonus ?? 0,
    advanceReroll: written.advanceReroll ?? false,
    deepStrike: written.deepStrike ?? false,
    arrivesFrom: written.arrivesFrom ?? 2,
    rules: rulesOf(name, written.effects),
  };
}

/** Where the transport stands, or would if it were not in reserves. */
export function standingPose({ at, facing = 0 }: WrittenTransport, { width, depth }: Setup["table"]): Pose {
  return posesOf([at ?? [width / 2, depth / 2]], facing)[0];
}

export function transportOf(name: string, written: WrittenTransport): Unplaced {
  const profile = profileOf(name, footprintOf(name, written), { oc: 0, ...written, effects: undefined }, "vehicle");
  return { ...unitOf(name, written, [profile]), hold: holdOf(written) };
}

export function passengerUnitOf(name: string, written: WrittenUnit): Unplaced {
  const { models, count } = written;
  if (count !== undefined) refuse(["count"], 'Without a "datasheet", each count goes under "models".');
  checkNoDatasheetKeys(written, ["leaders"]);
  if (!models) refuse([], `${name} needs "models", such as [{count: 10, wounds: 2, base: 32mm}], or a "datasheet".`);
  if (headcount(models) === 0) refuse(["models"], `${name} needs at least one model.`);
  return unitOf(name, written, modelsOf(name, written, models, PASSENGER_DEFAULTS));
}

/** How many models a unit of enemies or friends has: as many as it says, or else as are given places. */
export function writtenCount({ models, count, at, line, ring }: WrittenOther): number {
  return models ? headcount(models) : (count ?? at?.length ?? (line ?? ring)?.count ?? 1);
}

/** A unit of enemies or friends. */
export function otherUnitOf(name: string, written: WrittenOther): Unplaced {
  const count = writtenCount(written);
  if (count !== (written.count ?? count)) refuse(["count"], `This says ${written.count}, but "models" lists ${count}.`);
  if (!written.models) footprintOf(name, written);
  const models = written.models ?? [{ count }];
  const isObstacle = [written, ...models].every(({ toughness }) => toughness === undefined);
  const profiles = modelsOf(name, written, models, isObstacle ? {} : PASSENGER_DEFAULTS);
  const unarmed = (profile: Profile): Profile => ({ ...profile, weapons: undefined, deadlyDemise: undefined });
  const unit = unitOf(name, written, isObstacle ? profiles.map(unarmed) : profiles);
  const hold = written.capacity && holdOf(written);
  return { ...unit, isObstacle, hold: count === 1 && !isObstacle ? hold : undefined };
}
