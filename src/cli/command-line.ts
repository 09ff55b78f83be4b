import { relative, sep } from "node:path";
import { join } from "shlex";
import type { Result } from "../core/statistics/result.ts";
import type { ChartFlags, ReportFlags, RunFlags } from "./options.ts";

/** Reports get published, so the path is relative: it need not give away a home folder. */
export function asArgument(file: string): string {
  if (file === "-") return file;
  const path = relative(process.cwd(), file).replaceAll(sep, "/");
  return path.startsWith("-") ? `./${path}` : path;
}

/** A `disembark` command, quoted for a POSIX shell. */
export function shellLine(...words: readonly string[]): string {
  return join(["disembark", ...words]);
}

/** The options that have a value, as words of a command. */
export function optionWords(options: Readonly<Record<string, unknown>>): string[] {
  return Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, `${value}`]));
}

/** The line that gives the same result again. */
export function reproducingCommand(
  verb: string,
  file: string,
  flags: RunFlags & ReportFlags & ChartFlags,
  result: Pick<Result, "trials" | "stopped" | "seed" | "exact">,
  own: Readonly<Record<string, string | number | undefined>> = {},
): string {
  const options = {
    ...own,
    trials: result.stopped || result.exact ? flags.trials : result.trials,
    precision: result.stopped?.asked,
    seed: result.seed,
    updates: flags.updates && asArgument(flags.updates),
    format: flags.format?.join(","),
    theme: flags.theme,
    size: flags.size,
    metric: flags.metric?.join(","),
    top: flags.top,
    title: flags.title,
  };
  return shellLine(verb, asArgument(file), ...(result.exact ? ["--exact"] : []), ...optionWords(options));
}
