import type { Command } from "commander";
import { addReportOptions, addRunOptions, exactOption, examples, type ReportFlags, type RunFlags } from "./options.ts";
import { withWorkers } from "./workers.ts";

export interface ArmyFlags extends RunFlags, ReportFlags {
  readonly ride?: string;
}

export function addArmy(program: Command): void {
  const command = program
    .command("army")
    .summary("rate every legal ride in an exported army list")
    .description(
      "Rate every legal pairing of a unit and a transport: its losses in a wreck, and how far it can charge. " +
        "Writes reports/<file name>/index.html with result.json.",
    )
    .argument("<list>", "a list builder's export, as text, JSON, .ros or .rosz; - reads standard input")
    .option("--ride <name>", "print this ride as a scenario to edit, and nothing else")
    .addOption(exactOption())
    .addHelpText(
      "after",
      examples(
        ["army list.txt", "A ranked table and a report."],
        ['army list.txt --ride "Boyz in Trukk" > boyz.yaml', "One ride, as a scenario."],
        ["army - --json", "Paste a list, and get JSON. No file is written."],
      ),
    );
  addReportOptions(addRunOptions(command)).action((file: string, flags: ArmyFlags) =>
    withWorkers(flags.workers, async (pool) => (await import("./army-file.ts")).rateFile(file, flags, pool)),
  );
}
