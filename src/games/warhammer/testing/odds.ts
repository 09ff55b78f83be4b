/** Exact chances, by going through every face of every die. It shares nothing with the engine. */

export const FACES = [1, 2, 3, 4, 5, 6];

export const certain = (value) => new Map([[value, 1]]);

/** Follows each value of a distribution with the distribution that `next` gives for it. */
export function follow(odds, next) {
  const after = new Map();
  for (const [value, chance] of odds) {
    for (const [result, share] of next(value)) after.set(result, (after.get(result) ?? 0) + chance * share);
  }
  return after;
}

export const d6 = (next) => follow(new Map(FACES.map((face) => [face, 1 / 6])), next);

export const mapped = (odds, change) => follow(odds, (value) => certain(change(value)));

export function repeated(times, odds, next) {
  return times === 0 ? odds : repeated(times - 1, follow(odds, next), next);
}

/** How many of some dice pass a test. */
export const passing = (dice, test) =>
  repeated(dice, certain(0), (sum) => d6((face) => certain(sum + Number(test(face)))));

export const twoDiceAtLeast = (need) => d6((a) => d6((b) => certain(a + b >= need))).get(true) ?? 0;

/** A unit is the wounds left on each model, in the order that they die, joined by commas. */
export const unitOf = (wounds) => wounds.join();
export const woundsOf = (unit) => unit.split(",").map(Number);
export const deadIn = (unit) => woundsOf(unit).filter((wounds) => wounds === 0).length;

/** One model, or else the first that is alive, loses a wound unless it makes its Feel No Pain. */
export function wound(unit, feelNoPain, model = woundsOf(unit).findIndex((left) => left > 0)) {
  const wounds = woundsOf(unit);
  if (model < 0 || wounds[model] === 0) return certain(unit);
  return d6((face) => certain(face >= feelNoPain(model) ? unit : unitOf(wounds.with(model, wounds[model] - 1))));
}

export const mortalWounds = (unit, count, feelNoPain = () => 7) =>
  repeated(count, certain(unit), (now) => wound(now, feelNoPain));
