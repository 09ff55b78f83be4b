import { join } from "node:path";
import { type Army, readArmy } from "../games/warhammer/army/army.ts";
import { armyReport } from "../games/warhammer/army/contents.ts";
import { armyFigures } from "../games/warhammer/army/figures.ts";
import { measureNamed } from "../games/warhammer/army/measures.ts";
import { type Rating, type RatingOptions, rateArmy } from "../games/warhammer/army/rating.ts";
import { armyResult } from "../games/warhammer/army/result.ts";
import { factsOf } from "../games/warhammer/army/summary.ts";
import { markdownOfReport } from "../report/markdown.ts";
import { textOfReport } from "../report/terminal.ts";
import { BadOption } from "../runner/options.ts";
import type { Pool } from "../runner/pool.ts";
import { fold, quoted, suggestion } from "../scenario/names.ts";
import type { ArmyFlags } from "./army.ts";
import { asArgument, reproducingCommand } from "./command-line.ts";
import { folderNames } from "./folder-names.ts";
import { concerning, readBytes } from "./input.ts";
import { choicesOf, outFolderOf } from "./options.ts";
import { jsonBytes, print, printJson, warn } from "./output.ts";
import { withProgress } from "./progress.ts";
import { checkFolder, type Files, writeReports } from "./write-report.ts";

async function printRide(army: Army, wanted: string, options: RatingOptions): Promise<void> {
  const isWanted = ({ name }: { name: string }): boolean => fold(name) === fold(wanted);
  const rides = army.rides.filter(isWanted);
  const misfit = army.refused.find(isWanted);
  if (misfit) throw new BadOption(`${misfit.name} is not rated. ${misfit.reason}.`);
  if (rides.length === 0) {
    throw new BadOption(
      `No ride is called ${quoted(wanted)}. ${suggestion(
        wanted,
        army.rides.map(({ name }) => name),
      )}`,
    );
  }
  print((await rateArmy({ ...army, rides }, { ...options, trials: 1 })).rides[0].scenario);
}

async function reportOf(rating: Rating, file: string, flags: ArmyFlags): Promise<Files> {
  const options = { ...flags, ...choicesOf(flags), formats: flags.format ?? ["html" as const] };
  const { formats, theme } = options;
  const { armyCsv, ridePictures } = await import("../games/warhammer/army/formats.ts");
  const { pageFile, pictures } = await import("./report-files.ts");
  const files = new Map<string, string | Uint8Array>([["result.json", jsonBytes(armyResult(rating))]]);
  const command = reproducingCommand("army", file, flags, rating, {
    against: flags.against && asArgument(flags.against),
  });
  if (formats.includes("html")) files.set("index.html", pageFile(armyReport(rating, command, options), theme));
  if (formats.includes("md")) files.set("result.md", markdownOfReport(armyReport(rating)));
  if (formats.includes("csv")) files.set("result.csv", armyCsv(rating));
  const charts = (): ReturnType<typeof ridePictures> =>
    ridePictures(armyFigures(rating, options), rating.title, factsOf(rating), options);
  for await (const [name, content] of pictures(charts, options)) files.set(name, content);
  return files;
}

export async function rateFile(file: string, flags: ArmyFlags, pool: Pool): Promise<void> {
  if (file === "-" && flags.against === "-")
    throw new BadOption("Only one of the two lists can come from standard input.");
  for (const name of choicesOf(flags).metrics ?? []) measureNamed(name);
  const army = readArmy(await readBytes(file), file);
  const against = flags.against === undefined ? undefined : readArmy(await readBytes(flags.against), flags.against);
  const { ride, json, trials, precision, exact, seed, caches } = flags;
  if (ride !== undefined) return concerning(file, () => printRide(army, ride, { pool, seed, against }));
  const out = outFolderOf(flags);
  const folder = out && join(out, file === "-" ? "army" : folderNames([file])[0]);
  if (folder) checkFolder(folder, ["index.html", "result.json"]);
  else if (flags.format) warn("With --json, --format writes nothing unless --out is given too.");

  const rate = (): Promise<Rating> =>
    withProgress(
      (onProgress) => rateArmy(army, { pool, trials, precision, exact, seed, caches, against, onProgress }),
      "the rides",
    );
  const rating = await concerning(file, rate);
  if (!json) print(textOfReport(armyReport(rating), process.stdout.columns));
  if (folder) {
    const files = await reportOf(rating, file, flags);
    await writeReports(new Map([[folder, files]]));
    const where = files.has("index.html") ? `Report: ${join(folder, "index.html")}` : `Files: ${folder}`;
    (json ? warn : print)(json ? where : `\n${where}`);
  }
  if (json) printJson(armyResult(rating));
}
