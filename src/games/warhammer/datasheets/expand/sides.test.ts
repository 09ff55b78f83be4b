import { describe, expect, test } from "vitest";
import type { UnitSetup } from "../../setup.ts";
import { read, ride } from "../testing/read.ts";

const against = (...enemies: object[]) =>
  read({ faction: "Orks", transport: { datasheet: "Trukk", at: [8, 8] }, enemies });
const mix = ({ models }: UnitSetup) => models.map(({ count, name }) => `${count} ${name}`);
const arms = ({ models }: UnitSetup) =>
  models.map(({ weapons = [] }) => weapons.map(({ count, name }) => `${count} ${name.toLowerCase()}`).sort());

describe("an enemy", () => {
  test("is a whole unit with its leader, set down round one point", async () => {
    const [unit] = (await against({ datasheet: "Intercessors", count: 5, leaders: ["Captain"], at: [40, 30] })).enemies;
    expect(unit.models).toMatchObject([
      { count: 4, toughness: 5, wounds: 2, save: 3, oc: 2, points: 17, character: false },
      { name: "Intercessor Sergeant" },
      { name: "Captain", invulnerable: 4, points: 90, character: true },
    ]);
    expect("at" in unit.start && unit.start.at).toHaveLength(6);
  });

  test("has as many models as are given places, from none to more than one unit holds", async () => {
    const { enemies } = await against(
      { datasheet: "Termagants", line: { gap: 9 } },
      { datasheet: "Termagants", ring: { gap: 3, count: 0 } },
      { datasheet: "Hellblasters", line: { gap: 20, count: 15, bearing: 45 } },
      {
        datasheet: "Genestealers",
        faction: "Tyranids",
        at: [
          [50, 4],
          [52, 4],
        ],
      },
    );
    const total = (value: (model: UnitSetup["models"][number]) => number) =>
      enemies.map(({ models }) => models.reduce((sum, model) => sum + model.count * value(model), 0));
    expect(total(() => 1)).toEqual([10, 0, 15, 2]);
    expect(total(({ points }) => points)[2]).toBeCloseTo(345);
  });

  test("may be a transport, whose rule its passengers obey", async () => {
    const rhino = { datasheet: "Chaos Rhino", name: "Rhino", at: [40, 30] };
    const { enemies, sources } = await against(rhino, { datasheet: "Khorne Berzerkers", in: "Rhino" });
    expect(enemies).toMatchObject([
      { hold: { firingDeck: 2 }, models: [{ deadlyDemise: { sides: 3 }, footprint: { kind: "rectangle" } }] },
      { start: { aboard: { list: "enemies", index: 0 } } },
    ]);
    expect(sources.notes.join()).not.toMatch(/taken to be/);
    await expect(against(rhino, { datasheet: "Eightbound", in: "Rhino" })).rejects.toThrow(/cannot carry Possessed/);
    expect((await against(rhino)).sources.notes.join()).toMatch(/Chaos Rhino is taken to be that of/);
  });
});

