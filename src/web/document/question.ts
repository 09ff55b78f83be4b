import { plain } from "../../core/words/text.ts";

/** All that an answer depends on. Trials and seed are as typed, and empty for the command's defaults. */
export interface Question {
  readonly text: string;
  readonly trials: string;
  readonly seed: string;
}

export function isSameQuestion(a: Question | undefined, b: Question): boolean {
  return a?.text === b.text && a.trials === b.trials && a.seed === b.seed;
}

/** A whole number as people write it: "20,000", "20.000" or "20 000". Nothing if it is not one. */
export function wholeNumberIn(typed: string): number | undefined {
  const text = typed.trim();
  const number = Number(/^\d{1,3}([\s_,.'’]\d{3})+$/.test(text) ? text.replace(/\D/g, "") : text);
  return text !== "" && Number.isInteger(number) ? number : undefined;
}

/** A scenario has no key for the trials or the seed, so its file ends with them as comments, as the command's options. */
export function fileOf({ text, trials, seed }: Question): string {
  const options = Object.entries({ trials: wholeNumberIn(trials) ?? trials, seed }).filter(([, value]) => value !== "");
  const lines = options.map(([option, value]) => `# --${option} ${plain(String(value))}\n`);
  return lines.length > 0 ? `${text}\n${lines.join("")}` : text;
}

export function questionOf(file: string): Question {
  const found = /\r?\n(?=# --)(?:# --trials (.*)\r?\n)?(?:# --seed (.*)\r?\n)?$/.exec(file);
  return { text: file.slice(0, found?.index), trials: found?.[1] ?? "", seed: found?.[2] ?? "" };
}
