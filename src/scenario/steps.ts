import { z } from "zod";
import { listed } from "../core/words/text.ts";
import { type Document, type Entry, entriesOf, isMapping, mappingOf } from "./document.ts";
import { group, type JsonSchema, list, type Shape } from "./forms.ts";
import { LIMITS } from "./limits.ts";
import { fold, quoted, suggestion } from "./names.ts";
import { refuse, within } from "./refusal.ts";

export interface Verb {
  readonly description: string;
  readonly options?: Shape;
  /** The option that `verb: VALUE` gives. */
  readonly shorthand?: string;
  /** Sets of options of which at most one may be given. */
  readonly rivals?: readonly (readonly string[])[];
  /** Its value is a list of steps, and these are meant when it has none. */
  readonly usualSteps?: readonly string[];
  /** For the verb `if`: its value. The steps to choose between stand beside it. */
  readonly test?: z.ZodType;
}

export type Verbs = Readonly<Record<string, Verb>>;

/** The keys of a step that branches. */
export const BRANCHING: readonly string[] = ["if", "then", "else"];

/** What the JSON Schema calls a list of steps inside a step. */
export const INNER_STEPS: string = "innerSteps";

/** A step that has been read: `{verb: "charge", target: "Guard"}`. */
export type StepOf<V extends Verbs> = {
  [K in keyof V & string]: { readonly verb: K } & (V[K] extends { options: infer S extends Shape }
    ? z.output<z.ZodObject<S>>
    : V[K] extends { usualSteps: readonly string[] }
      ? { readonly steps: readonly StepOf<V>[] }
      : V[K] extends { test: infer Test }
        ? {
            readonly test: z.output<Test>;
            readonly ifSo: readonly StepOf<V>[];
            readonly otherwise: readonly StepOf<V>[];
          }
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

function branchInFull(entries: readonly Entry[]): Document {
  const given = entries.filter(({ value }) => value !== null).map(({ key }) => fold(String(key)));
  const stray = entries.find(({ key }) => !BRANCHING.includes(fold(String(key))));
  if (stray)
    refuse([], `${quoted(stray.key)} cannot stand beside "if", "then" and "else". Steps go inside the last two.`);
  if (!given.includes("if") || given.length < 2) {
    refuse([], 'Write "if", "then" and perhaps "else" side by side in one step: {if: TEST, then: [STEPS]}.');
  }
  return mappingOf(entries);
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
  if (verbs.if && entries.some(({ key }) => BRANCHING.includes(fold(String(key))))) return branchInFull(entries);
  if (rest.length > 0) {
    const given = listed(entries.slice(0, 5).map(({ key }) => quoted(key)));
    refuse([], `A step has one verb, and this has ${given}. Options go inside it: {verb: {option: value}}.`);
  }
  const word = String(first.key);
  const { usualSteps } = verbs[verbOf(word) ?? ""] ?? {};
  if (usualSteps && (!isMapping(step) || first.value === null || first.value === true)) {
    return mappingOf([{ ...first, value: [...usualSteps] }]);
  }
  if (verbOf(word)) return mappingOf([{ ...first, value: first.value ?? {} }]);
  const [, start, more] = /^(\w+)[\s:]+(.+)$/.exec(word) ?? [];
  const verb = verbOf(start);
  if (!verb) refuse([], `${quoted(word)} is not a step. ${suggestion(word, names)}`);
  if (verbs[verb].test) return branchInFull([]);
  const form = verbs[verb].shorthand ? `{${verb}: ${more.slice(0, 40)}}` : verb;
  const options = Object.keys(verbs[verb].options ?? {}).length > 0 ? `, or {${verb}: {option: value}}` : "";
  refuse([], `${quoted(word)} is not a step. Write ${form}${options}.`);
}

/** An editor's rule for a step: one verb, or else "if" with its branches. */
function keysOfAStep(verbs: Verbs): JsonSchema {
  if (!verbs.if) return { minProperties: 1, maxProperties: 1 };
  const branches = { required: ["if"], minProperties: 2, propertyNames: { enum: [...BRANCHING] } };
  const single = { minProperties: 1, maxProperties: 1, propertyNames: { not: { enum: [...BRANCHING] } } };
  return { oneOf: [single, branches].map((keys) => ({ type: "object", ...keys })) };
}

/** A play's steps, each a verb or a verb with options. */
export function stepsSchema(verbs: Verbs): z.ZodType<Document[]> {
  const inner = (description: string): z.ZodType =>
    z
      .unknown()
      .meta({ allOf: [{ $ref: `#/definitions/${INNER_STEPS}` }] })
      .pipe(z.lazy(() => steps))
      .optional()
      .describe(description);
  const keys = Object.entries(verbs).flatMap(([name, verb]): [string, z.ZodType][] => {
    if (!verb.test) return [[name, verb.usualSteps ? inner(verb.description) : optionsSchema(verb)]];
    return [
      [name, verb.test.optional().describe(verb.description)],
      ["then", inner("What happens if the test holds.")],
      ["else", inner("What happens if it does not.")],
    ];
  });
  const bare = Object.entries(verbs).filter(([, { test }]) => !test);
  const step = group(Object.fromEntries(keys), {
    longhand: (value) => stepInFull(verbs, value),
    shortForms: () => bare.map(([name, { description }]) => ({ const: name, description })),
  });
  const steps: z.ZodType<Document[]> = list(step.meta(keysOfAStep(verbs) as z.GlobalMeta), {
    most: LIMITS.steps,
    of: "steps",
    longhand: (value) => (Array.isArray(value) ? value : typeof value === "string" ? value.split(",") : [value]),
  }).describe("What happens, in order. A step is a verb, or a verb with options.");
  return steps;
}

/** Each `{charge: {target}}` as `{verb: "charge", target}`, and so for the steps inside it. */
export function flatSteps(written: readonly Document[]): StepOf<Verbs>[] {
  let count = 0;
  const flat = (steps: readonly Document[], depth: number): StepOf<Verbs>[] =>
    steps.map((step, index) =>
      within([index], () => {
        if (++count > LIMITS.steps)
          refuse([], `The limit is ${LIMITS.steps} steps in a play, with those inside others.`);
        if (depth > LIMITS.stepNesting) refuse([], `The limit is ${LIMITS.stepNesting} levels of steps inside steps.`);
        const inside = (key: string): StepOf<Verbs>[] =>
          within([key], () => flat((step[key] ?? []) as Document[], depth + 1));
        if ("if" in step) return { verb: "if", test: step.if, ifSo: inside("then"), otherwise: inside("else") };
        const [[verb, value]] = Object.entries(step);
        return Array.isArray(value) ? { verb, steps: inside(verb) } : { verb, ...(value as Document) };
      }),
    );
  return within(["steps"], () => flat(written, 0));
}
