import type { StoryStep } from "../../core/story.ts";
import { capitalised, counted, spelledOut } from "../../core/words/text.ts";
import type { Figure } from "../charts/figure.ts";
import { resultFigures } from "../charts/index.ts";
import { featuredWords, setUpFigures, type ToldPlay, type ToldTrial, toldPlays } from "../figures/maps.ts";
import { featuredPoint, type Run } from "../run.ts";
import { provenanceOf, type Study, studyOf } from "../study.ts";
import { firstRows, playsTable, unitsTable } from "../tables.ts";
import { addsToFindings, type Verdict, verdictOf } from "../verdict.ts";
import { aside, copyable, folded, section, tableHtml, worthKnowing } from "./blocks.ts";
import { figureHtml } from "./figure.ts";
import { type Content, type Html, html } from "./html.ts";
import type { Page } from "./shell.ts";
import { smallPrint } from "./small-print.ts";

const MOST_ROWS = 300;
/** Longer tables and charts start folded, and so do the maps of plays after this many. */
const MOST_OPEN_ROWS = 24;
const MOST_OPEN_PLAYS = 3;

function verdictHtml(verdict: Verdict, { result }: Study): Html {
  const findings = verdict.findings.map(({ topic, text }) => html`<dt>${topic}</dt><dd>${text}</dd>`);
  return html`<div class="card verdict"><p class="eyebrow">Verdict</p><h2>${verdict.headline}</h2>
${addsToFindings(result) && copyable(html`<blockquote>${verdict.sentence}</blockquote>`)}
${findings.length > 0 && html`<dl class="findings">${findings}</dl>`}</div>`;
}

function chartHtml(figure: Figure): Html {
  const isLong = figure.plot.kind === "bars" && figure.plot.groups.length > MOST_OPEN_ROWS;
  return isLong ? folded(figure.title, figureHtml({ ...figure, title: "Every play" })) : figureHtml(figure);
}

function numbers(study: Study, verdict: Verdict): Content {
  const point = featuredPoint(study.result);
  const { table, note } = firstRows(playsTable(study, verdict, 5), MOST_ROWS);
  const shown = [tableHtml(table), aside(note)];
  const units = study.result.points ? undefined : unitsTable(study, study.plays);
  const { plays } = study.scenario.points[point];
  const isMixed = plays.some(({ rules }) => rules !== plays[0].rules);
  const steps = plays.map(
    ({ name, rules, steps }) =>
      html`<li><b>${name}</b>${aside(isMixed && study.game.rules[rules])}${aside(steps.join(" → "))}</li>`,
  );
  return [
    table.rows.length > MOST_OPEN_ROWS
      ? folded(counted(study.plays.length, "row"), shown)
      : html`<div class="card">${shown}</div>`,
    folded(
      "What each play does",
      [aside(featuredWords(study)), html`<ul class="remarks">${steps}</ul>`],
      steps.length <= 6,
    ),
    units && folded(units.title, tableHtml(units)),
  ];
}

function stepHtml({ step, log }: StoryStep): Html {
  return html`<li><b>${capitalised(spelledOut(step))}</b>${log.map((line) => html`<p>${line}</p>`)}</li>`;
}

function trialHtml({ title, outcome, story, maps }: ToldTrial): Html {
  const pictures = maps.map(({ heading, figure }) => figureHtml({ ...figure, title: heading }));
  const log = html`<ol class="log">${story.steps.map(stepHtml)}</ol>`;
  return html`<div>${pictures.length > 0 ? [pictures, folded("Die by die", log)] : html`<h3>${title}</h3>${aside(outcome)}${log}`}</div>`;
}

function playHtml({ name, trials }: ToldPlay, index: number): Html {
  return folded(name, html`<div class="trials">${trials.map(trialHtml)}</div>`, index < MOST_OPEN_PLAYS);
}

function setUpSection(study: Study): Content {
  const maps = setUpFigures(study).map(figureHtml);
  const grid = html`<div class="trials">${maps}</div>`;
  return section(
    "On the table",
    maps.length > 1 ? folded(counted(maps.length, "set-up"), grid, maps.length <= 4) : maps,
  );
}

function trialsSection(study: Study, { stories }: Run): Content {
  const plays = toldPlays(study, stories);
  const untold = study.points[0].plays.length - plays.length;
  const rest =
    plays.length > 0 &&
    untold > 0 &&
    `${counted(untold, "more play")} not shown. disembark replay tells any trial of any play.`;
  return section("Trial by trial", plays.map(playHtml), aside(rest));
}

export function reportPage(run: Run): Page {
  const study = studyOf(run.scenario, run.result);
  const verdict = verdictOf(run.scenario, run.result);
  return {
    title: run.result.title,
    facts: provenanceOf(study),
    usesData: run.scenario.sources !== undefined,
    body: [
      verdictHtml(verdict, study),
      worthKnowing(run.scenario.sources?.notes ?? []),
      section("The odds", resultFigures(study, verdict).map(chartHtml)),
      section("The plays in numbers", numbers(study, verdict)),
      setUpSection(study),
      trialsSection(study, run),
      smallPrint(study, run.command),
    ],
  };
}

/** A report, and the folder beside the index page that holds it. */
export interface IndexEntry {
  readonly run: Pick<Run, "scenario" | "result">;
  readonly folder: string;
}

export function indexOfReports(entries: readonly IndexEntry[]): Page {
  const cards = entries.map(({ run: { scenario, result }, folder }) => {
    const facts = provenanceOf(studyOf(scenario, result)).join(" · ");
    return html`<a class="card entry" href="./${encodeURIComponent(folder)}/index.html"><h2>${result.title}</h2><p>${verdictOf(scenario, result).headline}.</p>${aside(facts)}</a>`;
  });
  const usesData = entries.some(({ run }) => run.scenario.sources);
  return { title: "Reports", facts: [counted(entries.length, "scenario")], body: cards, usesData };
}
