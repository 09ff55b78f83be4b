import { describe, expect, test } from "vitest";
import { chartsOf } from "./charts.ts";
import { markdownOf } from "./markdown.ts";
import { runOf } from "./testing/run.ts";
import { charge, driveFirst, getOut, rhino } from "./testing/scenarios.ts";
import { verdictOf } from "./verdict.ts";

const GAP = "enemies.Guard.line.gap";

async function verdict(document, options?) {
  const { scenario, result } = await runOf(document, options);
  return verdictOf(scenario, result);
}

/** Voyages whose only difference is the chance of a storm. */
function gambles(chances) {
  const steps = ["embark", { sail: 30 }, "land"];
  const plays = chances.map((badWeather, i) => ({ name: `Play ${i + 1}`, with: { badWeather }, steps }));
  return { rules: "naval-landing", men: 1000, badWeather: 0, plays };
}

/** The same odds on dice of their own: only the last passage's weather is still felt on landing. */
function unpaired(chances) {
  const stepsOf = (place) => [
    "embark",
    ...chances.map((_, leg) => (leg < chances.length - 1 - place ? { wait: 30 } : { sail: 30 })),
    "land",
  ];
  const document = gambles(chances);
  return { ...document, plays: document.plays.map((play, place) => ({ ...play, steps: stepsOf(place) })) };
}

async function callsOver(seeds, document, trials) {
  const outcomes = [];
  for (let seed = 1; seed <= seeds; seed++) outcomes.push((await verdict(document, { seed, trials })).outcome);
  return outcomes;
}

describe("noise", () => {
  test.each([2, 10])("%i plays with the same odds are hardly ever called different", async (count) => {
    const outcomes = await callsOver(200, unpaired(Array(count).fill(0.5)), 400);
    // The verdict allows itself 1 false call in 100, at which 7 or more in 200 would be a 1-in-230 fluke.
    // Plain 95% intervals would make about 10 with two plays, and over 100 with ten.
    expect(outcomes.filter((outcome) => outcome.plays?.length !== count).length).toBeLessThan(7);
  });

  test("a gap of two points is found, the right way round, at the default count of trials", async () => {
    const outcomes = await callsOver(30, unpaired([0.52, 0.5]), 100_000);
    expect(outcomes.map((outcome) => outcome.play?.name)).toEqual(Array(30).fill("Play 2"));
  });

  test("the same gap is too close to call in 200 trials", async () => {
    expect((await verdict(unpaired([0.52, 0.5]), { trials: 200 })).headline).toBe(
      "Play 1 and Play 2 are too close to call",
    );
  });

  test("a handful of trials decides nothing", async () => {
    expect((await verdict(gambles([1, 0]), { trials: 5 })).headline).toBe("Too few trials to compare the plays");
  });

  test("plays that tie are still put ahead of one that they beat", async () => {
    const { headline } = await verdict(unpaired([0.2, 0.9, 0.2]));
    expect(headline).toBe("Play 1 and Play 3 are too close to call, ahead of Play 2");
  });
});

