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

export interface ArmyFlags extends RunFlags, ReportFlags, ChartFlags {
  readonly against?: string;
  readonly ride?: string;
}

export function addArmy(program: Command): void {
  const command = program
    .command("army")
    .summary("plan who rides in what, for an exported army list")
    .description(
      "Rate every legal pairing of a unit and a transport, and plan who rides in what, who walks, " +
        "and which transport is not earning its points. " +
        "Writes reports/<file name>/index.html with result.json.",
    )
    .argument("<list>", "a list builder's export, as text, JSON, .ros or .rosz; - reads standard input")
    .option("--against <list>", "an opponent's list, whose units take the place of the standard threats")
    .option("--ride <name>", "print this ride as a scenario to edit, and nothing else")
    .addOption(exactOption())
    .addHelpText(
      "after",
      examples(
        ["army list.txt", "A plan, a ranked table and a report."],
        ["army list.txt --against theirs.txt", "The same, and what threatens each ride most."],
        ['army list.txt --ride "Boyz in Trukk" > boyz.yaml', "One ride, as a scenario."],
        ["army - --json", "Paste a list, and get JSON. No file is written."],
      ),
    );
  addChartOptions(addReportOptions(addRunOptions(command))).action((file: string, flags: ArmyFlags) =>
    withWorkers(flags.workers, async (pool) => (await import("./army-file.ts")).rateFile(file, flags, pool)),
  );
}
