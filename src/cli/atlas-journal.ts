import { appendFileSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Entry } from "../analysis/atlas/atlas.ts";

const JOURNAL = ".disembark-atlas";

/** The entries that a folder's runs have finished, a line each, after a line that says what made them. */
export class Journal {
  private readonly file: string;

  /** Entries are kept only from a run with the same `inputs`, and the same build. */
  constructor(folder: string, inputs: unknown, isAfresh: boolean) {
    this.file = join(folder, JOURNAL);
    const heading = JSON.stringify([inputs, statSync(new URL(import.meta.url)).mtimeMs]);
    mkdirSync(folder, { recursive: true });
    if (isAfresh || !existsSync(this.file) || this.lines()[0] !== heading) writeFileSync(this.file, heading);
  }

  /** The line break comes first, so that an entry never continues one that a stopped run left half written. */
  add(entry: Entry): void {
    appendFileSync(this.file, `\n${JSON.stringify(entry)}`);
  }

  *entries(): Generator<Entry> {
    for (const line of this.lines().slice(1)) {
      try {
        yield JSON.parse(line);
      } catch {
        // It was cut short, and its load is rated again.
      }
    }
  }

  private lines(): string[] {
    return readFileSync(this.file, "utf8").split("\n");
  }
}
