import type { RunOptions } from "../../runner/run.ts";

/** What every map is painted with. */
export interface Brush extends Pick<RunOptions, "pool" | "trials" | "seed" | "caches" | "signal"> {
  /** Told what share of this map is done. */
  onProgress(share: number): void;
}

/** Paints a map whose position has been checked already. */
export type Painter<Map> = (brush: Brush) => Promise<Map>;

/** The options for a run that takes a map from one share of its work to another. */
export function between(brush: Brush, from: number, to: number): RunOptions {
  return { ...brush, onProgress: ({ done, total }) => brush.onProgress(from + ((to - from) * done) / total) };
}
