import type { Command } from "commander";
import { examples } from "./options.ts";
import { print, printJson } from "./output.ts";

async function find(words: readonly string[], { json }: { json?: boolean }): Promise<void> {
  const query = words.join(" ");
  const matches = (await import("../games/warhammer/datasheets/search.ts")).search(query);
  const { matchesJson, matchesText } = await import("../games/warhammer/datasheets/matches-text.ts");
  if (json) printJson(matchesJson(query, matches));
  else print(matchesText(query, matches));
}

export function addFind(program: Command): void {
  program
    .command("find")
    .summary("look up datasheets, rules and terrain layouts")
    .description(
      "Look up datasheets, weapons, detachments, rules and terrain layouts, and show the names and numbers that a scenario gets.",
    )
    .argument("<words...>", "the start of any words of a name or of keywords, with a faction before or after")
    .option("--json", "print JSON alone")
    .addHelpText(
      "after",
      examples(
        ["find berzerkers", "Its models, leaders, transports and weapons."],
        ["find orks transport", "Every Ork transport."],
        ["find skysplinter", "A detachment's rules, and which are played."],
        ["find layout", "Every terrain layout."],
      ),
    )
    .action(find);
}
