import { capitalised, listed } from "../../core/words/text.ts";
import type { Unit } from "../../games/warhammer/state/unit.ts";
import type { Order } from "../../games/warhammer/tactics/orders.ts";
import type { Place } from "./destinations.ts";
import { STAY_PUT, type WrittenStep } from "./option.ts";

/** Some units' step of the Movement phase. */
export interface Leg {
  readonly verb: Exclude<Order["verb"], "stay">;
  readonly units: readonly Unit[];
  readonly place?: Place;
}

export function stepsOf(legs: readonly Leg[]): WrittenStep[] {
  return legs.flatMap(({ verb, units, place }) => {
    const { facing, ...where } = place?.written ?? {};
    return units.map(({ name }) => ({ [verb]: { unit: name, ...where, ...(facing !== undefined && { facing }) } }));
  });
}

/** A charge is one idea however it is got to. Any other is known by where it goes, and whether they get out. */
export function ideaOf(legs: readonly Leg[], charged: readonly string[]): string {
  if (charged.length > 0) return `charge ${charged[0]}`;
  const main = legs.find(({ verb }) => verb !== "disembark");
  return legs.length === 0
    ? STAY_PUT.idea
    : `${legs.some(({ verb }) => verb === "disembark")} ${main?.place?.idea ?? main?.verb}`;
}

const GOING = { move: "move", advance: "Advance", fallBack: "fall back", ingress: "arrive" } as const;

/** "Get out and charge Guard; the Rhino drives onto Centre". A walk that only leads up to a charge goes unsaid. */
export function wordsOf(
  lead: Unit,
  passengers: readonly Unit[],
  legs: readonly Leg[],
  charged: readonly string[],
): string {
  const followUp = legs[0]?.verb === "disembark" ? legs.find(({ units }) => units[0] === lead) : undefined;
  const parts = legs.flatMap((leg) => {
    const { verb, units, place } = leg;
    const isHull = units[0].roster.hold !== undefined;
    if (verb === "disembark")
      return units.length < passengers.length ? `get ${listed(units.map(({ name }) => name))} out` : "get out";
    if (leg === followUp || (charged.length > 0 && verb === "move" && !isHull)) return [];
    const where = charged.length > 0 && place?.enemy ? (isHull && verb === "move" ? "up" : "") : place?.words;
    return `${isHull && verb === "move" ? "drive" : GOING[verb]} ${(verb === "ingress" ? where?.replace("toward", "near") : where) ?? ""}`.trim();
  });
  if (passengers.length > 0 && legs.length > 0 && !legs.some(({ verb }) => verb === "disembark"))
    parts.push("stay aboard");
  if (charged.length > 0) parts.push(`charge ${listed(charged)}`);
  return capitalised(listed(parts)) + (followUp ? `; ${lead.name} drives ${followUp.place?.words}` : "");
}
