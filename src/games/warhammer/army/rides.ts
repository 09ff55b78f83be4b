import { sum } from "simple-statistics";
import { listed } from "../../../core/words/text.ts";
import { group } from "../../../scenario/forms.ts";
import { faultsOf } from "../../../scenario/refusal.ts";
import { readValue } from "../../../scenario/tidy.ts";
import { capacityRuleOf } from "../datasheets/berths.ts";
import { isTransport, pointsOf } from "../datasheets/datasheet.ts";
import { MOST_PER_MODEL } from "../datasheets/expand/arms.ts";
import { expandDatasheets } from "../datasheets/expand.ts";
import type { Faction } from "../datasheets/factions.ts";
import { fitOf } from "../datasheets/fit.ts";
import { datasheetsNamed } from "../datasheets/lookup.ts";
import { abilitiesOf, keysOf } from "../datasheets/rules/of-sheets.ts";
import { type Wargear, wargearNamed } from "../datasheets/wargear.ts";
import { setupKeys } from "../reading/setup-keys.ts";
import type { ListedUnit } from "./list/units.ts";

/** A datasheet as a scenario names it. `points` is there when the list's differ from the data's. */
export interface Named {
  readonly datasheet: string;
  readonly faction?: string;
  readonly count?: number;
  readonly points?: number;
  readonly wargear?: Wargear;
}

/** The part of a scenario that says who rides in what. */
export interface RideSetup {
  readonly faction: string;
  readonly transport: Named;
  readonly passengers: readonly [Named & { readonly leaders?: readonly Named[] }];
}

export interface Pairing {
  /** "Boyz in Trukk". Units of one datasheet that differ are numbered from the second: "Boyz 2 in Trukk". */
  readonly name: string;
  readonly unit: string;
  readonly transport: string;
  /** "10 Boyz with Warboss" */
  readonly load: string;
}

export interface Ride extends Pairing {
  readonly slots: number;
  readonly capacity: number;
  readonly models: number;
  /** Of the passengers. */
  readonly points: number;
  /** What the transport and its load would count toward the limit on reserves. */
  readonly reservePoints: number;
  readonly setup: RideSetup;
}

export interface Misfit extends Pairing {
  readonly reason: string;
}

/** What the models that ride cost. Companions' points stay behind with them. */
function pointsAboard({ sheet, size, companions, points }: ListedUnit, faction: Faction): number {
  if (companions === 0) return points;
  return Math.min(points, ((pointsOf(sheet, sheet.least, faction) ?? points) * size) / sheet.least);
}

/** The list's wargear that the datasheet knows, in one order, so that units armed alike are written alike. */
function knownWargear({ sheet, size, wargear }: ListedUnit): Wargear {
  const known = Object.entries(wargear).filter(
    ([name, count]) => count > 0 && count <= MOST_PER_MODEL * size && wargearNamed(sheet, name),
  );
  return Object.fromEntries(known.sort(([a], [b]) => a.localeCompare(b, "en")));
}

function named(unit: ListedUnit, faction: Faction): Named {
  const { sheet, size } = unit;
  const points = pointsAboard(unit, faction);
  const wargear = knownWargear(unit);
  return {
    datasheet: sheet.name,
    ...(!datasheetsNamed(sheet.name, faction).includes(sheet) && { faction: sheet.faction.name }),
    ...(sheet.most > 1 && { count: size }),
    ...(points !== (pointsOf(sheet, size, faction) ?? 0) && { points }),
    ...(Object.keys(wargear).length > 0 && { wargear }),
  };
}

function transportFields(unit: ListedUnit, faction: Faction): RideSetup["transport"] {
  const { count: _, ...fields } = named(unit, faction);
  return fields;
}

function capacityOf(transport: ListedUnit): ReturnType<typeof capacityRuleOf> {
  return capacityRuleOf(transport.sheet, Object.keys(knownWargear(transport)));
}

function passengerFields([bodyguard, ...leaders]: readonly ListedUnit[], faction: Faction): RideSetup["passengers"][0] {
  const fields = named(bodyguard, faction);
  // A leader is looked up in its unit's faction, unless it names its own.
  const leaderFields = (leader: ListedUnit): Named => ({
    ...named(leader, faction),
    ...(fields.faction && { faction: leader.sheet.faction.name }),
  });
  return { ...fields, ...(leaders.length > 0 && { leaders: leaders.map(leaderFields) }) };
}

