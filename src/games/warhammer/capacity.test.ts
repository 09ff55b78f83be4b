import fc from "fast-check";
import { expect, test } from "vitest";
import { loadProblem, type Rider } from "./capacity.ts";
import type { Compartment } from "./setup.ts";

const anything = { keywords: [], except: [] };

function ark(...capacity: Partial<Compartment>[]) {
  return { name: "Ark", carries: anything, capacity: capacity.map((each) => ({ ...anything, ...each })) };
}

function unit(name: string, ...models: [count: number, slots: number, ...keywords: string[]][]): Rider {
  return { name, models: models.map(([count, slots, ...keywords]) => ({ name, count, slots, keywords })) };
}

test("slots count, and the dead do not", () => {
  expect(loadProblem(ark({ models: 12 }), [unit("Brutes", [6, 2], [0, 50])])).toBeUndefined();
  expect(loadProblem(ark({ models: 12 }), [unit("Brutes", [7, 2])])).toMatch(/12 models.*14 slots/);
});

test("a refused kind is named", () => {
  const rhino = { ...ark({ models: 12 }), carries: { keywords: ["infantry"], except: ["terminator"] } };
  expect(loadProblem(rhino, [unit("Squad", [1, 1, "infantry", "terminator"])])).toMatch(/cannot carry TERMINATOR/);
  expect(loadProblem(rhino, [unit("Bikes", [1, 1, "mounted"])])).toMatch(/only INFANTRY/);
});

test("a model that may ride anywhere leaves room for one that may not", () => {
  const hold = ark({ keywords: ["infantry"], models: 2 }, { keywords: ["character"], units: 1 });
  expect(loadProblem(hold, [unit("Led", [1, 1, "infantry", "character"], [2, 1, "infantry"])])).toBeUndefined();
  expect(loadProblem(hold, [unit("Led", [1, 1, "infantry", "character"], [3, 1, "infantry"])])).toBeDefined();
});

test("a hull that takes one unit takes one of any size", () => {
  expect(loadProblem(ark({ units: 1 }), [unit("Mob", [250, 1])])).toBeUndefined();
  expect(loadProblem(ark({ units: 1 }), [unit("A", [1, 1]), unit("B", [1, 1])])).toMatch(/1 unit.*2 units/);
});

test("a search that gives up says so, and not that there is no room", () => {
  const hold = ark(...Array.from({ length: 8 }, () => ({ models: 21 })));
  expect(loadProblem(hold, [unit("Brutes", [81, 2])])).toMatch(/gave up .* 200,000 tries/);
});

/** Tries every way to give each model a compartment. */
function fitsSomehow(capacity: readonly Compartment[], units: readonly Rider[]): boolean {
  const models = units.flatMap((rider, unit) =>
    rider.models.flatMap((model) => Array(model.count).fill({ ...model, unit })),
  );
  return Array.from({ length: capacity.length ** models.length }).some((_, way) =>
    capacity.every((room, index) => {
      const inside = models.filter((_, i) => Math.floor(way / capacity.length ** i) % capacity.length === index);
      return (
        inside.every(({ keywords }) => room.keywords.some((keyword) => keywords.includes(keyword))) &&
        inside.reduce((sum, { slots }) => sum + slots, 0) <= (room.models ?? Infinity) &&
        new Set(inside.map(({ unit }) => unit)).size <= (room.units ?? Infinity)
      );
    }),
  );
}

test("a load fits exactly when some seating does", () => {
  const kinds = fc.subarray(["a", "b", "c"], { minLength: 1 });
  const upTo = (max: number) => fc.integer({ min: 1, max });
  const room = fc.record({ keywords: kinds, models: upTo(8), units: upTo(2) }, { requiredKeys: ["keywords"] });
  const model = fc
    .tuple(upTo(2), upTo(3), kinds)
    .map(([count, slots, keywords]) => ({ name: "M", count, slots, keywords }));
  const rider = fc.array(model, { minLength: 1, maxLength: 2 }).map((models) => ({ name: "U", models }));
  const answers = new Set<boolean>();
  fc.assert(
    fc.property(fc.array(room, { minLength: 1, maxLength: 3 }), fc.array(rider, { maxLength: 2 }), (rooms, units) => {
      const hold = ark(...rooms);
      const fits = fitsSomehow(hold.capacity, units);
      answers.add(fits);
      expect(loadProblem(hold, units) === undefined).toBe(fits);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(answers.size).toBe(2);
});
