import type { Figure } from "../../core/figure.ts";
import { cutsThrough } from "../../core/geometry/distance.ts";
import { polygonShape } from "../../core/geometry/polygon.ts";
import { amount } from "../../core/words/numbers.ts";
import { counted, shortened } from "../../core/words/text.ts";
import { type Block, charts, fold, list, section, table } from "../../report/blocks.ts";
import { type Chart, type ChartOptions, chartsOf } from "../../report/charts.ts";
import { captioned } from "../../report/figures/parts.ts";
import type { Preface } from "../../report/run.ts";
import { frontRunners, type Outcome } from "../../report/verdict/judge.ts";
import type { Advice, AdvisedPlay } from "./advise.ts";
import type { Plan } from "./plan.ts";
import { standingOf, studyOfAdvice, verdictOnAdvice } from "./verdict.ts";
import { trialsWatched } from "./watch.ts";

/* What advice adds to the report of its plays. */

const MOST_OPEN_PLANS = 3;
/** Smaller losses are left to result.json. */
const LEAST_POINTS = 0.5;

function ordersOf({ orders }: Plan): Block[] {
  return list(orders.length > 0 ? orders.map(({ unit, text }) => `${unit}: ${text}.`) : ["Nothing moves or shoots."]);
}

function captionOf({ map: { scene } }: Plan): string {
  const has = (role: string): boolean => scene.lines?.some((line) => line.role === role) ?? false;
  const crosses = (role: string): boolean => {
    const walls = scene.shapes.filter((shape) => shape.role === role).flatMap(({ outline }) => polygonShape(outline));
    const moves = (scene.lines ?? []).filter((line) => line.role === "move" || line.role === "charge");
    return moves.some(({ from, via = [], to }) =>
      [...via, to].some((point, i) => cutsThrough(walls, ...(via[i - 1] ?? from), ...point, 0)),
    );
  };
  return captioned(
    has("charge") ? "Your turn, up to the charge: its gap, and the roll that it needs." : "Your turn.",
    has("tape") && "A hull is measured from the table's edge to its nearest point.",
    crosses("wall") && "Infantry and flyers can cross a wall.",
    crosses("lightWall") && "A light wall stops nobody.",
  );
}

function lossesTable({ result }: Advice, { losses = [] }: AdvisedPlay): Block[] {
  const rows = losses
    .filter(({ points }) => points.mean >= LEAST_POINTS)
    .sort((a, b) => Number(b.isEnemy) - Number(a.isEnemy))
    .map(({ unit, isEnemy, by = "Other causes", points, deadPoints }) => [
      `${isEnemy ? "Their" : "Your"} ${unit}`,
      by,
      amount(points.mean),
      amount(deadPoints.mean),
    ]);
  const method = `The average of the first ${counted(trialsWatched(result), "trial")}, so it is rougher than the trade. A wreck's harm is put down to whoever caused it.`;
  const columns = ["Unit", "Hurt by", "Points lost, counting wounds", "In dead models"];
  return fold("Who hurts whom", table({ title: "Who hurts whom", columns, rows, labels: 2 }, method));
}

export function prefaceOf(advice: Advice): Preface {
  const { aim, plans, result } = advice;
  const study = studyOfAdvice(advice);
  const verdict = verdictOnAdvice(advice, study);
  const [best] = frontRunners(verdict.outcome as Outcome);
  const told = plans.map((plan) => {
    const place = result.plays.findIndex(({ name }) => name === plan.play);
    const play = result.plays[place];
    const figure: Figure = {
      id: `play-${place + 1}-plan`,
      title: `${shortened(play.name, 100)}: ${standingOf(aim, play)}`,
      caption: captionOf(plan),
      plot: plan.map,
    };
    return { plan, play, figure };
  });
  const full = told.flatMap(({ plan, play, figure }, i) =>
    fold(
      figure.title,
      [...ordersOf(plan), ...charts([{ ...figure, title: "On the table" }]), ...lossesTable(advice, play)],
      i < MOST_OPEN_PLANS,
    ),
  );
  return {
    study,
    verdict,
    brief: section(
      "This turn",
      told.filter(({ play }) => play === best).flatMap(({ plan }) => ordersOf(plan)),
    ),
    full: section("This turn, play by play", full),
    figures: told.map(({ figure }) => figure),
  };
}

/** Each play's map of your turn, and then the charts of its figures, as Vega-Lite specs. */
export function chartsOfAdvice(advice: Advice, options?: ChartOptions): Chart[] {
  return chartsOf({ ...advice, stories: [], preface: prefaceOf(advice) }, options);
}
