import { describe, expect, it } from "vitest";
import { readArmy } from "../../army/army.ts";
import { east, expectMeans, gun, them } from "../../testing/duel.ts";
import { twoDiceAtLeast } from "../../testing/odds.ts";
import { exactly, reasons } from "../../testing/playing.ts";
import { matchesJson, matchesText } from "../matches-text.ts";
import { search } from "../search.ts";
import { read, rowsOf } from "../testing/read.ts";

const ride = (faction, datasheet, unit, more = {}) => ({
  faction,
  transport: { datasheet, name: "Ride", hull: "25.4x25.4mm", at: [10, 22] },
  passengers: [{ name: "Us", ...(typeof unit === "string" ? { datasheet: unit } : unit) }],
  ...more,
});
const skysplinter = (unit = "Incubi", more = {}) =>
  ride("Drukhari", "Raider", unit, { detachment: "Skysplinter Assault", ...more });
const using = (setup, use) => read({ ...setup, plays: [{ name: "Play", steps: [{ use }] }] });
const ledBy = (datasheet, enhancement) => ({ datasheet: "Incubi", leaders: [{ datasheet, enhancement }] });

describe("a rule by name", () => {
  it("always holds if it is free, and the result names it", async () => {
    const lance = (strength) => ({ attack: { target: "Ride", weapons: [gun({ strength, ap: -6, damage: 99 })] } });
    const serpent = ride("Aeldari", "Wave Serpent", "Fire Dragons");
    const above = await exactly({ ...serpent, steps: [lance(12)] });
    expectMeans(above, { transportDestroyed: (4 / 6) * (3 / 6) * (4 / 6) });
    expect(above.rules).toEqual([
      { name: "Wave Serpent Shield", changed: "attacks on Ride", share: expect.closeTo(1) },
    ]);
    expect((await exactly({ ...serpent, steps: [lance(9)] })).rules).toBeUndefined();
  });

  it("comes with a detachment, for a unit that is typed by hand too", async () => {
    const typed = { weapons: [gun({ strength: 4 })], models: [{ base: 25 }] };
    const board = ride("Astra Militarum", "Chimera", typed, { detachment: "Mechanised Assault", enemies: [them(10)] });
    const shoot = { shoot: { unit: "Us" } };
    expectMeans(await exactly({ ...board, steps: ["disembark", shoot] }), { woundsDealt: (4 / 6) * (4 / 6) });
    expectMeans(await exactly({ ...board, steps: ["disembark", "nextTurn", shoot] }), {
      woundsDealt: (4 / 6) * (3 / 6),
    });
  });

  it("is the enemy's if their detachment has it", async () => {
    const tau = { datasheet: "Strike Team", name: "Them", count: 1, detachment: "Kauyon", at: east(8.4) };
    const board = {
      transport: null,
      passengers: [{ name: "Us", at: [[10, 22]], models: [{ base: "25.4mm" }] }],
      enemies: [tau],
    };
    const play = await exactly({ ...board, steps: [{ use: { rule: "Photon Grenades", unit: "Them" } }, "charge"] });
    expectMeans(play, { chargeMade: twoDiceAtLeast(11), commandPoints: 0 });
  });

  it("is an enhancement's while its bearer lives, and costs its points", async () => {
    const [plain, shrouded] = [
      await read(skysplinter(ledBy("Archon"))),
      await read(skysplinter(ledBy("Archon", "Nightmare Shroud"))),
    ];
    const archon = ({ passengers }) => passengers[0].models.at(-1);
    expect(archon(shrouded).points - archon(plain).points).toBe(20);
    expect(archon(shrouded).rules.map(({ name }) => name)).toContain("Nightmare Shroud");
  });

  it("is wargear's only if the scenario names it", async () => {
    const domes = async (wargear) =>
      rowsOf(
        (await read({ faction: "Marines", transport: { datasheet: "Impulsor", wargear } })).sources,
        "Abilities applied",
      ).join();
    expect(await domes({ "Shield Dome": 1 })).toContain("Shield Dome");
    expect(await domes(undefined)).not.toContain("Shield Dome");
  });

  it("is skipped at the wrong moment, with the reason", async () => {
    const play = await exactly({ ...skysplinter(), steps: ["disembark", { use: "pounce on the prey" }] });
    expect(reasons(play)).toEqual(["it needs a unit that is out of a transport that made a Normal move"]);
  });

  it.each(
    [
      [using(skysplinter(), "Pounce on the Pray"), /Did you mean "Pounce on the Prey"/],
      [using(skysplinter(), "Preternatural Agility"), /Stratagem of Spectacle of Spite, and that is not this army's/],
      [using(ride("Drukhari", "Raider", "Incubi"), "Pounce on the Prey"), /Stratagem of Skysplinter Assault/],
      [using(skysplinter(), "Rain of Cruelty"), /needs no "use"/],
      [
        using(
          { ...skysplinter(), updates: { rules: { Drukhari: { abilities: { Aethersails: { unplayed: "Lost." } } } } } },
          "Aethersails",
        ),
        /does not play Aethersails. Lost./,
      ],
      [read(skysplinter("Incubi", { detachment: "Skysplinter Asault" })), /Did you mean "Skysplinter Assault"/],
      [read(skysplinter("Incubi", { detachment: "Kauyon" })), /a detachment of T’au Empire, and this army is Drukhari/],
      [read(skysplinter(ledBy("Archon", "Archraider"))), /enhancement of Reaper’s Wager/],
      [read(skysplinter(ledBy("Drazhar", "Nightmare Shroud"))), /not for an Epic Hero/],
      [read(skysplinter({ datasheet: "Incubi", enhancement: "Nightmare Shroud" })), /is for a character/],
    ].map(([reading, message]) => [message, reading.catch((error) => error.message)]),
  )("is refused: %s", async (message, refusal) => {
    expect(await refusal).toMatch(message);
  });
});

it("leaves nothing out in silence", async () => {
  const updates = { factions: { Drukhari: { Incubi: { abilities: { Novelty: true } } } } };
  const { sources } = await read(skysplinter("Incubi", { updates }));
  expect(sources.notes.join()).toMatch(/Not played: [^(]*.*Novelty.*\(Incubi\)/);
  const entered = sources.tables
    .filter(({ title }) => /^(Abilities|Rules)/.test(title))
    .flatMap(({ rows }) => rows.map(([, name]) => name));
  const { datasheets, detachments } = matchesJson("", {
    ...search("Drukhari Raider"),
    detachments: search("Skysplinter").detachments,
  });
  const all = [...datasheets[0].rules, ...detachments[0].rules.filter(({ kind }) => kind !== "enhancement")];
  expect(all.map(({ name }) => name).filter((name) => !entered.includes(name))).toEqual([]);
});

describe("find", () => {
  const text = (query) => matchesText(query, search(query));

  it("shows a datasheet's, a detachment's or one rule, and what is played", () => {
    expect(text("Wave Serpent")).toContain(
      "Wave Serpent Shield (ability, applied): -1 to wound against attacks (ranged, Strength above Toughness).",
    );
    expect(text("skysplinter")).toMatch(/Pounce on the Prey \(Stratagem, by use\): For INFANTRY units. Use for 1 CP/);
    expect(text("smokescreen")).toMatch(/Smokescreen .* Of the core rules/);
  });

  it.each([
    ["Orks Trukk", ride("Orks", "Trukk", "Boyz")],
    ["Orks Boyz", ride("Orks", "Trukk", "Boyz")],
    ["Hellblaster Squad", ride("Marines", "Impulsor", "Hellblasters")],
    ["Skysplinter Assault", skysplinter(ledBy("Archon", "Nightmare Shroud"))],
  ])("gives updates for %s that change nothing as they stand", async (query, scenario) => {
    const { updates } = JSON.parse(JSON.stringify(matchesJson(query, search(query))));
    expect(JSON.stringify(updates).length).toBeGreaterThan(500);
    expect((await read({ ...scenario, updates })).plays).toEqual((await read(scenario)).plays);
  });
});

describe("updates", () => {
  const trukk = (changes, rules) =>
    read(ride("Orks", "Trukk", "Boyz", { updates: { factions: { Orks: { trukk: changes } }, rules } }));

  it("change a scenario's numbers and rules, and no other's", async () => {
    const rules = { Orks: { abilities: { "Red Paint": { datasheets: "Trukk", move: 1 }, "Pilin' Out": null } } };
    const [changed] = (await trukk({ points: 61, save: "2+", weapons: { Buzzsaw: { strength: 9 } } }, rules))
      .transports;
    expect(changed.models[0]).toMatchObject({ points: 61, save: 2 });
    expect(changed.rules.map(({ name }) => name).filter((name) => /Red|Pilin/.test(name))).toEqual(["Red Paint"]);
    expect((await read(ride("Orks", "Trukk", "Boyz"))).transports[0].models[0].save).toBe(4);
  });

  it("are refused where they are wrong", async () => {
    await expect(trukk({ tuffness: 9 })).rejects.toThrow(/updates.*tuffness.*Did you mean "toughness"/);
    await expect(trukk({ save: 1 })).rejects.toThrow(/updates.*save/);
    await expect(trukk({}, { Orks: { abilities: { Fast: { mvoe: 1 } } } })).rejects.toThrow(/Did you mean "move"/);
    await expect(
      read(ride("Orks", "Trukk", "Boyz", { updates: { factions: { Orks: { Truck: {} } } } })),
    ).rejects.toThrow(/Did you mean "Trukk"/);
  });
});

it("an army list brings its detachment and enhancements to its rides", () => {
  const list = [
    "Drukhari",
    "Skysplinter Assault",
    "Archon (100 Points)",
    "• Enhancements: Nightmare Shroud",
    "Raider (85 Points)",
  ];
  const [{ setup }] = readArmy(list.join("\n"), "list.txt").rides;
  expect(setup).toMatchObject({
    detachment: ["Skysplinter Assault"],
    passengers: [{ enhancement: "Nightmare Shroud", points: 100 }],
  });
});
