import { sum } from "simple-statistics";
import { capitalised } from "../../../core/words/text.ts";
import { type Datasheet, detailsOf } from "./datasheet.ts";
import { baseOf, footprintOf, type Size, updatedSize } from "./footprints.ts";
import type { Row, UnitDetails } from "./records/forms.ts";
import { CHARACTERISTICS, type ModelChanges } from "./updates/form.ts";
import { lastToSet, overlaid, type Update } from "./updates/updates.ts";
import { weaponNameOf } from "./weapons.ts";
import { hasKeyword, holdsStems, sameStems } from "./words.ts";

/** Named as a scenario names them. A save of 7 is no save. */
export interface Characteristics {
  readonly move: number;
  readonly toughness: number;
  readonly save: number;
  readonly invulnerable?: number;
  readonly invulnerableRanged?: number;
  readonly invulnerableMelee?: number;
  readonly wounds: number;
  readonly leadership: number;
  readonly oc: number;
}

/** One kind of model in a unit. */
export interface Model {
  readonly name: string;
  readonly count: number;
  readonly character: boolean;
  /** A sergeant, or the like. */
  readonly leader: boolean;
  readonly keywords: readonly string[];
  readonly characteristics: Characteristics;
  readonly footprint?: Size;
  /** Present when it takes the same number in any transport. */
  readonly slots?: number;
  /** The names of its weapons, one for each copy. */
  readonly loadout: readonly string[];
}

type Profile = UnitDetails["profiles"][number];

function characteristicsOf(profile: Profile): Characteristics {
  const { M, T, Sv, W, Ld, OC } = profile;
  const saves = {
    invulnerable: profile.invuln_sv,
    invulnerableRanged: profile.invuln_sv_ranged,
    invulnerableMelee: profile.invuln_sv_melee,
  };
  return overlaid(
    { move: Number(M), toughness: T, save: Sv, wounds: W, leadership: Ld, oc: OC },
    saves,
    CHARACTERISTICS,
  );
}

/** What each update says of one kind of model, with what it says of them all beneath. */
function changesTo({ updates }: Datasheet, name: string): { update: Update; own: ModelChanges; all: ModelChanges }[] {
  return updates.map((update) => {
    const own = Object.entries(update.changes.models ?? {}).find(([each]) => sameStems(each, name))?.[1] ?? {};
    return { update, own, all: { ...update.changes, ...own } };
  });
}

/** The rows that an update counts for itself, if one does. */
function updatedRows({ updates }: Datasheet, rowOf: (name: string) => Row | undefined): Row[] | undefined {
  return updates
    .map(({ changes }) =>
      Object.entries(changes.models ?? {}).flatMap(([name, { least = 0, most }]) =>
        most === undefined ? [] : [{ ...rowOf(name), name, min: least, max: most }],
      ),
    )
    .findLast((rows) => rows.length > 0);
}

/** The data's tiers give the mix of models at each size, but only its other list gives their bases and roles. */
function rowsAt(sheet: Datasheet, size: number): readonly Row[] {
  const { composition } = detailsOf(sheet);
  const rows: readonly Row[] = composition?.models ?? [{ name: sheet.name, min: size, max: size }];
  const [plainest] = (composition?.tiers ?? [])
    .filter((tier) => sum(tier.map(({ min }) => min)) <= size && size <= sum(tier.map(({ max }) => max)))
    .sort((a, b) => a.length - b.length);
  const rowOf = (name: string): Row | undefined =>
    rows.find((row) => row.name === name) ?? rows.find((row) => holdsStems(name, row.name));
  return updatedRows(sheet, rowOf) ?? plainest?.map((tier) => ({ ...rowOf(tier.name), ...tier })) ?? rows;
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
function profileOf(profiles: readonly Profile[], row: Row): Profile {
  const named = (name?: string | null): Profile | undefined =>
    profiles.find((each) => sameStems(each.name ?? "", name ?? ""));
  const alike = profiles.filter(({ name = "" }) => holdsStems(name, row.name) || holdsStems(row.name, name));
  const byWounds = (alike.length > 0 ? alike : profiles).toSorted((a, b) => a.W - b.W);
  const likeliest = byWounds.at(row.is_leader_model ? -1 : 0) as Profile;
  return named(row.name) ?? named(row.profile_name) ?? likeliest;
}

function modelOf(sheet: Datasheet, row: Row, count: number, character: boolean): Model {
  const changes = changesTo(sheet, row.name);
  const { slots, lacks = [], loadout }: ModelChanges = Object.assign({}, ...changes.map(({ all }) => all));
  const lacking = character ? lacks : [...lacks, "Character", "Officer"];
  const keywords = sheet.keywords.filter((keyword) => !lacking.includes(keyword));
  const based = changes.findLast(({ own }) => own.base);
  const corrected = lastToSet(sheet.updates, "hull") ?? lastToSet(sheet.updates, "base");
  const footprint = based?.own.base
    ? updatedSize("base", based.own.base, based.update)
    : ((sheet.most > 1 && !corrected ? baseOf(row.base_size_mm) : undefined) ??
      footprintOf(sheet) ??
      baseOf(row.base_size_mm));
  const characteristics = changes.reduce(
    (numbers, { all }) => overlaid(numbers, all, CHARACTERISTICS),
    characteristicsOf(profileOf(detailsOf(sheet).profiles, row)),
  );
  return {
    name: sheet.most === 1 ? sheet.name : capitalised(row.name),
    count,
    character,
    leader: row.is_leader_model ?? false,
    keywords,
    characteristics,
    footprint,
    slots,
    loadout: (loadout ?? row.default_weapon_ids ?? []).flatMap((each) => weaponNameOf(sheet, each) ?? []),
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

/** The kind of model that a name means: a "Nob" is the Boss Nob. */
export function kindNamed<Kind extends Model>(models: readonly Kind[], name: string): Kind | undefined {
  return models.find((kind) => sameStems(kind.name, name)) ?? models.find((kind) => holdsStems(kind.name, name));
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
  const { composition } = detailsOf(sheet);
  const rows = [...(composition?.models ?? []), ...(composition?.tiers ?? []).flat()];
  const updated = sheet.updates.flatMap(({ changes }) => Object.keys(changes.models ?? {}));
  return [
    ...new Set([...[sheet, ...rows, ...detailsOf(sheet).profiles].flatMap(({ name }) => name ?? []), ...updated]),
  ];
}
