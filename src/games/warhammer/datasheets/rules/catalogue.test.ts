import { describe, expect, it } from "vitest";
import { fold } from "../../../../scenario/names.ts";
import { isNamed } from "../../effects/keywords.ts";
import { rulesOf } from "../../reading/use.ts";
import { DATASHEETS } from "../datasheet.ts";
import { updateFile } from "../updates/form.ts";
import { armamentsOf } from "../weapons.ts";
import { listingsIn, partsOf, ruleFrom } from "./catalogue.ts";
import { RULE_FILES } from "./files.ts";
import { holdersOf } from "./testing/holders.ts";

const LISTINGS = RULE_FILES.flatMap(listingsIn).filter(({ written }) => written !== null);
const KEYWORDS = new Set(DATASHEETS.flatMap(({ keywords }) => keywords.map(fold)));
const WEAPONS = [...new Set(DATASHEETS.flatMap(armamentsOf).map(({ weapon }) => weapon))];

/** Every value under one of some keys, at any depth. */
const under = (value, keys) =>
  Object.entries(value && typeof value === "object" ? value : {}).flatMap(([key, each]) =>
    keys.includes(key) && Array.isArray(each) ? [each] : key === "abilities" ? [] : under(each, keys),
  );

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

describe("every named rule", () => {
  it("has a source and a date, and the form of a rule", () => {
    for (const file of RULE_FILES) updateFile.parse(file);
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
});
