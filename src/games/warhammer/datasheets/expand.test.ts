import { describe, expect, test } from "vitest";
import { runScenario } from "../../../runner/run.ts";
import { readScenario } from "../../index.ts";
import { inlinePool } from "../../inline-pool.ts";
import { feelNoPainOf } from "../attacks/damage.ts";
import { guardsOf } from "../attacks/modified.ts";
import { may } from "../effects/in-force.ts";
import { modifiersOf } from "../effects/modifiers.ts";
import { advanceChange, chargeChange } from "../effects/movement.ts";
import { read, ride, rowsOf, startOf } from "./testing/read.ts";
import { CORRECTED_TO } from "./version.ts";

const MM = 1 / 25.4;
const led = (datasheet: string, ...leaders: unknown[]) => ({ datasheet, leaders });

/** What each kind of model in a ride's unit needs to ignore a wound. */
async function painNeeds(mortal: boolean, ...args: Parameters<typeof ride>) {
  const { battle, unit } = startOf(await ride(...args));
  const guards = guardsOf(
    modifiersOf(battle, undefined, unit).filter(({ change }) => !change.with),
    unit.health,
  );
  return unit.health.kinds
    .map((kind) => feelNoPainOf(kind, mortal, guards))
    .map((need) => (need > 6 ? undefined : need));
}

describe("a unit", () => {
  test("is built model by model, in the order in which they die", async () => {
    const { passengers } = await ride("Orks", "Battlewagon", { ...led("Boyz", "Warboss"), count: 10 });
    expect(passengers[0].models).toMatchObject([
      { name: "Boy", count: 9, wounds: 1, points: 8.5, character: false, footprint: { diameter: 32 * MM } },
      { name: "Boss Nob", count: 1, wounds: 3, points: 8.5, character: false },
      { name: "Warboss", count: 1, character: true },
    ]);
  });

  test("has as characters only the characters, even where the data forgets one", async () => {
    const characters = async (...args: Parameters<typeof ride>) =>
      (await ride(...args)).passengers[0].models.filter(({ character }) => character).map(({ name }) => name);
    expect(await characters("Guard", "Chimera", "Cadian Command Squad")).toEqual(["Cadian Commander"]);
    const librarian = "Librarian in Terminator Armour";
    expect(await characters("Marines", "Land Raider", led("Terminators", librarian))).toEqual([librarian]);
  });

  test("that has taken losses lost troopers, and keeps its price per model", async () => {
    const [boyz] = (await ride("Orks", "Trukk", { datasheet: "Boyz", count: 4, startingCount: 20 })).passengers;
    expect(boyz).toMatchObject({
      startingCount: 20,
      models: [
        { count: 2, points: 8.5 },
        { name: "Boss Nob", count: 2 },
      ],
    });
  });

  test("takes written fields over the data", async () => {
    const leader = { datasheet: "Warboss", save: "2+", points: 120 };
    const unit = { ...led("Boyz", leader), wounds: 2, feelNoPain: "6+", base: "25mm", points: 100 };
    const { passengers, transports, sources } = await ride(
      "Orks",
      { datasheet: "Trukk", base: "90mm", deadlyDemise: "D3" },
      unit,
    );
    const [boy, nob, warboss] = passengers[0].models;
    expect([boy, nob]).toMatchObject(
      new Array(2).fill({ wounds: 2, feelNoPain: 6, points: 10, footprint: { diameter: 25 * MM } }),
    );
    expect(warboss).toMatchObject({ save: 2, points: 120, feelNoPain: 6 });
    expect(warboss.wounds).toBeGreaterThan(2);
    expect(transports[0].models).toMatchObject([{ deadlyDemise: { sides: 3 }, footprint: { kind: "round" } }]);
    expect(sources.notes.filter((note) => !/^(Not played|Played in part)/.test(note))).toEqual([]);
    expect(rowsOf(sources, "Where the numbers came from")).toContain("Trukk | base | the scenario");
  });

  test("needs no faction when only one has all its names, and repeats are numbered", async () => {
    const { passengers } = await read(
      "transport: {datasheet: Chaos Land Raider}\npassengers: [{datasheet: Eightbound}, {datasheet: Eightbound}]",
    );
    expect(passengers.map(({ name }) => name)).toEqual(["Eightbound", "Eightbound 2"]);
  });

  test("can be changed by a play or a sweep, and a null takes the data's value away", async () => {
    const { plays } = await read(`
      faction: Space Marines
      transport: {datasheet: Land Raider}
      passengers: [{datasheet: Intercessors}]
      plays: [{steps: [destroyed]}, {with: {transport.deadlyDemise: null, transport.assaultDisembark: null}, steps: [destroyed]}]
      sweep: {passengers.Intercessors.count: [5, 10]}`);
    const facts = plays.map(({ setup }) => [
      setup.passengers[0].startingCount,
      setup.transports[0].hold?.assaultDisembark,
      setup.transports[0].models[0].deadlyDemise?.sides,
    ]);
    expect(facts).toEqual([
      [5, true, 6],
      [5, false, undefined],
      [10, true, 6],
      [10, false, undefined],
    ]);
  });

  test("keeps its line in a refusal", async () => {
    const text =
      "faction: Orks\ntransport: {datasheet: Trukk}\npassengers:\n- datasheet: Boyz\n  count: 30\n- datasheet: Nobz\n  leaders:\n  - Warbos\n";
    await expect(read(text)).rejects.toThrow(/s\.yaml:5:.*at most 20[\s\S]*s\.yaml:8:.*Did you mean "Warboss"/);
    const mistyped = text.replace("- Warbos", "- {datasheet: Warboss, wounds: lots}");
    await expect(read(mistyped)).rejects.toThrow(/s\.yaml:8: passengers\.Nobz\.leaders\.Warboss\.wounds/);
  });
});

