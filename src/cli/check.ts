import type { Command } from "commander";
import { counted } from "../core/words/text.ts";
import { readScenarios } from "./input.ts";
import { addRunOptions, exactOption, examples, type RunFlags } from "./options.ts";
import { print, printJson } from "./output.ts";

async function check(files: string[], flags: RunFlags): Promise<void> {
  const checked = (await readScenarios(files, flags)).map(({ title, rules, swept, points }, i) => ({
    file: files[i],
    title,
    rules,
    plays: points[0].plays.map(({ name }) => name),
    ...(swept.length > 0 && { points: points.length }),
  }));
  if (flags.json) return printJson(checked.length === 1 ? checked[0] : checked);
  for (const { file, rules, plays, points } of checked) {
    const sweep = points === undefined ? "" : ` at ${counted(points, "sweep point")}`;
    print(`${file} is valid: ${counted(plays.length, "play")}${sweep}, under ${rules}.`);
  }
}

export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .summary("validate scenarios without running them")
    .description("Validate every play at every sweep point, without running any. Bad input exits with status 2.")
    .argument("<file...>", "scenarios, in YAML or JSON")
    .addOption(exactOption().hideHelp())
    .addHelpText("after", examples(["check scenarios/*.yaml", "Check a whole folder."]));
  addRunOptions(command, ["precision", "seed", "workers", "caches"]).action(check);
}
