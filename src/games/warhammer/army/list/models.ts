import { dataset } from "@alpaca-software/40kdc-data";
import { capitalised } from "../../../../core/words/text.ts";
import { modelNamesOf } from "../../datasheets/composition.ts";
import type { Datasheet } from "../../datasheets/datasheet.ts";
import { wargearNames } from "../../datasheets/wargear.ts";
import { stemsOf } from "../../datasheets/words.ts";
import type { Detail } from "./listing.ts";
import { enhancementNamed, unbracketed } from "./names.ts";

/** One of a unit's lines, sorted into a model or wargear. */
export interface Part {
  /** A `likely` model has a name that the datasheet lacks. A `possible` one has only a count to show for it. */
  readonly kind: "model" | "likely" | "possible" | "wargear" | "option";
  readonly name: string;
  readonly count: number;
  /** A model's own wargear, or the whole of a line of wargear. */
  readonly wargear: string;
}

interface Names {
  readonly models: ReadonlySet<string>;
  /** The last word of each model's name, which says what it is. */
  readonly nouns: ReadonlySet<string>;
  /** As the data spells them. */
  readonly wargear: ReadonlyMap<string, string>;
}

const RANKS = stemsOf("Sergeant Champion Superior Leader Exarch Nob");
const LABEL = /^(?:(?:ranged |melee )?weapons?|wargear|equipment|models) ?: ?(.*)/i;
const COUNTED = /^(?:(\d{1,3})( ?[x×])? )?([^:]*)(?:: ?(.*))?$/i;

function keyOf(name: string): string {
  return stemsOf(name.replace(/wolves/gi, "wolf").replace(/ and /gi, " ")).join("");
}

/** "Boy w/ Rokkit launcha" is a Boy. */
function plainName(name: string): string {
  return unbracketed(name).replace(/ (?:w\/ ?|with ).*/i, "");
}

const OTHER_WARGEAR = dataset.wargear.all.map(({ name }) => name);
const known = new Map<Datasheet, Names>();

function namesOf(sheet: Datasheet): Names {
  const cached = known.get(sheet);
  if (cached) return cached;
  const models = [...modelNamesOf(sheet), ...sheet.aliases].flatMap((name) => [name, plainName(name)]);
  const names = {
    models: new Set(models.map(keyOf)),
    nouns: new Set([...RANKS, ...models.flatMap((name) => stemsOf(plainName(name)).slice(-1))]),
    wargear: new Map(
      [...OTHER_WARGEAR, ...wargearNames(sheet).toReversed()].map((name) => [keyOf(name), capitalised(name)]),
    ),
  };
  known.set(sheet, names);
  return names;
}

export function isModelOf(sheet: Datasheet, name: string): boolean {
  return [unbracketed(name), plainName(name)].some((each) => namesOf(sheet).models.has(keyOf(each)));
}

export function isSameModel(a: string, b: string): boolean {
  return keyOf(plainName(a)) === keyOf(b);
}

/** The data's spelling of a weapon or other wargear, if it has one. */
export function wargearSpelling(sheet: Datasheet, name: string): string | undefined {
  return namesOf(sheet).wargear.get(keyOf(name));
}

export function isWargearOf(sheet: Datasheet, name: string): boolean {
  return wargearSpelling(sheet, unbracketed(name)) !== undefined || /\btokens?$/i.test(name);
}

/** WarOrgan gives the wargear after "with", which a model's name may hold too. */
function splitAtWith(sheet: Datasheet, text: string): [name: string, wargear?: string] {
  const pieces = text.split(" with ");
  const nameUpTo = (end: number): string => pieces.slice(0, end).join(" with ");
  const isInName = pieces.length > 2 || (pieces.length === 2 && !isWargearOf(sheet, pieces[1]));
  const end = isInName && namesOf(sheet).models.has(keyOf(nameUpTo(2))) ? 2 : 1;
  return [nameUpTo(end), pieces.slice(end).join(" with ") || undefined];
}

function partOf(sheet: Datasheet, { text, isModel }: Detail, under: readonly Detail[]): Part {
  const wargear = { kind: "wargear" as const, name: text, count: 1, wargear: LABEL.exec(text)?.[1] ?? text };
  if (LABEL.test(text)) return under.length > 0 && wargear.wargear === "" ? { ...wargear, kind: "option" } : wargear;
  const [, digits, times, head, listed] = COUNTED.exec(text) ?? [];
  if (/^with /i.test(head)) return wargear;
  const [name, carried = listed] = digits && !times ? splitAtWith(sheet, head) : [head];
  const model = { name, count: Number(digits ?? 1), wargear: carried ?? "" };
  // An option names its models, or stands over them: "1 Sergeant and 4 Marines", or "A: 8 chainblades".
  const isOver = (each: Detail): boolean => each.isModel ?? isModelOf(sheet, COUNTED.exec(each.text)?.[3] ?? "");
  const isOption = !isModel && (under.some(isOver) || / \d+ /.test(plainName(name)));
  if (isModelOf(sheet, name) && (digits || !isOption) && !(isModel === false && isOption))
    return { ...model, kind: "model" };
  if (isModel) return { ...model, kind: "model" };
  if (under.some(isOver)) return { ...model, kind: "option" };
  if (isWargearOf(sheet, name) || enhancementNamed(name) || isModel === false || isOption) return wargear;
  const hasNoun = !/,| of /.test(plainName(name)) && namesOf(sheet).nouns.has(stemsOf(plainName(name)).at(-1) ?? "");
  const isArmed = under.length > 0 || (digits !== undefined && carried !== undefined) || / w\//.test(name);
  if (sheet.most > 1 ? hasNoun || isArmed : digits && under.length > 0) return { ...model, kind: "likely" };
  if (listed !== undefined) return { ...model, kind: "option" };
  return digits ? { ...model, kind: "possible", wargear: text } : wargear;
}

/** Sorts a unit's lines by their names and by what stands under them, since pasting can lose either clue. */
export function partsOf(sheet: Datasheet, details: readonly Detail[]): Part[] {
  const parts: Part[] = [];
  let modelDepth = Infinity;
  for (const [i, detail] of details.entries()) {
    let end = i + 1;
    while (end < details.length && details[end].depth > detail.depth) end++;
    const under = details.slice(i + 1, end);
    const isCarried = detail.depth > modelDepth;
    const part: Part =
      isCarried && !detail.isModel
        ? { kind: "wargear", name: detail.text, count: 1, wargear: detail.text }
        : partOf(sheet, detail, under);
    if (!isCarried) modelDepth = part.kind === "model" || part.kind === "likely" ? detail.depth : Infinity;
    // A roster has an entry for "Power fist and storm bolter", with both under it.
    const isBundle = part.kind === "wargear" && under.length > 0 && / and | & |^(?:\d+x )?\d+ /.test(detail.text);
    parts.push(isBundle ? { ...part, kind: "option" } : part);
  }
  return parts;
}
