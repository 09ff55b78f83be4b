import type { Figure } from "../../../core/figure.ts";
import type { Metric } from "../../../core/game.ts";
import type { PlayResult } from "../../../core/statistics/result.ts";
import { capitalised, spelledOut } from "../../../core/words/text.ts";
import { barsPerPlay, captioned, chanceOf, whiskers } from "../../../report/figures/parts.ts";
import { everHappens } from "../../../report/study.ts";
import { chargeFigures } from "./charges.ts";

function casualties(plays: readonly PlayResult[], total: Metric | undefined): Figure[] {
  if (!total || !everHappens(plays, total)) return [];
  const causes = Object.keys(plays[0].lossesByCause ?? {});
  const met = causes.filter((cause) => plays.some((play) => play.lossesByCause?.[cause]));
  const partsOf = ({ lossesByCause }: PlayResult): number[] => causes.map((cause) => lossesByCause?.[cause] ?? 0);
  return [
    {
      id: "casualties",
      title: "Expected casualties, by cause",
      caption: captioned("The average loss.", whiskers(plays) && "Whiskers are 95% intervals on the total."),
      metrics: [total.id],
      plot: {
        kind: "bars",
        measure: total,
        legend: causes.map((cause) => (met.includes(cause) ? capitalised(spelledOut(cause)) : undefined)),
        groups: barsPerPlay(plays, (play) => [{ value: play.metrics[total.id], parts: partsOf(play) }]),
      },
    },
  ];
}

function objectives(plays: readonly PlayResult[]): Figure[] {
  const all = plays.flatMap((play) => play.objectives ?? []);
  const everHeld = new Set(all.filter(({ held }) => held.mean > 0).map(({ name }) => name));
  const isShown = ({ name }: { name: string }): boolean => everHeld.size === 0 || everHeld.has(name);
  const groups = barsPerPlay(plays, (play) =>
    (play.objectives ?? []).filter(isShown).map(({ name, held }) => ({ tag: name, value: held })),
  );
  if (groups.length === 0) return [];
  return [
    {
      id: "objectives",
      title: "Objectives held",
      caption: captioned(
        "How often the play ends with your side holding it.",
        whiskers(plays),
        !all.every(isShown) && "The others are never held.",
      ),
      metrics: ["objectivesHeld"],
      plot: { kind: "bars", measure: chanceOf("reward"), groups },
    },
  ];
}

export function charts(plays: readonly PlayResult[], metrics: readonly Metric[]): Figure[] {
  const called = (wanted: string): Metric | undefined => metrics.find(({ id }) => id === wanted);
  return [
    ...casualties(plays, called("modelsLost")),
    ...chargeFigures(plays, called("chargeAvailable"), called("chargeMade")?.isSought ?? false),
    ...objectives(plays),
  ];
}
