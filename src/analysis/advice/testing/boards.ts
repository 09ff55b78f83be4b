/* Small positions, as objects, whose best plays can be worked out by hand. */

export const CART = {
  name: "Cart",
  hull: "101.6x50.8mm",
  at: [12, 8],
  capacity: 6,
  move: 8,
  toughness: 5,
  wounds: 2,
  save: "5+",
  points: 90,
};

export const RIDERS = {
  name: "Riders",
  move: 6,
  toughness: 4,
  save: "5+",
  models: [{ name: "Rider", count: 2, base: "25mm", wounds: 1 }],
};

/** It hits on 3+ and wounds Toughness 5 on 3+, and that is the end of a Cart or a Post: 4 times in 9. */
export const GUN = { name: "Gun", range: 12, attacks: 1, skill: "3+", strength: 6, ap: -4, damage: 2 };

/** An enemy that cannot move, some inches in front of the Cart. */
export function post(gap: number, more: object = {}): object {
  const stats = { toughness: 5, wounds: 2, save: "5+", move: 0, points: 45 };
  return { name: "Post", base: "25.4mm", at: [[14.5 + gap, 8]], ...stats, ...more };
}

export function board(more: object): string {
  return JSON.stringify({ table: "40x16", transport: CART, passengers: [RIDERS], ...more });
}
