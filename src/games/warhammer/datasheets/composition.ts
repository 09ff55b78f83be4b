import { dataset, type Unit } from "@alpaca-software/40kdc-data";
import { sum } from "simple-statistics";
import { capitalised } from "../../../core/words/text.ts";
import { MODEL_CORRECTIONS, type ModelCorrection } from "./data/corrections.ts";
import type { Datasheet } from "./datasheet.ts";
import { baseOf, estimatedBase, footprintOf, type Size } from "./footprints.ts";
import { hasKeyword, holdsStems, sameStems } from "./words.ts";

/** Named as a scenario names them. A save of 7 is no save. */
export interface Characteristics {
  readonly move: number;
  readonly toughness: number;
  readonly save: number;
  readonly invulnerable?: number;
  readonly wounds: number;
  readonly leadership: number;
  readonly oc: number;
}

/** One kind of model in a unit. */
export interface Model {
  readonly name: string;
  readonly count: number;
  readonly character: boolean;
  readonly keywords: readonly string[];
  readonly characteristics: Characteristics;
  readonly footprint?: Size;
  /** Present when it takes the same number in any transport. */
  readonly slots?: number;
}

type Profile = Unit["profiles"][number];

interface Row {
  readonly name: string;
  readonly min: number;
  readonly max: number;
  readonly is_leader_model?: boolean;
  readonly profile_name?: string | null;
  readonly base_size_mm?: Unit["base_size_mm"];
}

const COMPOSITIONS = new Map(dataset.unitCompositions.map((each) => [`${each.faction_id} ${each.unit_id}`, each]));

export function characteristicsOf({ M, T, Sv, invuln_sv, W, Ld, OC }: Profile): Characteristics {
  const invulnerable = invuln_sv ? { invulnerable: invuln_sv } : {};
  return { move: Number(M), toughness: T, save: Sv, ...invulnerable, wounds: W, leadership: Ld, oc: OC };
}

/** The data's tiers give the mix of models at each size, but only its other list gives their bases and roles. */
function rowsAt(sheet: Datasheet, size: number): readonly Row[] {
  const composition = COMPOSITIONS.get(`${sheet.faction.id} ${sheet.id}`);
  if (!composition) return [{ name: sheet.name, min: size, max: size }];
  const rows: readonly Row[] = composition.models;
  const [plainest] = (composition.tiers ?? [])
    .map(({ models }) => models)
    .filter((tier) => sum(tier.map(({ min }) => min)) <= size && size <= sum(tier.map(({ max }) => max)))
    .sort((a, b) => a.length - b.length);
  const rowOf = (name: string): Row | undefined =>
    rows.find((row) => row.name === name) ?? rows.find((row) => holdsStems(name, row.name));
  return plainest?.map((tier) => ({ ...rowOf(tier.name), ...tier })) ?? rows;
}

/** Every kind at its least, and then the rank and file up to the size. */
function countsOf(rows: readonly Row[], size: number): number[] {
  const counts = rows.map(({ min }) => min);
  const commonest = [...rows.keys()].sort((a, b) => rows[b].max - rows[a].max);
  for (const i of commonest) counts[i] = Math.max(counts[i], Math.min(rows[i].max, counts[i] + size - sum(counts)));
  counts[commonest[0]] += size - sum(counts);
  return counts;
}

/** Models and profiles are often named differently: a "Nob" has the profile "Boss Nob". */
function profileOf(profiles: readonly Profile[], row: Row, corrected: string | undefined): Profile {
  const named = (name?: string | null): Profile | undefined =>
    profiles.find((each) => sameStems(each.name ?? "", name ?? ""));
  const alike = profiles.filter(({ name = "" }) => holdsStems(name, row.name) || holdsStems(row.name, name));
  const byWounds = (alike.length > 0 ? alike : profiles).toSorted((a, b) => a.W - b.W);
  const likeliest = byWounds.at(row.is_leader_model ? -1 : 0) as Profile;
  return named(corrected) ?? named(row.name) ?? named(row.profile_name) ?? likeliest;
}

function modelOf(sheet: Datasheet, row: Row, count: number, character: boolean): Model {
  const corrections = MODEL_CORRECTIONS[sheet.id];
  const { profile, base, slots, lacks = [] }: ModelCorrection = { ...corrections?.["*"], ...corrections?.[row.name] };
  const lacking = character ? lacks : [...lacks, "Character", "Officer"];
  const keywords = sheet.keywords.filter((keyword) => !lacking.includes(keyword));
  const footprint = base
    ? estimatedBase(base, "an estimate, since the data gives the whole unit one base")
    : ((sheet.most > 1 ? baseOf(row.base_size_mm) : undefined) ?? footprintOf(sheet) ?? baseOf(row.base_size_mm));
  const characteristics = characteristicsOf(profileOf(sheet.view.profiles, row, profile));
  return {
    name: sheet.most === 1 ? sheet.name : capitalised(row.name),
    count,
    character,
    keywords,
    characteristics,
    footprint,
    slots,
  };
}

function fullUnit(sheet: Datasheet, size: number): Model[] {
  const rows = rowsAt(sheet, size);
  const counts = countsOf(rows, size);
  const led = rows.some((row) => row.is_leader_model);
  const isCharacter = (row: Row): boolean => hasKeyword(sheet.keywords, "Character") && (!led || !!row.is_leader_model);
  return rows
    .filter((row, index) => rows.findIndex(({ name }) => name === row.name) === index)
    .map((row) => {
      const count = sum(counts.filter((_, index) => rows[index].name === row.name));
      return { rank: Number(!!row.is_leader_model), model: modelOf(sheet, row, count, isCharacter(row)) };
    })
    .filter(({ model }) => model.count > 0)
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        a.model.characteristics.wounds - b.model.characteristics.wounds ||
        b.model.count - a.model.count,
    )
    .map(({ model }) => model);
}

/** Those listed first are the first to die. */
export function lessCasualties<Kind extends Model>(models: readonly Kind[], dead: number): Kind[] {
  return models
    .map((model, i) => {
      const before = sum(models.slice(0, i).map(({ count }) => count));
      return { ...model, count: model.count - Math.max(0, dead - before) };
    })
    .filter(({ count }) => count > 0);
}

/** A unit of this size, in the order in which its models die: troopers, then sergeants, then characters. */
export function modelsOf(sheet: Datasheet, size: number): Model[] {
  return lessCasualties(fullUnit(sheet, Math.max(size, sheet.least)), sheet.least - size);
}

/** Every name that an army list might give one of the datasheet's models. */
export function modelNamesOf(sheet: Datasheet): string[] {
  const composition = COMPOSITIONS.get(`${sheet.faction.id} ${sheet.id}`);
  const rows = [...(composition?.models ?? []), ...(composition?.tiers ?? []).flatMap(({ models }) => models)];
  return [...new Set([sheet, ...rows, ...sheet.view.profiles].flatMap(({ name }) => name ?? []))];
}
