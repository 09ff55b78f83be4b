import type { Advice } from "../analysis/advice/advise.ts";
import { prefaceOf } from "../analysis/advice/contents.ts";
import { type RenderOptions, renderReport } from "./render-report.ts";
import type { Files } from "./write-report.ts";

export const ADVICE_FILE: string = "advice.yaml";

const HEADER = "# The plays that Disembark advised, best first. The next advice replaces this file, so edit a copy.\n";

/** The usual report's files, led by the advice, and the plays as a scenario. */
export async function renderAdvice(advice: Advice, options: Omit<RenderOptions, "preface">): Promise<Files> {
  const files = await renderReport(advice.scenario, advice.result, { ...options, preface: prefaceOf(advice) });
  return new Map([...files, [ADVICE_FILE, HEADER + advice.text]]);
}
