import { counted } from "../../core/words/text.ts";
import { games } from "../../games/index.ts";
import {
  factionChoices,
  LAYOUTS,
  leaderChoices,
  transportChoices,
  unitChoices,
} from "../../games/warhammer/datasheets/catalogue.ts";
import { findFaction, NICKNAMES } from "../../games/warhammer/datasheets/factions.ts";
import { armamentsOf } from "../../games/warhammer/datasheets/weapons.ts";
import { BadInput } from "../../scenario/bad-input.ts";
import { resolveScenario } from "../../scenario/read.ts";
import type { ArmyClues } from "../document/army.ts";
import { listAt, type Mapping, textAt } from "../document/data.ts";
import { factionOf, sheetIn } from "./loadouts.ts";
import type { Option } from "./option.ts";
import { detachmentOptions, enhancementOptions } from "./rules.ts";

/** The part of a scenario that a newcomer must fit into: its `faction`, its `transport` and its `passengers`. */
export type Load = Mapping;

export type Lookup =
  | { readonly kind: "factions" | "layouts" }
  | { readonly kind: "transports"; readonly faction: string }
  /** With no army that is known, every faction's. */
  | { readonly kind: "units"; readonly army?: ArmyClues; readonly load?: Load }
  /** The load's passengers are the others aboard. */
  | { readonly kind: "leaders"; readonly army: ArmyClues; readonly unit: Mapping; readonly load?: Load }
  | { readonly kind: "detachments"; readonly army: ArmyClues }
  | {
      readonly kind: "enhancements";
      readonly army: ArmyClues;
      readonly detachments: readonly string[];
      readonly bearer: string;
    }
  | { readonly kind: "weapons"; readonly army: ArmyClues; readonly unit: string };

/** Why the reader would refuse a load with these units aboard as well, if it would. */
async function refusalOf(load: Load, ...units: Mapping[]): Promise<string | undefined> {
  const passengers = [...listAt(load, ["passengers"]), ...units];
  try {
    await resolveScenario(games, { ...load, passengers, plays: [{ name: "Wait", steps: ["nextTurn"] }] }, "");
    return undefined;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return error.problems[0].message.replace(/\. .*|\.$/, "");
  }
}

/** A load that is refused already says nothing about a newcomer. */
async function misfitsOf(load: Load | undefined): Promise<(unit: Mapping) => Promise<string | undefined>> {
  return load && !(await refusalOf(load)) ? (unit) => refusalOf(load, unit) : async () => undefined;
}

function nicknamesOf(faction: string): readonly string[] | undefined {
  return NICKNAMES[findFaction(faction).id];
}

/** A unit is offered at its least size, and at its greatest if that fits too. */
async function unitOptions(clues: ArmyClues | undefined, load: Load | undefined): Promise<Option[]> {
  const army = clues && factionOf(clues)?.name;
  const misfit = await misfitsOf(army === undefined ? undefined : load);
  const choices = unitChoices(army);
  if (army !== undefined) choices.sort((a, b) => Number(a.most === 1) - Number(b.most === 1));
  const options = choices.map(async ({ name, faction, least, most }): Promise<Option[]> => {
    const sized = (count: number): Option => ({
      value: name,
      label: name,
      note: `${army === undefined ? `${faction}, ` : ""}${counted(count, "model")}`,
      aliases: nicknamesOf(faction),
      fields: { datasheet: name, ...(army === undefined && { faction }), count },
    });
    const problem = await misfit({ datasheet: name, name: "It", count: least });
    if (problem) return [{ value: name, label: name, note: problem, isRefused: true }];
    const mayBeFull = most > least && !(await misfit({ datasheet: name, name: "It", count: most }));
    return (mayBeFull ? [least, most] : [least]).map(sized);
  });
  return (await Promise.all(options)).flat();
}

async function leaderOptions(army: ArmyClues, unit: Mapping, load: Load | undefined): Promise<Option[]> {
  const sheet = sheetIn(army, textAt(unit, ["datasheet"]) ?? "");
  if (!sheet) return [];
  const own = factionOf(army);
  const misfit = await misfitsOf(load);
  const options = leaderChoices((own?.root === sheet.faction.root ? own : sheet.faction).name, sheet.name).map(
    async ({ name }) => {
      const note = await misfit({ ...unit, leaders: [...listAt(unit, ["leaders"]), name] });
      return { value: name, label: name, note, isRefused: note !== undefined };
    },
  );
  return Promise.all(options);
}

/** Each profile, as a scenario names it. */
function weaponOptions(army: ArmyClues, unit: string): Option[] {
  const sheet = sheetIn(army, unit);
  return (sheet ? armamentsOf(sheet) : []).map(({ sheet: { name, faction }, weapon, profile, numbers }) => ({
    value: weapon,
    label: weapon,
    note: [profile, numbers.range === "melee" ? "melee" : `${numbers.range}″`].filter(Boolean).join(", "),
    fields: { datasheet: weapon, ...(profile && { profile }), unit: name, faction: faction.name },
  }));
}

function unsortedOptions(lookup: Lookup): Option[] | Promise<Option[]> {
  switch (lookup.kind) {
    case "factions":
      return factionChoices().map(({ id, name }) => ({
        value: name,
        label: name,
        aliases: [id, ...(NICKNAMES[id] ?? [])],
      }));
    case "layouts":
      return LAYOUTS.map(({ id, name, deployment }) => ({ value: id, label: name, note: `${deployment} · ${id}` }));
    case "transports":
      return transportChoices(lookup.faction).map(({ name, needs }) => ({
        value: name,
        label: name,
        note: needs.length > 0 ? `You will need to type its ${needs.join(" and ")}` : undefined,
      }));
    case "units":
      return unitOptions(lookup.army, lookup.load);
    case "leaders":
      return leaderOptions(lookup.army, lookup.unit, lookup.load);
    case "detachments":
      return detachmentOptions(lookup.army);
    case "enhancements":
      return enhancementOptions(lookup.army, lookup.detachments, lookup.bearer);
    case "weapons":
      return weaponOptions(lookup.army, lookup.unit);
  }
}

export async function optionsFor(lookup: Lookup): Promise<Option[]> {
  return (await unsortedOptions(lookup)).sort((a, b) => Number(a.isRefused ?? false) - Number(b.isRefused ?? false));
}