describe("capacity", () => {
  test.each<[string, string, string | object, number]>([
    ["Marines", "Land Raider", led("Terminators", "Captain in Terminator Armour"), 12],
    ["Marines", "Repulsor", "Centurion Assault Squad", 9],
    ["Marines", "Razorback", { ...led("Devastator Squad", "Captain"), count: 5 }, 6],
    ["Deathwatch", "Drop Pod", { datasheet: "Decimus Kill Team", count: 10 }, 12],
    ["Orks", "Battlewagon", led("Meganobz", "Ghazghkull Thraka"), 8],
    ["Guard", "Chimera", "Bullgryn Squad", 9],
    ["Guard", "Chimera", "Cadian Heavy Weapons Squad", 6],
    ["Aeldari", "Wave Serpent", "Wraithguard", 10],
    ["Aeldari", "Wave Serpent", led("Guardian Defenders", "Yvraine"), 12],
    ["Necrons", "Ghost Ark", led("Necron Warriors", "Overlord"), 11],
    ["Necrons", "Night Scythe", { datasheet: "Necron Warriors", count: 20 }, 20],
    ["Tyranids", "Tyrannocyte", "Tyrant Guard", 9],
    ["Sororitas", "Sororitas Rhino", led("Battle Sisters", "Inquisitor"), 11],
    ["Marines", "Land Raider", { keywords: ["Terminator"], models: [{ count: 5, base: "40mm" }] }, 10],
    ["Marines", "Impulsor", { models: [{ count: 5, base: "32mm" }] }, 5],
  ])("%s: %s takes %j in %i slots", async (faction, transport, unit, slots) => {
    const { models } = (await ride(faction, transport, unit)).passengers[0];
    expect(models.reduce((sum, model) => sum + model.count * model.slots, 0)).toBe(slots);
  });

  test.each<[string, string | object, string | object, RegExp]>([
    ["Marines", "Land Raider", { datasheet: "Terminators", count: 10 }, /14.*20 slots/],
    ["Marines", "Rhino", "Terminators", /cannot carry Terminator/],
    ["Marines", "Razorback", "Captain", /cannot carry Tacticus/],
    ["Marines", "Impulsor", "Terminators", /cannot carry Terminator/],
    ["Marines", "Rhino", { keywords: ["Jump Pack"], models: [{ base: "32mm" }] }, /cannot carry Jump Pack/],
    ["World Eaters", "Chaos Rhino", "Eightbound", /cannot carry Possessed/],
    ["Orks", "Trukk", "Ghazghkull Thraka", /cannot carry Ghazghkull/],
    ["Orks", { datasheet: "Battlewagon", wargear: "killkannon" }, { datasheet: "Boyz", count: 20 }, /12.*20 slots/],
    ["Drukhari", "Raider", "Troupe", /only Drukhari Infantry/],
    ["Necrons", "Ghost Ark", "Immortals", /only Necron Warriors/],
    ["Necrons", "Ghost Ark", { ...led("Necron Warriors", "Overlord", "Technomancer"), count: 9 }, /has room for/],
    ["Tyranids", "Tyrannocyte", "Tyrannofex", /more than 12 wounds/],
    ["Orks", "Deff Dread", "Boyz", /not a transport.*"capacity"/],
  ])("%s: %j refuses %j", async (faction, transport, unit, message) => {
    await expect(ride(faction, transport, unit)).rejects.toThrow(message);
  });

  test("holds for a unit that embarks during a play", async () => {
    const text = (unit: string) => `
      faction: Drukhari
      transport: {datasheet: Raider}
      passengers: [{datasheet: ${unit}, at: [[30, 25]]}]
      plays: [{steps: [embark]}]`;
    const aboard = async (unit: string) =>
      (await runScenario(await readScenario(text(unit), "s"), { pool: inlinePool(), trials: 1 })).plays?.[0].metrics
        .aboard.mean;
    expect([await aboard("Archon"), await aboard("Solitaire")]).toEqual([1, 0]);
  });
});

