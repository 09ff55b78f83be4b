import { oneOf } from "../../../../core/words/text.ts";
import { fold, quoted, suggestion } from "../../../../scenario/names.ts";
import { refuse, within } from "../../../../scenario/refusal.ts";
import { CORE_RULES } from "../../effects/core-rules.ts";
import type { Rule, WrittenRule } from "../../effects/form.ts";
import { isFor } from "../../effects/rulebook.ts";
import type { Licence } from "../../effects/vocabulary.ts";
import { kindsInWords } from "../../effects/words.ts";
import type { WrittenOther, WrittenSetup } from "../../reading/setup-keys.ts";
import { isOverwatch, ruleKey } from "../../reading/use.ts";
import type { Datasheet } from "../datasheet.ts";
import type { Faction } from "../factions.ts";
import { allDetachments, type Detachment, detachmentsWith, rulesOfDetachment } from "../rules/detachments.ts";
import { type NamedRule, unknownRule } from "../rules/named.ts";
import { abilitiesOf, armyFor, armyRulesOf } from "../rules/of-sheets.ts";
import type { Wargear } from "../wargear.ts";
import { hasKeyword } from "../words.ts";
import { givenKeys, without } from "./fields.ts";
import type { Ledger } from "./ledger.ts";
import { countOf, givenUp } from "./worn.ts";

/** What decides which rules a unit has, besides its datasheet. */
export interface Allegiance {
  readonly army?: Faction;
  readonly detachments: readonly Detachment[];
  readonly ledger: Ledger;
}

/** What a scenario writes that bears on one datasheet's rules. */
interface Written {
  readonly wargear?: Wargear;
  readonly enhancement?: string;
}

/** The keys of a unit that take the place of what an ability always gives it. */
const LICENCES: Readonly<Partial<Record<Licence, string>>> = {
  rerollCharge: "chargeReroll",
  rerollAdvance: "advanceReroll",
  chargeAfterAdvance: "chargeAfter",
  chargeAfterFallBack: "chargeAfter",
};
const BONUSES = { charge: "chargeBonus", advance: "advanceBonus" };
const SAVES = ["invulnerable", "feelNoPain", "feelNoPainMortal"];

/** A rule, less what the scenario writes in its place. */
function lessWritten(rule: Rule, written: readonly string[]): Rule[] {
  if (rule.use || rule.on || rule.also || rule.against || rule.taken?.with) return [rule];
  const may = rule.may?.filter((licence) => !written.includes(LICENCES[licence] ?? ""));
  const taken =
    rule.taken &&
    without(
      rule.taken,
      SAVES.filter((key) => written.includes(key)),
    );
  const bonuses = Object.entries(BONUSES).flatMap(([own, key]) => (written.includes(key) ? own : []));
  const changed = {
    ...rule,
    may: may?.length ? may : undefined,
    taken: givenKeys(taken ?? {}).length > 0 ? taken : undefined,
  };
  const left = without(changed, bonuses) as Rule;
  return givenKeys(left).some((key) => !["name", "of", "for", "to", "if", "who", "only"].includes(key)) ? [left] : [];
}

const ALONE = "It is not leading a unit.";

/** A datasheet's abilities, with the wargear that the scenario gives it. */
function abilitiesWith(
  sheet: Datasheet,
  army: Faction | undefined,
  wargear: Wargear = {},
  isLeading: boolean,
): NamedRule[] {
  const all = abilitiesOf(sheet, army);
  return all
    .filter((rule) => {
      const count = countOf(rule.name, wargear);
      // Some models may keep what others give up.
      return count === undefined ? !rule.isWargear && (rule.worn || givenUp(rule, all, wargear) === 0) : count > 0;
    })
    .map((rule) =>
      rule.needsToLead && !isLeading
        ? { ...unknownRule(rule.name, rule.kind), status: "no bearing", words: ALONE }
        : rule,
    );
}

export function whyItCannotTake({ bearer = {} }: NamedRule, keywords: readonly string[]): string | undefined {
  if (!bearer.upgrade && !hasKeyword(keywords, "Character")) return "is for a character";
  if (hasKeyword(keywords, "Epic Hero")) return "is not for an Epic Hero";
  return isFor({ name: "", for: bearer }, keywords.map(fold)) ? undefined : `is for ${kindsInWords(bearer)} models`;
}

/** With no detachment, any of the army's enhancements is found. Without a datasheet, anyone may take it. */
export function enhancementOf(
  name: string,
  sheet: Datasheet | undefined,
  { army, detachments }: Omit<Allegiance, "ledger">,
): NamedRule {
  const own = sheet ? armyFor(sheet, army) : army;
  const open =
    detachments.length > 0
      ? detachments
      : allDetachments().filter(({ faction }) => faction.root === (own ?? faction).root);
  const choices = open.flatMap(rulesOfDetachment).filter(({ kind }) => kind === "enhancement");
  const found = choices.find((each) => ruleKey(each.name) === ruleKey(name));
  if (!found) {
    const [elsewhere] = [own, undefined]
      .flatMap((each) => detachmentsWith(name, each))
      .filter(([, { kind }]) => kind === "enhancement");
    if (elsewhere)
      refuse([], `${elsewhere[1].name} is an enhancement of ${elsewhere[0].name}, which this army does not have.`);
    refuse(
      [],
      `No enhancement is called ${quoted(name)}. ${suggestion(
        name,
        choices.map((each) => each.name),
      )}`,
    );
  }
  const objection = sheet && whyItCannotTake(found, sheet.keywords);
  return objection ? refuse([], `${found.name} ${objection}, so ${sheet.name} cannot take it.`) : found;
}

