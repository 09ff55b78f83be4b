import { describe, expect, it } from "vitest";
import { METRICS } from "./metrics.ts";
import { chooser, plantedMove, randomBoard, seeds } from "./testing/boards.ts";
import { expectPartsToAgree } from "./testing/parts.ts";
import { EDITIONS, run, simulatorOf } from "./testing/playing.ts";
import { coherencyFaults, enemyBodies, hullBodies, isEngaged, modelBodies, standingFaults } from "./testing/referee.ts";
import { engagementRange, gap } from "./testing/ruler.ts";

const GUNS = [{ name: "Gun", count: 4, attacks: 2, skill: 3, strength: 8, ap: 2, damage: "D3" }];

function randomSteps(choose) {
  const enemy = () => choose.one(["Mob", "Guard"]);
  const way = () =>
    choose.one([
      { toward: enemy() },
      { toward: enemy() },
      { awayFrom: enemy() },
      { toward: "Carrier" },
      { to: [choose.whole(1, 59), choose.whole(1, 43)] },
    ]);
  const kinds = [
    () => ({ move: way() }),
    () => ({ move: way() }),
    () => ({ advance: way() }),
    () => ({
      [choose.one(["move", "advance", "fallBack"])]: {
        unit: "Carrier",
        toward: enemy(),
        facing: choose.one([undefined, 90]),
      },
    }),
    () => ({ charge: { target: enemy(), reroll: "command" } }),
    () => ({ attack: { target: choose.one(["First", "Carrier"]), weapons: GUNS } }),
    () => choose.one(["fallBack", { fallBack: { mode: "desperate" } }]),
    () => choose.one(["disembark", "embark", "destroyed"]),
    () => "nextTurn",
    () => "nextTurn",
  ];
  return [
    choose.one(["disembark", "disembark", "destroyed", "stay"]),
    ...Array.from({ length: 9 }, () => choose.one(kinds)()),
  ];
}

const ALLOWANCE = { move: (move) => move, advance: (move) => move + 6, fallBack: (move) => move, charge: () => 12 };

/** Whether each model can be matched, in order, with one of its kind that stood near enough before. */
function cameFrom(before, after, most) {
  let from = 0;
  return after.every((model) => {
    const isSource = ({ name, at }) =>
      name === model.name && Math.hypot(at[0] - model.at[0], at[1] - model.at[1]) <= most(model) + 0.002;
    while (from < before.length && !isSource(before[from])) from++;
    return from++ < before.length;
  });
}

function stepFaults(play, step, before, after) {
  const faults = standingFaults(play, after);
  const bodies = (table) => [...modelBodies(play, table), ...hullBodies(play, table)];
  for (const unit of new Set(bodies(before).map((body) => body.unit))) {
    const [was, is] = [before, after].map((table) => bodies(table).filter((body) => body.unit === unit));
    if (!cameFrom(was, is, ({ profile }) => ALLOWANCE[step.verb]?.(profile.move) ?? 0))
      faults.push(`${unit} moved too far`);
    if (cameFrom(was, is, () => 0)) continue;
    if (was.length === is.length) faults.push(...coherencyFaults(play, is));
    const target = step.verb === "charge" ? play.setup.enemies[step.targets[0].index].name : undefined;
    const others = { ...play, setup: { enemies: play.setup.enemies.filter(({ name }) => name !== target) } };
    if (is.some((body) => isEngaged(others, body))) faults.push(`${unit} ended engaged`);
    const reaches = (body) =>
      enemyBodies(play, target).some((enemy) => gap(body, enemy) < engagementRange(play.rules) + 0.003);
    if (target && !is.some(reaches)) faults.push(`${unit} fell short of its target`);
  }
  return faults;
}

describe.each(EDITIONS)("random plays in %s", (rules) => {
  it.each(seeds(6))("play %i keeps every model legal, within its move, and dead once it has died", async (seed) => {
    const choose = chooser("play", rules, seed);
    const document = { ...randomBoard(choose, rules, choose.one([1, 2])), steps: randomSteps(choose) };
    const { simulator, play } = await simulatorOf(document);
    for (let trial = 0; trial < 4; trial++) {
      const { steps, values } = simulator.tell(trial, false);
      const wounds = new Map();
      steps.forEach((table, i) => {
        expect(
          i > 0 ? stepFaults(play, play.steps[i], steps[i - 1], table) : standingFaults(play, table),
          `step ${i}`,
        ).toEqual([]);
        for (const unit of new Set(table.models.map((model) => model.unit))) {
          const own = table.models.filter((model) => model.unit === unit);
          const now = [own.length, own.reduce((sum, model) => sum + model.wounds, 0)];
          expect(now.every((count, k) => count <= (wounds.get(unit)?.[k] ?? Infinity))).toBe(true);
          wounds.set(unit, now);
        }
      });
      const [hazard, noRoom, explosion, attack] = values.slice(METRICS.length);
      expect(hazard + noRoom + explosion + attack).toBe(values[METRICS.findIndex(({ id }) => id === "modelsLost")]);
    }
    const tallies = [simulator, (await simulatorOf(document, false)).simulator].map((each) => each.tally(0, 8));
    expect(tallies[0]).toEqual(tallies[1]);
  });

  it.each(seeds(3))("play %i ends the same part by part as it does whole", async (seed) => {
    const choose = chooser("parts", rules, seed);
    const { play } = await simulatorOf({ ...randomBoard(choose, rules, 2), steps: randomSteps(choose) });
    expectPartsToAgree(play, 60);
  });

  it.each(seeds(10))("move %i gets at least as near as a planted one", async (seed) => {
    const { document, target } = plantedMove(seed, rules, 8, 3);
    const { simulator, play } = await simulatorOf({ ...document, steps: [{ move: { toward: "Target" } }] });
    const [table] = simulator.tell(0, false).steps;
    expect(standingFaults(play, table)).toEqual([]);
    expect(Math.min(...modelBodies(play, table).map((model) => gap(model, target)))).toBeLessThan(3);
  });

  it.each(seeds(10))("charge %i needs no more than a planted one", async (seed) => {
    const { document, startGap } = plantedMove(seed, rules, 9, engagementRange(rules) - 0.02);
    const { charge } = await run({ ...document, steps: [{ charge: "Target" }] }, 1);
    expect(charge.needed[0]?.roll).toBeLessThanOrEqual(rules.startsWith("11e") ? Math.max(9, Math.ceil(startGap)) : 9);
  });
});
