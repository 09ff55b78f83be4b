import type { Result } from "../core/statistics/result.ts";
import type { ReportOptions } from "../report/options.ts";
import { type Preface, storiesWanted } from "../report/run.ts";
import type { Pool } from "../runner/pool.ts";
import { replayTrial } from "../runner/replay.ts";
import type { Scenario } from "../scenario/scenario.ts";
import type { Files } from "./write-report.ts";

export interface RenderOptions extends Partial<ReportOptions> {
  /** Replays the trials that the report draws. The run's own pool already knows their geometry. */
  readonly pool: Pool;
  /** What the report gives as the way to reproduce it. */
  readonly command: string;
  readonly caches?: boolean;
  readonly preface?: Preface;
}

/** A report's files by name: `result.json`, and those of the formats asked for, by default `index.html`. */
export async function renderReport(scenario: Scenario, result: Result, options: RenderOptions): Promise<Files> {
  const { pool, command, caches, formats = ["html"], theme, size, preface, metrics, top, title } = options;
  const replays = storiesWanted(scenario, result).map((wanted) =>
    replayTrial(scenario, { ...wanted, pool, caches, seed: result.seed, scenes: true }),
  );
  const [{ reportFiles }, stories] = await Promise.all([import("./report-files.ts"), Promise.all(replays)]);
  return reportFiles(
    { scenario, result, stories, command, preface, choices: { metrics, top, title } },
    { formats, theme, size },
  );
}
