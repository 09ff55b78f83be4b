#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { BadOption } from "../runner/options.ts";
import { BadInput } from "../scenario/bad-input.ts";
import { VERSION } from "../version.ts";
import { addAdvise } from "./advise.ts";
import { addArmy } from "./army.ts";
import { addAtlas } from "./atlas.ts";
import { addCheck } from "./check.ts";
import { addFind } from "./find.ts";
import { addInit } from "./init.ts";
import { addMap } from "./map.ts";
import { examples } from "./options.ts";
import { onOutputError, warn } from "./output.ts";
import { addReplay } from "./replay.ts";
import { addRun } from "./run.ts";
import { addServe } from "./serve.ts";
import { addUpdates } from "./updates.ts";

/** Each of these modules loads its heavy parts only when its command runs. */
const COMMANDS: readonly ((program: Command) => void)[] = [
  addRun,
  addAdvise,
  addMap,
  addReplay,
  addCheck,
  addInit,
  addFind,
  addArmy,
  addAtlas,
  addServe,
];

const BAD_INPUT = 2;
const FAILED = 1;

function exitStatusFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  const isBadInput = error instanceof BadInput || error instanceof BadOption;
  const message = error instanceof Error ? error.message : String(error);
  warn(isBadInput ? message : `Disembark could not finish: ${message}`);
  return isBadInput ? BAD_INPUT : FAILED;
}

function fail(error: unknown): void {
  process.exitCode = exitStatusFor(error);
}

const program = new Command("disembark")
  .description("Simulates tabletop transports: it places every base, rolls every hazard, and charts the odds.")
  .version(VERSION)
  .exitOverride()
  .configureOutput({ outputError: warn })
  .showHelpAfterError("Add --help to see how it is used.")
  .addHelpText(
    "after",
    examples(
      ["init", "Write a scenario to start from."],
      ["run charge-or-drive.yaml", "Get its verdict and its report."],
    ),
  );
for (const add of COMMANDS) add(program);
addUpdates(program);

onOutputError(fail);
await program.parseAsync().catch(fail);
