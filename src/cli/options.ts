import { type Command, InvalidArgumentError, Option } from "commander";
import {
  type ChartChoices,
  FORMATS,
  type Format,
  SIZES,
  type Size,
  THEMES,
  type ThemeName,
} from "../report/options.ts";
import { DEFAULT_SEED, DEFAULT_TRIALS } from "../runner/options.ts";

const DEFAULT_OUT = "reports";
const MOST_RANKED = 100;
const LONGEST_TITLE = 200;

export interface RunFlags {
  readonly trials?: number;
  readonly precision?: number;
  readonly exact?: boolean;
  readonly seed: string;
  readonly workers?: number;
  readonly caches: boolean;
  readonly json?: boolean;
  readonly updates?: string;
}

export interface ReportFlags {
  readonly out?: string;
  readonly format?: readonly Format[];
  readonly theme?: ThemeName;
  readonly size?: Size;
}

export interface ChartFlags {
  readonly metric?: readonly string[];
  readonly top?: number;
  readonly title?: string;
}

/** Takes 100000, 100,000, 100_000 and 1e5. */
export function parseNumber(text: string): number {
  const plain = /^[1-9]\d{0,2}([,_]\d{3})+$/.test(text) ? text.replace(/[,_]/g, "") : text;
  if (!/^-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(plain)) throw new InvalidArgumentError("It must be a number.");
  return Number(plain);
}

function parseFormats(text: string, earlier: readonly Format[] = []): Format[] {
  const named = text.split(",").map((word) => {
    const format = FORMATS.find((known) => known === word.trim().toLowerCase());
    if (!format) throw new InvalidArgumentError(`"${word}" is not a format. Choose from ${FORMATS.join(",")}.`);
    return format;
  });
  return [...new Set([...earlier, ...named])];
}

/** An option whose value was forgotten would otherwise swallow the option after it. */
function parseWord(text: string, missing: string): string {
  if (text.startsWith("--")) throw new InvalidArgumentError(`${missing} This looks like another option.`);
  return text;
}

function parseSeed(text: string): string {
  return parseWord(text, "It needs a number or a word.");
}

export function parseFolder(text: string): string {
  if (text === "") throw new InvalidArgumentError("It must name a folder.");
  return parseWord(text, "It must name a folder.");
}

/** For the commands that can give exact odds, or that take a run's line. */
export function exactOption(): Option {
  return new Option("--exact", "work the odds out with no dice, if the plays can go few enough ways").conflicts(
    "precision",
  );
}

/** Adds the other options of `RunFlags`. Those in `hidden` are taken, so that a run's line can be reused, but not listed. */
export function addRunOptions(command: Command, hidden: readonly (keyof RunFlags)[] = []): Command {
  const options = [
    new Option("--trials <n>", `trials for each play and sweep point (default: ${DEFAULT_TRIALS})`).argParser(
      parseNumber,
    ),
    new Option(
      "--precision <p>",
      "run until every yes-or-no metric is within ±p (0.002 is 0.2 points); --trials is then the ceiling",
    ).argParser(parseNumber),
    new Option("--seed <s>", "any number or word; the same seed rolls the same dice")
      .default(DEFAULT_SEED, DEFAULT_SEED)
      .argParser(parseSeed),
    new Option("--workers <n>", "threads to use; it never changes the result (default: the cores)").argParser(
      parseNumber,
    ),
    new Option("--no-caches", "work out every trial afresh: the same result, far more slowly"),
    new Option("--json", "print JSON alone"),
  ];
  for (const option of options)
    command.addOption(option.hideHelp(hidden.some((name) => name === option.attributeName())));
  return command;
}

/** Adds the options of `ReportFlags`. */
export function addReportOptions(command: Command): Command {
  return command
    .option("--out <dir>", `where reports go (default: ${DEFAULT_OUT}; with --json, nowhere)`, parseFolder)
    .option("--format <list>", `any of ${FORMATS.join(",")} (default: html)`, parseFormats)
    .addOption(
      new Option("--theme <name>", "colours (default: light pictures; the page follows the device)").choices(THEMES),
    )
    .addOption(new Option("--size <name>", "picture size; video is 1920x1080 (default: article)").choices(SIZES));
}

function parseTop(text: string): number {
  const top = parseNumber(text);
  if (Number.isInteger(top) && top >= 1 && top <= MOST_RANKED) return top;
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_RANKED}.`);
}

function parseTitle(text: string): string {
  if (text.trim() === "" || text.length > LONGEST_TITLE)
    throw new InvalidArgumentError(`It must have 1 to ${LONGEST_TITLE} characters.`);
  return parseWord(text, "It needs some words.");
}

/** Adds the options of `ChartFlags`. */
export function addChartOptions(command: Command): Command {
  const more = (text: string, earlier: readonly string[] = []): string[] => [
    ...earlier,
    ...parseWord(text, "It must name a metric.").split(","),
  ];
  return command
    .option("--metric <list>", "chart a ranking by each of these metrics", more)
    .option("--top <n>", "how many a ranking shows", parseTop)
    .option("--title <text>", "your own title for the first ranking", parseTitle);
}

export function choicesOf({ metric, top, title }: ChartFlags): ChartChoices {
  return { metrics: metric && [...new Set(metric.map((name) => name.trim()))], top, title };
}

/** Nothing when no file is to be written. */
export function outFolderOf({ out, json }: ReportFlags & Pick<RunFlags, "json">): string | undefined {
  return out ?? (json ? undefined : DEFAULT_OUT);
}

/** The help's last section, from pairs of a command line and what it does. */
export function examples(...pairs: readonly (readonly [line: string, purpose: string])[]): string {
  return `\nExamples:\n${pairs.map(([line, purpose]) => `  disembark ${line}\n      ${purpose}`).join("\n")}`;
}
