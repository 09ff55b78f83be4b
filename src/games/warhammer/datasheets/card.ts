import { coreAbilitiesOf } from "./abilities.ts";
import { capacityRuleOf, ruleInWords } from "./berths.ts";
import { caveatsOf } from "./caveats.ts";
import { modelsOf } from "./composition.ts";
import { canLead, type Datasheet, datasheetsOf, isTransport, pointsOf } from "./datasheet.ts";
import { fitOf } from "./fit.ts";
import { inWords, phrasesFor } from "./phrases.ts";
import type { NamedRule } from "./rules/named.ts";
import { abilitiesOf, armyRulesOf } from "./rules/of-sheets.ts";
import { armamentsOf, titleOf } from "./weapons.ts";

export type RuleLine = Pick<NamedRule, "name" | "kind" | "status" | "words" | "isWargear" | "source">;

export function lineOf({ name, kind, status, words, isWargear, source }: NamedRule): RuleLine {
  return { name, kind, status, words, isWargear, source };
}

/** What a scenario would get for a datasheet. */
export interface Card {
  readonly name: string;
  readonly id: string;
  readonly faction: string;
  readonly least: number;
  readonly most: number;
  /** At its least size. */
  readonly points?: number;
  /** What is dropped from the game, or known to be out of date. */
  readonly caveats: readonly string[];
  readonly keywords: readonly string[];
  readonly models: readonly { readonly name: string; readonly numbers: string }[];
  readonly capacity?: string;
  /** Its core abilities. */
  readonly abilities: readonly string[];
  readonly rules: readonly RuleLine[];
  readonly leaders: readonly string[];
  readonly leads: readonly string[];
  readonly ridesIn: readonly string[];
  readonly weapons: readonly { readonly name: string; readonly numbers: string }[];
}

function modelLines(sheet: Datasheet): Card["models"] {
  return modelsOf(sheet, sheet.least).map(({ name, count, characteristics, footprint }) => {
    const size = footprint
      ? `${inWords({ [footprint.key]: footprint.size })}${footprint.estimated ? " (an estimate)" : ""}`
      : "size unknown";
    return { name: sheet.most > 1 ? `${count} ${name}` : name, numbers: `${inWords(characteristics)}, ${size}` };
  });
}

export function cardOf(sheet: Datasheet): Card {
  const { name, id, faction, least, most, keywords } = sheet;
  const fellows = datasheetsOf(faction).filter(({ combatPatrol }) => combatPatrol === sheet.combatPatrol);
  const namesWhere = (test: (other: Datasheet) => boolean): string[] =>
    fellows
      .filter(test)
      .map((other) => other.name)
      .sort();
  const takes = (transport: Datasheet): boolean => {
    const room = capacityRuleOf(transport);
    return room !== undefined && !fitOf(transport.name, room, [{ sheet, size: least }]).problem;
  };
  const rule = capacityRuleOf(sheet);
  return {
    ...{ name, id, faction: faction.name, least, most, points: pointsOf(sheet, least), keywords },
    caveats: caveatsOf(sheet),
    models: modelLines(sheet),
    capacity: rule ? ruleInWords(rule) : isTransport(sheet) ? "unknown" : undefined,
    abilities: phrasesFor(coreAbilitiesOf(sheet)),
    rules: [...abilitiesOf(sheet), ...armyRulesOf(faction, sheet)].map(lineOf),
    leaders: namesWhere((other) => canLead(other, sheet)),
    leads: namesWhere((other) => canLead(sheet, other)),
    ridesIn: namesWhere(takes),
    weapons: armamentsOf(sheet).map((armament) => ({
      name: titleOf(armament),
      numbers: inWords(armament.numbers),
    })),
  };
}
