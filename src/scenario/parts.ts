import type { z } from "zod";
import type { Path } from "./bad-input.ts";
import type { Document } from "./document.ts";
import type { Shape } from "./forms.ts";
import { type Fault, faultsOf, refuseAny, within } from "./refusal.ts";
import { readValue } from "./tidy.ts";

interface Part {
  readonly id: number;
  readonly value: unknown;
}

/**
 * Reads each distinct part of a scenario once, and gives the same object whenever it comes again. Plays and sweep
 * points differ in little, so this keeps a long sweep quick and small.
 */
export class Parts {
  private readonly known = new Map<z.ZodType, Map<unknown, Part>>();
  private readonly texts = new WeakMap<object, string>();
  private readonly setups = new Map<string, Document>();
  private count = 0;

  read<Schema extends z.ZodType>(schema: Schema, written: unknown, path: Path): z.output<Schema> {
    return this.part(schema, written, path).value as z.output<Schema>;
  }

  /** Reads the keys of `shape` from a document, and refuses for all of their faults at once. */
  setup(shape: Shape, document: Document): Document {
    const faults: Fault[] = [];
    const parts = Object.entries(shape).flatMap(([key, schema]) => {
      try {
        return [{ key, ...this.part(schema, document[key], [key]) }];
      } catch (error) {
        const missing = document[key] === undefined;
        faults.push(...(missing ? [{ path: [key], message: `"${key}" is missing.` }] : faultsOf(error)));
        return [];
      }
    });
    refuseAny(faults);
    const ids = parts.map(({ id }) => id).join();
    const setup = this.setups.get(ids) ?? Object.fromEntries(parts.map(({ key, value }) => [key, value]));
    this.setups.set(ids, setup);
    return setup;
  }

  private part(schema: z.ZodType, written: unknown, path: Path): Part {
    const known = this.known.get(schema) ?? new Map<unknown, Part>();
    this.known.set(schema, known);
    const text = this.textOf(written);
    const part = known.get(text) ?? { id: this.count++, value: within(path, () => readValue(schema, written)) };
    known.set(text, part);
    return part;
  }

  private textOf(written: unknown): string {
    if (typeof written !== "object" || written === null) return `${typeof written} ${written}`;
    const text = this.texts.get(written) ?? JSON.stringify(written);
    this.texts.set(written, text);
    return text;
  }
}
