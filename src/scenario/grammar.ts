import { z } from "zod";
import { choice, type Field, name, text } from "./fields.ts";
import { group, list, type Shape } from "./forms.ts";
import { LIMITS } from "./limits.ts";
import type { ReadableGame } from "./reader.ts";
import { stepsSchema } from "./steps.ts";

/** The part of a game that reading needs. */
export type Readable = Pick<ReadableGame, "rules" | "reader">;

/** The schemas of one game's scenarios. */
export interface Grammar {
  readonly whole: z.ZodType;
  /** What a play's `with` may change: `rules` and the set-up. */
  readonly changeable: z.ZodType;
  readonly rules: Field<string>;
  readonly steps: ReturnType<typeof stepsSchema>;
}

export const title: Field<string> = text(LIMITS.titleLength);

/** One of some `rules:` ids. An edition may be written as players say it: "10th edition" for `10e`. */
export function rulesField(ids: readonly string[]): Field<string> {
  const spoken = ids.flatMap((id) => {
    const [, number, rest] = /^(\d+)e-?(.*)$/.exec(id) ?? [];
    const endings = number ? ["", "th", "thed", "thedition", "ed", "edition"] : [];
    return endings.map((ending) => [`${number}${ending}${rest}`, id]);
  });
  return choice(ids, Object.fromEntries(spoken));
}

function buildGrammar({ rules: titles, reader }: Readable): Grammar {
  const rules = rulesField(Object.keys(titles));
  const steps = stepsSchema(reader.verbs);
  const paths = z.record(z.string(), z.unknown());
  const play = group({
    name: name.optional().describe("What the report calls this play."),
    with: paths.optional().describe("This play's changes to the set-up, by path. A null removes."),
    steps,
  });
  const plays = list(play, { least: 1, most: LIMITS.plays }).describe("The choices to compare. Each starts afresh.");
  const changeable: Shape = { rules: rules.optional().describe("The game, or its edition."), ...reader.setup };
  const whole = {
    $schema: z.string().optional(),
    title: title.optional().describe("The question that the scenario asks. Default: the file's name."),
    ...changeable,
    plays: reader.defaultPlays ? plays.optional() : plays,
    sweep: paths.optional().describe("Paths, each with a list of values or a range. Every combination is run."),
  };
  const form = { rivals: reader.rivals };
  return { whole: group(whole, form), changeable: group(changeable, form), rules, steps };
}

const grammars = new WeakMap<Readable, Grammar>();

export function grammarOf(game: Readable): Grammar {
  const grammar = grammars.get(game) ?? buildGrammar(game);
  grammars.set(game, grammar);
  return grammar;
}
