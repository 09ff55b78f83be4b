import { describe, expect, it } from "vitest";
import { approachBoard, GROUNDS, wrappedWreck } from "../testing/approaches.ts";
import { chooser, TABLE } from "../testing/boards.ts";
import { run } from "../testing/playing.ts";

/** Set BOARDS to try more than the suite does. */
const seeds = (count) => [...new Array(Number(process.env.BOARDS ?? count)).keys()];

const toward = { toward: "Target" };
const charge = { charge: "Target" };

/** Each with how far off the target stands, and the play round its first move. */
const PLAYS = {
  "a hull that drives and unloads by ramp": {
    range: [17, 26],
    steps: (way) => [{ move: { unit: "Carrier", ...way } }, "disembark", charge],
  },
  "a hull that drives now and unloads next turn": {
    range: [23, 32],
    steps: (way) => [{ move: { unit: "Carrier", ...way } }, "nextTurn", "disembark", { move: toward }, charge],
  },
  "a unit on foot": { range: [10, 18], isOnFoot: true, steps: (way) => [{ move: way }, charge] },
};

async function rollNeeded(board, steps) {
  return (await run({ ...board, steps }, 1)).charge.needed[0]?.roll ?? 13;
}

function onTheTable([x, y]) {
  return [Math.min(Math.max(x, 1), TABLE.width - 1), Math.min(Math.max(y, 1), TABLE.depth - 1)];
}

describe.each(Object.entries(PLAYS))("%s", (name, { range, isOnFoot, steps }) => {
  describe.each(GROUNDS)("on %s", (ground) => {
    it.each(seeds(1))("is best sent straight toward its target, on board %i", async (seed) => {
      const choose = chooser("approach", name, ground, seed);
      const { board, start, target } = await approachBoard(choose, ground, range, isOnFoot);
      const needed = await rollNeeded(board, steps(toward));
      const half = start.map((from, i) => from + 0.45 * (target[i] - from));
      for (let i = 0; i < 24; i++) {
        const way = i % 4 === 0 && !isOnFoot ? toward : { to: onTheTable(choose.near(half, 0, 9)) };
        const other = isOnFoot || i % 4 === 1 ? way : { ...way, facing: choose.whole(0, 179) };
        expect(await rollNeeded(board, steps(other)), JSON.stringify([other, board])).toBeGreaterThanOrEqual(needed);
      }
    });
  });
});

it.each(seeds(6))("the survivors of wreck %i fall back if they could from any side of it", async (seed) => {
  const choose = chooser("way out", seed);
  const board = wrappedWreck(choose);
  const after = async (way) =>
    (await run({ ...board, steps: ["destroyed", "nextTurn", { fallBack: way }] }, 1)).metrics;
  const usual = await after({});
  for (let i = 0; i < 16 && usual.engaged.mean > 0; i++) {
    const way = { to: onTheTable(choose.near(board.transport.at, 3, 12)) };
    const other = await after(way);
    const isBetter = other.engaged.mean === 0 && other.modelsLost.mean <= usual.modelsLost.mean;
    expect(isBetter, JSON.stringify([way, board])).toBe(false);
  }
});
