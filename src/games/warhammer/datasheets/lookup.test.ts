import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { leaderChoices, transportChoices, unitChoices, weaponChoices } from "./catalogue.ts";
import { findFaction } from "./factions.ts";
import { findDatasheet } from "./lookup.ts";
import { matchesText } from "./matches-text.ts";
import { search } from "./search.ts";
import { DATA_VERSION } from "./version.ts";

const find = (name: string, faction?: string) => findDatasheet(name, faction ? findFaction(faction) : undefined);

test("the version that results give is the one that is pinned", () => {
  const { dependencies } = JSON.parse(readFileSync(new URL("../../../../package.json", import.meta.url), "utf8"));
  expect(dependencies["@alpaca-software/40kdc-data"]).toBe(DATA_VERSION);
});

describe("a name", () => {
  test.each([
    ["Intercessors", "Space Marines", "adeptus-astartes intercessor-squad"],
    ["Terminators", "adeptus astartes", "adeptus-astartes terminator-squad"],
    ["captain_in_terminator_armor", "Dark Angels", "adeptus-astartes captain-in-terminator-armour"],
    ["Kharn", "World Eaters", "world-eaters kharn-the-betrayer"],
    ["Rhino", "Emperor's Children", "emperors-children chaos-rhino"],
    ["Rhino", "Grey Knights", "grey-knights rhino"],
    ["Troupe", "Drukhari", "aeldari troupe"],
    ["Breachers", "Tau", "tau-empire breacher-team"],
    ["Trukk", undefined, "orks trukk"],
  ])("%s in %s means %s", (name, faction, id) => {
    const sheet = find(name, faction);
    expect(`${sheet.faction.id} ${sheet.id}`).toBe(id);
  });

  test.each([
    ["Intercesors", "Space Marines", /Did you mean "Intercessor Squad"/],
    ["Veterans", "Space Marines", /could be .*Bladeguard Veteran Squad.*Sternguard/],
    ["Chaos Rhino", undefined, /Several factions.*Death Guard.*World Eaters/],
    ["Impulsor", "Orks", /Orks has no datasheet.*It is in Adeptus Astartes/],
    ["Blood Claws", "Dark Angels", /It is in Space Wolves/],
    ["Boyz", "Orcs", /Did you mean "Orks"/],
  ])("%s in %s is refused", (name, faction, message) => {
    expect(() => find(name, faction)).toThrow(message);
  });
});

describe("find", () => {
  const names = (query: string) => search(query).datasheets.map(({ name }) => name);

  test("narrows by faction and by keyword", () => {
    expect(names("necrons transport")).toEqual(["Ghost Ark", "Night Scythe"]);
    expect(search("rhino world eaters").datasheets.map(({ faction }) => faction.id)).toEqual(["world-eaters"]);
    expect(names("terminators")[0]).toBe("Terminator Squad");
  });

  test("finds layouts and weapons", () => {
    expect(search("layout").layouts).toHaveLength(46);
    expect(search("colosseum").layouts.map(({ id }) => id)).toEqual(["kotc-colosseum"]);
    expect(search("plasma incinerator").weapons[0].units).toContain("Hellblaster Squad");
  });

  test("shows what a scenario would get, with the credit", () => {
    const text = matchesText("trukk", search("trukk"));
    expect(text).toMatch(
      /hull 150x85mm \(an estimate\)[\s\S]*12 Orks Infantry; Mega Armour takes 2[\s\S]*Powered by 40kdc-data/,
    );
    expect(matchesText("berzerkrs", search("berzerkrs"))).toMatch(/^Nothing matches.*Did you mean "Khorne Berzerkers"/);
  });
});

test("the lists to pick from say what fits, who leads and what is missing", () => {
  const problems = new Map(unitChoices("Orks", "Trukk").map(({ name, problem }) => [name, problem]));
  expect([problems.get("Boyz"), problems.get("Stormboyz")]).toEqual([undefined, "Trukk cannot carry Jump Pack models"]);
  expect(leaderChoices("World Eaters", "Khorne Berzerkers").map(({ name }) => name)).toContain("Master of Executions");
  expect(leaderChoices("Space Marines", "Terminator Squad").map(({ name }) => name)).not.toContain("Captain");
  expect(transportChoices("Orks").find(({ name }) => name === "Gunwagon")?.needs).toEqual([]);
  expect(weaponChoices("Space Marines", "Land Raider").map(({ datasheet }) => datasheet)).toContain(
    "Godhammer lascannon",
  );
});
