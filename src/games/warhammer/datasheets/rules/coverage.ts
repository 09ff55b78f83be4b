import { CORE_RULES, FIRE_OVERWATCH } from "../../effects/core-rules.ts";
import { capacityRuleOf, objectionTo } from "../berths.ts";
import { DATASHEETS, type Datasheet, isTransport } from "../datasheet.ts";
import { FACTIONS } from "../factions.ts";
import { attachedUnit } from "../unit.ts";
import { CORE_ABILITIES } from "../updates/form.ts";
import { listingsIn, ruleFrom } from "./catalogue.ts";
import charges from "./data/charges.json" with { type: "json" };
import core from "./data/core.json" with { type: "json" };
import rides from "./data/rides.json" with { type: "json" };
import { allDetachments, rulesOfDetachment } from "./detachments.ts";
import { type NamedRule, unknownRule } from "./named.ts";
import { abilitiesOf, armyRulesOf } from "./of-sheets.ts";

/** How many of one group of rules come to what. */
export interface Coverage {
  readonly group: string;
  readonly all: number;
  readonly played: number;
  /** Of those that are played, with something left out. */
  readonly inPart: number;
  readonly noBearing: number;
  readonly notPlayed: readonly string[];
}

function counted(group: string, rules: readonly NamedRule[]): Coverage {
  const played = rules.filter(({ status }) => status === "applied" || status === "by use");
  return {
    group,
    all: rules.length,
    played: played.length,
    inPart: played.filter(({ omits }) => omits).length,
    noBearing: rules.filter(({ status }) => status === "no bearing").length,
    notPlayed: rules.flatMap(({ status, name }) => (status === "not played" ? name : [])),
  };
}

function distinct(rules: readonly (readonly [root: string, rule: NamedRule])[]): NamedRule[] {
  return [...new Map(rules.map(([root, rule]) => [`${root} ${rule.name} ${rule.words}`, rule])).values()];
}

function ofSheets(sheets: readonly Datasheet[]): NamedRule[] {
  const all = sheets.flatMap((sheet) => abilitiesOf(sheet).map((rule) => [sheet.faction.root, rule] as const));
  const coreNames = listingsIn(core).map(({ name }) => name);
  return distinct(all.filter(([, { name }]) => !coreNames.includes(name)));
}

/** A rule that several datasheets of one faction have counts once. Combat Patrol and dropped datasheets are left out. */
export function coverage(): Coverage[] {
  const sheets = DATASHEETS.filter(({ combatPatrol, dropped }) => !combatPatrol && !dropped);
  const transports = sheets.filter(isTransport);
  const rooms = transports.flatMap((sheet) => capacityRuleOf(sheet) ?? []);
  const canRide = (sheet: Datasheet): boolean =>
    rooms.some((room) =>
      attachedUnit([{ sheet, size: sheet.least }])[0].every(({ rider }) => !objectionTo(room, rider)),
    );
  const units = sheets.filter((sheet) => !isTransport(sheet));
  const builtIn = [...CORE_RULES.flatMap(({ name, of }) => (of ? [] : name)), FIRE_OVERWATCH, ...CORE_ABILITIES];
  const inEngine = (name: string): NamedRule => ({
    ...unknownRule(name, "ability"),
    status: "applied",
    omits: name === "Command Re-roll" ? "Damage, Attacks and hazard rolls" : undefined,
  });
  const inCore = listingsIn(core).filter(({ name }) => !name.startsWith("Scouts"));
  const listed = [rides, charges].flatMap(listingsIn).filter(({ written }) => written !== null);
  return [
    counted("Core Stratagems and abilities", [...builtIn.map(inEngine), ...inCore.map((each) => ruleFrom(each))]),
    counted("Transports' abilities", ofSheets(transports)),
    counted(
      "Other rules about transports and charges",
      listed.map((each) => ruleFrom(each)),
    ),
    counted(
      "Army rules",
      distinct(FACTIONS.flatMap((each) => armyRulesOf(each).map((rule) => [each.root, rule] as const))),
    ),
    counted("Abilities of units that can ride", ofSheets(units.filter(canRide))),
    counted("Abilities of other units", ofSheets(units.filter((sheet) => !canRide(sheet)))),
    counted("All detachments' rules, Stratagems and enhancements", allDetachments().flatMap(rulesOfDetachment)),
  ];
}
