import { z } from "zod";
import { figure } from "./limits.ts";
import { fold } from "./names.ts";

export type JsonSchema = z.core.JSONSchema.BaseSchema;
export type Shape = Readonly<Record<string, z.ZodType>>;

/** What a zod schema, which describes the full form of a value, cannot say about how people write it. */
interface Form {
  /** Turns a short form into the full one, and leaves any other value alone. It may `refuse`. */
  readonly longhand?: (value: unknown) => unknown;
  /** The JSON Schema of the short forms, given that of the full one. */
  readonly shortForms?: (full: JsonSchema) => JsonSchema[];
  /** Sets of keys of which at most one may be given. Setting one by path removes the others. */
  readonly rivals?: readonly (readonly string[])[];
  /** The fewest and the most items that a list may have. */
  readonly least?: number;
  readonly most?: number;
  /** What a list's items are, if its key does not say. */
  readonly of?: string;
}

export const forms: z.core.$ZodRegistry<Form> = z.registry<Form>();

/** A mapping with these keys and no others. */
export function group<S extends Shape>(shape: S, form: Form = {}): z.ZodObject<S, z.core.$strict> {
  const schema = z.strictObject(shape) as z.ZodObject<S, z.core.$strict>;
  forms.add(schema as z.ZodType, form);
  return schema;
}

/** A list. One item may be written without the brackets, unless `longhand` says otherwise. */
export function list<Item extends z.ZodType>(item: Item, form: Form & { most: number }): z.ZodArray<Item> {
  const { least = 0, most } = form;
  const bounded = z.array(item).max(most, `The limit is ${figure(most)}.`);
  const schema = least > 0 ? bounded.min(least, `This list needs at least ${least}.`) : bounded;
  forms.add(schema as z.ZodType, {
    longhand: (value) => (Array.isArray(value) ? value : [value]),
    shortForms: ({ items }) => [items as JsonSchema],
    ...form,
  });
  return schema;
}

/** A list of words, which may also be written as one text with commas. */
export function words<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return list(item, {
    most: 50,
    longhand: (value) => (Array.isArray(value) ? value : typeof value === "string" ? value.split(",") : [value]),
    shortForms: () => [{ type: "string" }],
  });
}

/** What may stand at one place in a scenario. */
export interface Outline extends Form {
  /** A mapping's keys, by their folded spelling. */
  readonly keys?: ReadonlyMap<string, { readonly key: string; readonly schema: z.ZodType }>;
  readonly item?: z.ZodType;
  /** A mapping whose keys are paths. */
  readonly paths: boolean;
}

const outlines = new WeakMap<z.ZodType, Outline>();

function drawOutline(schema: z.ZodType): Outline {
  const { innerType } = schema.def as { innerType?: z.ZodType };
  if (innerType) return outlineOf(innerType);
  if (schema instanceof z.ZodPipe && schema.out instanceof z.ZodLazy)
    return outlineOf(schema.out.unwrap() as z.ZodType);
  const fields = schema instanceof z.ZodObject ? Object.entries<z.ZodType>(schema.shape) : undefined;
  return {
    ...forms.get(schema),
    keys: fields && new Map(fields.map(([key, field]) => [fold(key), { key, schema: field }])),
    item: schema instanceof z.ZodArray ? (schema.element as z.ZodType) : undefined,
    paths: schema instanceof z.ZodRecord,
  };
}

export function outlineOf(schema: z.ZodType): Outline {
  const outline = outlines.get(schema) ?? drawOutline(schema);
  outlines.set(schema, outline);
  return outline;
}

export function keyNames({ keys }: Outline): string[] {
  return [...(keys?.values() ?? [])].map(({ key }) => key).filter((key) => !key.startsWith("$"));
}
