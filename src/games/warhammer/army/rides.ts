import { sum } from "simple-statistics";
import { group } from "../../../scenario/forms.ts";
import { faultsOf } from "../../../scenario/refusal.ts";
import { readValue } from "../../../scenario/tidy.ts";
import { isTransport } from "../datasheets/datasheet.ts";
import { expandDatasheets } from "../datasheets/expand.ts";
import { fitOf } from "../datasheets/fit.ts";
import { footprintOf } from "../datasheets/footprints.ts";
import { abilitiesOf, keysOf } from "../datasheets/rules/of-sheets.ts";
import { setupKeys } from "../reading/setup-keys.ts";
import { capacityOf, type Force, type Kind, type Muster, type Named } from "./muster.ts";

/** The part of a scenario that says who rides in what. */
export interface RideSetup {
  readonly faction: string;
  readonly detachment?: readonly string[];
  readonly transport: Named;
  readonly passengers: readonly [Kind["fields"]];
}

export interface Pairing {
  /** "Boyz in Trukk". Units of one datasheet that differ are numbered from the second: "Boyz 2 in Trukk". */
  readonly name: string;
  readonly unit: string;
  readonly transport: string;
  /** "Boyz (10) with Warboss" */
  readonly load: string;
}

export interface Ride extends Pairing {
  readonly slots: number;
  readonly capacity: number;
  readonly models: number;
  /** Of the passengers. */
  readonly points: number;
  readonly transportPoints: number;
  /** What the transport and its load would count toward the limit on reserves. */
  readonly reservePoints: number;
  /** Whether the transport's size is an estimate. */
  readonly isHullEstimated: boolean;
  readonly setup: RideSetup;
}

export interface Misfit extends Pairing {
  readonly reason: string;
}

/** What the data lacks for this ride, such as a hull's size. */
function lackIn(setup: RideSetup): string | undefined {
  try {
    expandDatasheets({ rules: "11e", setup: readValue(group(setupKeys), setup), steps: [] });
    return undefined;
  } catch (error) {
    return faultsOf(error)[0].message.replace(/\. .*/, "");
  }
}

export function pair(unit: Kind, transport: Kind, { faction, detachments }: Force): Ride | Misfit {
  const { members, points, load } = unit;
  const [vehicle] = transport.members;
  const pairing = { name: `${unit.name} in ${transport.name}`, unit: unit.name, transport: transport.name, load };
  const { count: _, ...hull } = transport.fields;
  const setup: RideSetup = {
    faction: faction.name,
    ...(detachments.length > 0 && { detachment: detachments.map(({ name }) => name) }),
    transport: hull,
    passengers: [unit.fields],
  };
  const rule = capacityOf(vehicle);
  const { slots = 0, capacity = 0, problem = lackIn(setup) } = rule ? fitOf(vehicle.sheet.name, rule, members) : {};
  if (problem) return { ...pairing, reason: problem };
  return {
    ...pairing,
    slots,
    capacity,
    models: sum(members.map(({ size }) => size)),
    points,
    transportPoints: vehicle.points,
    reservePoints: keysOf(abilitiesOf(vehicle.sheet)).freeReserves ? 0 : points + vehicle.points,
    isHullEstimated: footprintOf(vehicle.sheet)?.estimated ?? false,
    setup,
  };
}

export function isRide(pairing: Ride | Misfit): pairing is Ride {
  return "setup" in pairing;
}

/** Every unit against every transport, one unit at a time. A half or a transport is named only where it fits. */
export function pairings({ kinds, halves, carriers, force }: Muster): (Ride | Misfit)[] {
  return [...kinds, ...halves].flatMap((unit) => {
    const { sheet } = unit.members[0];
    return carriers
      .filter(({ members }) => members[0].sheet !== sheet)
      .map((transport) => pair(unit, transport, force))
      .filter((pairing) => isRide(pairing) || !(isTransport(sheet) || halves.includes(unit)));
  });
}
