import type { Figure } from "../core/figure.ts";
import type { InputTable } from "../core/game.ts";
import type { Story } from "../core/story.ts";
import { capitalised, counted, listed, shortened, spelledOut } from "../core/words/text.ts";
import {
  type Block,
  charts,
  columns,
  fold,
  type Item,
  list,
  note,
  part,
  type Report,
  section,
  table,
  versionsText,
  worthKnowing,
} from "./blocks.ts";
import { resultFigures } from "./figures/index.ts";
import { setUpFigures, type ToldTrial, toldPlays } from "./figures/maps.ts";
import { notesOf, rulesOf, rulingsOf, skippedSteps } from "./remarks.ts";
import type { Run } from "./run.ts";
import {
  featuredPoint,
  featuredWords,
  provenanceOf,
  type Study,
  studyOf,
  tellingMetrics,
  whyItStopped,
} from "./study.ts";
import { firstRows, playsTable } from "./tables.ts";
import { type Verdict, verdictOf, verdictOn } from "./verdict.ts";

/* What a run's report says, and in what order. */

/** How much there is room for. */
export interface Extent {
  /** `brief` is the verdict and its table. `numbers` adds the other tables, and `full` the pictures and the inputs. */
  readonly depth: "brief" | "numbers" | "full";
  readonly rows: number;
  readonly metrics: number;
  readonly remarks: number;
  /** What gives the rows that are left out. */
  readonly rest?: string;
}

export const PAGE: Extent = { depth: "full", rows: 300, metrics: 5, remarks: 60 };

interface Subject extends Partial<Run> {
  readonly study: Study;
  readonly verdict: Verdict;
  readonly extent: Extent;
}

/** Longer tables and charts start folded, and so do the maps of plays after this many. */
const MOST_OPEN_ROWS = 24;
const MOST_OPEN_PLAYS = 3;

function verdictBlock({ study, verdict: { headline, sentence, findings } }: Subject): Block[] {
  // With a sweep or a lone play, the sentence only repeats the findings or the headline.
  const isNews = (study.result.plays?.length ?? 0) > 1;
  return [{ kind: "verdict", headline, findings, sentence: isNews ? sentence : undefined }];
}

function chart(figure: Figure): Block[] {
  const isLong = figure.plot.kind === "bars" && figure.plot.groups.length > MOST_OPEN_ROWS;
  return isLong ? fold(figure.title, charts([{ ...figure, title: "Every play" }])) : charts([figure]);
}

function mainTable({ study, verdict, extent }: Subject): Block[] {
  const shown = firstRows(playsTable(study, verdict, extent.metrics), extent.rows, extent.rest);
  const blocks = table(shown.table, shown.note);
  const isFolded = extent.depth === "full" && shown.table.rows.length > MOST_OPEN_ROWS;
  return isFolded ? fold(counted(study.plays.length, "row"), blocks) : blocks;
}

function steps({ study }: Subject): Block[] {
  const { plays } = study.scenario.points[featuredPoint(study)];
  const isMixed = plays.some(({ rules }) => rules !== plays[0].rules);
  const items = plays.map(({ name, rules, steps }) => ({
    text: isMixed ? `${name} (${study.game.rules[rules]})` : name,
    note: steps.join(" → "),
  }));
  return fold("What each play does", list(items, featuredWords(study)), plays.length <= 6);
}

function gameTables({ study, extent }: Subject): Block[] {
  const tables = study.result.points ? [] : (study.game.figures?.tables(study.plays, tellingMetrics(study)) ?? []);
  return tables.flatMap((whole) => {
    const shown = firstRows(whole, extent.rows, extent.rest);
    return fold(whole.title, table(shown.table, shown.note));
  });
}

function setUps({ study }: Subject): Block[] {
  const maps = setUpFigures(study);
  if (maps.length < 2) return charts(maps);
  return fold(counted(maps.length, "set-up"), columns(charts(maps)), maps.length <= 4);
}

function logOf({ steps }: Story): Block[] {
  return [{ kind: "log", steps: steps.map(({ step, log }) => ({ title: capitalised(spelledOut(step)), lines: log })) }];
}

function trial({ title, outcome, story, maps }: ToldTrial): Block[] {
  if (maps.length === 0) return part(title, [...note(outcome), ...logOf(story)]);
  const pictures = maps.map(({ heading, figure }) => ({ ...figure, title: heading }));
  return part("", [...charts(pictures), ...fold("Die by die", logOf(story))]);
}

function trials({ study, stories = [] }: Subject): Block[] {
  const plays = toldPlays(study, stories);
  if (plays.length === 0) return [];
  const untold = study.points[0].plays.length - plays.length;
  return [
    ...note(study.result.exact && "The odds needed no dice. These trials were rolled only to illustrate them."),
    ...plays.flatMap(({ name, trials }, i) => fold(name, columns(trials.flatMap(trial)), i < MOST_OPEN_PLAYS)),
    ...note(untold > 0 && `${counted(untold, "more play")} not shown. disembark replay tells any trial of any play.`),
  ];
}

