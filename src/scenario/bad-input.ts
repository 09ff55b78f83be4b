/** Keys and list positions, from the top of a scenario down to one value. */
export type Path = readonly (string | number)[];

export interface Problem {
  readonly file: string;
  /** Counts from 1. Absent when the fault is in no one line. */
  readonly line?: number;
  readonly path: Path;
  /** The path as a player would write it: "enemies.Screen.line.gap". */
  readonly field?: string;
  readonly message: string;
}

const MOST_SHOWN = 10;

function sentence({ file, line, field, message }: Problem): string {
  const text = `${file}${line === undefined ? "" : `:${line}`}: ${field ? `${field}: ` : ""}${message}`;
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");
}

/** Input that cannot be run. Its message is ready to show, with a line for each problem. */
export class BadInput extends Error {
  override readonly name: string = "BadInput";
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const more = problems.length - MOST_SHOWN;
    super([...problems.slice(0, MOST_SHOWN).map(sentence), ...(more > 0 ? [`…and ${more} more.`] : [])].join("\n"));
    this.problems = problems;
  }
}
