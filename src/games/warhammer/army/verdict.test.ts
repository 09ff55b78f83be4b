import { expect, test } from "vitest";
import { inlinePool } from "../../inline-pool.ts";
import { readArmy } from "./army.ts";
import { armyFigures } from "./figures.ts";
import { rateArmy } from "./rating.ts";
import { ridesTable } from "./summary.ts";
import { findingsOf, headlineOf, leadersOf } from "./verdict.ts";

const rate = (list: string, exact = false) =>
  rateArmy(readArmy(list, "list.txt"), { pool: inlinePool(), trials: 2000, exact });
const guard = await rate(
  "Typhus (100 pts)\n5x Plague Marines (95 pts)\nChaos Rhino (75 pts)\nChaos Land Raider (220 pts)",
);

test("the safest ride is the table's safest, though it is one model", () => {
  const { columns, rows } = ridesTable(guard);
  const shares = rows.map((row) => row[columns.indexOf("Share lost")]);
  const numbers = shares.map((share) => Number.parseFloat(share.replace("<", "")));
  expect(numbers).toEqual(numbers.toSorted((a, b) => a - b));
  expect(findingsOf(guard)[0]).toEqual({
    topic: "Safest",
    text: `Typhus in Chaos Land Raider loses the smallest share of its points: ${shares[0]}.`,
  });
});

test.each([
  [true, "tie"],
  [false, "(tie|are too close to call)"],
])("a tie has no single winner, with exact %s", async (exact, verb) => {
  const list = "5x Terminator Squad (190 pts)\nLand Raider Crusader (230 pts)\nLand Raider Redeemer (260 pts)";
  const twins = await rate(list, exact);
  const claims = [headlineOf(twins), ...findingsOf(twins).map(({ text }) => text)];
  const both = new RegExp(`^Terminator Squad in .* and Terminator Squad in .* ${verb},`);
  expect(claims).toEqual(Array(3).fill(expect.stringMatching(both)));
});

test("each claim has a chart, with its rides at the top", async () => {
  const ringed = await rate("Ghazghkull Thraka (235 pts)\n10x Boyz (85 pts)\nBattlewagon (160 pts)");
  for (const rating of [guard, ringed]) {
    const named = Object.values(leadersOf(rating)).filter((rides) => rides.length > 0);
    const tops = armyFigures(rating).map(({ plot }, i) =>
      plot.kind === "bars" ? plot.groups.slice(0, named[i].length) : [],
    );
    expect(named).toHaveLength(1 + findingsOf(rating).length);
    expect(tops.map((groups) => groups.map(({ label }) => label))).toEqual(
      named.map((rides) => rides.map(({ name }) => name)),
    );
  }
  expect(findingsOf(ringed).at(-1)).toEqual({
    topic: "Worst if surrounded",
    text: expect.stringMatching(/^Ghazghkull Thraka in Battlewagon loses 235 points, against 0/),
  });
  expect(findingsOf(guard).map(({ topic }) => topic)).toEqual(["Safest", "Longest reach"]);
});

test("a list with unread names is not told that it has no transport", async () => {
  expect(headlineOf(await rate("10x Boyz (85 pts)\nCamion (70 pts)"))).toMatch(
    /^No ride can be rated .* Camion was not read$/,
  );
  expect(headlineOf(await rate("10x Boyz (85 pts)"))).toMatch(/has no transport/);
});