describe("weapons", () => {
  test("come with the datasheet, with every profile and ability", async () => {
    const { transports, passengers } = await ride("Marines", "Land Raider", {
      datasheet: "Terminators",
      wargear: { Chainfist: 5 },
    });
    expect(arms(transports[0])).toEqual([["1 armoured tracks", "1 twin heavy bolter", "2 godhammer lascannon"]]);
    expect(passengers[0].models[0].weapons?.find(({ name }) => name === "Chainfist")?.profiles).toMatchObject([
      { range: "melee", strength: 12, hunts: { keywords: ["monster", "vehicle"] } },
      { range: "melee", strength: 8 },
    ]);
    const [boy] = (await ride("Orks", "Trukk", "Boyz")).passengers[0].models;
    expect(boy.weapons?.find(({ name }) => name === "Shoota")?.profiles).toMatchObject([
      { range: 18, abilities: { rapidFire: { plus: 1 } }, against: [{ abilities: { lethalHits: true } }] },
    ]);
  });

  test("are changed by wargear, on a unit, a leader or a transport", async () => {
    const { passengers, transports } = await ride(
      "Orks",
      { datasheet: "Battlewagon", wargear: { "Big shoota": 4 } },
      { datasheet: "Boyz", wargear: { Burna: 1 }, leaders: [{ datasheet: "Warboss", wargear: "Power klaw" }] },
    );
    expect(mix(passengers[0])).toEqual(["8 Boy", "1 Boy with burna", "1 Boss Nob", "1 Warboss"]);
    expect(arms(passengers[0])[3]).toEqual(["1 kustom shoota", "1 power klaw"]);
    expect(arms(transports[0])[0]).toContain("4 big shoota");
  });

  test("that the game has dropped can still be taken, with a note", async () => {
    const { transports, sources } = await ride("Orks", { datasheet: "Battlewagon", wargear: "Killkannon" }, "Boyz");
    expect([arms(transports[0])[0], transports[0].hold?.capacity[0].models]).toEqual([
      ["1 crushin’ bulk", "1 killkannon"],
      12,
    ]);
    expect(sources.notes.join()).toMatch(/can no longer take Killkannon/);
  });

  test("written on a unit replace its own models', and may be named", async () => {
    const unit = { datasheet: "Boyz", leaders: ["Warboss"], weapons: [{ datasheet: "Rokkit launcha", skill: 2 }] };
    const [boyz] = (await ride("Orks", "Trukk", unit)).passengers;
    expect(arms(boyz).map((each) => each.join())).toEqual([
      "1 rokkit launcha",
      "1 rokkit launcha",
      "1 kustom choppa,1 kustom shoota",
    ]);
    expect(boyz.models[0].weapons?.[0].profiles).toMatchObject([
      { skill: 2, strength: 4 },
      { skill: 2, strength: 10 },
    ]);
  });

  test("wargear that is unknown is refused at its line, and any that is not played is pointed out", async () => {
    const text =
      "transport: {datasheet: Chaos Rhino}\npassengers:\n- datasheet: Khorne Berzerkers\n  wargear:\n    Icon of Khorne: 1\n";
    expect((await read(text)).sources.notes.join()).toMatch(/Not played: .*Icon of Khorne/i);
    await expect(read(`${text}    Khornate eviscerater: 2`)).rejects.toThrow(
      /s\.yaml:6:.*Did you mean "Khornate eviscerator"/,
    );
  });

  test("with an ability that is not played are refused only where they may be fired", async () => {
    const play = (step: unknown, more = {}) =>
      read({
        transport: { hull: "115x75", at: [8, 8], toughness: 9, wounds: 10, save: 3 },
        enemies: [{ datasheet: "Culexus Assassin", at: [30, 30], ...more }],
        plays: [{ steps: [step] }],
      });
    expect((await play("destroyed")).sources.notes.join()).toMatch(/Psychic Assassin.*left out/);
    await expect(play({ enemyTurn: ["shoot"] })).rejects.toThrow(/has Psychic Assassin, which Disembark does not play/);
    expect(
      arms((await play({ enemyTurn: ["fight"] }, { wargear: { "Animus speculum": 0 } })).enemies[0])[0],
    ).toHaveLength(1);
  });
});

describe("a weapon named in an attack", () => {
  const fire = async (weapon: object, enemy: string = "Termagants") => {
    const attack = { attack: { target: "Trukk", weapons: [weapon] } };
    const { plays } = await read({
      faction: "Orks",
      transport: { datasheet: "Trukk" },
      enemies: [{ datasheet: enemy, at: [8, 8] }],
      plays: [{ steps: [{ enemyTurn: [attack] }] }],
    });
    const steps = plays[0].steps.flatMap((step) => (step.verb === "enemyTurn" ? (step.steps ?? []) : []));
    const [{ count, profiles }] = steps.flatMap((step) => (step.verb === "attack" ? step.weapons : []));
    return { count, ...profiles[0] };
  };

  test("takes its numbers and abilities from the unit that carries it", async () => {
    const melta = { count: 2, skill: 3, strength: 9, ap: 4, damage: { sides: 6 }, abilities: { melta: { plus: 2 } } };
    expect(await fire({ datasheet: "Multi-melta", unit: "Retributor Squad", skill: 3, count: 2 })).toMatchObject(melta);
    expect(await fire({ datasheet: "Hellblasters", name: "Plasma incinerator", profile: "supercharge" })).toMatchObject(
      { strength: 8, ap: 3 },
    );
    expect(await fire({ datasheet: "Plasma incinerator", skill: 2 }, "Hellblasters")).toMatchObject({
      strength: 7,
      skill: 2,
    });
    expect((await fire({ datasheet: "Exitus rifle" })).abilities).toMatchObject({
      precision: true,
      ignoresCover: true,
    });
    expect((await fire({ datasheet: "Exitus rifle", abilities: [] })).abilities).toEqual({});
  });

  test("is refused when its numbers depend on who carries it", async () => {
    await expect(fire({ datasheet: "Lascannon" })).rejects.toThrow(/different numbers.*"unit"/);
  });
});
