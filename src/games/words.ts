import type { Comparison, InputTable } from "../core/game.ts";
import type { PlayResult } from "../core/statistics/result.ts";
import { amount } from "../core/words/numbers.ts";

/** A metric's mean with its noun: "1 week", "0.60 mounted elements". */
export function meanWith({ metrics }: PlayResult, id: string, one: string, many: string = `${one}s`): string {
  const { mean } = metrics[id];
  return `${amount(mean)} ${mean === 1 ? one : many}`;
}

/** " on average", where the dice have a say in any of the metrics. */
export function onAverage({ metrics }: PlayResult, ...ids: readonly string[]): string {
  return ids.some((id) => (metrics[id].distribution?.length ?? 1) > 1) ? " on average" : "";
}

/** The inputs that were given, one a row. */
export function inputTable(title: string, inputs: Readonly<Record<string, string | number | undefined>>): InputTable {
  const rows = Object.entries(inputs).flatMap(([label, value]) => (value === undefined ? [] : [[label, `${value}`]]));
  return { title, columns: ["Input", "Value"], rows };
}

/** A play in which the enemy strikes is no alternative to one in which they do not. */
export function unlessOnlyOneIs<Play extends { readonly steps: readonly { readonly verb: string }[] }>(
  struck: Play["steps"][number]["verb"],
): (play: Play, rival: Play) => Comparison {
  const isStruck = ({ steps }: Play): boolean => steps.some(({ verb }) => verb === struck);
  return (play, rival) =>
    isStruck(play) === isStruck(rival) ? {} : { noChoice: `whether the transport is ${struck}` };
}
