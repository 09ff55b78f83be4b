import { dataset, hostUnitPoints, type UnitView } from "@alpaca-software/40kdc-data";
import { MISSING_KEYWORDS } from "./data/corrections.ts";
import { FACTIONS, type Faction, findFaction } from "./factions.ts";
import { hasKeyword, keyOf } from "./words.ts";

export interface Datasheet {
  readonly id: string;
  readonly name: string;
  readonly faction: Faction;
  /** With its faction keywords, and its name, which is a keyword too. */
  readonly keywords: readonly string[];
  readonly least: number;
  readonly most: number;
  readonly combatPatrol: boolean;
  readonly view: UnitView;
}

function datasheetOf(view: UnitView): Datasheet {
  const { id, name, faction_id, model_count, game_modes } = view.raw;
  const keywords = [...view.keywords, ...(MISSING_KEYWORDS[id] ?? []), ...view.factionKeywords, name];
  return {
    id,
    name,
    faction: findFaction(faction_id),
    keywords: [...new Map(keywords.map((keyword) => [keyOf(keyword), keyword])).values()],
    least: model_count?.min ?? 1,
    most: model_count?.max ?? 1,
    combatPatrol: game_modes?.includes("combat-patrol") ?? false,
    view,
  };
}

export const DATASHEETS: readonly Datasheet[] = dataset.units.all.map(datasheetOf);

export function isTransport({ keywords }: Datasheet): boolean {
  return hasKeyword(keywords, "Transport");
}

/** A faction's own datasheets. A chapter has its parent's, less those of the other chapters. */
export function datasheetsOf(faction: Faction): Datasheet[] {
  const rivals = FACTIONS.filter(({ id, root }) => root === faction.root && id !== root && id !== faction.id);
  const ofRival = (sheet: Datasheet): boolean => rivals.some(({ name }) => sheet.view.factionKeywords.includes(name));
  return DATASHEETS.filter(
    (sheet) => sheet.faction.id === faction.root && !(faction.id !== faction.root && ofRival(sheet)),
  );
}

/** Other factions' datasheets that an army of this one may include. */
export function alliesOf({ keywords, root }: Faction): Datasheet[] {
  const pacts = dataset.alliedRules.all.filter((rule) =>
    rule.army_keywords_any?.some((any) => hasKeyword(keywords, any)),
  );
  return DATASHEETS.filter(
    ({ id, faction }) =>
      faction.id !== root &&
      pacts.some(
        (pact) => (pact.source_faction_id ?? faction.id) === faction.id && pact.source_datasheet_ids?.includes(id),
      ),
  );
}

/** The cost of an army's first such unit, without wargear. Below its least size, that share of the cost. */
export function pointsOf(sheet: Datasheet, count: number, army: Faction = sheet.faction): number | undefined {
  const cost = hostUnitPoints(sheet.view.raw, count, 1, dataset.factions.get(army.id)?.raw);
  // Combat Patrol is played without points. Elsewhere 0 means that the data has none.
  return cost > 0 || sheet.combatPatrol ? cost * Math.min(1, count / sheet.least) : undefined;
}

/** The largest size that the data prices at exactly this cost. */
export function sizeCosting({ view }: Datasheet, points: number): number | undefined {
  const sizes = (view.raw.points ?? []).filter(({ cost }) => cost === points);
  return sizes.length > 0 ? Math.max(...sizes.map((tier) => tier.models_max ?? tier.models)) : undefined;
}

/** The data's pairings name no faction, and its keyword lists mean "all of" or, when they name squads, "any of". */
export function canLead(leader: Datasheet, unit: Datasheet): boolean {
  return dataset.leaderAttachments.some(({ leader_id, eligible_bodyguard_ids, eligible_bodyguard_keywords = [] }) => {
    if (leader_id !== leader.id) return false;
    const had = eligible_bodyguard_keywords.filter((keyword) => hasKeyword(unit.keywords, keyword));
    const byKeyword = had.length === eligible_bodyguard_keywords.length || had.some((each) => each.endsWith("Squad"));
    return eligible_bodyguard_ids.includes(unit.id) || (had.length > 0 && byKeyword);
  });
}
