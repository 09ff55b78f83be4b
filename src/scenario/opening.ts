import { BadInput, type Problem } from "./bad-input.ts";
import { type Document, entriesOf, isMapping, locate, mappingOf } from "./document.ts";
import { outlineOf } from "./forms.ts";
import { grammarOf, type Readable, rulesField } from "./grammar.ts";
import { fold } from "./names.ts";
import { NOT_A_SCENARIO, parseText } from "./parse.ts";
import { type Fault, faultsOf, refuse, within } from "./refusal.ts";
import { readValue, tidy } from "./tidy.ts";

/** A file whose keys are all known and in their usual spelling. Its values have not been read yet. */
export interface Opened {
  readonly file: string;
  readonly game: Readable;
  readonly rules: string;
  readonly document: Document;
}

/** Finds each fault's line in the document that it is about. */
export function problemsOf(file: string, document: unknown, faults: readonly Fault[]): Problem[] {
  return faults.map(({ path, message, line }) => {
    const found = locate(document, path);
    return { file, line: line ?? found.line ?? (path.length > 0 ? 1 : undefined), path, field: found.field, message };
  });
}

/** A refusal that was caught, as bad input. */
export function badInput(file: string, document: unknown, error: unknown): BadInput {
  return new BadInput(problemsOf(file, document, faultsOf(error)));
}

/** Runs `read`, and turns its refusals into bad input. */
export function reading<T>(file: string, document: unknown, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw badInput(file, document, error);
  }
}

function rulesOf(written: unknown, games: readonly Readable[]): string {
  if (written === null) refuse([], "The file is empty. `disembark init` writes a scenario to start from.");
  if (!isMapping(written)) refuse([], NOT_A_SCENARIO);
  const ids = games.flatMap((game) => Object.keys(game.rules));
  const given = entriesOf(written).find(({ key, value }) => fold(String(key)) === "rules" && value !== null);
  if (given) return within([given.key], () => readValue(rulesField(ids), given.value));
  const knows = (game: Readable): boolean =>
    Object.keys(written).every((key) => outlineOf(grammarOf(game).whole).keys?.has(fold(key)));
  const meant = games.find(knows) ?? games[0];
  if (meant !== games[0])
    refuse([], `These are another game's keys. Say which, as in "rules: ${Object.keys(meant.rules)[0]}".`);
  return ids[0];
}

export function openScenario(text: string, file: string, games: readonly Readable[]): Opened {
  return openDocument(
    reading(file, undefined, () => parseText(text)),
    file,
    games,
  );
}

export function openDocument(written: unknown, file: string, games: readonly Readable[]): Opened {
  const rules = reading(file, written, () => rulesOf(written, games));
  const game = games.find((each) => Object.hasOwn(each.rules, rules)) as Readable;
  const given = entriesOf(written as Document);
  const { whole } = grammarOf(game);
  const { defaultPlays } = game.reader;
  const hasPlays = given.some(({ key, value }) => fold(String(key)) === "plays" && value !== null);
  const entries = hasPlays
    ? given
    : [...given.filter(({ key }) => fold(String(key)) !== "plays"), { key: "plays", value: defaultPlays ?? null }];
  const { value, faults } = tidy(whole, mappingOf(entries));
  if (faults.length > 0) throw new BadInput(problemsOf(file, value, faults));
  return { file, game, rules, document: value as Document };
}