interface Choice<Fields> {
  readonly name: string;
  readonly members: readonly ListedUnit[];
  readonly fields: Fields;
}

type Passenger = Choice<RideSetup["passengers"][0]>;
type Transport = Choice<RideSetup["transport"]>;

/** Copies that are alike are one choice. `likeness` says what must match. */
function choicesOf<Fields>(
  units: readonly (readonly ListedUnit[])[],
  fieldsOf: (members: readonly ListedUnit[]) => Fields,
  likeness: (members: readonly ListedUnit[]) => unknown,
): Choice<Fields>[] {
  const choices = new Map<string, Choice<Fields>>();
  for (const members of units) {
    const [{ sheet }, fields] = [members[0], fieldsOf(members)];
    const key = JSON.stringify(likeness(members));
    const earlier = [...choices.values()].filter((choice) => choice.members[0].sheet === sheet).length;
    if (!choices.has(key))
      choices.set(key, { name: earlier > 0 ? `${sheet.name} ${earlier + 1}` : sheet.name, members, fields });
  }
  return [...choices.values()];
}

function loadInWords([{ sheet, size }, ...leaders]: readonly ListedUnit[]): string {
  const names = listed(leaders.map((leader) => leader.sheet.name));
  return `${sheet.name}${size > 1 ? ` (${size})` : ""}${leaders.length > 0 ? ` with ${names}` : ""}`;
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

function pair(unit: Passenger, transport: Transport, faction: Faction): Ride | Misfit {
  const { members } = unit;
  const [vehicle] = transport.members;
  const pairing = {
    name: `${unit.name} in ${transport.name}`,
    unit: unit.name,
    transport: transport.name,
    load: loadInWords(members),
  };
  const setup: RideSetup = { faction: faction.name, transport: transport.fields, passengers: [unit.fields] };
  const rule = capacityOf(vehicle);
  const { slots = 0, capacity = 0, problem = lackIn(setup) } = rule ? fitOf(vehicle.sheet.name, rule, members) : {};
  if (problem) return { ...pairing, reason: problem };
  const points = sum(members.map((member) => pointsAboard(member, faction)));
  return {
    ...pairing,
    slots,
    capacity,
    models: sum(members.map(({ size }) => size)),
    points,
    reservePoints: keysOf(abilitiesOf(vehicle.sheet)).freeReserves ? 0 : points + vehicle.points,
    setup,
  };
}

/** The half that rides, with half the wargear, and the leaders if they fit. Undefined unless the transport splits the unit. */
function halfRide(unit: Passenger, transport: Transport, faction: Faction): Ride | undefined {
  const [{ sheet, size, ...rest }, ...leaders] = unit.members;
  if (!capacityRuleOf(transport.members[0].sheet)?.splits?.includes(sheet.name)) return undefined;
  const half = Math.ceil(size / 2);
  const points = (pointsAboard(unit.members[0], faction) * half) / size;
  const share = ([name, count]: [string, number]): [string, number] => [name, Math.round((count * half) / size)];
  const wargear = Object.fromEntries(Object.entries(rest.wargear).map(share));
  const bodyguard = { ...rest, sheet, size: half, points, wargear };
  return [[bodyguard, ...leaders], [bodyguard]]
    .map((members) =>
      pair({ name: `Half of ${unit.name}`, members, fields: passengerFields(members, faction) }, transport, faction),
    )
    .find((pairing) => "setup" in pairing);
}

/** Every unit against every transport, one unit at a time. */
export function pairings(units: readonly (readonly ListedUnit[])[], faction: Faction): (Ride | Misfit)[] {
  const transports = choicesOf(
    units.filter(([{ sheet }]) => isTransport(sheet)),
    ([transport]) => transportFields(transport, faction),
    ([transport]) => [transport.sheet.name, capacityOf(transport)],
  );
  const passengers = choicesOf(
    units,
    (members) => passengerFields(members, faction),
    (members) => passengerFields(members, faction),
  );
  return passengers.flatMap((unit) =>
    transports
      .filter(({ members }) => members[0].sheet !== unit.members[0].sheet)
      .flatMap((transport) => [pair(unit, transport, faction), halfRide(unit, transport, faction) ?? []].flat())
      .filter((pairing) => !("reason" in pairing && isTransport(unit.members[0].sheet))),
  );
}
