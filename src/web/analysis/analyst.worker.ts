import { expose } from "comlink";
import type { Setup } from "../../games/warhammer/setup.ts";
import type { Chart, ChartOptions } from "../../report/charts.ts";
import type { Question } from "../document/question.ts";
import { Analyst, type News, setupOf } from "./analyst.ts";
import { BrowserPool } from "./browser-pool.ts";
import type { ArmyRides, Lookup, Option } from "./catalogue.ts";
import { type Telling, type TrialWanted, tellingOf } from "./telling.ts";

/** What the page can ask for. Charts, trials and results are of the latest answer. */
export interface Services {
  listen(listener: (news: News) => void): void;
  ask(question: Question): void;
  tell(wanted: TrialWanted): Promise<Telling>;
  charts(options: ChartOptions): Promise<Chart[]>;
  resultAs(format: "json" | "csv"): Promise<string>;
  setupOf(text: string): Promise<Setup | undefined>;
  options(lookup: Lookup): Promise<Option[]>;
  rides(list: string | Uint8Array): Promise<ArmyRides>;
}

const pool = new BrowserPool();
let listener: ((news: News) => void) | undefined;
const analyst = new Analyst(pool, (news) => listener?.(news));

function latest(): NonNullable<Analyst["latest"]> {
  if (!analyst.latest) throw new Error("There is no answer yet.");
  return analyst.latest;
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
  options: async (lookup) => (await import("./catalogue.ts")).optionsFor(lookup),
  rides: async (list) => (await import("./catalogue.ts")).ridesIn(list),
};

expose(services);
