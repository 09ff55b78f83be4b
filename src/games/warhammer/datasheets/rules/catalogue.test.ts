import { describe, expect, it } from "vitest";
import { fold } from "../../../../scenario/names.ts";
import { touches } from "../../effects/in-force.ts";
import { isNamed } from "../../effects/keywords.ts";
import { lastingOf } from "../../effects/lasting.ts";
import { rulebookOf } from "../../effects/rulebook.ts";
import { ACTS, effectsOf } from "../../effects/vocabulary.ts";
import { rulesOf } from "../../reading/use.ts";
import { setOff } from "../../rules/triggers.ts";
import { useRule } from "../../rules/use.ts";
import { supposing } from "../../tactics/orders.ts";
import { modelsOf } from "../composition.ts";
import { DATASHEETS } from "../datasheet.ts";
import { updateFile } from "../updates/form.ts";
import { armamentsOf } from "../weapons.ts";
import { listingsIn, partsOf, ruleFrom } from "./catalogue.ts";
import { RULE_FILES } from "./files.ts";
import { holdersOf } from "./testing/holders.ts";
import { stagings, under } from "./testing/staging.ts";

const LISTINGS = RULE_FILES.flatMap(listingsIn).filter(({ written }) => written !== null);
const KEYWORDS = new Set(
  DATASHEETS.flatMap((sheet) => [...sheet.keywords, ...modelsOf(sheet, sheet.least).map(({ name }) => name)]).map(fold),
);
const WEAPONS = [...new Set(DATASHEETS.flatMap(armamentsOf).map(({ weapon }) => weapon))];

/** What is wrong with each listing, so that one run shows it all. */
function faultsOf(check) {
  return LISTINGS.flatMap((listing) => {
    try {
      return check(listing).map((fault) => `${listing.path.join("/")}: ${fault}`);
    } catch (error) {
      return [`${listing.path.join("/")}: ${JSON.stringify(error.faults ?? error.message)}`];
    }
  });
}

/** The places of those of a rule's effects that reach some unit, once the rule has been used or set off. */
function effectsSeen(rule, { battle, user, face }) {
  const trial = supposing(battle, face);
  const after = trial.battle;
  const isIt = (each) => JSON.stringify(each.rule) === JSON.stringify(rule);
  const held = rulebookOf(after).held[user.id].find(isIt);
  // A step that is granted is left waiting, so that it can be seen.
  const takes = ["move", "disembark", "embark", "shoot", "charge", "ingress"];
  const waiting = { ...trial, occasion: { ...trial.occasion, intents: after.units.map(() => ({ takes })) } };
  if (rule.use && useRule(waiting, after.units[user.id], rule)) return [];
  for (const moment of rule.on?.when ?? []) for (const unit of after.units) setOff(waiting, moment, unit);
  const pairs = after.units.flatMap((unit) =>
    after.units.flatMap((other) => (other.roster.side === unit.roster.side ? [] : [[unit, other]])),
  );
  const reaches = (source) => pairs.some(([unit, other]) => touches(after, source, unit, other));
  const hasGained = after.commandPoints[0] > battle.commandPoints[0] - (rule.use?.cost ?? 0);
  const hasActed = hasGained || after.events.all.some((event) => JSON.parse(event).name === "rule");
  return effectsOf(held.rule).flatMap((effect, part) => {
    if (!rule.use && !rule.on) return reaches({ ...held, effect, owner: user.id }) ? part : [];
    if (ACTS.some((key) => effect[key])) return hasActed ? part : [];
    return lastingOf(after).some((source) => source.effect === effect && reaches(source)) ? part : [];
  });
}

describe("every named rule", () => {
  it("names the same datasheets before it is read as after", () => {
    for (const listing of LISTINGS)
      expect(listing.datasheets, listing.name).toEqual(partsOf(listing).flatMap(({ datasheets = [] }) => datasheets));
  });

  it("has a source and a date, and the form of a rule", () => {
    for (const file of RULE_FILES) expect(updateFile.parse(file).date).toBeDefined();
    const check = (listing) => {
      const { name, rules, words } = ruleFrom(listing);
      rulesOf(name, rules);
      return words.startsWith("It has not been written") ? ["it neither does anything nor says why not"] : [];
    };
    expect(faultsOf(check)).toEqual([]);
  });

  it("names keywords and weapons that the datasheets have", () => {
    const check = (listing) => {
      const parts = partsOf(listing);
      const kinds = under(parts, ["keywords", "only", "from", "carrying", "inside"]);
      return [
        ...kinds.filter((any) => !any.some((kind) => kind.split("+").every((each) => KEYWORDS.has(fold(each))))),
        ...under(parts, ["weapons", "hitWith"]).filter((names) => !WEAPONS.some((weapon) => isNamed(names, weapon))),
      ];
    };
    expect(faultsOf(check)).toEqual([]);
  });

  it("is had by some datasheet", () => {
    const check = (listing) =>
      ruleFrom(listing).rules.flatMap((rule) => (holdersOf(listing, rule).length > 0 ? [] : `nobody has ${rule.name}`));
    expect(faultsOf(check)).toEqual([]);
  });

  it("can take effect, in each of its parts, on a unit that may have it", () => {
    const check = (listing) =>
      ruleFrom(listing).rules.flatMap((rule) => {
        const unseen = new Set(effectsOf(rule).keys());
        for (const staging of stagings(rule, holdersOf(listing, rule), 300)) {
          for (const part of effectsSeen(rule, staging)) unseen.delete(part);
          if (unseen.size === 0) return [];
        }
        return `part ${[...unseen]} of ${rule.name} never did`;
      });
    expect(faultsOf(check)).toEqual([]);
  }, 120_000);
});
