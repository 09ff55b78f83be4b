/** Small boards whose odds can be worked out by hand. Bases are 1" wide, and "Us" stands at [10, 22]. */
import { expect } from "vitest";
import { exactly } from "./playing.ts";

/** Each hit wounds a `unit` on 2+, and it has no save. */
export const gun = (more = {}) => ({ name: "Gun", range: 24, attacks: 1, skill: 3, strength: 8, damage: 1, ...more });
export const blade = (more = {}) => gun({ name: "Blade", range: "melee", ...more });
export const gunWith = (...abilities) => gun({ abilities });

/** Where a base stands that is `gap` inches east of ours. */
export const east = (gap, north = 0) => [11 + gap, 22 + north];

/** A model on each point, with 10 wounds at a point each. `model` changes the models, and the rest the unit. */
export const unit = (name, at, { model = {}, ...more } = {}) => ({
  name,
  at,
  toughness: 4,
  save: 7,
  models: [{ name: "Trooper", count: at?.length ?? 1, base: "25.4mm", wounds: 10, points: 10, ...model }],
  ...more,
});

export const us = (more = {}) => unit("Us", [[10, 22]], more);
export const them = (gap, more = {}) => unit("Them", [east(gap)], more);

/** A transport on a 1" base like the rest, so that it is as easy to measure from. */
export const cart = (name, at, more = {}) => ({
  name,
  at,
  base: "25.4mm",
  capacity: 10,
  move: 10,
  toughness: 4,
  wounds: 10,
  save: 7,
  points: 10,
  ...more,
});

export const box = (left, bottom, right, top) => [
  [left, bottom],
  [right, bottom],
  [right, top],
  [left, top],
];

/** A wall from north to south. */
export const wallAt = (x, bottom = 0, top = 44, more = {}) => ({
  wall: [
    [x, bottom],
    [x, top],
  ],
  ...more,
});

/** The exact odds of some steps, on a board that has no transport unless it says so. */
export const duel = (board, ...steps) => exactly({ transport: board.transports ? undefined : null, ...board, steps });

const rounded = (value) => Math.round(value * 1e9) / 1e9;

/** The faces of a D6 that hit, added up over all the attacks: 4 for one attack on 3+. */
export const facesHitting = ({ metrics }, metric = "woundsDealt") => rounded((metrics[metric].mean * 36) / 5);

export function expectMeans({ metrics }, means) {
  const each = (meanOf) => Object.fromEntries(Object.keys(means).map((id) => [id, rounded(meanOf(id)) + 0]));
  expect(each((id) => metrics[id].mean)).toEqual(each((id) => means[id]));
}
