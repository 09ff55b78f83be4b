import type { Metric } from "../../core/game.ts";
import type { PlayResult } from "../../core/statistics/result.ts";
import { spelledOut } from "../../core/words/text.ts";
import type { Bar, Measure } from "../charts/figure.ts";

export const WHISKERS: string = "Whiskers are 95% intervals.";

/** "chargeMade" as "charge-made". */
export function idOf({ id }: Metric): string {
  return spelledOut(id).replaceAll(" ", "-");
}

export function howToRead({ kind }: Measure): string {
  return kind === "yesNo" ? "Share of trials." : "Mean per trial.";
}

export function barsPerPlay(
  plays: readonly PlayResult[],
  barsOf: (play: PlayResult) => Bar[],
): { label: string; bars: Bar[] }[] {
  return plays.map((play) => ({ label: play.name, bars: barsOf(play) })).filter(({ bars }) => bars.length > 0);
}

export function shareOfTrials(role: Metric["role"]): Measure {
  return { label: "Share of trials", kind: "yesNo", role };
}
