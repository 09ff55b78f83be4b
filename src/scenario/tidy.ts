import type { z } from "zod";
import { listed, oneOf } from "../core/words/text.ts";
import type { Path } from "./bad-input.ts";
import { childOf, type Document, type Entry, entriesOf, isMapping, listOf, mappingOf, nameOf } from "./document.ts";
import { keyNames, type Outline, outlineOf } from "./forms.ts";
import { figure } from "./limits.ts";
import { fold, quoted, suggestion } from "./names.ts";
import { type Fault, faultsOf, refuseAny } from "./refusal.ts";

/** Enough to mend a file by, and a bound on the time that a file of nonsense takes. */
const MOST_FAULTS = 50;

export function unknownKey(key: string, outline: Outline): string {
  if (/\S:\S/.test(key)) return `${quoted(key)} needs a space after its colon.`;
  if (/^\d+(\D{0,2}$|\D{0,3}[x×] ?\d)/.test(key))
    return `${quoted(key)} is not a key. Write decimals with a point, and lists in [ ].`;
  if (outline.keys?.size === 0) return `${quoted(key)} is not known here, where there are no options.`;
  return `${quoted(key)} is not known here. ${suggestion(key, keyNames(outline))}`;
}

class Tidier {
  readonly faults: Fault[] = [];

  tidy(schema: z.ZodType, written: unknown, path: Path, line?: number): unknown {
    if (written === null || written === undefined || this.faults.length >= MOST_FAULTS) return written;
    const outline = outlineOf(schema);
    try {
      const value = outline.longhand ? outline.longhand(written) : written;
      if (outline.item && Array.isArray(value)) return this.items(outline, value, path, line);
      if (!outline.keys && !outline.paths) return value;
      if (isMapping(value)) return outline.keys ? this.keys(outline, value, path, line) : value;
      const wanted = outline.keys ? `keys such as ${oneOf(keyNames(outline).slice(0, 3))}` : "paths";
      this.faults.push({ path, line, message: `This needs ${wanted}, each with a value, not ${quoted(value)}.` });
    } catch (error) {
      this.faults.push(...faultsOf(error).map((fault) => ({ ...fault, path, line })));
    }
    return written;
  }

  private items({ item, most = Infinity, of }: Outline, items: unknown[], path: Path, line?: number): unknown[] {
    if (items.length > most) {
      const limit = `${figure(most)} ${of ?? path.at(-1) ?? "items"}`;
      this.faults.push({ path, line, message: `There are ${figure(items.length)}. The limit is ${limit}.` });
      return items;
    }
    const tidied = (entry: Entry): Entry => ({
      ...entry,
      value: this.tidy(item as z.ZodType, entry.value, [...path, entry.key], entry.line ?? line),
    });
    return listOf(entriesOf(items).map(tidied));
  }

  private keys(outline: Outline, mapping: Document, path: Path, above?: number): Document {
    const kept = new Map<string, Entry>();
    for (const entry of entriesOf(mapping)) {
      if (this.faults.length >= MOST_FAULTS) break;
      const line = entry.line ?? above;
      const field = outline.keys?.get(fold(String(entry.key)));
      const fault = (message: string): number => this.faults.push({ path: [...path, entry.key], line, message });
      if (!field) fault(unknownKey(String(entry.key), outline));
      else if (kept.has(field.key)) fault(`${quoted(field.key)} is given twice.`);
      else {
        const value = this.tidy(field.schema, entry.value, [...path, field.key], line);
        kept.set(field.key, { ...entry, key: field.key, value });
      }
    }
    // A key with nothing after it is the same as no key.
    const tidied = mappingOf([...kept.values()].filter(({ value }) => value !== null && value !== undefined));
    for (const rivals of outline.rivals ?? []) {
      const given = rivals.filter((key) => key in tidied);
      const message = (): string => `Give only one of ${listed(given.map(quoted))}.`;
      if (given.length > 1) this.faults.push({ path, line: kept.get(given[1])?.line ?? above, message: message() });
    }
    return tidied;
  }
}

/** The value with every key in its usual spelling and every short form written out, and what could not be. */
export function tidy(schema: z.ZodType, written: unknown): { value: unknown; faults: readonly Fault[] } {
  const tidier = new Tidier();
  return { value: tidier.tidy(schema, written, []), faults: tidier.faults };
}

/** Tidies and validates a value. */
export function readValue<Schema extends z.ZodType>(schema: Schema, written: unknown): z.output<Schema> {
  const { value, faults } = tidy(schema, written);
  refuseAny(faults);
  const { data, error } = schema.safeParse(value);
  refuseAny((error?.issues ?? []).slice(0, MOST_FAULTS).map((issue) => faultOf(issue, value)));
  return data as z.output<Schema>;
}

function faultOf(issue: z.core.$ZodIssue, value: unknown): Fault {
  const path = issue.path as Path;
  const given = path.reduce(childOf, value);
  if (given === null) return { path, message: "This is empty." };
  if (given !== undefined) return { path, message: issue.message };
  const owner = nameOf(path.slice(0, -1).reduce(childOf, value));
  const key = path.length > 0 ? quoted(path.at(-1)) : "This key";
  return { path, message: owner ? `${owner} needs ${key}.` : `${key} is missing.` };
}
