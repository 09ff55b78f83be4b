import { LIMITS } from "../../../../scenario/limits.ts";
import type { Datasheet } from "../../datasheets/datasheet.ts";
import { weaponNames } from "../../datasheets/weapons.ts";
import { hasKeyword } from "../../datasheets/words.ts";
import type { Entry } from "./listing.ts";
import { isModelOf, type Part, wargearSpelling } from "./models.ts";
import { type Enhancement, enhancementNamed, namesIn, unbracketed } from "./names.ts";
import { POINTS, WARLORD } from "./vocabulary.ts";

export interface Equipment {
  /** How many of each the whole unit has. */
  readonly wargear: Readonly<Record<string, number>>;
  readonly enhancement?: Enhancement;
}

interface Item {
  readonly name: string;
  readonly count: number;
  readonly cost?: number;
  /** Ironbuilt lists each profile of a weapon: "➤ Plasma pistol - supercharge". */
  readonly isProfile: boolean;
}

/** A roster may count an item whose name holds a count: "1x 2 Lascannons". */
const ITEM = /^(➤ ?)?(?:(\d{1,3})(?: ?[x×])? )?(?:(\d|two) )?(?:additional )?(.*?)(?: [x×](\d{1,3}))?$/i;
/** What follows a dash is a weapon's profile, or the player's comment. */
const AFTER_DASH = / - [^,]*?(?=(?: x\d+)?(?:,|$))/g;
const COST = new RegExp(String.raw`[([]\+?(\d{1,3})(?: ?${POINTS})?[)\]]`, "i");
/** A comma inside brackets joins nothing. */
const JOINT = /((?: ?,| and| &) )(?![^(]*\))/;

function costIn(text: string): number | undefined {
  const [, cost] = COST.exec(text) ?? [];
  return cost ? Number(cost) : undefined;
}

function itemOf(text: string, bearers: number): Item {
  const [, arrow, before, inName = "1", name, after] = ITEM.exec(unbracketed(text)) ?? [];
  return {
    name: name.slice(0, LIMITS.nameLength),
    count: bearers * Number(before ?? after ?? 1) * (Number(inName) || 2),
    cost: costIn(text),
    isProfile: arrow !== undefined,
  };
}

/** "Choppa, 2x Slugga" is what each of the models has. In "2 with Choppa, 1 with Klaw", the numbers count the models. */
function itemsIn(sheet: Datasheet, text: string, models: number): Item[] {
  const isKnown = (each: string): boolean => {
    const { name } = itemOf(each, 1);
    return !!(wargearSpelling(sheet, name) ?? enhancementNamed(name));
  };
  return text
    .replace(AFTER_DASH, "")
    .split(/(?:^|, )(?=\d+ with )/i)
    .flatMap((loadout) => {
      const [, bearers = models, list] = /^(?:(\d+) with )?(.*)/i.exec(loadout) ?? [];
      // "2x Pistol and Knife" is two of each.
      const [, shared = 1, rest = list] = /^(\d+)x ([^,]* and [^,]*)$/.exec(list) ?? [];
      return namesIn(rest, isKnown, JOINT).map((each) => itemOf(each, Number(bearers) * Number(shared)));
    });
}

export function equipmentOf(entry: Entry, sheet: Datasheet, parts: readonly Part[]): Equipment {
  const isModel = ({ kind }: Part): boolean => kind === "model" || kind === "likely";
  const items = [
    ...itemsIn(sheet, entry.inline ?? "", 1),
    ...parts.flatMap((part) =>
      part.kind === "option" ? [] : itemsIn(sheet, part.wargear, isModel(part) ? part.count : 1),
    ),
  ].filter(
    ({ name }) => name !== "" && !WARLORD.test(name) && (wargearSpelling(sheet, name) || !isModelOf(sheet, name)),
  );
  const isEnhancement = ({ name, cost }: Item): boolean =>
    enhancementNamed(name)
      ? !hasKeyword(weaponNames(sheet), name)
      : cost !== undefined && hasKeyword(sheet.keywords, "Character") && !wargearSpelling(sheet, name);
  const bought = entry.enhancement
    ? { name: unbracketed(entry.enhancement).slice(0, LIMITS.nameLength), cost: costIn(entry.enhancement) }
    : items.find(isEnhancement);
  const wargear = new Map<string, number>();
  for (const item of items.filter((each) => each !== bought)) {
    const name = wargearSpelling(sheet, item.name) ?? item.name;
    const had = wargear.get(name) ?? 0;
    wargear.set(name, item.isProfile ? Math.max(had, item.count) : had + item.count);
  }
  const known = bought && enhancementNamed(bought.name);
  return {
    wargear: Object.fromEntries(wargear),
    enhancement: bought && { name: known?.name ?? bought.name, cost: bought.cost ?? known?.cost },
  };
}
