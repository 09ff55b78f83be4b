import { describe, expect, test } from "vitest";
import { chartsOf } from "../../../report/charts.ts";
import { runOf } from "../../../report/testing/run.ts";
import { driveFirst, getOut, rhino, wrecked } from "../../../report/testing/scenarios.ts";
import { verdictOf } from "../../../report/verdict.ts";

async function verdict(plays, changes = {}) {
  const { scenario, result } = await runOf({ ...rhino, ...changes, plays });
  return verdictOf(scenario, result);
}

function textOn({ findings }, wanted) {
  return findings.find(({ topic }) => topic === wanted)?.text;
}

const wreck = { name: "Wreck", steps: ["destroyed"] };
const IDLE =
  /^No winner: Drive first is ahead on charge made, \S+ against \S+ for .*, but only with the enemy standing idle for a turn$/;

describe("a turn in which the enemy does nothing", () => {
  const wait = { name: "Wait", steps: ["nextTurn", ...getOut.steps] };

  test.each([
    ["against a play that charges now", [getOut, driveFirst()]],
    ["against one that waits further back", [wait, driveFirst()]],
    ["when the wreck has no chance", [getOut, driveFirst({ destroyed: { chance: 0 } })]],
  ])("wins nothing %s", async (_, plays) => {
    const found = await verdict(plays);
    expect(found.headline).toMatch(IDLE);
    expect(found.outcome).toBeUndefined();
    expect(textOn(found, "Left unplayed")).toMatch(/^Drive first gets no credit/);
    expect(JSON.stringify(found.findings)).not.toMatch(/better|best/);
  });

  test("is still idle when it is written out empty, and not when either branch of an if fills it", async () => {
    const wreck = { destroyed: { chance: 0.5 } };
    const headlineWith = async (step) => (await verdict([getOut, driveFirst(step)])).headline;
    expect(await headlineWith({ enemyTurn: [] })).toMatch(IDLE);
    expect(await headlineWith({ enemyTurn: [wreck] })).toMatch(/^A trade-off: Drive first is better on charge made/);
    // biome-ignore lint/suspicious/noThenProperty: it is a key of scenario files.
    expect(await headlineWith({ if: "chargeMade", then: ["stay"], else: [wreck] })).toMatch(/^A trade-off/);
  });

  test("makes no trade-off either", async () => {
    const objectives = [{ name: "Home", at: [27, 22], radius: 1 }];
    expect(
      (await verdict([wait, driveFirst()], { objectives, transport: { ...rhino.transport, oc: 2 } })).headline,
    ).toBe(
      "No winner: Drive first is ahead on charge made, and Wait is ahead on objectives held, but only with the enemy standing idle for a turn",
    );
  });

  test("leaves the other plays to be ranked", async () => {
    const boosted = { name: "Boosted", steps: getOut.steps.with(2, { charge: { target: "Guard", bonus: 1 } }) };
    const found = await verdict([getOut, boosted, driveFirst()]);
    expect(found.headline).toMatch(IDLE);
    expect(textOn(found, "Of the others")).toBe("Boosted comes out better than Charge now.");
  });

  test("does not save a play that loses even so", async () => {
    const back = { name: "Back off", steps: [{ move: { unit: "Rhino", to: [20, 22] } }, ...wait.steps] };
    expect((await verdict([getOut, back])).headline).toBe("Charge now comes out better");
  });

  test("favours neither of two plays that part only after it", async () => {
    const boosted = { name: "Boosted", steps: wait.steps.with(3, { charge: { target: "Guard", bonus: 2 } }) };
    expect((await verdict([wait, boosted])).headline).toBe("Boosted comes out better");
  });

  test("is nothing to a table with no enemy on it", async () => {
    const go = { move: { unit: "Rhino", toward: "Far" } };
    const plays = [
      { name: "One move", steps: [go] },
      { name: "Two moves", steps: [go, "nextTurn", go, { disembark: { toward: "Far" } }] },
    ];
    const { headline } = await verdict(plays, { enemies: [], objectives: [{ name: "Far", at: [55, 22] }] });
    expect(headline).toBe("Two moves comes out better, but spends another turn");
  });
});

