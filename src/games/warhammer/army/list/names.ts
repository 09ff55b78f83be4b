import { dataset } from "@alpaca-software/40kdc-data";
import QuickLRU from "quick-lru";
import { current, DATASHEETS, type Datasheet, datasheetsOf } from "../../datasheets/datasheet.ts";
import { FACTIONS, type Faction, factionNamed } from "../../datasheets/factions.ts";
import { datasheetsNamed } from "../../datasheets/lookup.ts";
import { weaponNames } from "../../datasheets/weapons.ts";
import { hasKeyword, keyOf, sameStems, stemsOf } from "../../datasheets/words.ts";
import type { Listing } from "./listing.ts";

/** Names that exports use for a datasheet, where no rule below finds it. */
const RENAMED: Readonly<Record<string, string>> = {
  "Aquilon Terminators": "Aquilon Custodians",
  "Caladius Annihilator Grav-tank": "Caladius Grav-tank",
  "Captain Sicarius": "Cato Sicarius",
};

/** Words that tell one faction's Rhino or Daemon Prince from another's, and that builders and codexes add and drop. */
const OPTIONAL_WORDS = new Set(
  stemsOf("Chaos of Khorne Nurgle Tzeentch Slaanesh Imperial Sororitas Heretic Astartes Primaris"),
);
/** Past this many words, a name starts with no faction's. */
const LONGEST_FACTION = 3;
/** No name of wargear or of a detachment has more pieces between commas and the word "and". */
const MOST_PIECES = 3;
const JOINT = /((?:,? (?:and|et|und|\+|&)| ?,) )/;

function core(name: string): string {
  return stemsOf(name)
    .filter((stem) => !OPTIONAL_WORDS.has(stem))
    .join("");
}

const SHEETS = DATASHEETS.filter(({ combatPatrol }) => !combatPatrol).map((sheet) => ({
  sheet,
  core: core(sheet.name),
  stems: stemsOf(sheet.name),
  isEpic: hasKeyword(sheet.keywords, "Epic Hero"),
}));
const OWN = new Map(FACTIONS.map((faction) => [faction, new Set(datasheetsOf(faction).map(({ view }) => view))]));

function owned(faction: Faction | undefined, test: (each: (typeof SHEETS)[number]) => boolean): Datasheet[] {
  return SHEETS.filter((each) => (!faction || OWN.get(faction)?.has(each.sheet.view)) && test(each)).map(({ sheet }) =>
    current(sheet),
  );
}

/** "World Eaters Rhino" is the Chaos Rhino of the World Eaters, and so is "Rhino" in their army. */
function withoutFaction(name: string, army: Faction | undefined): Datasheet[] {
  const words = name.split(" ");
  const factionIn = (length: number): Faction | undefined => factionNamed(words.slice(0, length).join(" "));
  let length = Math.min(LONGEST_FACTION, words.length - 1);
  while (length > 0 && !factionIn(length)) length--;
  const wanted = core(words.slice(length).join(" "));
  const faction = length > 0 ? factionIn(length) : army;
  return faction && wanted ? owned(faction, (each) => each.core === wanted) : [];
}

/** An Epic Hero is one person, whatever is added to the name: "Marneus Calgar in Armour of Antilochus". */
function heroCalled(name: string, faction: Faction | undefined): Datasheet[] {
  const wanted = stemsOf(name);
  const starts = (whole: readonly string[], part: readonly string[]): boolean =>
    part.length > 0 && part.every((stem, i) => stem === whole[i]) && /^(?:in|of)$/.test(whole[part.length] ?? "");
  return owned(faction, ({ stems, isEpic }) => isEpic && wanted.length > 1 && starts(stems, wanted));
}

/** Codexes split a datasheet by its weapons: "Eradicator Squad with Melta Rifles". */
function withoutWeapon(name: string, faction: Faction | undefined): Datasheet[] {
  const [, unit, weapon] = /^(.+) with (.+)$/i.exec(name) ?? [];
  const sheets = unit ? datasheetsNamed(unit, faction) : [];
  return sheets.filter((sheet) => weaponNames(sheet).some((each) => sameStems(each, weapon)));
}

function renamed(name: string, faction: Faction | undefined): readonly Datasheet[] {
  const [, latest] = Object.entries(RENAMED).find(([old]) => sameStems(old, name.replace(/ with .*/i, ""))) ?? [];
  return latest ? datasheetsNamed(latest, faction) : [];
}

