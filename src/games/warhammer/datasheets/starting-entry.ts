import { coreAbilitiesOf } from "./abilities.ts";
import { capacityRuleOf } from "./berths.ts";
import { modelsOf } from "./composition.ts";
import { type Datasheet, pricesOf } from "./datasheet.ts";
import { type Detachment, rulesOfDetachment } from "./rules/detachments.ts";
import type { Kind, NamedRule } from "./rules/named.ts";
import { abilitiesOf } from "./rules/of-sheets.ts";
import type { Changes, UpdateFile } from "./updates/form.ts";
import type { RuleSections } from "./updates/rule-form.ts";
import { armamentsOf } from "./weapons.ts";

function weaponsOf(sheet: Datasheet): Changes["weapons"] {
  const weapons: Record<string, object> = {};
  for (const { weapon } of armamentsOf(sheet)) {
    const profiles = armamentsOf(sheet).filter((each) => each.weapon === weapon);
    // One that both shoots and fights has two profiles and no names for them, so it cannot be written.
    if (profiles.length === 1 && !profiles[0].profile) weapons[weapon] = profiles[0].numbers;
    else if (profiles.every(({ profile }) => profile)) {
      weapons[weapon] = { profiles: Object.fromEntries(profiles.map(({ profile, numbers }) => [profile, numbers])) };
    }
  }
  return weapons;
}

function changesOf(sheet: Datasheet): Changes {
  const models = modelsOf(sheet, sheet.least);
  const [{ footprint }] = models;
  return {
    points: Object.fromEntries(pricesOf(sheet).map(({ most, points }) => [most, points])),
    models: Object.fromEntries(models.map(({ name, characteristics }) => [name, characteristics])),
    ...(footprint?.key === "hull" && !footprint.estimated && { hull: footprint.size }),
    ...coreAbilitiesOf(sheet),
    capacity: capacityRuleOf(sheet),
    weapons: weaponsOf(sheet),
  };
}

function entriesOf(rules: readonly NamedRule[], kind: Kind): Record<string, unknown> {
  const own = rules.filter((rule) => rule.kind === kind);
  return Object.fromEntries(own.map(({ name, written, words }) => [name, written ?? { unplayed: words }]));
}

/** Updates that change nothing: some datasheets and detachments as they stand, for a player to edit. */
export function startingUpdates(sheets: readonly Datasheet[], detachments: readonly Detachment[]): UpdateFile {
  const factions: NonNullable<UpdateFile["factions"]> = {};
  const rules: RuleSections = {};
  for (const sheet of sheets) {
    const { name } = sheet.faction;
    factions[name] = { ...factions[name], [sheet.name]: changesOf(sheet) };
    rules[name] = { abilities: { ...rules[name]?.abilities, ...entriesOf(abilitiesOf(sheet), "ability") } };
  }
  for (const detachment of detachments) {
    const [{ name }, all] = [detachment.faction, rulesOfDetachment(detachment)];
    const sections = {
      rules: entriesOf(all, "detachment rule"),
      stratagems: entriesOf(all, "Stratagem"),
      enhancements: entriesOf(all, "enhancement"),
    };
    rules[name] = { ...rules[name], detachments: { ...rules[name]?.detachments, [detachment.name]: sections } };
  }
  return { source: "my own updates", factions, rules };
}
