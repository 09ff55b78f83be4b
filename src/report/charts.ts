import type { TopLevelSpec } from "vega-lite";
import type { Figure } from "../core/figure.ts";
import { shortened } from "../core/words/text.ts";
import { framesOf } from "./charts/frames.ts";
import { bareSpec, type Credits, pictureSpec } from "./charts/spec.ts";
import { dataCredits } from "./credits.ts";
import { resultFigures } from "./figures/index.ts";
import { setUpFigures, toldPlays } from "./figures/maps.ts";
import type { Size, ThemeName } from "./options.ts";
import type { Run } from "./run.ts";
import { provenanceOf, type Study, studyOf } from "./study.ts";
import { verdictOn } from "./verdict.ts";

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

function creditsOf(study: Study, provenance: readonly string[], { rules }: Figure): Credits {
  const [editions, ...dice] = provenance;
  const edition = rules ? study.game.rules[rules] : editions;
  const data = dataCredits(study.scenario.sources);
  return {
    subject: study.result.title,
    source: [edition, ...dice.map((fact) => shortened(fact)), "Disembark", ...data].join(" · "),
  };
}

/** Every chart of a run as a Vega-Lite spec, in the report's order. */
export function chartsOf(
  run: Omit<Run, "command">,
  { theme = "light", width, size = "article" }: ChartOptions = {},
): Chart[] {
  const study = run.preface?.study ?? studyOf(run.scenario, run.result);
  const trials = toldPlays(study, run.stories).flatMap((play) =>
    play.trials.flatMap(({ maps }) => maps.map(({ figure }) => figure)),
  );
  const figures = [
    ...(run.preface?.figures ?? []),
    ...resultFigures(study, run.preface?.verdict ?? verdictOn(study), run.choices),
    ...setUpFigures(study),
    ...trials,
  ];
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
