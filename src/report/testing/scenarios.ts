export const charge = { charge: "Guard" };
const walk = { move: { toward: "Guard" } };

export const getOut = { name: "Charge now", steps: ["disembark", walk, charge] };
export const wrecked = { name: "Wrecked first", steps: ["destroyed", "nextTurn", walk, charge] };

/** Drives up, lets the enemy take these steps, and charges a turn later. */
export function driveFirst(...enemy: object[]): { name: string; steps: unknown[] } {
  const drive = { move: { unit: "Rhino", toward: "Guard" } };
  return { name: "Drive first", steps: [drive, ...enemy, "nextTurn", ...getOut.steps] };
}

export const rhino = {
  title: "Out or in?",
  transport: { name: "Rhino", hull: "115x75mm", capacity: 12, move: 12 },
  passengers: [{ name: "Squad", models: [{ name: "Trooper", count: 6, base: "32mm", points: 10 }] }],
  enemies: [{ name: "Guard", base: "25mm", line: { gap: 15.5, count: 5 } }],
};

function block(left: number, bottom: number, right: number, top: number): object {
  return {
    impassable: [
      [left, bottom],
      [right, bottom],
      [right, top],
      [left, top],
    ],
  };
}

/** A wreck walled in but for a pocket that takes two of its six passengers. */
export const pocket = {
  transport: { name: "Rhino", hull: "4in x 3in", at: [30, 22], capacity: 12 },
  passengers: [{ name: "Squad", models: [{ name: "Trooper", count: 6, wounds: 3, base: "32mm" }] }],
  terrain: [block(20, 23.6, 42, 32), block(20, 12, 42, 20.4), block(20, 20.4, 27.9, 23.6), block(33.6, 20.4, 42, 23.6)],
  plays: [{ name: "Wrecked", steps: ["destroyed"] }],
};

/** A formula, markup, an expression, a path, a table's bar and a replacement pattern, all in one name. */
export const AWKWARD = `=1+1 </script><img src=x onerror="alert(1)"> '+datum.x+' \\] ../x | *a* $&`;

/** Everything that a scenario can name has that name. */
export const awkward = {
  title: AWKWARD,
  transport: { ...rhino.transport, name: `${AWKWARD} hull` },
  passengers: [{ ...rhino.passengers[0], name: `${AWKWARD} unit` }],
  enemies: [...rhino.enemies, { name: `${AWKWARD} foe`, base: "25mm", at: [[30, 30]] }],
  objectives: [{ name: `${AWKWARD} goal`, at: [34, 22], radius: 3 }],
  plays: [
    { name: AWKWARD, steps: ["stay", ...wrecked.steps] },
    { name: "Sit", steps: ["stay", charge] },
    { name: "Wreck", steps: ["destroyed"] },
  ],
};
