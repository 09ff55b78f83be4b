import type { Command } from "commander";
import type { Story } from "../core/story.ts";
import { BadOption } from "../runner/options.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { concerning, readScenarios } from "./input.ts";
import { addRunOptions, exactOption, examples, parseNumber, type RunFlags } from "./options.ts";
import { print, printJson } from "./output.ts";

interface ReplayFlags extends RunFlags {
  readonly play?: string;
  readonly trial: number;
  readonly point: number;
}

async function tell(scenario: Scenario, flags: ReplayFlags): Promise<Story> {
  const { inlinePool } = await import("../games/inline-pool.ts");
  const { replayTrial } = await import("../runner/replay.ts");
  if (flags.trials !== undefined && flags.trial >= flags.trials) {
    throw new BadOption(
      `Trials count from 0, so the last of ${flags.trials} is ${flags.trials - 1}, not ${flags.trial}.`,
    );
  }
  return replayTrial(scenario, { ...flags, pool: inlinePool() });
}

async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const [scenario] = await readScenarios([file], flags);
  const story = await concerning(file, () => tell(scenario, flags));
  if (flags.json) return printJson(story);
  const { storyText } = await import("./story-text.ts");
  print(storyText(scenario, story, flags));
}

export function addReplay(program: Command): void {
  const command = program
    .command("replay")
    .summary("tell one trial of a run, die by die")
    .description("Tell one trial, with the very dice that it rolled in the run of the same seed.")
    .argument("<file>", "a scenario, in YAML or JSON")
    .option("--play <name>", "the play to tell (default: the first)")
    .option("--trial <n>", "the trial to tell, counting from 0", parseNumber, 0)
    .option("--point <n>", "with a sweep, the point to tell, counting from 0", parseNumber, 0)
    .addOption(exactOption().hideHelp())
    .addHelpText(
      "after",
      examples(
        [
          'replay rhino.yaml --play "Charge now" --trial 41',
          "The report gives the numbers of a typical trial and the worst.",
        ],
        ["replay rhino.yaml --json", "Where every model stands after each step."],
      ),
    );
  addRunOptions(command, ["trials", "precision", "workers", "caches"]).action(replay);
}
