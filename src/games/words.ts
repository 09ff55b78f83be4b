import type { InputTable } from "../core/game.ts";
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
