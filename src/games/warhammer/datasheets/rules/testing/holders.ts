import { fold } from "../../../../../scenario/names.ts";
import { isFor } from "../../../effects/rulebook.ts";
import { ruleKey } from "../../../reading/use.ts";
import { DATASHEETS } from "../../datasheet.ts";
import { whyItCannotTake } from "../../expand/rules.ts";
import { ruleFrom } from "../catalogue.ts";
import { abilitiesOf } from "../of-sheets.ts";

const known = new Map();

function abilitiesIn(sheet, army) {
  const key = `${sheet.faction.id} ${sheet.id} ${army.id}`;
  if (!known.has(key)) known.set(key, new Set(abilitiesOf(sheet, army).map(({ name }) => ruleKey(name))));
  return known.get(key);
}

/** The datasheets that may have one part of a listed rule. */
export function holdersOf(listing, rule) {
  const named = ruleFrom(listing);
  return DATASHEETS.filter((sheet) => {
    const army = listing.faction ?? sheet.faction;
    if (army.root !== sheet.faction.root || !isFor(rule, sheet.keywords.map(fold))) return false;
    if (listing.kind === "enhancement") return !whyItCannotTake(named, sheet.keywords);
    return listing.kind !== "ability" || abilitiesIn(sheet, army).has(listing.key);
  });
}
