import type { Command } from "commander";
import { DEFAULT_TURNS, GOALS, type Goal } from "../analysis/advice/goals.ts";
import {
  addReportOptions,
  addRunOptions,
  exactOption,
  examples,
  parseNumber,
  type ReportFlags,
  type RunFlags,
} from "./options.ts";
import { withWorkers } from "./workers.ts";

export interface AdviseFlags extends RunFlags, ReportFlags {
  readonly goal?: Goal;
  readonly turns?: number;
}

export function addAdvise(program: Command): void {
  const command = program
    .command("advise")
    .summary("find the best plays for a position, against the enemy's best reply")
    .description(
      "Search for the best plays, rank them beside staying put and any that the file gives, and say why. " +
        "Writes reports/<file name>-advice/index.html, with result.json and the plays as a scenario, advice.yaml.",
    )
    .argument("<file>", "a scenario, which needs no plays; - reads standard input")
    .option("--goal <goal>", `what to play for: ${GOALS.join(", ")} (default: trade)`, (text) => text.toLowerCase())
    .option(
      "--turns <n>",
      `for trade: 1 is you and the enemy, 2 adds your next turn, 3 another round (default: ${DEFAULT_TURNS})`,
      parseNumber,
    )
    .addOption(exactOption())
    .addHelpText(
      "after",
      examples(
        ["advise turn-two.yaml", "The best trade in points, by the end of your next turn."],
        ["advise turn-two.yaml --goal charge --exact", "The likeliest charge this turn, with no margin."],
        [
          "advise turn-two.yaml --goal survive --format html,png",
          "The fewest points lost, with each map as a picture.",
        ],
        ["advise turn-two.yaml --json", "The plays and their steps, best first. No file is written."],
      ),
    );
  addReportOptions(addRunOptions(command)).action((file: string, flags: AdviseFlags) =>
    withWorkers(flags.workers, async (pool) => (await import("./advise-file.ts")).adviseFile(file, flags, pool)),
  );
  const trials = command.options.find((option) => option.long === "--trials");
  if (trials) trials.description = "trials for each play shown; the search grows with it (default: 2000)";
}
