import { CORE_RULES } from "../../effects/core-rules.ts";
import { ruleInWords } from "../../effects/words.ts";
import { namedAbilitiesOf } from "../abilities.ts";
import { DATASHEETS } from "../datasheet.ts";
import { FACTIONS } from "../factions.ts";
import { listingsIn, ruleFiles, ruleFrom } from "./catalogue.ts";
import { allDetachments, rulesOfDetachment } from "./detachments.ts";
import { type NamedRule, unknownRule } from "./named.ts";
import { abilitiesOf, armyRulesOf } from "./of-sheets.ts";

/** A rule, with the datasheets, detachments or factions that have it. */
export interface FoundRule {
  readonly rule: NamedRule;
  readonly of: readonly string[];
}

/** Every rule whose name, or the name of one of whose options, is wanted. */
export function rulesNamed(isWanted: (name: string) => boolean): FoundRule[] {
  const found = new Map<string, FoundRule>();
  const matches = ({ name, rules }: NamedRule): boolean => isWanted(name) || rules.some((rule) => isWanted(rule.name));
  const add = (owner: string, rules: readonly NamedRule[]): void => {
    for (const rule of rules.filter(matches)) {
      const key = `${rule.name} ${rule.words}`;
      found.set(key, { rule, of: [...new Set([...(found.get(key)?.of ?? []), owner])] });
    }
  };
  const core = CORE_RULES.map((rule): NamedRule => {
    const kind = rule.use?.cost === undefined ? "ability" : "Stratagem";
    return { ...unknownRule(rule.name, kind), status: "by use", words: ruleInWords(rule) };
  });
  add("the core rules", core);
  for (const faction of FACTIONS) add(faction.name, armyRulesOf(faction));
  for (const detachment of allDetachments()) add(detachment.name, rulesOfDetachment(detachment));
  const abilities = ruleFiles()
    .flatMap(listingsIn)
    .filter(({ kind }) => kind === "ability");
  const roots = abilities.filter((listing) => matches(ruleFrom(listing))).map(({ faction }) => faction?.root);
  for (const sheet of DATASHEETS) {
    const mayHave =
      roots.includes(undefined) || roots.includes(sheet.faction.root) || namedAbilitiesOf(sheet).some(isWanted);
    if (mayHave && !sheet.combatPatrol) add(sheet.name, abilitiesOf(sheet));
  }
  return [...found.values()];
}
