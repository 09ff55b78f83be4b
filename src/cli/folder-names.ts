import { parse } from "node:path";

/** A report folder for each file: its name without the extension, numbered where two would share one. */
export function folderNames(files: readonly string[]): string[] {
  // Compared in lower case, as Windows and macOS do. The index page sits beside the folders.
  const taken = new Set(["index.html"]);
  return files.map((file) => {
    const stem = parse(file).name.replace(/^[.-]+/, "") || "scenario";
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    return name;
  });
}
