import type { Figure } from "../../core/figure.ts";
import type { Study } from "../study.ts";
import type { Verdict } from "../verdict.ts";
import { playFigures } from "./plays.ts";
import { sweepFigures } from "./sweeps.ts";

/** The charts of the numbers, without the maps. */
export function resultFigures(study: Study, verdict: Verdict): Figure[] {
  return study.result.points ? sweepFigures(study, verdict) : playFigures(study, verdict);
}