describe("choices", () => {
  test("more charges for more losses is a trade-off, and a play that waits says so", async () => {
    const { headline, outcome } = await verdict({
      ...rhino,
      plays: [getOut, driveFirst({ destroyed: { chance: 0.5 } })],
    });
    expect(outcome.kind).toBe("tradeOff");
    expect(headline).toBe(
      "A trade-off: Drive first is better on charge made but spends another turn; Charge now is better on models lost",
    );
  });

  test("plays that lose the same are told apart by what else they leave", async () => {
    const plays = [
      { name: "Advance", steps: ["disembark", "advance"] },
      { name: "Walk", steps: ["disembark", "move"] },
    ];
    const { headline, findings } = await verdict({ ...rhino, plays });
    expect(headline).toBe("Walk comes out better");
    expect(findings).toContainEqual({ topic: "Can shoot", text: "Walk is better: 100% against 0% for Advance." });
  });

  test("being destroyed is no choice in the smaller games either", async () => {
    const plays = ["unload", "destroyed"].map((step) => ({ name: step, steps: [step] }));
    const { outcome, findings } = await verdict({ rules: "hail-of-fire", capacity: 4, teams: 3, plays });
    expect([outcome, findings.at(-1).text]).toEqual([
      undefined,
      "destroyed differs from unload in whether the transport is destroyed, which no player chooses.",
    ]);
  });

  test("a play that wins by a Command Re-roll says how often it pays", async () => {
    const steps = [...getOut.steps.slice(0, -1), { charge: { target: charge.charge, reroll: "command" } }];
    const { headline } = await verdict({ ...rhino, plays: [getOut, { name: "Re-roll", steps }] });
    expect(headline).toMatch(/^Re-roll comes out better, but spends one Command Point 4\d% of the time$/);
  });

  test("the sentence names the winner even among a hundred plays", async () => {
    const { sentence } = await verdict(gambles([...Array(99).fill(1), 0]), { trials: 100 });
    expect(sentence).toMatch(/Play 100 .* \(95 more plays not listed\)\.$/);
  });
});

describe("sweeps", () => {
  const steps = ["embark", { sail: 30 }, "land"];
  const landing = { rules: "naval-landing", men: 1000, badWeather: 0.25 };

  test("name the values at which the lead changes hands, whatever their order in the file", async () => {
    const plays = [
      { name: "Now", steps },
      { name: "Later", with: { badWeather: 0.3 }, steps },
    ];
    const { headline, findings } = await verdict({ ...landing, plays, sweep: { badWeather: [0.7, 0, 0.3, 0.1, 0.5] } });
    expect(headline).toBe(
      "Now is better on strength up to bad weather 0.1; Later is better on strength at bad weather 0.5 and beyond",
    );
    expect(findings[0].text).toBe(
      "Now is better up to bad weather 0.1; the plays are level at bad weather 0.3; Later is better at bad weather 0.5 and beyond.",
    );
  });

  test("find no threshold between plays with the same odds, however many points there are", async () => {
    const plays = unpaired([0, 0]).plays.map(({ name, steps }) => ({ name, steps }));
    const { headline } = await verdict(
      { ...landing, plays, sweep: { badWeather: { from: 0.1, to: 0.9, step: 0.01 } } },
      { trials: 500 },
    );
    expect(headline).toBe("The plays are too close to call across the sweep");
  });

  test("say how far a lone play stays better than even", async () => {
    const { findings } = await verdict({
      ...rhino,
      plays: [getOut],
      sweep: { "enemies.Guard.line.gap": { from: 13.5, to: 23.5, step: 1 } },
    });
    expect(findings[0].text).toMatch(
      /^Falls from [\d.]+% at 13.5 inches to 0% at 21.5 inches or more, and is better than even up to 15.5 inches\.$/,
    );
  });

  test("name the price in the headline, though the first point has none", async () => {
    const plays = [getOut, driveFirst({ destroyed: { chance: 0.5 } })];
    const sweep = { "plays.Drive first.steps.destroyed.chance": [0, 0.3, 0.6] };
    const { headline, findings } = await verdict({ ...rhino, plays, sweep });
    expect(headline).toBe(
      "A trade-off: Drive first is better on charge made at chance of being destroyed 0.3 and beyond, but spends another turn; " +
        "Charge now is better on models lost at chance of being destroyed 0.3 and beyond",
    );
    expect(findings[0].text).toMatch(
      /^Drive first is ahead at chance of being destroyed 0, but only with the enemy standing idle/,
    );
  });

  test("name no winner where a play leads only while the enemy is idle", async () => {
    const { headline } = await verdict({ ...rhino, plays: [getOut, driveFirst()], sweep: { [GAP]: [10, 16, 18] } });
    expect(headline).toBe(
      "No winner: Drive first is ahead on charge made at 16 inches and beyond, but only with the enemy standing idle for a turn",
    );
  });

  const boosted = { name: "Boosted", steps: getOut.steps.with(2, { charge: { target: "Guard", bonus: 1 } }) };
  const BONUS = "plays.Boosted.steps.charge.bonus";

  test("judge every slice of two keys, and not only the first", async () => {
    const sweep = { [GAP]: [15, 16, 17, 18], [BONUS]: [0, 2, 3] };
    const { headline } = await verdict({ ...rhino, plays: [getOut, boosted], sweep });
    expect(headline).toBe("Boosted is better on charge made with charge bonus 2 or 3");
  });

  test("name each play that leads in some slice", async () => {
    const sweep = { [GAP]: [15, 16, 17], [BONUS]: [-2, 2] };
    const { headline } = await verdict({ ...rhino, plays: [getOut, boosted], sweep });
    expect(headline).toBe(
      "Charge now is better on charge made with charge bonus -2; Boosted is better on charge made with charge bonus 2",
    );
  });

  test("span every slice of a lone play", async () => {
    const sweep = { [GAP]: [15.5, 16.5, 22.5], rules: ["11e", "10e"] };
    const { headline } = await verdict({ ...rhino, plays: [getOut], sweep });
    // A 7 in the 11th edition, and a 6 in the 10th.
    expect(headline).toMatch(/^Charge made falls from (5\d|60)\.\d%–7\d\.\d% at 15.5 inches to 0% at 22.5 inches$/);
  });

  test("give each edition its own verdict on a choice", async () => {
    const { headline, findings } = await verdict({
      ...rhino,
      plays: [getOut, boosted],
      sweep: { rules: ["11e", "10e"] },
    });
    expect(headline).toBe("Boosted is better on charge made in every case");
    expect(findings.map(({ topic }) => topic)).toEqual(["11e", "10e"]);
  });

  test("say what an edition changes for each play, when the plays are no choice", async () => {
    const plays = [getOut, { name: "Wreck", steps: ["destroyed"] }];
    const { headline } = await verdict({ ...rhino, plays, sweep: { rules: ["10e", "11e"] } });
    expect(headline).toMatch(
      /^Charge made goes from 7\S+ \(10e\) to \S+ \(11e\) in Charge now; the mean of models lost goes from \S+ \(10e\) to \S+ \(11e\) in Wreck$/,
    );
  });
});

