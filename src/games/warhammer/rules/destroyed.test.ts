import { expect, it } from "vitest";
import {
  certain,
  d6,
  deadIn,
  follow,
  mapped,
  mortalWounds,
  passing,
  twoDiceAtLeast,
  unitOf,
  woundsOf,
} from "../testing/odds.ts";
import {
  alley,
  expectChance,
  expectDistribution,
  reasons,
  replay,
  rhino,
  run,
  screen,
  squad,
} from "../testing/playing.ts";

const steps = ["destroyed"];
const hazards = (models) => passing(models, (face) => face <= 2);
const sum = (values) => values.reduce((total, value) => total + value, 0);

it("takes hazards and then the explosion, with the leader last and his Feel No Pain his own", async () => {
  const models = [
    { name: "Leader", character: true, wounds: 3, base: 40, points: 80, feelNoPain: 4 },
    { name: "Gunner", wounds: 1, base: 32, points: 20 },
    { name: "Trooper", count: 2, wounds: 2, base: 32, points: 9.5 },
  ];
  const { metrics } = await run({
    transport: rhino({ deadlyDemise: "D6" }),
    passengers: [{ name: "Squad", models }],
    steps,
  });
  const hurt = (unit, count) => mortalWounds(unit, count, (model) => (model === 3 ? 4 : 7));
  const out = follow(hazards(4), (count) => hurt(unitOf([2, 2, 1, 3]), count));
  const end = follow(out, (unit) => d6((face) => (face === 6 ? d6((count) => hurt(unit, count)) : certain(unit))));
  expectDistribution(metrics.modelsLost, mapped(end, deadIn));
  expectDistribution(
    metrics.woundsLost,
    mapped(end, (unit) => 8 - sum(woundsOf(unit))),
  );
  expectDistribution(
    metrics.pointsLost,
    mapped(end, (unit) => sum([9.5, 9.5, 20, 80].slice(0, deadIn(unit)))),
  );
  expectChance(metrics.characterLost, end.get("0,0,0,0"));
});

it("gives a monster three mortal wounds for a failed hazard", async () => {
  const { metrics } = await run({ passengers: [squad(2, { wounds: 4, base: 60 }, { keywords: ["Monster"] })], steps });
  expectDistribution(
    metrics.woundsLost,
    mapped(hazards(2), (failed) => 3 * failed),
  );
});

it("hurts a wounded model first, and counts only the wounds that it had left", async () => {
  const models = [
    { name: "Fresh", wounds: 3, base: 32, points: 5 },
    { name: "Hurt", wounds: 3, woundsLeft: 1, base: 32, points: 50 },
  ];
  const { metrics } = await run({ passengers: [{ name: "Squad", models }], steps });
  expectDistribution(
    metrics.pointsLost,
    mapped(hazards(2), (failed) => (failed > 0 ? 50 : 0)),
  );
  expectDistribution(metrics.woundsLost, hazards(2));
});

it("rolls once to explode, and afresh for each unit's damage", async () => {
  const passengers = ["First", "Second"].map((name) => ({ ...squad(1, { wounds: 20 }), name }));
  const { metrics } = await run({ transport: rhino({ deadlyDemise: "D6" }), passengers, steps });
  const blast = d6((face) => (face === 6 ? d6((a) => d6((b) => certain(a + b))) : certain(0)));
  expectDistribution(
    metrics.woundsLost,
    follow(hazards(2), (failed) => mapped(blast, (wounds) => wounds + failed)),
  );
});

it("loses to lack of room only the survivors who do not fit", async () => {
  const { metrics, lossesByCause } = await run({ terrain: alley(1.3), passengers: [squad(7)], steps });
  expectDistribution(
    metrics.modelsLost,
    mapped(hazards(7), (dead) => Math.max(3, dead)),
  );
  expect(lossesByCause.hazard + lossesByCause.noRoom).toBeCloseTo(metrics.modelsLost.mean, 9);
});

it("shares the room among the survivors of several units", async () => {
  const passengers = ["A", "B", "C", "D", "E", "F"].map((name) => ({ ...squad(2), name }));
  const { metrics } = await run({ terrain: alley(1.3), passengers, steps });
  expectDistribution(
    metrics.modelsLost,
    mapped(hazards(12), (dead) => Math.max(8, dead)),
  );
});

it("wrecks a neighbour, whose passengers escape the first explosion", async () => {
  const transports = [
    rhino({ deadlyDemise: "D6", points: 75 }),
    rhino({ name: "Other", at: [30, 28], wounds: 10, woundsLeft: 2, points: 60 }),
  ];
  const { metrics } = await run({ transports, passengers: [squad(3, {}, { in: "Other" })], steps });
  const chain = d6((face) => d6((wounds) => certain(face === 6 && wounds >= 2)));
  expectDistribution(
    metrics.modelsLost,
    follow(chain, (wrecked) => (wrecked ? hazards(3) : certain(0))),
  );
  expectDistribution(
    metrics.totalPointsLost,
    mapped(chain, (wrecked) => (wrecked ? 135 : 75)),
  );
});

it("kills from one pool in the 9th edition, the cheapest of any unit first", async () => {
  const passengers = [squad(6, { wounds: 3, points: 40 }), { ...squad(2, { points: 5 }), name: "Cheap" }];
  const { units } = await run({ rules: "9e", passengers, steps });
  expectDistribution(
    units[0].metrics.modelsLost,
    mapped(
      passing(8, (face) => face === 1),
      (dead) => Math.max(0, dead - 2),
    ),
  );
});

it("is destroyed by chance, and only once", async () => {
  const play = await run({
    passengers: [squad(1)],
    steps: [{ destroyed: { chance: 0.3 } }, { destroyed: { chance: 0.5 } }],
  });
  expectChance(play.metrics.transportDestroyed, 1 - 0.7 * 0.5);
  expect(reasons(play)).toEqual(["it has been destroyed"]);
  expectChance(play.skipped[0].share, 0.3);
});

it("allows a charge next turn, with a Command Re-roll only if the unit has rallied", async () => {
  const charging = [
    "destroyed",
    "nextTurn",
    { move: { toward: "Screen" } },
    { charge: { target: "Screen", reroll: "command" } },
  ];
  const { metrics } = await run({ passengers: [squad(10, { wounds: 2 })], enemies: [screen(15)], steps: charging });
  // The lead's base takes 1.26" off the gap and its move 6", which leaves 7.74".
  const [made, rallies] = [twoDiceAtLeast(8), twoDiceAtLeast(7)];
  expectChance(metrics.chargeMade, made + (1 - made) * rallies * made);
  expectChance(metrics.commandPoints, (1 - made) * rallies);
});

it("places survivors away from the enemy when the play goes nowhere", async () => {
  const [table] = await replay({ passengers: [squad(3, { wounds: 9 })], enemies: [screen(9)], steps });
  expect(table.models.every(({ at }) => at[0] < 28)).toBe(true);
});