/** What a datasheet's models have of their own. */
export interface OwnRules {
  readonly effects: readonly Rule[];
  readonly named: readonly NamedRule[];
  /** Of an enhancement. */
  readonly points: number;
}

/** A datasheet's abilities and its enhancement, each entered in the ledger. `overriding` is all that is written for it. */
export function ownRulesOf(
  sheet: Datasheet,
  written: Written,
  overriding: object,
  allegiance: Allegiance,
  isLeading: boolean = false,
): OwnRules {
  const { army, ledger } = allegiance;
  const { enhancement: name } = written;
  const enhancement = name === undefined ? [] : [within(["enhancement"], () => enhancementOf(name, sheet, allegiance))];
  const named = [...abilitiesWith(sheet, army, written.wargear, isLeading), ...enhancement];
  const keys = givenKeys(overriding);
  const effects = named.flatMap((each) => {
    const rules = each.kind === "ability" ? each.rules.flatMap((rule) => lessWritten(rule, keys)) : each.rules;
    const had = each.rules.length + givenKeys(each.keys).length;
    const isOverridden = had > 0 && rules.length + givenKeys(without(each.keys, keys)).length === 0;
    if (isOverridden) ledger.leaveOut(sheet.name, each.name);
    else ledger.rule(sheet.name, each);
    return rules;
  });
  return { effects, named, points: enhancement[0]?.points ?? 0 };
}

function detachmentRules(detachments: readonly Detachment[]): Rule[] {
  return detachments.flatMap(rulesOfDetachment).flatMap(({ kind, rules }) => (kind === "enhancement" ? [] : rules));
}

/** What a whole unit has: the rules that are written on it, then its army's, then its detachment's. */
export function sharedRulesOf(
  sheets: readonly Datasheet[],
  written: readonly WrittenRule[] = [],
  { army, detachments, ledger }: Allegiance,
): WrittenRule[] {
  const own = armyFor(sheets[0], army);
  const named = new Map(sheets.flatMap((sheet) => armyRulesOf(own, sheet)).map((rule) => [rule.name, rule]));
  for (const rule of named.values()) ledger.rule(own.name, rule);
  const joined = detachments.filter(({ faction }) => faction.root === own.root);
  return [...written, ...[...named.values()].flatMap(({ rules }) => rules), ...detachmentRules(joined)];
}

/** A unit that is typed by hand is taken to be of its side's detachment, and so to have that faction's keywords. */
export function enlisted<Unit extends Omit<WrittenOther, "at">>(unit: Unit, allegiance: Allegiance): Unit {
  const { detachments, ledger } = allegiance;
  const { enhancement: name, effects = [], keywords = [], models } = unit;
  if (detachments.length === 0 && name === undefined) return unit;
  const enhancement =
    name === undefined ? undefined : within(["enhancement"], () => enhancementOf(name, undefined, allegiance));
  if (enhancement) ledger.rule(unit.name ?? enhancement.name, enhancement);
  const faction = detachments.flatMap((each) => each.faction.keywords.map(fold));
  return {
    ...unit,
    effects: [...effects, ...(enhancement?.rules ?? []), ...detachmentRules(detachments)],
    keywords: [...keywords, ...faction],
    ...(models && {
      models: models.map((model) => (model.keywords ? { ...model, keywords: [...model.keywords, ...faction] } : model)),
    }),
  };
}

/** Refuses a `use` of a rule that is known, but that this side does not have or that is not played. */
export function checkUse(
  name: string,
  setup: WrittenSetup,
  armies: readonly (Faction | undefined)[],
  ledger: Ledger,
): void {
  const { transport, transports = [], passengers = [], friends = [], enemies = [] } = setup;
  const units: readonly Omit<WrittenOther, "at">[] = [
    ...(transport ? [transport] : transports),
    ...passengers,
    ...friends,
    ...enemies,
  ];
  const held = [
    ...CORE_RULES,
    ...units.flatMap((unit) => [unit, ...(unit.models ?? [])].flatMap(({ effects = [] }) => effects)),
  ];
  const isIt = (other: string = ""): boolean => ruleKey(other) === ruleKey(name);
  if (isOverwatch(name) || held.some((rule) => isIt(rule.name) || isIt(rule.of))) return;
  const known = ledger.rules.find(({ rule }) => isIt(rule.name))?.rule;
  if (known?.status === "applied") refuse([], `${known.name} needs no "use": it works by itself.`);
  if (known) refuse([], `Disembark does not play ${known.name}. ${known.words} Write it by hand, under "effects".`);
  const homes = armies.flatMap((army) => (army ? detachmentsWith(name, army) : []));
  const [[, rule] = []] = homes.length > 0 ? homes : detachmentsWith(name, undefined);
  const names = [...new Set((homes.length > 0 ? homes : detachmentsWith(name, undefined)).map(([each]) => each.name))];
  if (rule?.kind === "enhancement")
    refuse([], `${rule.name} is an enhancement. Write it on a leader, as "enhancement".`);
  if (rule) refuse([], `${rule.name} is a ${rule.kind} of ${oneOf(names)}, and that is not this army's "detachment".`);
}
