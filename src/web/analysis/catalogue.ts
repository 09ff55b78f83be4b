import type { Table } from "../../core/figure.ts";
import { counted } from "../../core/words/text.ts";
import { readArmy } from "../../games/warhammer/army/army.ts";
import { readingNotes, readingTable } from "../../games/warhammer/army/reading.ts";
import { capacityRuleOf } from "../../games/warhammer/datasheets/berths.ts";
import {
  factionChoices,
  LAYOUTS,
  leaderChoices,
  transportChoices,
  unitChoices,
  weaponChoices,
} from "../../games/warhammer/datasheets/catalogue.ts";
import { findFaction } from "../../games/warhammer/datasheets/factions.ts";
import { fitOf } from "../../games/warhammer/datasheets/fit.ts";
import { findDatasheet } from "../../games/warhammer/datasheets/lookup.ts";
import { BadInput } from "../../scenario/bad-input.ts";
import type { Mapping } from "../document/data.ts";
import type { Ride } from "../document/rides.ts";

/** One line of a list to pick from. */
export interface Option {
  readonly value: string;
  readonly label: string;
  readonly note?: string;
  /** It is listed so that the note can say why not. */
  readonly isRefused?: boolean;
  /** What a scenario writes for it, where that is more than the value. */
  readonly fields?: Mapping;
}

/** A datasheet's name, and a number of its models. */
type Squad = readonly [name: string, count?: number];

export type Lookup =
  | { readonly kind: "factions" | "layouts" }
  | { readonly kind: "transports"; readonly faction: string }
  /** With no faction, every faction's. */
  | { readonly kind: "units"; readonly faction?: string; readonly transport?: string }
  | { readonly kind: "leaders"; readonly faction?: string; readonly transport?: string; readonly unit: Squad }
  | { readonly kind: "weapons"; readonly faction: string; readonly unit: string };

export interface ArmyRides {
  readonly facts: string;
  /** What was read, and what in it does not add up. */
  readonly reading: Table;
  readonly notes: readonly string[];
  readonly isWhole: boolean;
  readonly rides: readonly { readonly name: string; readonly note: string; readonly ride: Ride }[];
  readonly misfits: readonly string[];
}

/** Why a unit and its leaders cannot ride, if they cannot. */
function misfit(
  faction: string | undefined,
  transport: string | undefined,
  squads: readonly Squad[],
): string | undefined {
  if (transport === undefined) return undefined;
  const army = faction === undefined ? undefined : findFaction(faction);
  const carrier = findDatasheet(transport, army);
  const rule = capacityRuleOf(carrier);
  const members = squads.map(([name, count]) => {
    const sheet = findDatasheet(name, army);
    return { sheet, size: count ?? sheet.least };
  });
  return rule && fitOf(carrier.name, rule, members).problem;
}

/** A unit that can ride is offered at its least size, and at its greatest if that fits too. */
function unitOptions(army: string | undefined, transport: string | undefined): Option[] {
  const choices = unitChoices(army, transport);
  const squadsFirst =
    army === undefined ? choices : choices.sort((a, b) => Number(a.most === 1) - Number(b.most === 1));
  return squadsFirst.flatMap(({ name, faction, least, most, problem }): Option[] => {
    const option = { value: name, label: name };
    if (army === undefined) return [{ ...option, note: faction, fields: { datasheet: name, faction } }];
    if (problem) return [{ ...option, note: problem, isRefused: true }];
    const sizes = most > least && !misfit(army, transport, [[name, most]]) ? [least, most] : [least];
    return sizes.map((count) => ({ ...option, note: counted(count, "model"), fields: { datasheet: name, count } }));
  });
}

function unsortedOptions(lookup: Lookup): Option[] {
  switch (lookup.kind) {
    case "factions":
      return factionChoices().map(({ name }) => ({ value: name, label: name }));
    case "layouts":
      return LAYOUTS.map(({ id, name, deployment }) => ({ value: id, label: name, note: `${deployment} · ${id}` }));
    case "transports":
      return transportChoices(lookup.faction).map(({ name, needs }) => ({
        value: name,
        label: name,
        note: needs.length > 0 ? `You will need to type its ${needs.join(" and ")}` : undefined,
      }));
    case "units":
      return unitOptions(lookup.faction, lookup.transport);
    case "leaders": {
      const { unit, transport, faction = findDatasheet(unit[0]).faction.name } = lookup;
      return leaderChoices(faction, unit[0]).map(({ name }) => {
        const note = misfit(faction, transport, [unit, [name]]);
        return { value: name, label: name, note, isRefused: note !== undefined };
      });
    }
    case "weapons":
      return weaponChoices(lookup.faction, lookup.unit).map((fields) => ({
        value: fields.datasheet,
        label: fields.datasheet,
        note: fields.profile,
        fields,
      }));
  }
}

export function optionsFor(lookup: Lookup): Option[] {
  return unsortedOptions(lookup).sort((a, b) => Number(a.isRefused ?? false) - Number(b.isRefused ?? false));
}

export function ridesIn(list: string | Uint8Array): ArmyRides {
  try {
    const army = readArmy(list, "The list");
    const { faction, detachments, points, rides, refused, unread } = army;
    return {
      facts: [faction.name, ...detachments, counted(points, "point")].join(" · "),
      reading: readingTable(army),
      notes: readingNotes(army),
      isWhole: unread.length === 0,
      rides: rides.map(({ name, load, setup }) => ({ name, note: load, ride: setup })),
      misfits: refused.map(({ name, reason }) => `${name}: ${reason}`),
    };
  } catch (error) {
    throw error instanceof BadInput ? new Error(error.problems.map(({ message }) => message).join(" ")) : error;
  }
}
