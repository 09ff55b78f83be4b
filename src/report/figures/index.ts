import type { Figure } from "../../core/figure.ts";
import type { Metric } from "../../core/game.ts";
import type { ChartChoices } from "../options.ts";
import { type Study, tellingMetrics } from "../study.ts";
import type { Verdict } from "../verdict.ts";
import { playFigures } from "./plays.ts";
import { metricsNamed, rankingOf, tidied } from "./ranking.ts";
import { sweepFigures } from "./sweeps.ts";

/** Those that were asked for, and that every play has. A top or a title alone is for the verdict's first. */
function chosenMetrics(study: Study, verdict: Verdict, { metrics, top, title }: ChartChoices): Metric[] {
  if (!metrics)
    return top === undefined && title === undefined ? [] : [...verdict.metrics, ...tellingMetrics(study)].slice(0, 1);
  return metricsNamed(study.game, metrics)
    .map((metric) => study.metrics.find(({ id }) => id === metric.id) ?? metric)
    .filter(({ id }) => study.plays.every((play) => id in play.metrics));
}

/** The charts of the numbers, without the maps. Those that the user chose come first. */
export function resultFigures(study: Study, verdict: Verdict, choices: ChartChoices = {}): Figure[] {
  const chosen = chosenMetrics(study, verdict, choices);
  const figures = study.result.points
    ? sweepFigures(study, verdict, chosen).map((figure) => tidied(figure, choices))
    : [
        ...chosen.map((metric) => rankingOf(study.plays, metric, choices)),
        ...playFigures(study, verdict).map((figure) => tidied(figure, choices)),
      ];
  const { title } = choices;
  return figures.map((figure, i) =>
    i === 0 && title ? { ...figure, title, caption: `${figure.title}. ${figure.caption}` } : figure,
  );
}
