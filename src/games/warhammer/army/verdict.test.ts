import { expect, test } from "vitest";
import { inlinePool } from "../../inline-pool.ts";
import { readArmy } from "./army.ts";
import { armyFigures } from "./figures.ts";
import { rateArmy } from "./rating.ts";
import { headlineOf, planFindings, remarksOn } from "./verdict.ts";

const rate = (list: string) => rateArmy(readArmy(list, "list.txt"), { pool: inlinePool(), trials: 500 });
const spare = await rate(
  "10x Khorne Berzerkers (160 pts)\n10x Jakhals (65 pts)\nChaos Rhino (75 pts)\nChaos Rhino (75 pts)",
);

test("the verdict seats each unit, and names the transport that costs more than it earns", () => {
  expect(headlineOf(spare)).toBe("Loaded as well as the list allows, Chaos Rhino #2 is not earning its points");
  expect(planFindings(spare).map(({ topic, text }) => `${topic}: ${text}`)).toEqual([
    expect.stringMatching(/^Chaos Rhino #1: Khorne Berzerkers \(10\)\. Earns \d+ for its 75 points/),
    expect.stringMatching(/^Chaos Rhino #2: Jakhals \(10\)\. Earns only \d+ for its 75 points/),
    `Next best: Leave out Jakhals in Chaos Rhino. It gains ${spare.rides[1].worth.gain} points less.`,
  ]);
});

test("a ranking is sorted, cut and titled as asked", () => {
  const ranking = armyFigures(spare, { metrics: ["at risk"], top: 1, title: "Safest" }).at(-1);
  const [safest] = spare.rides.toSorted((a, b) => a.atRisk - b.atRisk);
  expect(ranking).toMatchObject({
    title: "Safest",
    caption: expect.stringContaining("The best 1 of 2 rides"),
    plot: { groups: [{ label: safest.name, bars: [{ value: Math.round(safest.atRisk) }] }] },
  });
});

test("a threat ring is its gap from the hull all round, and says if the hull is an estimate", async () => {
  const rating = await rate("5x Incubi (90 pts)\nRaider (75 pts)");
  const { plot, caption } = armyFigures(rating)[1];
  const sizes = (plot.kind === "map" ? plot.scene.shapes : []).map(({ outline }) =>
    [0, 1].map((axis) => Math.max(...outline.map((at) => at[axis])) - Math.min(...outline.map((at) => at[axis]))),
  );
  const around = (gap: number) => [200, 65].map((mm) => expect.closeTo(mm / 25.4 + 2 * gap, 1));
  expect(sizes).toEqual([around(3 + 7 + 7), around(3 + 7 + 5), around(0)]);
  expect(caption).toContain("Hull size estimated: Raider.");
  expect(armyFigures(spare)[1].caption).not.toContain("estimated");
});

test("a ride that a ring of enemies would ruin is named and charted", async () => {
  const ringed = await rate("Ghazghkull Thraka (235 pts)\nBattlewagon (160 pts)");
  expect(remarksOn(ringed).at(-1)).toMatch(/surrounded, Ghazghkull Thraka in Battlewagon loses 235 points, against 0/);
  expect([ringed, spare].map((rating) => armyFigures(rating).some(({ id }) => id === "surrounded"))).toEqual([
    true,
    false,
  ]);
});

test("a list with unread names is not told that it has no transport", async () => {
  expect(headlineOf(await rate("10x Boyz (85 pts)\nCamion (70 pts)"))).toMatch(
    /^No ride can be rated .* Camion was not read$/,
  );
  expect(headlineOf(await rate("10x Boyz (85 pts)"))).toMatch(/has no transport/);
});
