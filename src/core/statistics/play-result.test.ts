import { expect, test } from "vitest";
import { Counter } from "./counter.ts";
import { playResult } from "./play-result.ts";

test("the typical trial is the first of median harm within the commonest kind", () => {
  const endings = [
    [0, 1],
    [0, 2],
    [1, 5],
    [2, 9],
    [2, 8],
    [2, 7],
    [2, 8],
    [1, 9],
  ];
  const counter = new Counter();
  for (const [trial, [kind, harm]] of endings.entries()) counter.add({ values: [], events: [], kind, harm }, 1, trial);
  const { examples } = playResult({ metrics: [] }, { name: "Play", play: {} }, counter.finish());
  expect(examples).toEqual({ typical: 4, worst: 3 });
});
