import type { Table } from "../../core/figure.ts";
import { counted, listed } from "../../core/words/text.ts";
import { readArmy } from "../../games/warhammer/army/army.ts";
import { readList } from "../../games/warhammer/army/list/list.ts";
import { readingNotes, readingTable } from "../../games/warhammer/army/reading.ts";
import { passengerFields } from "../../games/warhammer/army/rides.ts";
import { findFaction } from "../../games/warhammer/datasheets/factions.ts";
import type { Ride } from "../document/rides.ts";
import type { Option } from "./option.ts";
import { detachmentsNamed } from "./rules.ts";

/** What the app can take from an army list. */
export interface ReadList {
  readonly facts: string;
  /** What was read, and what in it does not add up. */
  readonly reading: Table;
  readonly notes: readonly string[];
  readonly isWhole: boolean;
  readonly rides: readonly { readonly name: string; readonly note: string; readonly ride: Ride }[];
  readonly misfits: readonly string[];
  /** Each with its leaders and its wargear, as an enemy. */
  readonly units: readonly Option[];
}

function unitsIn(list: string | Uint8Array, detachment?: readonly string[]): Option[] {
  const { units, faction } = readList(list);
  return units.map((members) => {
    const [{ sheet, size }, ...leaders] = members;
    const led = leaders.length > 0 ? `, with ${listed(leaders.map((leader) => leader.sheet.name))}` : "";
    const { datasheet, ...rest } = passengerFields(members, faction);
    const fields = { datasheet, faction: faction.name, count: size, ...rest, detachment };
    return { value: sheet.name, label: sheet.name, note: counted(size, "model") + led, fields };
  });
}

export function listIn(list: string | Uint8Array): ReadList {
  const army = readArmy(list, "The list");
  const { faction, detachments, points, rides, refused, unread } = army;
  const known = detachmentsNamed(detachments, findFaction(faction.id)).map(({ name }) => name);
  const detachment = known.length > 0 ? known : undefined;
  return {
    facts: [faction.name, ...detachments, counted(points, "point")].join(" · "),
    reading: readingTable(army),
    notes: readingNotes(army),
    isWhole: unread.length === 0,
    rides: rides.map(({ name, load, setup }) => ({ name, note: load, ride: { detachment, ...setup } })),
    misfits: refused.map(({ name, reason }) => `${name}: ${reason}`),
    units: unitsIn(list, detachment),
  };
}
