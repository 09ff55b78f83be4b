import type { Command } from "commander";
import { BadOption } from "../runner/options.ts";
import { readInput } from "./input.ts";

async function adopt(file: string): Promise<void> {
  const [{ reading }, { parseText }, { readUpdates }, { adoptUpdates }] = await Promise.all([
    import("../scenario/opening.ts"),
    import("../scenario/parse.ts"),
    import("../games/warhammer/datasheets/own-updates.ts"),
    import("../games/warhammer/datasheets/updates/own.ts"),
  ]);
  const text = await readInput(file);
  const document = reading(file, undefined, () => parseText(text));
  adoptUpdates(reading(file, document, () => readUpdates(document)));
}

/** Gives every command `--updates`, which is read before the command runs. */
export function addUpdates(program: Command): void {
  for (const command of program.commands) {
    command.option("--updates <file>", "your own corrections to the datasheets and the named rules");
  }
  program.hook("preAction", async (_, command) => {
    const { updates } = command.opts<{ updates?: string }>();
    if (updates === undefined) return;
    if (command.name() === "serve") throw new BadOption('In the app, updates go in the scenario, under "updates".');
    await adopt(updates);
  });
}
