import { describe, expect, it } from "vitest";
import { chooser, randomBoard, TABLE } from "../testing/boards.ts";
import { EDITIONS, run } from "../testing/playing.ts";

/** Set BOARDS to try more than the suite does. */
const seeds = (count) => [...new Array(Number(process.env.BOARDS ?? count)).keys()];

const toward = { toward: "Mob" };
const PLAYS = [
  ["destroyed", "nextTurn", "fallBack"],
  ["destroyed", "nextTurn", { advance: toward }, { charge: "Mob" }],
  ["disembark", { move: toward }, { charge: "Mob" }],
  [{ move: { unit: "Carrier", ...toward } }, "disembark", { charge: "Mob" }],
];

function boardFor(choose, rules) {
  const board = randomBoard(choose, rules, choose.one([1, 2]));
  const objectives = ["Near", "Far"].map((name) => ({ name, at: [choose.whole(2, 35), choose.whole(2, 28)] }));
  const standing = (units) => units.filter(({ at }) => at.length > 0);
  return { ...board, friends: standing(board.friends), objectives, steps: choose.one(PLAYS) };
}

/** Changes every list of points in a board. */
function withPoints(board, change) {
  const units = (list) => list.map((unit) => ({ ...unit, at: change(unit.at) }));
  const terrain = board.terrain.map(({ wall, impassable, ...rest }) =>
    wall ? { ...rest, wall: change(wall) } : { ...rest, impassable: change(impassable) },
  );
  return { ...board, terrain, enemies: units(board.enemies), friends: units(board.friends) };
}

function mirrored(board, isLeftToRight) {
  const point = ([x, y]) => (isLeftToRight ? [TABLE.width - x, y] : [x, TABLE.depth - y]);
  const { at, facing, outline } = board.transport;
  return {
    ...withPoints(board, (points) => points.map(point)),
    objectives: board.objectives.map((objective) => ({ ...objective, at: point(objective.at) })),
    transport: {
      ...board.transport,
      at: point(at),
      facing: ((isLeftToRight ? 540 : 360) - facing) % 360,
      outline: outline?.map(([x, y]) => [x, -y]),
    },
  };
}

function reordered(board) {
  const reversed = withPoints(board, (points) => points.toReversed());
  reversed.passengers = board.passengers.map((unit) => ({ ...unit, models: unit.models.toReversed() }));
  for (const list of ["passengers", "enemies", "terrain", "objectives"]) reversed[list] = reversed[list].toReversed();
  return reversed;
}

async function meansOf(board) {
  const { metrics, charge } = await run(board, 12);
  return { needed: charge?.needed, ...Object.fromEntries(Object.entries(metrics).map(([id, { mean }]) => [id, mean])) };
}

describe.each(EDITIONS)("in %s", (rules) => {
  it.each(seeds(3))("board %i gives the same means in a mirror, and with its lists in reverse", async (seed) => {
    const board = boardFor(chooser("mirror", rules, seed), rules);
    const means = await meansOf(board);
    expect(await meansOf(mirrored(board, true)), "left to right").toEqual(means);
    expect(await meansOf(mirrored(board, false)), "top to bottom").toEqual(means);
    expect(await meansOf(reordered(board)), "reordered").toEqual(means);
  });
});
