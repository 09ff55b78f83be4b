import { expect, test } from "vitest";
import { chartsOf } from "./charts.ts";
import { resultFigures } from "./figures/index.ts";
import { studyOf } from "./study.ts";
import { runOf } from "./testing/run.ts";
import { getOut, rhino } from "./testing/scenarios.ts";
import { verdictOn } from "./verdict.ts";

/** Out 3, a move of 6 and 2D6: beyond 21 inches no charge is made. */
const GAPS = [18, 25, 13, 16, 20, 14, 19, 26, 15, 17];
const from = (gap: number) => ({ ...getOut, name: `From ${gap}`, with: { "enemies.Guard.line.gap": gap } });
const ten = await runOf({ ...rhino, plays: GAPS.map(from) }, { exact: true });

function figuresOf({ scenario, result }, choices = {}) {
  const study = studyOf(scenario, result);
  return resultFigures(study, verdictOn(study), choices);
}

const labelsOf = ({ plot }) =>
  (plot.groups?.map(({ label }) => label) ?? plot.rows.labels).map((label) => label.slice(0, 7));

test("a chart of many plays is sorted, and those with nothing to show are named and not drawn", () => {
  const charge = figuresOf(ten).find(({ id }) => id === "charge");
  expect(labelsOf(charge)).toEqual([13, 14, 15, 16, 17, 18, 19, 20].map((gap) => `From ${gap}`));
  expect(charge.caption).toContain("None at all in “From 25” and “From 26”.");
});

test("any metric is ranked on request, best first, cut to the top and under the user's title", () => {
  const [first, second] = figuresOf(ten, { metrics: ["charge made", "engaged"], top: 3, title: "Sure things" });
  expect([first.id, first.title, second.id]).toEqual(["ranking-charge-made", "Sure things", "ranking-engaged"]);
  expect([labelsOf(first), first.caption]).toEqual([
    ["From 13", "From 14", "From 15"],
    expect.stringMatching(/^Charge made\. .*The highest 3 of 8\./),
  ]);
  expect(() => figuresOf(ten, { metrics: ["style"] })).toThrow(/No metric is called "style". Choose from modelsLost/);
});

test("a risk is ranked from the least", async () => {
  const wreck = (chance: number) => ({ name: `${chance}`, steps: [{ destroyed: { chance } }] });
  const run = await runOf({ ...rhino, plays: [0.5, 1, 0.25].map(wreck) }, { exact: true });
  expect(labelsOf(figuresOf(run, { metrics: ["modelsLost"] })[0])).toEqual(["0.25", "0.5", "1"]);
});

test.each([
  ["enemies.0.line.gap", [15, 16], "Charge made, by gap to the enemy"],
  ["enemies.Guard.line.gap", [15, 16], "Charge made, by gap to Guard"],
  ["enemies.Guard.line.count", [1, 3], "Charge made, by number of Guard"],
  ["passengers.0.models.0.move", [5, 6], "Charge made, by model move"],
  ["plays.0.steps.2.charge.bonus", [0, 1], "Charge made, by charge bonus"],
])("sweeping %s is charted in a player's words", async (path, values, title) => {
  const run = await runOf({ ...rhino, plays: [getOut], sweep: { [path]: values } }, { trials: 50 });
  expect(figuresOf(run, { metrics: ["chargeMade"] })[0].title).toBe(title);
});

test("a picture says so if it rests on an estimated hull", async () => {
  const footer = async (transport: object) => {
    const ride = { faction: "Drukhari", transport, passengers: [{ datasheet: "Incubi" }] };
    return JSON.stringify(chartsOf(await runOf(ride, { trials: 50 }))[0].spec);
  };
  expect(await footer({ datasheet: "Raider" })).toContain("estimated");
  expect(await footer({ datasheet: "Raider", hull: "200x65mm" })).not.toContain("estimated");
});
