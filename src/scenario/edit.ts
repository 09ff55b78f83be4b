import type { z } from "zod";
import { childOf, type Document, type Entry, entriesOf, isMapping, listOf, mappingOf, nameOf } from "./document.ts";
import { type Outline, outlineOf } from "./forms.ts";
import { called, fold, quoted, suggestion } from "./names.ts";
import { faultsOf, Refusal, refuse } from "./refusal.ts";
import { BRANCHING } from "./steps.ts";
import { tidy, unknownKey } from "./tidy.ts";

/** One change of a `with` or a sweep. A null value removes. */
export interface Edit {
  readonly path: string;
  readonly value: unknown;
  readonly line?: number;
}

interface Edited {
  readonly value: unknown;
  /** The path, with keys in their usual spelling and names as the file gives them. */
  readonly spelt: readonly string[];
}

const AXES = ["x", "y"];

/** A step has no name, so a path may pick it by its verb. */
function labelOf(item: unknown, outline: Outline | undefined): string | undefined {
  if (!outline?.keys || outline.keys.has("name")) return nameOf(item);
  if (!isMapping(item)) return undefined;
  return "if" in item ? "if" : Object.keys(item).length === 1 ? Object.keys(item)[0] : undefined;
}

/** The item that the start of a path picks, and how many of its words that took: a name may hold dots. */
function pick(items: readonly unknown[], words: readonly string[], item?: Outline): { index: number; used: number } {
  const labels = items.map((each) => labelOf(each, item));
  const labelled = [...labels.keys()].filter((index) => labels[index] !== undefined);
  for (let used = words.length; used > 0; used--) {
    const found = called(words.slice(0, used).join("."), labelled, (index) => labels[index] as string);
    if (found.length > 1) refuse([], `${quoted(words[0])} fits ${found.length} items. Pick one by position, from 0.`);
    if (found.length === 1) return { index: found[0], used };
  }
  const index = /^\d+$/.test(words[0]) ? Number(words[0]) : item ? -1 : AXES.indexOf(fold(words[0]));
  if (index >= 0 && index < items.length) return { index, used: 1 };
  const choices = labels.map((label, position) => label ?? String(position));
  refuse([], `Nothing there is called ${quoted(words[0])}. ${suggestion(words[0], choices)}`);
}

function editList(outline: Outline | undefined, items: unknown[], words: readonly string[], edit: Edit): Edited {
  const item = outline?.item && outlineOf(outline.item);
  const { index, used } = pick(items, words, item);
  const label = labelOf(items[index], item);
  // A step's options are under its verb, but the branches of an "if" are beside it.
  const isUnder = words.length > 1 && !(label === "if" && BRANCHING.includes(fold(words[1])));
  const byVerb = item?.keys?.has(fold(words[0])) && !item.keys.has("name") && isUnder;
  const { value, spelt } = editValue(outline?.item, items[index], words.slice(byVerb ? 0 : used), edit);
  const entries = entriesOf(items);
  const changed =
    value === null ? [] : [{ key: index, value, line: spelt.length > 0 ? entries[index].line : edit.line }];
  const word =
    label !== undefined && called(words.slice(0, used).join("."), [label], String).length > 0 ? label : words[0];
  return { value: listOf(entries.toSpliced(index, 1, ...changed)), spelt: byVerb ? spelt : [word, ...spelt] };
}

/** What a field that is a switch, may be "none" or is a list takes to say no. */
function switchedOff(schema: z.ZodType | undefined): unknown {
  const { success, data } = schema?.safeParse(false) ?? {};
  if (success && (data === false || data === null)) return false;
  return schema?.safeParse([]).success ? [] : undefined;
}

function editMapping(outline: Outline, mapping: Document, words: readonly string[], edit: Edit): Edited {
  const { key, schema } = outline.paths
    ? { key: words.join("."), schema: undefined }
    : (outline.keys?.get(fold(words[0])) ?? refuse([], unknownKey(words[0], outline)));
  const entries = entriesOf(mapping);
  const old = entries.find((entry) => entry.key === key);
  const { value, spelt } = editValue(schema, old?.value, outline.paths ? [] : words.slice(1), edit);
  // Beside a datasheet, removing a field would bring the data's value back, so it is switched off where it can be.
  const off = value === null && key !== "datasheet" && childOf(mapping, "datasheet") ? switchedOff(schema) : undefined;
  const removed = value === null && !outline.paths && off === undefined;
  const rivals = value === null ? [] : (outline.rivals ?? []).filter((keys) => keys.includes(key)).flat();
  const kept = entries.filter((entry) => entry !== old && !rivals.includes(entry.key as string));
  const entry: Entry = { key, value: off ?? value, line: spelt.length > 0 && old ? old.line : edit.line };
  return { value: mappingOf(removed ? kept : [...kept, entry]), spelt: [key, ...spelt] };
}

function editValue(schema: z.ZodType | undefined, old: unknown, words: readonly string[], edit: Edit): Edited {
  if (words.length === 0) {
    const { value, faults } = schema ? tidy(schema, edit.value) : { value: edit.value, faults: [] };
    if (faults.length > 0) throw new Refusal(faults);
    return { value, spelt: [] };
  }
  const outline = schema && outlineOf(schema);
  if (outline?.item || Array.isArray(old)) return editList(outline, (old ?? []) as unknown[], words, edit);
  if (!outline?.keys && !outline?.paths) {
    const why = old === undefined ? "the file gives no value there" : "the path ends before it";
    refuse([], `Nothing there is called ${quoted(words[0])}: ${why}.`);
  }
  const edited = editMapping(outline, (old ?? {}) as Document, words, edit);
  return old === undefined && edit.value === null ? { ...edited, value: null } : edited;
}

/** `transport.move` must not quietly replace a whole list of `transports`. */
function checkRivals(outline: Outline, document: Document, words: readonly string[]): void {
  const key = outline.keys?.get(fold(words[0]))?.key ?? "";
  const rival = outline.rivals?.find((keys) => keys.includes(key))?.find((each) => childOf(document, each));
  if (rival && rival !== key && words.length > 1) {
    refuse([], `The file has ${quoted(rival)}, not ${quoted(key)}, so the path must start with that.`);
  }
}

/** A copy of a tidy document with one change made, sharing all that did not change. */
export function applyEdit(schema: z.ZodType, document: Document, edit: Edit): { document: Document; path: string } {
  const words = edit.path.replace(/\[(\d+)\]/g, ".$1").split(".", 30);
  try {
    checkRivals(outlineOf(schema), document, words);
    const { value, spelt } = editValue(schema, document, words, edit);
    return { document: value as Document, path: spelt.join(".") };
  } catch (error) {
    const explained = faultsOf(error).map(({ line, message }) => ({
      path: [],
      line: line ?? edit.line,
      message: `${edit.path.slice(0, 120)}: ${message}`,
    }));
    throw new Refusal(explained);
  }
}
