import type { Command } from "commander";
import {
  addChartOptions,
  addReportOptions,
  addRunOptions,
  type ChartFlags,
  exactOption,
  examples,
  type ReportFlags,
  type RunFlags,
} from "./options.ts";
import { withWorkers } from "./workers.ts";

export function addRun(program: Command): void {
  const command = program
    .command("run")
    .summary("simulate every play, give a verdict and write a report")
    .description(
      "Simulate every play, print a verdict and a table, and write reports/<file name>/index.html with result.json. " +
        "Several files also get an index page.",
    )
    .argument("<file...>", "scenarios, in YAML or JSON; - reads standard input")
    .addOption(exactOption())
    .addHelpText(
      "after",
      examples(
        ["run rhino.yaml", "A verdict, a table and a report."],
        ["run rhino.yaml --exact", "The odds with no margin."],
        ["run rhino.yaml --precision 0.002", "Run until every chance is within ±0.2 points."],
        ["run rhino.yaml --format html,png --theme dark --size video", "The report, and each chart as a video frame."],
        ['run rides.yaml --metric chargeMade --top 10 --title "Top ten" --format png', "A ranking to publish."],
        ["run *.yaml --json", "A list of results, for a script. No file is written."],
      ),
    );
  addChartOptions(addReportOptions(addRunOptions(command))).action(
    (files: string[], flags: RunFlags & ReportFlags & ChartFlags) =>
      withWorkers(flags.workers, async (pool) => (await import("./run-files.ts")).runFiles(files, flags, pool)),
  );
}
