import { describe, expect, test } from "vitest";
import { dataOf, edited } from "./draft.ts";
import { namesIn } from "./names.ts";
import { quarryOf } from "./references.ts";
import { takeRide } from "./rides.ts";
import { addNamed, removeItem, renaming, rescale } from "./units.ts";

const FILE = `
transport: {datasheet: Trukk, at: [30, 22]}
passengers: [{datasheet: Boyz}, {datasheet: Boyz}]
enemies: [{name: Guard, at: [5, 5]}, {datasheet: Boyz, at: [9, 9]}]
plays:
  - name: First
    with: {passengers.1.count: 5}
    steps: [{move: {unit: Trukk, toward: guard}}, {charge: {unit: Boyz, target: [Boyz, Guard]}}]
  - name: Second
    steps: [{disembark: Boyz 2}, {if: {unit: Boyz 2, is: engaged}, then: [fight]}]
  - name: Third
    steps: [{enemyTurn: [{shoot: {unit: Boyz, target: Boyz}}]}]
sweep: {enemies.Guard.count: [1, 2]}
`;

const after = (change) => dataOf(edited(FILE, change));
const renamed = (path, name) => after((draft) => renaming(draft, path, () => draft.set([...path, "name"], name)));
const stepsOf = ({ plays }) => plays.map(({ steps }) => steps);
const [FIRST, SECOND, THIRD] = stepsOf(dataOf(FILE));

describe("a unit that is renamed", () => {
  test("keeps its steps, and takes none from its twin or from an enemy of its name", () => {
    const data = renamed(["passengers", 0], "Reds");
    expect(namesIn(data, "passengers")).toEqual(["Reds", "Boyz 2"]);
    expect(stepsOf(data)).toEqual([
      [FIRST[0], { charge: { unit: "Reds", target: ["Boyz", "Guard"] } }],
      SECOND,
      [{ enemyTurn: [{ shoot: { unit: "Boyz", target: "Reds" } }] }],
    ]);
  });

  test("is followed by tests, changes and sweeps, though its name was never written", () => {
    const { plays } = renamed(["passengers", 1], "Blues");
    expect(JSON.stringify(plays)).not.toContain("Boyz 2");
    expect(plays[0].with).toEqual({ "passengers.Blues.count": 5 });
    expect(renamed(["enemies", 0], "Screen").sweep).toEqual({ "enemies.Screen.count": [1, 2] });
  });
});

describe("a unit that is removed", () => {
  test("takes its own steps with it, and a play that has no others", () => {
    const data = after((draft) => expect(removeItem(draft, ["passengers", 1])).toBe(2));
    expect(stepsOf(data)).toEqual([FIRST, THIRD]);
    expect(data.plays[0].with).toBeUndefined();
  });

  test("leaves its twin its name", () => {
    const data = after((draft) => removeItem(draft, ["passengers", 0]));
    expect(namesIn(data, "passengers")).toEqual(["Boyz 2"]);
    expect(stepsOf(data)).toEqual([[FIRST[0]], SECOND, [{ enemyTurn: [] }]]);
    expect(data.plays[0].with).toEqual({ "passengers.Boyz 2.count": 5 });
  });

  test("leaves a charge its other targets", () => {
    const data = after((draft) => removeItem(draft, ["enemies", 0]));
    expect(data.plays[0].steps).toEqual([{ charge: { unit: "Boyz", target: "Boyz" } }]);
    expect(data.sweep).toBeUndefined();
  });
});

test("a new ride stands where the old one stood, and plays the first unit's part alone", () => {
  const ride = { faction: "Necrons", transport: { datasheet: "Ghost Ark" }, passengers: [{ datasheet: "Warriors" }] };
  const data = after((draft) => expect(takeRide(draft, ride)).toBe(2));
  expect(data).toMatchObject({ ...ride, transport: { datasheet: "Ghost Ark", at: [30, 22] } });
  expect(data.plays.map(({ name }) => name)).toEqual(["First", "Third"]);
  expect(data.plays[0].steps.map((step) => Object.values(step)[0].unit)).toEqual(["Ghost Ark", "Warriors"]);
});

test("a unit that is added has a name of its own", () => {
  expect(after((draft) => addNamed(draft, "enemies", { datasheet: "Boyz" })).enemies[2].name).toBe("Boyz 3");
});

test("a play is about the enemy that it charges", () => {
  expect([0, 1].map((play) => quarryOf(dataOf(FILE), play)?.index)).toEqual([1, undefined]);
});

test("a unit's price and wargear go with its size", () => {
  const halved = (unit) => dataOf(edited(JSON.stringify({ unit }), (draft) => rescale(draft, ["unit"], 10, 5))).unit;
  expect(halved({ datasheet: "A", points: 170, wargear: { Rifle: 9, Sword: 1, Pistol: 20 } })).toEqual({
    datasheet: "A",
    wargear: { Rifle: 4, Sword: 1, Pistol: 10 },
  });
  expect(halved({ points: 170 })).toEqual({ points: 85 });
});
