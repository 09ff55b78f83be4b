import { sum } from "simple-statistics";
import { oneOf } from "../../../core/words/text.ts";
import { BadInput } from "../../../scenario/bad-input.ts";
import { LIMITS } from "../../../scenario/limits.ts";
import { quoted } from "../../../scenario/names.ts";
import { faultsOf, refuse } from "../../../scenario/refusal.ts";
import { canLead, isTransport } from "../datasheets/datasheet.ts";
import { type Faction, factionNamed } from "../datasheets/factions.ts";
import { attachedUnits } from "./attachments.ts";
import { type Listing, listingOf } from "./listing.ts";
import { type Misfit, pairings, pointsPaid, type Ride } from "./rides.ts";
import { factionOf, type ListedUnit, unitOf } from "./units.ts";

const MOST_RIDES = 300;

/** A list, with every pairing of a unit and a transport in it. Nothing has been simulated. */
export interface Army {
  readonly title: string;
  readonly faction: Pick<Faction, "id" | "name">;
  readonly points: number;
  /** Half the battle's points limit or, if the list gives none, half its points. */
  readonly reserveLimit: number;
  readonly transports: readonly string[];
  /** Names that match no datasheet. */
  readonly unresolved: readonly string[];
  readonly rides: readonly Ride[];
  readonly refused: readonly Misfit[];
  readonly notes: readonly string[];
}

function notesOn(listing: Listing, faction: Faction, attached: readonly (readonly ListedUnit[])[]): string[] {
  const units = attached.flat();
  const stated = listing.factions.flatMap((name) => factionNamed(name) ?? []).at(-1);
  const couldLead = units.some((leader) => units.some(({ sheet }) => canLead(leader.sheet, sheet)));
  const shortHanded = attached.filter(([{ entry }, ...leaders]) => {
    const written = listing.entries.filter(({ group }) => group !== undefined && group === entry.group);
    return written.length > leaders.length + 1;
  });
  return [
    ...(stated && stated.root !== faction.root
      ? [`The list says ${stated.name}, but its units are ${faction.name}.`]
      : []),
    ...units
      .filter(({ assumed }) => assumed)
      .map(
        ({ sheet, size }) =>
          `The list gives ${sheet.name} no size that its datasheet allows, and it is rated at ${size}.`,
      ),
    ...shortHanded.map(
      ([{ sheet }]) => `${sheet.name} is rated without the part of its attached unit that was not recognised.`,
    ),
    ...(couldLead && attached.length === units.length && units.some(({ sheet }) => isTransport(sheet))
      ? ['The list attaches no leaders, so characters ride alone. To attach one, type "Leading: UNIT" under it.']
      : []),
  ];
}

function armyOf(text: string): Army {
  if (text.length > LIMITS.bytes) refuse([], "The list is too big. The limit is 1 MB.");
  const listing = listingOf(text);
  const { entries } = listing;
  if (entries.length === 0) {
    refuse(
      [],
      'This holds no units. Export the list as text, with a line such as "Intercessor Squad (80 Points)" for each.',
    );
  }
  const names = oneOf(entries.slice(0, 5).map(({ name }) => quoted(name)));
  const faction = factionOf(listing) ?? refuse([], `No unit in this list is known. No datasheet is called ${names}.`);
  const found = entries.map((entry) => unitOf(entry, faction));
  const units = found.filter((unit) => unit !== undefined);
  const attached = attachedUnits(units);
  const all = pairings(attached, faction);
  const rides = all.filter((pairing) => "setup" in pairing);
  if (rides.length > MOST_RIDES)
    refuse([], `This list has ${rides.length} different rides. The limit is ${MOST_RIDES}.`);
  const points = sum(found.map((unit, i) => (unit ? pointsPaid(unit, faction) : (entries[i].points ?? 0))));
  return {
    title: listing.title?.slice(0, LIMITS.nameLength) ?? `${faction.name} list`,
    faction: { id: faction.id, name: faction.name },
    points,
    reserveLimit: (listing.limit ?? points) / 2,
    transports: [...new Set(units.filter(({ sheet }) => isTransport(sheet)).map(({ sheet }) => sheet.name))],
    unresolved: [...new Set(entries.filter((_, i) => !found[i]).map(({ name }) => name))],
    rides,
    refused: all.filter((pairing) => "reason" in pairing),
    notes: [...new Set(notesOn(listing, faction, attached))],
  };
}

/** Reads an exported army list, and finds who can ride in what. Throws `BadInput`. */
export function readArmy(text: string, fileName: string): Army {
  try {
    return armyOf(text);
  } catch (error) {
    throw new BadInput(faultsOf(error).map(({ message }) => ({ file: fileName, path: [], message })));
  }
}
