import { Ajv } from "ajv";
import schema from "vega-lite/vega-lite-schema.json" with { type: "json" };
import { describe, expect, test, vi } from "vitest";
import { svgOf } from "./charts/svg.ts";
import { chartsOf } from "./charts.ts";
import { runOf } from "./testing/run.ts";
import { awkward, getOut, pocket, rhino, wrecked } from "./testing/scenarios.ts";

const GAP = "enemies.Guard.line.gap";
const COUNT = "passengers.Squad.models.Trooper.count";
const wreck = { name: "Wreck", steps: ["destroyed"] };
const many = Array.from({ length: 100 }, (_, i) => ({
  name: `${"A very long name ".repeat(5)}${i}`,
  steps: [{ destroyed: { hardCover: i % 2 > 0 } }],
}));
const landing = {
  rules: "naval-landing",
  men: 100,
  badWeather: 0.2,
  plays: [{ name: "Go", steps: ["embark", { sail: 3 }] }],
};

const kinds = {
  "awkward names": awkward,
  "no room": pocket,
  "a hundred plays": { rules: "hail-of-fire", capacity: 4, teams: 3, plays: many },
  "one swept number": { ...rhino, plays: [getOut, wrecked], sweep: { [GAP]: [14, 16, 20] } },
  "a second key": { ...rhino, plays: [getOut], sweep: { rules: ["11e", "10e"], [GAP]: [14, 16] } },
  "only words": { ...rhino, plays: [wreck], sweep: { rules: ["11e", "10e", "9e"] } },
  "two long keys": {
    ...landing,
    sweep: { men: { from: 100, to: 800, step: 100 }, badWeather: { from: 0, to: 1, step: 0.1 } },
  },
  "three keys": {
    ...rhino,
    plays: [wreck],
    sweep: { [COUNT]: [2, 3, 4, 5], rules: ["11e", "10e", "9e"], round: [1, 2, 3] },
  },
};

const runs = Object.fromEntries(
  await Promise.all(
    Object.entries(kinds).map(async ([kind, document]) => [kind, await runOf(document, { trials: 200 })]),
  ),
);
const isValid = new Ajv({
  strict: false,
  validateFormats: false,
  inlineRefs: false,
  code: { optimize: false },
}).compile(schema);

function ids(run) {
  return chartsOf(run).map(({ id }) => id);
}

function textsOf(svg) {
  return [...svg.matchAll(/>([^<]+)<\/(?:text|tspan)>/g)].map(([, text]) => text);
}

describe.each(Object.keys(kinds))("%s", (kind) => {
  test.each([{}, { size: "video", theme: "dark" }, { width: 330 }])("gives valid Vega-Lite with %j", (options) => {
    for (const { id, spec } of chartsOf(runs[kind], options)) {
      expect(id).toMatch(/^[a-z0-9-]+$/);
      expect(isValid(JSON.parse(JSON.stringify(spec))) || isValid.errors, id).toBe(true);
    }
  });

  test("draws every chart as a video frame that says where it came from, with no warning", async () => {
    const warn = vi.spyOn(console, "warn");
    for (const { id, spec } of chartsOf(runs[kind], { size: "video" })) {
      const svg = await svgOf(spec, 1920);
      expect(svg, id).toContain('width="1920" height="1080"');
      expect(svg, id).not.toMatch(/NaN|undefined|<img|<script/);
      expect(textsOf(svg).join(" "), id).toMatch(/(edition|Hail of Fire|Naval landing) · 200 trials( each)? · seed 1/);
    }
    expect(warn).not.toHaveBeenCalled();
  });
});

test("a run gets the charts that say something, and no others", async () => {
  expect(ids(runs["awkward names"])).toEqual(
    expect.arrayContaining([
      "trade-off",
      "casualties",
      "at-least",
      "charge",

      "charge-blocked",
      "objectives",
    ]),
  );
  expect(ids(await runOf({ ...rhino, plays: [getOut] }))).not.toEqual(expect.arrayContaining(["casualties"]));
  expect(ids(runs["no room"]).filter((id) => /charge|objectives|trade-off/.test(id))).toEqual([]);
});

test("the roll needed is named beside the play, and charted when it varies", async () => {
  const passengers = [{ ...rhino.passengers[0], chargeAfter: ["advance"] }];
  const advance = { name: "Run", steps: getOut.steps.with(1, { advance: { toward: "Guard" } }) };
  const [walking, running] = await Promise.all(
    [getOut, advance].map((play) => runOf({ ...rhino, passengers, plays: [play] })),
  );
  const labelIn = (run) => chartsOf(run).find(({ id }) => id === "charge").spec.data.values[0].name;
  // 15.5 inches, less 3 out of the hatch and a move of 6, and then a D6 for the Advance.
  expect([labelIn(walking), ids(walking).includes("charge-roll")]).toEqual(["Charge now (needs 7+): Available", false]);
  expect([labelIn(running), ids(running).includes("charge-roll")]).toEqual([
    expect.stringMatching(/needs \d\+ to 6\+/),
    true,
  ]);
});

test("the chance of losing at least N adds up the tail of the distribution", async () => {
  const run = await runOf({ ...rhino, plays: [wreck] }, { trials: 100_000 });
  const { values } = chartsOf(run).find(({ id }) => id === "at-least").spec.data;
  // Each of six one-wound models dies to its hazard roll one time in three.
  expect(values.find(({ x }) => x === 1).mean).toBeCloseTo(1 - (2 / 3) ** 6, 2);
  expect(values.find(({ x }) => x === 5).mean).toBeCloseTo(13 / 729, 2);
});

test("a death for lack of room is drawn with the free ground and what blocked the rest", async () => {
  const { spec } = chartsOf(runs["no room"]).find(({ id }) => id.endsWith("no-room"));
  expect(textsOf(await svgOf(spec, 800))).toEqual(
    expect.arrayContaining(["Free ground left", "Impassable", "Set-up zone"]),
  );
});

test("plays that start differently each get their own set-up", async () => {
  const moved = { ...wreck, name: "Far side", with: { "transport.at": [10, 10] } };
  const titles = chartsOf(await runOf({ ...rhino, plays: [wreck, getOut, moved] })).map(({ title }) => title);
  expect(titles.filter((title) => title.startsWith("The set-up"))).toEqual([
    "The set-up: Wreck and Charge now",
    "The set-up: Far side",
  ]);
});

test("names are drawn as they were written", async () => {
  const { spec } = chartsOf(runs["awkward names"]).find(({ id }) => id === "casualties");
  const texts = textsOf(await svgOf(spec, 800));
  expect(texts).toEqual(
    expect.arrayContaining([expect.stringContaining(`&lt;img src=x onerror="alert(1)"&gt; '+datum.x+' \\]`)]),
  );
});
