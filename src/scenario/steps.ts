import type { z } from "zod";
import { listed } from "../core/words/text.ts";
import { type Document, entriesOf, isMapping, mappingOf } from "./document.ts";
import { group, type JsonSchema, list, type Shape } from "./forms.ts";
import { LIMITS } from "./limits.ts";
import { fold, quoted, suggestion } from "./names.ts";
import { refuse } from "./refusal.ts";

export interface Verb {
  readonly description: string;
  readonly options?: Shape;
  /** The option that `verb: VALUE` gives. */
  readonly shorthand?: string;
  /** Sets of options of which at most one may be given. */
  readonly rivals?: readonly (readonly string[])[];
}

export type Verbs = Readonly<Record<string, Verb>>;

/** A step that has been read: `{verb: "charge", target: "Guard"}`. */
export type StepOf<V extends Verbs> = {
  [K in keyof V & string]: { readonly verb: K } & (V[K] extends { options: infer S extends Shape }
    ? z.output<z.ZodObject<S>>
    : unknown);
}[keyof V & string];

function optionsSchema({ description, options = {}, shorthand, rivals }: Verb): z.ZodType {
  const longhand = (value: unknown): unknown => {
    if (isMapping(value)) return value;
    if (shorthand) return { [shorthand]: value };
    if (value === true) return {};
    return Object.keys(options).length > 0 ? value : refuse([], "This step takes no options.");
  };
  const shortForms = ({ properties }: JsonSchema): JsonSchema[] => [
    { type: "null" },
    ...(shorthand ? [properties?.[shorthand] as JsonSchema] : []),
  ];
  return group(options, { longhand, shortForms, rivals }).describe(description).optional();
}

/** Writes any step as `{verb: options}`. */
function stepInFull(verbs: Verbs, step: unknown): Document {
  const names = Object.keys(verbs);
  const verbOf = (word: unknown): string | undefined => names.find((verb) => fold(verb) === fold(String(word)));
  const entries = isMapping(step)
    ? entriesOf(step)
    : [{ key: typeof step === "string" ? step : quoted(step), value: {} }];
  const [first, ...rest] = entries;
  if (!first) refuse([], "This step is empty.");
  if (rest.length > 0) {
    const given = listed(entries.slice(0, 5).map(({ key }) => quoted(key)));
    refuse([], `A step has one verb, and this has ${given}. Options go inside it: {verb: {option: value}}.`);
  }
  const word = String(first.key);
  if (verbOf(word)) return mappingOf([{ ...first, value: first.value ?? {} }]);
  const [, start, more] = /^(\w+)[\s:]+(.+)$/.exec(word) ?? [];
  const verb = verbOf(start);
  if (!verb) refuse([], `${quoted(word)} is not a step. ${suggestion(word, names)}`);
  const form = verbs[verb].shorthand ? `{${verb}: ${more.slice(0, 40)}}` : verb;
  const options = Object.keys(verbs[verb].options ?? {}).length > 0 ? `, or {${verb}: {option: value}}` : "";
  refuse([], `${quoted(word)} is not a step. Write ${form}${options}.`);
}

/** A play's steps, each a verb or a verb with options. */
export function stepsSchema(verbs: Verbs): z.ZodType<Document[]> {
  const shape = Object.fromEntries(Object.entries(verbs).map(([name, verb]) => [name, optionsSchema(verb)]));
  const step = group(shape, {
    longhand: (value) => stepInFull(verbs, value),
    shortForms: () => Object.entries(verbs).map(([name, { description }]) => ({ const: name, description })),
  });
  return list(step.meta({ minProperties: 1, maxProperties: 1 }), {
    most: LIMITS.steps,
    longhand: (value) => (Array.isArray(value) ? value : typeof value === "string" ? value.split(",") : [value]),
  }).describe("What happens, in order. A step is a verb, or a verb with options.");
}

/** `{charge: {target}}` as `{verb: "charge", target}`. */
export function flatStep(step: Document): StepOf<Verbs> {
  const [[verb, options]] = Object.entries(step);
  return { verb, ...(options as Document) };
}
