import { expect } from "vitest";
import { runScenario } from "../../../runner/run.ts";
import { Simulator } from "../../../runner/simulator.ts";
import { readScenario } from "../../index.ts";
import { inlinePool } from "../../inline-pool.ts";
import { warhammerEngine } from "../engine.ts";

export const EDITIONS = ["11e", "11e-launch", "10e", "9e"];
export const TRIALS = 20_000;

export const rhino = (more = {}) => ({
  name: "Rhino",
  hull: "115x75mm",
  at: [30, 22],
  capacity: 40,
  move: 12,
  ...more,
});

export const squad = (count, model = {}, more = {}) => ({
  name: "Squad",
  models: [{ name: "Trooper", count, base: 32, ...model }],
  ...more,
});

export const screen = (gap, more = {}) => ({ name: "Screen", base: 25, line: { gap, count: 9 }, ...more });

/** The Rhino's sides, in inches. */
export const HULL = { left: 30 - 115 / 50.8, right: 30 + 115 / 50.8, bottom: 22 - 75 / 50.8, top: 22 + 75 / 50.8 };

export const block = (left, bottom, right, top) => ({
  impassable: [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ],
});

/** Impassable ground all round the Rhino, but for one alley from its left flank. */
export const alley = (width, depth = 12) => [
  block(15, 8, 45, HULL.bottom),
  block(15, HULL.bottom, HULL.left, HULL.top),
  block(HULL.right, HULL.bottom, 45, HULL.top),
  block(15, HULL.top, 30 - width / 2, 40),
  block(30 + width / 2, HULL.top, 45, 40),
  block(30 - width / 2, HULL.top + depth, 30 + width / 2, 40),
];

async function scenarioOf({ steps, ...setup }) {
  return readScenario(
    JSON.stringify({ transport: setup.transports ? undefined : rhino(), ...setup, plays: [{ name: "Play", steps }] }),
    "test.json",
  );
}

/** Runs one play. The set-up has a Rhino unless it says otherwise. */
export async function run(document, trials = TRIALS) {
  const { plays } = await runScenario(await scenarioOf(document), { pool: inlinePool(), trials });
  return plays[0];
}

/** The same, with exact odds. */
export async function exactly(document) {
  const { plays } = await runScenario(await scenarioOf(document), { pool: inlinePool(), trials: 1, exact: true });
  return plays[0];
}

export async function simulatorOf(document, caches = true) {
  const [play] = (await scenarioOf(document)).points[0].plays;
  return { simulator: new Simulator(warhammerEngine, play, "1", caches), play: play.play };
}

/** The table after each step of one trial. */
export async function replay(document, trial = 0, scenes = false) {
  return (await simulatorOf(document)).simulator.tell(trial, scenes).steps;
}

/** Holds a measured share to an exact chance, within 4.5 standard errors. A certainty must be exact. */
export function expectChance(measured, chance, trials = TRIALS) {
  const share = measured.mean ?? measured;
  expect(Math.abs(share - chance), `${share} should be ${chance}`).toBeLessThanOrEqual(
    4.5 * Math.sqrt(Math.max(0, chance * (1 - chance)) / trials) + 1e-9,
  );
}

/** Holds a metric's whole distribution to a map from each value to its exact chance. */
export function expectDistribution(metric, exact) {
  const shares = new Map(metric.distribution.map(({ value, share }) => [value, share]));
  for (const value of shares.keys()) expect(exact.get(value), `${value} cannot happen`).toBeGreaterThan(0);
  for (const [value, chance] of exact) {
    const allowed = 4.5 * Math.sqrt(Math.max(0, chance * (1 - chance)) / TRIALS) + 3 / TRIALS;
    expect(Math.abs((shares.get(value) ?? 0) - chance), `the chance of ${value}`).toBeLessThan(allowed);
  }
}

// biome-ignore lint/suspicious/noThenProperty: it is the scenario's key
export const branch = (test, ifSo, otherwise) => ({ if: test, then: ifSo, else: otherwise });

export const reasons = (play) => play.skipped.map(({ reason }) => reason);
