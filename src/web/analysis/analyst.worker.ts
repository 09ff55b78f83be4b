import { expose } from "comlink";
import type { ListSource } from "../../games/warhammer/army/list/source.ts";
import type { Setup, UnitRef } from "../../games/warhammer/setup.ts";
import type { Report } from "../../report/blocks.ts";
import type { Chart, ChartOptions } from "../../report/charts.ts";
import type { RunOptions } from "../../runner/options.ts";
import type { Question } from "../document/question.ts";
import type { AdviceWanted, Suggestions } from "./advising.ts";
import { Analyst, type News, problemsIn, setupOf } from "./analyst.ts";
import type { ReadList } from "./armies.ts";
import { BrowserPool } from "./browser-pool.ts";
import type { Lookup } from "./catalogue.ts";
import type { Armed, Carried } from "./loadouts.ts";
import type { Option } from "./option.ts";
import type { View } from "./outlook.ts";
import type { Overlay, OverlayName } from "./painting.ts";
import { type Telling, type TrialWanted, tellingOf } from "./telling.ts";

/** Hears how long work is getting on: the share that is done, or a rough answer. */
export type Watcher<Outcome> = (news: { readonly share: number } | { readonly draft: Outcome }) => void;

/** What the page can ask for. Charts, trials and results are of the latest answer. */
export interface Services {
  listen(listener: (news: News) => void): void;
  ask(question: Question): void;
  tell(wanted: TrialWanted): Promise<Telling>;
  charts(options: ChartOptions): Promise<Chart[]>;
  resultAs(format: "json" | "csv"): Promise<string>;
  setupOf(text: string): Promise<Setup | undefined>;
  views(setup: Setup, from: UnitRef): Promise<View[]>;
  options(lookup: Lookup): Promise<Option[]>;
  loadout(unit: Armed): Promise<Carried[]>;
  readList(list: ListSource): Promise<ReadList>;
  /** Long work, which has the trial workers to itself. It gives nothing if it is stopped or overtaken. */
  advise(question: Question, wanted: AdviceWanted, watcher: Watcher<Suggestions>): Promise<Suggestions | undefined>;
  paint(question: Question, name: OverlayName, watcher: Watcher<Overlay>): Promise<Overlay | undefined>;
  planArmy(list: ListSource, against: ListSource | undefined, watcher: Watcher<Report>): Promise<Report | undefined>;
  stop(): void;
}

const pool = new BrowserPool();
let listener: ((news: News) => void) | undefined;
const analyst = new Analyst(pool, (news) => listener?.(news));

function latest(): NonNullable<Analyst["latest"]> {
  if (!analyst.latest) throw new Error("There is no answer yet.");
  return analyst.latest;
}

/** The page gets an error's words alone, and has no use for a file's name in them. */
function inWords(error: unknown): never {
  throw new Error([...new Set(problemsIn(error).map(({ message }) => message))].join(" "));
}

function longWork<Outcome>(
  seed: string,
  watcher: Watcher<Outcome>,
  work: (options: RunOptions) => Promise<Outcome>,
): Promise<Outcome | undefined> {
  return analyst.aside(seed, (share) => watcher({ share }), work).catch(inWords);
}

const services: Services = {
  listen: (given) => {
    listener = given;
  },
  ask: (question) => analyst.ask(question),
  tell: (wanted) => tellingOf(latest(), wanted, pool),
  charts: async (options) => {
    const run = { ...latest(), stories: [] };
    return (await import("../../report/charts.ts")).chartsOf(run, options);
  },
  resultAs: async (format) => {
    const run = { ...latest(), stories: [], command: "" };
    if (format === "json") return `${JSON.stringify(run.result, null, 2)}\n`;
    return (await import("../../report/csv.ts")).csvOf(run);
  },
  setupOf,
  views: async (setup, from) => (await import("./outlook.ts")).viewsFrom(setup, from),
  options: async (lookup) => (await import("./catalogue.ts")).optionsFor(lookup),
  loadout: async (unit) => (await import("./loadouts.ts")).loadoutOf(unit),
  readList: (list) => import("./armies.ts").then(({ listIn }) => listIn(list)).catch(inWords),
  advise: ({ text, seed }, wanted, watcher) =>
    longWork(seed, watcher, async (options) =>
      (await import("./advising.ts")).adviceOn(text, wanted, options, (draft) => watcher({ draft })),
    ),
  paint: ({ text, seed }, name, watcher) =>
    longWork(seed, watcher, async (options) => (await import("./painting.ts")).overlayOn(text, name, options)),
  planArmy: (list, against, watcher) =>
    longWork("", watcher, async (options) => (await import("./armies.ts")).planOf(list, against, options)),
  stop: () => analyst.stopAside(),
};

expose(services);
