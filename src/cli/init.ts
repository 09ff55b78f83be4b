import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { BadOption } from "../runner/options.ts";
import { asArgument, shellLine } from "./command-line.ts";
import { examples, parseFolder } from "./options.ts";
import { print } from "./output.ts";

const EXAMPLES = fileURLToPath(new URL("../../scenarios", import.meta.url));
const EXTENSION = /\.yaml$/;

async function exampleNames(): Promise<string[]> {
  const files = (await readdir(EXAMPLES)).filter((file) => EXTENSION.test(file));
  return files.map((file) => file.replace(EXTENSION, "")).sort();
}

function exampleText(name: string): Promise<string> {
  return readFile(join(EXAMPLES, `${name}.yaml`), "utf8");
}

/** An example's first line tells editors where the schema is, by a path from the example's own folder. */
function movedTo(folder: string, text: string): string {
  return text.replace(/(?<=\$schema=)\S+/, (path) =>
    encodeURI(relative(folder, join(EXAMPLES, path)).replaceAll(sep, "/")),
  );
}

async function listExamples(): Promise<void> {
  const { parse } = await import("yaml");
  const names = await exampleNames();
  const width = Math.max(...names.map((name) => name.length));
  for (const name of names) print(`${name.padEnd(width)}  ${parse(await exampleText(name)).title}`);
}

async function init(wanted: string, { list, out }: { list?: boolean; out: string }): Promise<void> {
  if (list) return listExamples();
  const { fold, quoted, suggestion } = await import("../scenario/names.ts");
  const names = await exampleNames();
  const name = names.find((each) => fold(each) === fold(wanted.replace(EXTENSION, "")));
  if (!name) {
    throw new BadOption(
      `There is no example called ${quoted(wanted)}. ${suggestion(wanted, names)}\nSee them all with: disembark init --list`,
    );
  }
  const file = join(out, `${name}.yaml`);
  await mkdir(out, { recursive: true }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EEXIST" && error.code !== "ENOTDIR") throw error;
    throw new BadOption(`The example cannot go in ${out}, because a file is in the way. Choose another --out.`);
  });
  await writeFile(file, movedTo(out, await exampleText(name)), { flag: "wx" }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EEXIST") throw error;
    throw new BadOption(`${file} already exists, so it is left alone. Rename it, or choose another folder with --out.`);
  });
  print(`Wrote ${file}. Edit it, then:\n  ${shellLine("run", asArgument(file))}`);
}

export function addInit(program: Command): void {
  program
    .command("init")
    .summary("write a commented scenario to start from")
    .description("Copy an example to EXAMPLE.yaml. A file that is already there is never overwritten.")
    .argument("[example]", "an example's name", "charge-or-drive")
    .option("--list", "list the examples, and write nothing")
    .option("--out <dir>", "the folder to write in", parseFolder, ".")
    .addHelpText(
      "after",
      examples(["init", "Write charge-or-drive.yaml."], ["init fleet-campaign", "Start from another game's example."]),
    )
    .action(init);
}
