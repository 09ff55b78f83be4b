import type { z } from "zod";
import type { Path } from "./bad-input.ts";
import type { Document } from "./document.ts";
import { outlineOf, type Shape } from "./forms.ts";
import { type Fault, faultsOf, refuse, refuseAny, within } from "./refusal.ts";
import { readValue } from "./tidy.ts";

interface Part {
  readonly id: number;
  readonly value: unknown;
}

/** Reads every item, and refuses for all of their faults at once. */
function readAll<Item>(items: readonly Item[], read: (item: Item, index: number) => Part): Part[] {
  const faults: Fault[] = [];
  const parts = items.flatMap((item, index) => {
    try {
      return [read(item, index)];
    } catch (error) {
      faults.push(...faultsOf(error));
      return [];
    }
  });
  refuseAny(faults);
  return parts;
}

/**
 * Reads each distinct part of a scenario once, and gives the same object whenever it comes again. Plays and sweep
 * points differ in little, so this keeps a long sweep quick and small.
 */
export class Parts {
  private readonly known = new Map<object, Map<string, Part>>();
  private readonly texts = new WeakMap<object, string>();
  private count = 0;

  read<Schema extends z.ZodType>(schema: Schema, written: unknown, path: Path): z.output<Schema> {
    return this.part(schema, written, path).value as z.output<Schema>;
  }

  /** Reads the keys of `shape` from a document. */
  setup(shape: Shape, document: Document): Document {
    const keys = Object.keys(shape);
    const parts = readAll(keys, (key) => {
      const missing = document[key] === undefined && !shape[key].safeParse(undefined).success;
      return missing ? refuse([key], `"${key}" is missing.`) : this.part(shape[key], document[key], [key]);
    });
    const assemble = (): Document => Object.fromEntries(keys.map((key, index) => [key, parts[index].value]));
    return this.once(shape, parts.map(({ id }) => id).join(), assemble).value as Document;
  }

  private part(schema: z.ZodType, written: unknown, path: Path): Part {
    const { item, least = 0, most = 0 } = outlineOf(schema);
    if (item && Array.isArray(written) && written.length >= least && written.length <= most) {
      const items = readAll(written, (each, index) => this.part(item, each, [...path, index]));
      return this.once(schema, `items ${items.map(({ id }) => id)}`, () => items.map(({ value }) => value));
    }
    return this.once(schema, this.textOf(written), () => within(path, () => readValue(schema, written)));
  }

  private once(kind: object, key: string, make: () => unknown): Part {
    const known = this.known.get(kind) ?? new Map<string, Part>();
    this.known.set(kind, known);
    const part = known.get(key) ?? { id: this.count++, value: make() };
    known.set(key, part);
    return part;
  }

  private textOf(written: unknown): string {
    if (typeof written !== "object" || written === null) return `${typeof written} ${written}`;
    const text = this.texts.get(written) ?? JSON.stringify(written);
    this.texts.set(written, text);
    return text;
  }
}
