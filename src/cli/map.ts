import { type Command, InvalidArgumentError } from "commander";
import { MAPS, type MapName } from "../analysis/maps/names.ts";
import { addReportOptions, addRunOptions, examples, type ReportFlags, type RunFlags } from "./options.ts";
import { withWorkers } from "./workers.ts";

export interface MapFlags extends RunFlags, ReportFlags {
  readonly show?: readonly MapName[];
  readonly transport?: string;
}

function parseMaps(text: string, earlier: readonly MapName[] = []): MapName[] {
  const named = text.split(",").map((word) => {
    const map = MAPS.find((known) => known === word.trim().toLowerCase());
    if (!map) throw new InvalidArgumentError(`"${word}" is not a map. Choose from ${MAPS.join(",")}.`);
    return map;
  });
  return [...new Set([...earlier, ...named])];
}

export function addMap(program: Command): void {
  const command = program
    .command("map")
    .summary("paint the table: danger, charge odds and the enemy's worst wrap")
    .description(
      "Paint a scenario's table. danger: what the enemy's turn costs, wherever the transport drives. " +
        "charge: the chance of charging an enemy on each spot. wrap: the enemy's worst legal wrap. " +
        "Writes reports/<file name>-map/index.html with result.json.",
    )
    .argument("<file>", "a scenario, which needs no plays; - reads standard input")
    .option("--show <list>", `any of ${MAPS.join(",")} (default: each that the position allows)`, parseMaps)
    .option("--transport <name>", "the transport to map (default: the first)")
    .addHelpText(
      "after",
      examples(
        ["map turn-two.yaml", "Every map, with a verdict on each."],
        ["map turn-two.yaml --show danger --format png --theme dark", "One picture."],
        ["map turn-two.yaml --show charge --json", "Every spot's odds, for a script. No file is written."],
      ),
    );
  addReportOptions(addRunOptions(command, ["precision"])).action((file: string, flags: MapFlags) =>
    withWorkers(flags.workers, async (pool) => (await import("./map-file.ts")).mapFile(file, flags, pool)),
  );
  const trials = command.options.find((option) => option.long === "--trials");
  if (trials) trials.description = "trials for each spot of danger (default: 100) and each wreck of wrap (10000)";
}
