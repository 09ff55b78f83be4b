import { type Detachment, dataset } from "@alpaca-software/40kdc-data";
import { CORRECTIONS } from "../updates/corrections.ts";
import { battlefieldOf } from "./battlefields.ts";
import type { DetachmentRules, Lists, Records, UnitDetails } from "./forms.ts";
import { detailsOf, unitOf } from "./units.ts";

function once<Key extends string, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

function abilityName(id: string): string {
  return dataset.abilities.getAny(id)?.name ?? id;
}

function rulesOf(detachment: Detachment): DetachmentRules {
  const { detachment_rule_ids: several, detachment_rule_id: one, stratagem_ids, enhancement_ids } = detachment;
  return {
    rules: (several ?? (one ? [one] : [])).map(abilityName),
    stratagems: dataset.stratagems.all.filter(({ id }) => stratagem_ids?.includes(id)).map(({ name }) => name),
    enhancements: dataset.enhancements.all
      .filter(({ id }) => enhancement_ids?.includes(id))
      .map(({ name, cost, upgrade_tag }) => ({ name, cost, upgrade: upgrade_tag })),
  };
}

function wargearIds(): string[] {
  const optional = dataset.wargearOptions.all.flatMap(({ replaces, replacement, replacement_choice }) =>
    [replaces ?? [], replacement ?? [], ...(replacement_choice ?? [])].flat(),
  );
  return [...dataset.wargear.all.map(({ id }) => id), ...optional];
}

const LISTS: { readonly [Name in keyof Lists]: () => Lists[Name] } = {
  factions: () =>
    dataset.factions.all.map(({ raw }) => ({
      id: raw.id,
      name: raw.name,
      aliases: raw.aliases ?? [],
      parent: raw.parent_faction_id ?? undefined,
      keywords: raw.keywords ?? [],
      rules: (raw.faction_rule_ids ?? []).map(abilityName),
    })),
  units: () => dataset.units.all.map(unitOf),
  pacts: () =>
    dataset.alliedRules.all.map((rule) => ({
      keywords: rule.army_keywords_any ?? [],
      faction: rule.source_faction_id ?? undefined,
      units: rule.source_datasheet_ids ?? [],
    })),
  weaponNames: () => dataset.units.all.map(({ weapons }) => weapons.map(({ name }) => name)),
  wargear: () =>
    Object.fromEntries(
      wargearIds().flatMap((id) => {
        const item = dataset.wargear.get(id);
        return item ? [[id, item.name]] : [];
      }),
    ),
  detachments: () => dataset.detachments.all.map(({ id, name, faction_id }) => ({ id, name, faction: faction_id })),
  // Of the copies that chapters have of one detachment, the first holds.
  detachmentRules: () =>
    Object.fromEntries(dataset.detachments.all.toReversed().map((each) => [each.id, rulesOf(each)])),
  layouts: () =>
    dataset.terrainLayouts.all.map(({ id, name, deployment_pattern_id }) => ({
      id,
      name,
      deployment: dataset.deploymentPatterns.get(deployment_pattern_id ?? "")?.name ?? "",
    })),
  corrections: () => CORRECTIONS,
};

/** The records, worked out from the package. That is slow to load, so the command reads them from `stored.ts`. */
export const records: Records = {
  list: once((name: keyof Lists) => LISTS[name]()) as Records["list"],
  details: once(
    (faction): Record<string, UnitDetails> =>
      Object.fromEntries(dataset.units.byFaction(faction).map((unit) => [unit.id, detailsOf(unit)])),
  ),
  battlefield: once(battlefieldOf),
};

/** Every record of a source, by the name of its file. */
export function filesOf(source: Records): Record<string, unknown> {
  const factions = new Set(source.list("units").map(({ faction }) => faction));
  return Object.fromEntries([
    ...(Object.keys(LISTS) as (keyof Lists)[]).map((name) => [name, source.list(name)]),
    ...[...factions].map((id) => [`details/${id}`, source.details(id)]),
    ...source.list("layouts").map(({ id }) => [`battlefields/${id}`, source.battlefield(id)]),
  ]);
}
