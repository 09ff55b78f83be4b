import { sum } from "simple-statistics";
import { BadInput } from "../../../scenario/bad-input.ts";
import { LIMITS } from "../../../scenario/limits.ts";
import { faultsOf, refuse } from "../../../scenario/refusal.ts";
import { isTransport } from "../datasheets/datasheet.ts";
import type { Faction } from "../datasheets/factions.ts";
import { sameStems } from "../datasheets/words.ts";
import { readList } from "./list/list.ts";
import { unbracketed } from "./list/names.ts";
import type { ListSource } from "./list/source.ts";
import type { ListedUnit } from "./list/units.ts";
import { forceOf, type Muster, musterOf } from "./muster.ts";
import { isRide, type Misfit, pairings, type Ride } from "./rides.ts";

const MOST_RIDES = 300;

/** One datasheet of a list, as it was read. */
export interface ArmyMember {
  readonly name: string;
  /** The list's own name for it, where that is another. */
  readonly listedAs?: string;

  readonly models: number;
  /** Models that leave the unit before the battle, and so never ride with it. */
  readonly companions?: number;
  readonly points: number;
  /** How many of each the whole unit has. */
  readonly wargear: Readonly<Record<string, number>>;
  readonly enhancement?: string;
}

export interface ArmyUnit extends ArmyMember {
  readonly leaders: readonly ArmyMember[];
}

/** A list, with every pairing of a unit and a transport in it. Nothing has been simulated. */
export interface Army {
  readonly title: string;
  readonly faction: Pick<Faction, "id" | "name">;
  readonly detachments: readonly string[];
  readonly points: number;
  /** Half the battle's points limit or, if the list gives none, half its points. */
  readonly reserveLimit: number;
  readonly units: readonly ArmyUnit[];
  /** The units whose names match no datasheet. */
  readonly unread: readonly { readonly name: string; readonly line?: number; readonly points?: number }[];
  /** Their names, each once. */
  readonly unresolved: readonly string[];
  readonly transports: readonly string[];
  readonly rides: readonly Ride[];
  readonly refused: readonly Misfit[];
  readonly notes: readonly string[];
  readonly muster: Muster;
}

function memberOf({ entry, sheet, size, companions, points, wargear, enhancement }: ListedUnit): ArmyMember {
  return {
    name: sheet.name,
    ...(!sameStems(unbracketed(entry.name), sheet.name) && { listedAs: entry.name }),

    models: size,
    ...(companions > 0 && { companions }),
    points,
    wargear,
    ...(enhancement && { enhancement: enhancement.name }),
  };
}

function armyOf(source: ListSource): Army {
  const { title, faction, detachments, limit, units, unread, notes } = readList(source);
  const muster = musterOf(units, forceOf(faction, detachments));
  const all = pairings(muster);
  const rides = all.filter(isRide);
  if (rides.length > MOST_RIDES)
    refuse([], `This list has ${rides.length} different rides. The limit is ${MOST_RIDES}.`);
  const points = sum([...units.flat(), ...unread].map((unit) => unit.points ?? 0));
  return {
    title: title?.slice(0, LIMITS.nameLength) ?? `${faction.name} list`,
    faction: { id: faction.id, name: faction.name },
    detachments,
    points,
    reserveLimit: (limit ?? points) / 2,
    units: units.map(([unit, ...leaders]) => ({ ...memberOf(unit), leaders: leaders.map(memberOf) })),
    unread: unread.map(({ name, line, points }) => ({ name, line, points })),
    unresolved: [...new Set(unread.map(({ name }) => name))],
    transports: [...new Set(units.flat().flatMap(({ sheet }) => (isTransport(sheet) ? sheet.name : [])))],
    rides,
    refused: all.filter((pairing) => "reason" in pairing),
    notes,
    muster,
  };
}

/** Reads an exported army list, and finds who can ride in what. Throws `BadInput`. */
export function readArmy(source: ListSource, fileName: string): Army {
  try {
    return armyOf(source);
  } catch (error) {
    throw new BadInput(faultsOf(error).map(({ message }) => ({ file: fileName, path: [], message })));
  }
}