/** An export may give a unit a nickname, or a label such as "[2]" or "[Legends]". */
function spellingsOf(name: string): string[] {
  const unlabelled = name.replace(/(?: ?[([][^()[\]]*[)\]])+$/, "");
  return [...new Set([name, unlabelled, unlabelled.replace(/^[^:]*: /, "")])];
}

const found = new QuickLRU<string, readonly Datasheet[]>({ maxSize: 10_000 });

/** The datasheets that a list's name for a unit can mean, in one faction's army or in any. */
export function sheetsFor(name: string, faction?: Faction): readonly Datasheet[] {
  const key = `${faction?.id} ${name}`;
  let sheets = found.get(key);
  if (sheets) return sheets.map(current);
  sheets = [];
  for (const find of [datasheetsNamed, renamed, withoutFaction, heroCalled, withoutWeapon])
    for (const spelling of spellingsOf(name)) if (sheets.length === 0) sheets = find(spelling, faction);
  found.set(key, sheets);
  return sheets;
}

export function isDatasheet(name: string): boolean {
  return sheetsFor(name).length > 0;
}

/** The faction that can field the most units. What the list says of itself decides ties, and names the chapter. */
export function factionOf({ entries, factions }: Listing): Faction | undefined {
  const namesakes = entries.map(({ name }) => sheetsFor(name));
  const stated = factions.flatMap((name) => factionNamed(name) ?? []);
  const ranked = FACTIONS.map((faction) => {
    const owns = (sheets: readonly Datasheet[]): boolean => sheets.some((sheet) => OWN.get(faction)?.has(sheet.view));
    const fielded = entries.map(({ name }) => sheetsFor(name, faction)).filter((sheets) => sheets.length > 0);
    const own = fielded.filter(owns).length;
    const ofItsOwn = namesakes.some((sheets) => sheets.some(({ view }) => view.factionKeywords.includes(faction.name)));
    const isChapter = faction.id !== faction.root;
    const claim = own > 0 ? stated.lastIndexOf(faction) + 1 : 0;
    return {
      faction,
      own,
      rank: [fielded.length, claim, namesakes.filter(owns).length, isChapter ? Number(ofItsOwn) : 0.5],
    };
  }).sort((a, b) => b.rank.map((value, i) => value - a.rank[i]).find(Boolean) ?? 0);
  return ranked.find(({ own }) => own > 0)?.faction;
}

/** Splits "A, B and C" into names, but keeps whole a known one such as "Skullsmasher and mangler". */
export function namesIn(text: string, isKnown: (name: string) => boolean, joint: RegExp = JOINT): string[] {
  // Names are at the even places, and what joins them at the odd ones.
  const pieces = text.split(joint);
  const names: string[] = [];
  for (let from = 0; from < pieces.length; ) {
    let length = Math.min(2 * MOST_PIECES - 1, pieces.length - from);
    while (length > 1 && !isKnown(pieces.slice(from, from + length).join(""))) length -= 2;
    names.push(
      pieces
        .slice(from, from + length)
        .join("")
        .trim(),
    );
    from += length + 1;
  }
  return names.filter(Boolean);
}

/** A name without what stands in brackets: a cost, or a tag such as "(Aura)". */
export function unbracketed(name: string): string {
  return name.replace(/ ?[([][^()[\]]*[)\]]/g, "").trim();
}

const DETACHMENTS = new Map(dataset.detachments.all.map(({ name }) => [keyOf(name), name]));
const ENHANCEMENTS = new Map(dataset.enhancements.all.map((each) => [keyOf(unbracketed(each.name)), each]));

export function isDetachment(name: string): boolean {
  return DETACHMENTS.has(keyOf(name));
}

/** Spelled as the data spells them, where it has them. */
export function detachmentsIn(text: string): string[] {
  return namesIn(unbracketed(text), isDetachment).map((name) => DETACHMENTS.get(keyOf(name)) ?? name);
}

export interface Enhancement {
  readonly name: string;
  readonly cost?: number;
}

export function enhancementNamed(name: string): Enhancement | undefined {
  const known = ENHANCEMENTS.get(keyOf(unbracketed(name)));
  return known && { name: unbracketed(known.name), cost: known.cost };
}