describe("abilities", () => {
  test.each<[string, string, object]>([
    ["World Eaters", "Chaos Land Raider", { assaultDisembark: true, deadlyDemise: { count: 1, sides: 6, plus: 0 } }],
    ["Guard", "Stormlord", { deadlyDemise: { count: 1, sides: 6, plus: 2 } }],
    ["Marines", "Impulsor", { shockDisembark: true, assaultDisembark: false }],
    ["Death Guard", "Chaos Rhino", { shockDisembark: false }],
    ["Drukhari", "Venom", { shockDisembark: false, deepStrike: true, arrivesFrom: 2 }],
    ["Orks", "Trukk", { firingDeck: 12, deadlyDemise: { sides: 3 } }],
    ["Guard", "Valkyrie", { hover: true, damaged: 5 }],
    ["Drukhari", "Venom", { stealth: true }],
    ["Marines", "Drop Pod", { arrivesFrom: 1, deepStrike: true }],
  ])("%s: %s has %j", async (faction, datasheet, fields) => {
    const [transport] = (await read({ faction, transport: { datasheet } })).transports;
    expect({ ...transport, ...transport.hold, ...transport.models[0] }).toMatchObject(fields);
  });

  test.each<[string, string, object, (number | undefined)[]]>([
    ["Sororitas", "Sororitas Rhino", led("Repentia", "Canoness"), [5, 5, undefined]],
    ["Sororitas", "Sororitas Rhino", led("Battle Sisters", "Hospitaller"), [5, 5, 5]],
    ["Sororitas", "Sororitas Rhino", led("Hospitaller"), [undefined]],
    ["Blood Angels", "Impulsor", led("Intercessors", "Chief Librarian Mephiston"), [undefined, undefined, 5]],
    ["Dark Angels", "Land Raider", led("Intercessors", "Librarian"), [undefined, undefined, undefined]],
    [
      "Death Guard",
      "Chaos Land Raider",
      led("Deathshroud Terminators", "Lord of Contagion"),
      [undefined, undefined, 4],
    ],
    ["AdMech", "Skorpius Dunerider", led("Skitarii Rangers", "Tech-Priest Dominus"), [5, 5, 5]],
  ])("%s, %s: %j has Feel No Pain %j", async (faction, transport, unit, needs) => {
    expect(await painNeeds(false, faction, transport, unit)).toEqual(needs);
    expect(await painNeeds(true, faction, transport, unit)).toEqual(needs);
  });

  test("Feel No Pain against mortal wounds is only that", async () => {
    const args = ["Marines", "Land Raider", led("Terminators", "Chaplain in Terminator Armour")] as const;
    expect(await painNeeds(false, ...args)).toEqual([undefined, undefined, undefined]);
    expect(await painNeeds(true, ...args)).toEqual([4, 4, 4]);
    const wardens = ["Custodes", "Venerable Land Raider", led("Custodian Wardens")] as const;
    expect([await painNeeds(false, ...wardens), await painNeeds(true, ...wardens)]).toEqual([[undefined], [5]]);
  });

  test("let a unit charge after a Drop Pod's arrival or an Advance", async () => {
    const after = async (...args: Parameters<typeof ride>) => (await ride(...args)).passengers[0].chargeAfter;
    expect(await after("Marines", "Drop Pod", "Intercessors")).toEqual(["ingress"]);
    expect(await after("Marines", "Drop Pod", { models: [{ base: "32mm" }] })).toEqual(["ingress"]);
    const allowing = async (...args: Parameters<typeof ride>) => {
      const { battle, unit } = startOf(await ride(...args));
      return may(battle, unit, "chargeAfterAdvance");
    };
    expect(await allowing("Aeldari", "Falcon", "Howling Banshees")).toBe("Acrobatic");
    expect(await allowing("Drukhari", "Raider", "Wyches")).toBeUndefined();
  });

  test("give a unit its own re-rolls and bonuses, unless the file says otherwise", async () => {
    const rolls = async (...args: Parameters<typeof ride>) => {
      const { battle, unit } = startOf(await ride(...args));
      return { charge: chargeChange(battle, unit, undefined), advance: advanceChange(battle, unit) };
    };
    const terminators = led("Terminators", "Captain in Terminator Armour");
    expect(await rolls("Marines", "Land Raider", terminators)).toMatchObject({
      charge: { reroll: true },
      advance: { reroll: false },
    });
    expect((await rolls("Marines", "Land Raider", { ...terminators, chargeReroll: false })).charge.reroll).toBe(false);
    expect(await rolls("CSM", "Rhino", led("Legionaries", "Master of Possession"))).toMatchObject({
      charge: { bonus: 1 },
      advance: { bonus: 1 },
    });
    expect((await rolls("CSM", "Rhino", "Master of Possession")).charge.bonus).toBe(0);
    expect((await ride("Aeldari", "Falcon", "Howling Banshees")).passengers[0].models[0].fightsFirst).toBe(true);
  });

  test("are reported, applied or not, with estimates and the edition", async () => {
    const { sources } = await read(
      "rules: 10e\nfaction: Death Guard\ntransports: [{datasheet: Chaos Rhino}, {datasheet: Trukk, faction: Orks, at: [9, 9]}]",
    );
    expect(sources.versions).toEqual({ datasheets: "1.4.5", corrections: CORRECTED_TO });
    expect(rowsOf(sources, "Abilities applied")).toContain("Trukk | Deadly Demise D3 | Deadly Demise D3");
    expect(rowsOf(sources, "Abilities applied").join()).toMatch(/Fire Support \| After it shoots/);
    expect(rowsOf(sources, "Rules that a play may use").join()).toMatch(/Pilin’ Out/);
    expect(sources.notes.join()).toMatch(/150x85mm, is an estimate.*11th edition's/);
  });
});
