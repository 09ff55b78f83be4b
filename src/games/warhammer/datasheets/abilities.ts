import { type Datasheet, detailsOf } from "./datasheet.ts";
import type { AbilityRecord } from "./records/forms.ts";
import { CORE_ABILITIES, type CoreAbilities } from "./updates/form.ts";
import { byName, overlaid } from "./updates/updates.ts";
import { keyOf } from "./words.ts";

const FLAGS: Readonly<Record<string, keyof CoreAbilities>> = {
  "deep-strike": "deepStrike",
  "fights-first": "fightsFirst",
  hover: "hover",
  "lone-operative": "loneOperative",
  stealth: "stealth",
};

/** The amount is in the id alone: `deadly-demise-d6-2` is D6+2. */
function coreAbilityOf({ id }: AbilityRecord): CoreAbilities | undefined {
  const [, dice, plus] = /^deadly-demise-(\d*d\d|\d+)(?:-(?:plus-)?(\d+))?/.exec(id) ?? [];
  if (dice) return { deadlyDemise: `${dice.toUpperCase()}${plus ? `+${plus}` : ""}` };
  const [, name, amount] = /^(feel-no-pain|firing-deck)-(\d+)/.exec(id) ?? [];
  if (name) return { [name === "firing-deck" ? "firingDeck" : "feelNoPain"]: Number(amount) };
  return id in FLAGS ? { [FLAGS[id]]: true } : undefined;
}

/** The core abilities that it has, as the fields of the hand-written form. */
export function coreAbilitiesOf(sheet: Datasheet): CoreAbilities {
  const listed: CoreAbilities = Object.assign({}, ...detailsOf(sheet).abilities.map(coreAbilityOf));
  const all = sheet.updates.reduce((core, { changes }) => overlaid(core, changes, CORE_ABILITIES), listed);
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== false));
}

/** The names of all its abilities but those core ones. */
export function namedAbilitiesOf(sheet: Datasheet): string[] {
  const changed = byName(sheet.updates.map(({ changes }) => changes.abilities));
  const kept = detailsOf(sheet).abilities.filter((each) => !coreAbilityOf(each) && !changed.has(keyOf(each.name)));
  return [...kept.map(({ name }) => name), ...[...changed.values()].flatMap(([name, has]) => (has ? name : []))];
}

/** The abilities that an update has taken from it. */
export function removedAbilitiesOf({ updates }: Datasheet): string[] {
  return [...byName(updates.map(({ changes }) => changes.abilities)).values()].flatMap(([name, has]) =>
    has ? [] : name,
  );
}
