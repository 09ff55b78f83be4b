import type { Bar, Measure } from "../../core/figure.ts";
import type { Metric } from "../../core/game.ts";
import type { PlayResult } from "../../core/statistics/result.ts";
import { spelledOut } from "../../core/words/text.ts";

export function captioned(...sentences: readonly (string | false)[]): string {
  return sentences.filter(Boolean).join(" ");
}

/** Exact odds have none. */
export function hasMargins(plays: readonly PlayResult[]): boolean {
  return plays.some(({ metrics }) => Object.values(metrics).some(({ low, high }) => low < high));
}

export function whiskers(plays: readonly PlayResult[]): string {
  return hasMargins(plays) ? "Whiskers are 95% intervals." : "";
}

/** "standsLost" as "stands-lost". */
export function idOf({ id }: Pick<Metric, "id">): string {
  return spelledOut(id).replaceAll(" ", "-").toLowerCase();
}

export function howToRead({ kind }: Measure): string {
  return kind === "yesNo" ? "How often it happens." : "The average.";
}

export function barsPerPlay(
  plays: readonly PlayResult[],
  barsOf: (play: PlayResult) => Bar[],
): { label: string; bars: Bar[] }[] {
  return plays.map((play) => ({ label: play.name, bars: barsOf(play) })).filter(({ bars }) => bars.length > 0);
}

export function chanceOf(role: Metric["role"]): Measure {
  return { label: "Chance", kind: "yesNo", role };
}
