import { dataset, hostPointsTiers, type Unit, type UnitView, type Weapon } from "@alpaca-software/40kdc-data";
import type { WargearOption } from "../updates/form.ts";
import type { Tiers, UnitDetails, UnitRecord, WeaponNumbers, WeaponRecord } from "./forms.ts";

type ListedProfile = Weapon["profiles"][number];

function abilitiesOf({ keywords = [], target_restrictions }: ListedProfile): string[] {
  const names = keywords.map(({ keyword_id, parameters = {} }) => {
    const { value, target_keyword, threshold, required_target_keywords_any, excluded_target_keywords } = parameters;
    if (keyword_id === "anti") return `Anti-${target_keyword} ${threshold}+`;
    const only = keyword_id === "hunter" ? target_restrictions?.required_keywords_any : required_target_keywords_any;
    const against = only?.join("/") ?? (excluded_target_keywords && `non-${excluded_target_keywords.join("/")}`);
    const name = dataset.weaponKeywords.get(keyword_id)?.name ?? keyword_id;
    return `${name}${value ? ` ${value}` : ""}${against ? `: ${against}` : ""}`;
  });
  return [...new Set(names)];
}

function numbersOf(profile: ListedProfile): WeaponNumbers {
  const { range, stats } = profile;
  const skill = stats.BS ?? stats.WS;
  return {
    range: typeof range === "number" ? range : "melee",
    attacks: stats.A,
    ...(skill && { skill }),
    strength: stats.S,
    ap: stats.AP,
    damage: stats.D,
    abilities: abilitiesOf(profile),
  };
}

function weaponOf({ id, name, type, profiles }: Weapon): WeaponRecord {
  return { id, name, type, profiles: profiles.map((each) => ({ name: each.name, numbers: numbersOf(each) })) };
}

function optionsOf(unit: Unit): WargearOption[] {
  return dataset.wargearOptionsOf(unit).flatMap((option) =>
    (option.replacement_choice ?? [option.replacement ?? []]).map((items) => ({
      model: option.model_constraint?.model_name ?? undefined,
      replaces: option.replaces ?? [],
      with: items,
    })),
  );
}

function alliedPointsOf(unit: Unit): Record<string, Tiers> {
  if (!unit.allied_points) return {};
  const inEach = dataset.factions.all.map(({ raw }) => [raw.id, hostPointsTiers(unit, raw)]);
  return Object.fromEntries(inEach.filter(([, tiers]) => tiers !== unit.points));
}

export function unitOf({ raw, keywords, factionKeywords }: UnitView): UnitRecord {
  return {
    id: raw.id,
    name: raw.name,
    aliases: raw.aliases,
    faction: raw.faction_id,
    keywords,
    factionKeywords,
    least: raw.model_count?.min ?? 1,
    most: raw.model_count?.max ?? 1,
    combatPatrol: raw.game_modes?.includes("combat-patrol") || undefined,
    attachmentRole: raw.attachment_role ?? undefined,
  };
}

export function detailsOf({ raw, weapons, abilities }: UnitView): UnitDetails {
  const composition = dataset.unitCompositions.findLast(
    ({ faction_id, unit_id }) => faction_id === raw.faction_id && unit_id === raw.id,
  );
  return {
    profiles: raw.profiles,
    base: raw.base_size_mm,
    points: raw.points ?? [],
    alliedPoints: alliedPointsOf(raw),
    weapons: weapons.map((weapon) => weaponOf(weapon.raw)),
    abilities: abilities.map(({ id, name }) => ({ id, name })),
    options: optionsOf(raw),
    composition: composition && {
      models: composition.models,
      tiers: composition.tiers?.map(({ models }) => models) ?? [],
    },
    leads: dataset.leaderAttachments
      .filter(({ leader_id }) => leader_id === raw.id)
      .map((each) => ({ ids: each.eligible_bodyguard_ids, keywords: each.eligible_bodyguard_keywords ?? [] })),
  };
}