describe("what no player chooses is not ranked", () => {
  test.each([
    ["whether the transport is wrecked", [getOut, wrecked]],
    ["whether the transport is wrecked", [getOut, { name: "Drive", steps: driveFirst("destroyed").steps.slice(0, 2) }]],
    ["when the result is read", [wreck, { name: "Later", steps: ["destroyed", "nextTurn"] }]],
    ["the rules played", [wreck, { ...wreck, name: "Tenth", with: { rules: "10e" } }]],
    ["what the enemy does", [wreck, { name: "Maybe", steps: [{ destroyed: { chance: 0.5 } }] }]],
    ["the enemy that is faced", [getOut, { ...getOut, name: "Farther", with: { "enemies.Guard.line.gap": 18 } }]],
    [
      "the harm already taken",
      [getOut, { ...getOut, name: "Shaken", with: { "passengers.Squad.battleShocked": true } }],
    ],
  ])("%s (%#)", async (difference, plays) => {
    const found = await verdict(plays);
    expect(found.outcome).toBeUndefined();
    expect(JSON.stringify([found.headline, found.findings])).not.toMatch(/better|best|trade-off/);
    expect(textOn(found, "Not ranked")).toContain(` in ${difference}, which no player chooses`);
  });

  test("and the verdict says what differs, and by how much", async () => {
    const found = await verdict([getOut, wreck]);
    expect(found.headline).toMatch(
      /^Compared with Charge now, Wreck takes charge made from \S+ to 0%, and models lost from 0 to \S+$/,
    );
    expect(textOn(found, "Models lost")).toMatch(/^0 for Charge now; (\S+) for Wreck: a difference of \1\.$/);
  });

  test("a file with no plays is told what the wreck costs", async () => {
    expect((await verdict(undefined)).headline).toMatch(/^Destroyed loses [\d.]+ models/);
  });

  test("the plays that are a choice are still ranked beside it", async () => {
    const found = await verdict([getOut, { name: "Sit", steps: ["stay"] }, wrecked]);
    expect(found.headline).toBe("Charge now comes out better than Sit");
    expect(textOn(found, "Not ranked")).toMatch(/^Wrecked first differs from Charge now and Sit in whether/);
  });

  test("getting out before a wreck that comes either way is a choice", async () => {
    const { headline } = await verdict([wreck, { name: "Out first", steps: ["disembark", "destroyed"] }]);
    expect(headline).toBe("Out first comes out better");
  });
});

test("a dearer transport that wins says what it costs, though its hull moves the enemy's line", async () => {
  const bigger = { "transport.hull": "170x100mm", "transport.points": 200, "transport.assaultDisembark": true };
  const steps = [{ move: { unit: "Rhino", toward: "Guard" } }, "disembark", { charge: "Guard" }];
  const { headline } = await verdict([getOut, { name: "Tank", with: bigger, steps }]);
  expect(headline).toBe("Tank comes out better, but costs 200 more points");
});

test("staying in combat does not beat falling back while the fight is unplayed", async () => {
  const enemies = [{ name: "Guard", base: "25mm", ring: { gap: 2, count: 22 } }];
  const plays = ["stay", "fallBack"].map((step) => ({ name: step, steps: ["destroyed", "nextTurn", step] }));
  expect((await verdict(plays, { enemies })).headline).toMatch(/^No winner: stay is ahead .* left unplayed$/);
});

test("with several units, a charge made is any unit's, in the words and on the chart", async () => {
  const passengers = ["One", "Two"].map((name) => ({ ...rhino.passengers[0], name }));
  const run = await runOf({ ...rhino, passengers, plays: [getOut] });
  expect(verdictOf(run.scenario, run.result).headline).toMatch(/^Charge now makes a charge with at least one unit/);
  expect(chartsOf(run).find(({ id }) => id === "charge").caption).toContain("any one unit");
});
