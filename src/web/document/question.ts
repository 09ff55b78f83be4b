/** All that an answer depends on. Trials and seed are as typed, and empty for the command's defaults. */
export interface Question {
  readonly text: string;
  readonly trials: string;
  readonly seed: string;
}

export function isSameQuestion(a: Question | undefined, b: Question): boolean {
  return a?.text === b.text && a.trials === b.trials && a.seed === b.seed;
}
