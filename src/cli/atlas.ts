import { type Command, Option } from "commander";
import { GROUPINGS, type Grouping } from "../analysis/atlas/groupings.ts";
import {
  addChartOptions,
  addReportOptions,
  addRunOptions,
  type ChartFlags,
  examples,
  type ReportFlags,
  type RunFlags,
} from "./options.ts";
import { withWorkers } from "./workers.ts";

export interface AtlasFlags extends RunFlags, ReportFlags, ChartFlags {
  readonly faction?: string;
  readonly ride?: string;
  readonly ring?: readonly string[];
  readonly each?: Grouping;
  readonly afresh?: boolean;
  readonly updates?: string;
}

export function addAtlas(program: Command): void {
  const command = program
    .command("atlas")
    .summary("rate every legal ride in the data")
    .description(
      "Rate every legal ride in the datasheets: how often it is wrecked, how far it reaches, what it kills, and whether " +
        "it is worth its points. Writes reports/atlas/index.html with result.csv and result.json. " +
        "A run that is stopped goes on where it left off.",
    )
    .option("--faction <name>", "only this faction's rides, in reports/atlas-<faction>")
    .option("--ride <name>", "print this ride as a scenario to edit, and nothing else")
    .option(
      "--ring <ride>",
      "draw this ride's threat rings; give it up to 6 times",
      (name: string, earlier: string[] = []) => [...earlier, name],
    )
    .addOption(
      new Option("--each <what>", "a ranking shows the best ride of each (default: as suits the metric)").choices(
        GROUPINGS,
      ),
    )
    .option("--afresh", "rate every ride again, and keep none from an earlier run")
    .addHelpText(
      "after",
      examples(
        ["atlas --faction Orks", "A page to search and sort."],
        ['atlas --metric charge --top 10 --title "The longest charges" --format png', "A ranking to publish."],
        ["atlas --metric wrecked --top 100 --format png", "Every transport, ranked."],
        ['atlas --faction Orks --ride "Boyz (10) in Trukk" > boyz.yaml', "One ride, as a scenario."],
      ),
    );
  addChartOptions(addReportOptions(addRunOptions(command, ["trials", "precision"]))).action((flags: AtlasFlags) =>
    withWorkers(flags.workers, async (pool) => (await import("./atlas-files.ts")).writeAtlas(flags, pool)),
  );
  const format = command.options.find((option) => option.long === "--format");
  if (format) format.description = format.description.replace("default: html", "default: html,csv");
}