describe("every metric that a verdict names is in the table and has a chart, once", () => {
  const later = driveFirst({ destroyed: { chance: 0.5 } });
  const run = { name: "Run", steps: ["disembark", "advance"] };
  test.each([
    ["a trade-off", { plays: [getOut, later] }],
    ["a tie-break", { plays: [run, { name: "Walk", steps: ["disembark", "move"] }] }],
    ["a wreck at two moments", {}],
    ["a sweep", { plays: [getOut, later], sweep: { [GAP]: [14, 18] } }],
    ["a sweep that moves nothing", { plays: [getOut, later], sweep: { round: [2, 3] } }],
  ])("in %s", async (_, document) => {
    const { scenario, result } = await runOf({ ...rhino, ...document });
    const { findings, metrics } = verdictOf(scenario, result);
    const labels = metrics.map(({ label }) => label);
    const topics = findings.map(({ topic }) => topic).filter((topic) => topic !== "Not ranked");
    const charts = JSON.stringify(chartsOf({ scenario, result, stories: [] }).filter(({ isMap }) => !isMap));
    const ids = JSON.parse(charts).map(({ id }) => id);
    const table = markdownOf({ scenario, result }).replace(/^[^|\n].*/gm, "");
    expect(topics.length).toBeGreaterThan(0);
    expect(labels).toEqual(expect.arrayContaining(topics));
    expect(ids).toEqual([...new Set(ids)]);
    for (const label of labels) {
      expect(table.split(new RegExp(`\\| ${label} +\\|`))).toHaveLength(2);
      expect(charts.toLowerCase()).toContain(label.toLowerCase());
    }
  });
});
