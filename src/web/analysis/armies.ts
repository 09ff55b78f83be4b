import type { Table } from "../../core/figure.ts";
import { counted } from "../../core/words/text.ts";
import { readArmy } from "../../games/warhammer/army/army.ts";
import { armyReport } from "../../games/warhammer/army/contents.ts";
import type { ListSource } from "../../games/warhammer/army/list/source.ts";
import type { Muster } from "../../games/warhammer/army/muster.ts";
import { rateArmy } from "../../games/warhammer/army/rating.ts";
import { readingNotes, readingTable } from "../../games/warhammer/army/reading.ts";
import type { Report } from "../../report/blocks.ts";
import type { RunOptions } from "../../runner/options.ts";
import type { Ride } from "../document/rides.ts";
import type { Option } from "./option.ts";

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

/** Units that are alike are listed once. */
function unitsIn({ force, kinds }: Muster): Option[] {
  const detachment = force.detachments.length > 0 ? force.detachments.map(({ name }) => name) : undefined;
  return kinds.map(({ name, load, points, fields: { datasheet, ...rest } }) => ({
    value: name,
    label: load,
    note: counted(points, "point"),
    fields: { datasheet, faction: force.faction.name, ...rest, detachment },
  }));
}

export function listIn(list: ListSource): ReadList {
  const army = readArmy(list, "The list");
  const { faction, detachments, points, rides, refused, unread, muster } = army;
  return {
    facts: [faction.name, ...detachments, counted(points, "point")].join(" · "),
    reading: readingTable(army),
    notes: readingNotes(army),
    isWhole: unread.length === 0,
    rides: rides.map(({ name, load, setup }) => ({ name, note: load, ride: setup })),
    misfits: refused.map(({ name, reason }) => `${name}: ${reason}`),
    units: unitsIn(muster),
  };
}

/** What `disembark army` prints. */
export async function planOf(list: ListSource, against: ListSource | undefined, options: RunOptions): Promise<Report> {
  const opponent = against === undefined ? undefined : readArmy(against, "Their list");
  return armyReport(await rateArmy(readArmy(list, "The list"), { ...options, against: opponent }));
}