/** The first play's tables, then each table that other plays change, once. */
function inputs({ study }: Subject): Block[] {
  const { plays } = study.scenario.points[featuredPoint(study)];
  const tables = new Map<string, { input: InputTable; names: string[] }>();
  for (const { name, play } of plays) {
    for (const input of study.game.inputs(play)) {
      const key = JSON.stringify(input);
      tables.set(key, { input, names: [...(tables.get(key)?.names ?? []), shortened(name)] });
    }
  }
  const all = [...tables.values()];
  const shared = all
    .filter(({ names }) => names.length === plays.length)
    .flatMap(({ input }) => part(input.title, table(input)));
  const own = all
    .filter(({ names }) => names.length < plays.length)
    .flatMap(({ input, names }) => part(`${input.title}, in ${listed(names, 6)}`, table(input)));
  return [
    ...note(featuredWords(study)),
    ...fold("Every number that was used", shared, true),
    ...fold("What differs from play to play", own, own.length <= 6),
  ];
}

function sources({ study, extent }: Subject): Block[] {
  const { sources } = study.scenario;
  if (!sources) return [];
  const tables = sources.tables.flatMap((source) => part(source.title, table(source)));
  return [
    ...note(`Data version: ${versionsText(sources.versions)}.`),
    ...fold("What the file did not give", tables, extent.depth === "full"),
  ];
}

function remarks(items: readonly Item[], { extent: { remarks: most } }: Subject): Block[] {
  return list(
    items.slice(0, most),
    items.length > most ? `And ${items.length - most} more, in result.json.` : undefined,
  );
}

function reproduction({ study: { result }, command = "" }: Subject): Block[] {
  const promise = result.exact
    ? "The same file always gives the same odds."
    : "The same file, seed and trial count give the same numbers with any number of workers.";
  return [{ kind: "code", text: command, note: `${promise} Versions: ${versionsText(result.versions)}.` }];
}

function blocksOf(subject: Subject): Block[] {
  const { study, verdict, extent, preface } = subject;
  const full = (blocks: (subject: Subject) => Block[]): Block[] => (extent.depth === "full" ? blocks(subject) : []);
  const unlessBrief = (blocks: (subject: Subject) => Block[]): Block[] =>
    extent.depth === "brief" ? [] : blocks(subject);
  return [
    ...verdictBlock(subject),
    ...note(whyItStopped(study.result)),
    ...worthKnowing(study.scenario.sources?.notes ?? []),
    ...((extent.depth === "full" ? preface?.full : preface?.brief) ?? []),
    ...section(
      "The odds",
      full(() => resultFigures(study, verdict, subject.choices).flatMap(chart)),
    ),
    ...section("The plays in numbers", [...mainTable(subject), ...full(steps), ...unlessBrief(gameTables)]),
    ...section("On the table", full(setUps)),
    ...section("Trial by trial", full(trials)),
    // An analysis writes steps in case they can be taken, so there a skipped one is no news.
    ...section("Skipped steps", preface && extent.depth === "brief" ? [] : remarks(skippedSteps(study), subject)),
    ...section(
      "Rules that mattered",
      unlessBrief(() => remarks(rulesOf(study), subject)),
    ),
    ...section("Inputs", full(inputs)),
    ...section("Sources", unlessBrief(sources)),
    ...section(
      "Rulings that mattered",
      unlessBrief(() => remarks(rulingsOf(study), subject)),
    ),
    ...section("Notes", remarks(notesOf(study), subject)),
    ...section("Reproduce it", full(reproduction)),
  ];
}

export function reportOf(run: Pick<Run, "scenario" | "result"> & Partial<Run>, extent: Extent): Report {
  const { scenario, result, preface } = run;
  const study = preface?.study ?? studyOf(scenario, result);
  return {
    title: result.title,
    facts: provenanceOf(study),
    usesData: scenario.sources !== undefined,
    blocks: blocksOf({ ...run, study, verdict: preface?.verdict ?? verdictOn(study), extent }),
  };
}

/** A report, and the folder beside the index page that holds it. */
export interface IndexEntry {
  readonly run: Pick<Run, "scenario" | "result">;
  readonly folder: string;
}

export function indexOfReports(entries: readonly IndexEntry[]): Report {
  const blocks = entries.map(
    ({ run: { scenario, result }, folder }): Block => ({
      kind: "link",
      path: `./${encodeURIComponent(folder)}/index.html`,
      title: result.title,
      text: `${verdictOf(scenario, result).headline}.`,
      note: provenanceOf(studyOf(scenario, result)).join(" · "),
    }),
  );
  const usesData = entries.some(({ run }) => run.scenario.sources);
  return { title: "Reports", facts: [counted(entries.length, "scenario")], blocks, usesData };
}
