import { describe, expect, test } from "vitest";
import { runOf } from "./testing/run.ts";
import { charge, getOut, rhino, wrecked } from "./testing/scenarios.ts";
import { verdictOf } from "./verdict.ts";

async function verdict(document, options?) {
  const { scenario, result } = await runOf(document, options);
  return verdictOf(scenario, result);
}

/** Plays whose only difference is the chance that the transport is lost. */
function gambles(chances) {
  const plays = chances.map((chance, i) => ({ name: `Play ${i + 1}`, steps: [{ destroyed: { chance } }] }));
  return { transport: { ...rhino.transport, points: 75 }, plays };
}

async function callsOver(seeds, document, trials) {
  const outcomes = [];
  for (let seed = 1; seed <= seeds; seed++) outcomes.push((await verdict(document, { seed, trials })).outcome);
  return outcomes;
}

describe("noise", () => {
  test.each([2, 10])("%i identical plays are hardly ever called different", async (count) => {
    const outcomes = await callsOver(200, gambles(Array(count).fill(0.5)), 400);
    // The verdict allows itself 1 false call in 100, at which 7 or more in 200 would be a 1-in-230 fluke.
    // Plain 95% intervals would make about 10 with two plays, and over 100 with ten.
    expect(outcomes.filter((outcome) => outcome.plays?.length !== count).length).toBeLessThan(7);
  });

  test("a gap of two points is found, the right way round, at the default count of trials", async () => {
    const outcomes = await callsOver(30, gambles([0.52, 0.5]), 100_000);
    expect(outcomes.map((outcome) => outcome.play?.name)).toEqual(Array(30).fill("Play 2"));
  });

  test("the same gap is too close to call in 200 trials", async () => {
    expect((await verdict(gambles([0.52, 0.5]), { trials: 200 })).headline).toBe(
      "Play 1 and Play 2 are too close to call",
    );
  });

  test("a handful of trials decides nothing", async () => {
    expect((await verdict(gambles([1, 0]), { trials: 5 })).headline).toBe("Too few trials to compare the plays");
  });

  test("plays that tie are still put ahead of one that they beat", async () => {
    const { headline } = await verdict(gambles([0.2, 0.9, 0.2]));
    expect(headline).toBe("Play 1 and Play 3 are too close to call, ahead of Play 2");
  });
});

describe("choices", () => {
  test("more charges for more losses is a trade-off", async () => {
    const { headline, outcome } = await verdict({ ...rhino, plays: [{ name: "Sit", steps: ["stay"] }, wrecked] });
    expect(outcome.kind).toBe("tradeOff");
    expect(headline).toMatch(/^A trade-off: Wrecked first is better on charge made.*; Sit is better on models lost$/);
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

  test("a play that wins by waiting says so", async () => {
    const drive = { move: { unit: "Rhino", toward: "Guard" } };
    const later = { name: "Drive first", steps: [drive, "nextTurn", ...getOut.steps] };
    expect((await verdict({ ...rhino, plays: [getOut, later] })).headline).toBe(
      "Drive first comes out better, but spends another turn",
    );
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
    expect(headline).toBe("Later is better on strength at bad weather 0.5 and beyond");
    expect(findings[0].text).toBe(
      "Now is better up to bad weather 0.1; the plays are too close to call at bad weather 0.3; Later is better at bad weather 0.5 and beyond.",
    );
  });

  test("find no threshold between identical plays, however many points there are", async () => {
    const plays = [
      { name: "One", steps },
      { name: "Two", steps },
    ];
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
      /^Falls from [\d.]+% at 13.5 inches to 0% at 23.5 inches, and is better than even up to 15.5 inches\.$/,
    );
  });

  test("give each edition its own verdict", async () => {
    const { findings } = await verdict({ ...rhino, plays: [getOut, wrecked], sweep: { rules: ["11e", "10e"] } });
    expect(findings.map(({ topic }) => topic)).toEqual(["11e", "10e"]);
  });
});

test("a file with no plays is told what the wreck costs, and not which moment of it is better", async () => {
  expect((await verdict(rhino, { trials: 500 })).headline).toMatch(/^Destroyed loses [\d.]+ models/);
});
