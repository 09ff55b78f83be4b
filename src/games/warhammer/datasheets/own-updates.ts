import { type Document, isMapping } from "../../../scenario/document.ts";
import { quoted, suggestion } from "../../../scenario/names.ts";
import { refuse, refuseAny, within } from "../../../scenario/refusal.ts";
import { rulesOf } from "../reading/use.ts";
import { modelNamesOf } from "./composition.ts";
import { pricesOf } from "./datasheet.ts";
import { findFaction } from "./factions.ts";
import { findDatasheet } from "./lookup.ts";
import { listingsIn, partsOf, ruleFrom } from "./rules/catalogue.ts";
import { CHANGE_KEYS, type UpdateFile, updateFile } from "./updates/form.ts";
import { keyOf } from "./words.ts";

/** Numbers as players write them, 3+ and 6", become plain ones. */
function plainNumbers(value: unknown): unknown {
  if (typeof value === "string")
    return /^-?\d+ *(\+{1,3}|["”]|in)?$/.test(value.trim()) ? Number.parseInt(value, 10) : value;
  if (Array.isArray(value) || !isMapping(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, plainNumbers(each)]));
}

/** One datasheet's changes, under its name as the data spells it. */
function sheetEntry(faction: string, name: string, written: unknown): [string, unknown] {
  const sheet = findDatasheet(name, findFaction(faction));
  const changes = plainNumbers(written);
  if (!isMapping(changes)) return [sheet.name, changes];
  const names = modelNamesOf(sheet);
  for (const model of isMapping(changes.models) ? Object.keys(changes.models) : []) {
    if (names.some((each) => keyOf(each) === keyOf(model))) continue;
    refuse(["models", model], `${sheet.name} has no model called ${quoted(model)}. ${suggestion(model, names)}`);
  }
  if (typeof changes.points !== "number") return [sheet.name, changes];
  if (pricesOf(sheet).length > 1)
    refuse(["points"], `${sheet.name} has several sizes. Price each, as in {${sheet.least}: ${changes.points}}.`);
  return [sheet.name, { ...changes, points: { [sheet.most]: changes.points } }];
}

function mapped(value: unknown, change: (key: string, each: unknown) => [string, unknown]): unknown {
  if (!isMapping(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => within([key], () => change(key, each))));
}

const TOP_KEYS = Object.keys(updateFile.shape);

function readOne(written: Document): UpdateFile {
  const asTyped = new Map<unknown, string>();
  const factions = within(["factions"], () =>
    mapped(written.factions, (faction, sheets) => {
      findFaction(faction);
      return [
        faction,
        mapped(sheets, (name, changes) => {
          const entry = sheetEntry(faction, name, changes);
          asTyped.set(entry[0], name);
          return entry;
        }),
      ];
    }),
  );
  const { data, error } = updateFile.safeParse({ source: "your own updates", ...written, factions });
  refuseAny(
    (error?.issues ?? []).slice(0, 20).map((issue) => {
      const path = (issue.path as (string | number)[]).map((key, i) => (i === 2 && asTyped.get(key)) || key);
      if (issue.code !== "unrecognized_keys") return { path, message: `${issue.message}.` };
      const [key] = issue.keys;
      const known = path.length === 0 ? TOP_KEYS : path[0] === "factions" && path.length === 3 ? CHANGE_KEYS : [];
      return {
        path: [...path, key],
        message: `${quoted(key)} is not known here. ${known.length > 0 ? suggestion(key, known) : ""}`.trim(),
      };
    }),
  );
  const file = data as UpdateFile;
  for (const listing of listingsIn(file)) {
    const { name, rules } = ruleFrom(listing);
    within(listing.path, () => {
      rulesOf(name, rules, false);
      for (const sheet of partsOf(listing).flatMap(({ datasheets = [] }) => datasheets)) {
        if (listing.faction) findDatasheet(sheet, listing.faction);
      }
    });
  }
  return file;
}

const known = new WeakMap<object, readonly UpdateFile[]>();

/** Checks a player's updates: one set, or a list of them. Throws a `Refusal`. */
export function readUpdates(written: unknown): readonly UpdateFile[] {
  if (typeof written !== "object" || written === null) refuse([], 'Updates are keys such as "factions" and "rules".');
  const read = (): UpdateFile[] => {
    if (Array.isArray(written)) return written.flatMap((each, i) => within([i], () => readUpdates(each)));
    // What "find --json" prints will do as it is.
    return "updates" in written
      ? [...within(["updates"], () => readUpdates(written.updates))]
      : [readOne(written as Document)];
  };
  if (!known.has(written)) known.set(written, read());
  return known.get(written) as UpdateFile[];
}
