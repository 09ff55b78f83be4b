import type { TopLevelSpec } from "vega-lite";
import { shortened } from "../../core/words/text.ts";
import { DATA_CREDIT } from "../credits.ts";
import { setUpFigures, toldPlays } from "../figures/maps.ts";
import { playFigures } from "../figures/plays.ts";
import { sweepFigures } from "../figures/sweeps.ts";
import type { Size, ThemeName } from "../options.ts";
import type { Run } from "../run.ts";
import { provenanceOf, type Study, studyOf } from "../study.ts";
import { type Verdict, verdictOf } from "../verdict.ts";
import type { Figure } from "./figure.ts";
import { framesOf } from "./frames.ts";
import { bareSpec, type Credits, pictureSpec } from "./spec.ts";

export interface Chart {
  /** Safe as a file's name. */
  readonly id: string;
  readonly title: string;
  readonly caption: string;
  readonly isMap: boolean;
  readonly spec: TopLevelSpec;
}

export interface ChartOptions {
  readonly theme?: ThemeName;
  /** In pixels, for a page that shows each title itself. Without it, each chart is a picture that stands alone. */
  readonly width?: number;
  /** Of a picture. */
  readonly size?: Size;
}

/** The charts of the numbers, without the maps. */
export function resultFigures(study: Study, verdict: Verdict): Figure[] {
  return study.result.points ? sweepFigures(study, verdict) : playFigures(study, verdict);
}

function creditsOf(study: Study, provenance: readonly string[], { rules }: Figure): Credits {
  const [editions, trials, seed] = provenance;
  const edition = rules ? study.game.rules[rules] : editions;
  const data = study.scenario.sources ? [`${DATA_CREDIT.text} (${new URL(DATA_CREDIT.url).host})`] : [];
  return { subject: study.result.title, source: [edition, trials, shortened(seed), "Disembark", ...data].join(" · ") };
}

/** Every chart of a run as a Vega-Lite spec, in the report's order. */
export function chartsOf(
  run: Omit<Run, "command">,
  { theme = "light", width, size = "article" }: ChartOptions = {},
): Chart[] {
  const study = studyOf(run.scenario, run.result);
  const trials = toldPlays(study, run.stories).flatMap((play) =>
    play.trials.flatMap(({ maps }) => maps.map(({ figure }) => figure)),
  );
  const figures = [...resultFigures(study, verdictOf(run.scenario, run.result)), ...setUpFigures(study), ...trials];
  const provenance = provenanceOf(study);
  return (size === "video" && width === undefined ? figures.flatMap(framesOf) : figures).map((figure) => ({
    id: figure.id,
    title: figure.title,
    caption: figure.caption,
    isMap: figure.plot.kind === "map",
    spec:
      width === undefined
        ? pictureSpec(figure, creditsOf(study, provenance, figure), theme, size)
        : bareSpec(figure.plot, theme, width),
  }));
}
