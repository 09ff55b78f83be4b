import { numberIn } from "../../scenario/fields.ts";
import { detachmentPath, detachmentsIn } from "./army.ts";
import { isSameName, itemsAt, listAt, type Mapping, nameAt, type Path, textAt, unusedName, valueAt } from "./data.ts";
import type { Draft } from "./draft.ts";
import { allNames, everyNamed, type NamedList, namedAt } from "./names.ts";
import { changesTo, type Reference, referencesTo } from "./references.ts";
import { setOption, stepOf } from "./steps.ts";

/** Writes down each name that depends on a place in a list, such as "Boyz 2", so that no edit can shift it. */
function pinNames(draft: Draft): void {
  const { data } = draft;
  for (const item of everyNamed(data)) {
    if (nameAt(data, item.path) !== item.name) draft.set([...item.path, "name"], item.name);
    for (const { at, keys } of changesTo(data, item)) {
      if (keys[1] === String(item.index)) draft.rekey(at, keys.with(1, item.name).join("."));
    }
  }
}

/** What an option that may list several names holds once one of them is changed, or taken out. */
function renamedIn(draft: Draft, step: Path, key: string, from: string, to?: string): unknown[] {
  const names = [valueAt(stepOf(valueAt(draft.data, step)).options, [key])].flat();
  return names.flatMap((name) => (isSameName(name, from) ? (to ?? []) : [name]));
}

function point(draft: Draft, { to: { name: from }, step = [], at }: Reference, name?: string): void {
  if (typeof at !== "string") {
    draft.set(at, name);
    return;
  }
  const names = renamedIn(draft, step, at, from, name);
  setOption(draft, step, at, names.length > 1 ? names : names[0]);
}

/** Makes a change that may give a unit another name. It stays the same unit to everything that named it. */
export function renaming(draft: Draft, path: Path, change: () => void): void {
  pinNames(draft);
  const { data } = draft;
  const before = namedAt(data, path);
  change();
  const wanted = nameAt(draft.data, path) ?? before?.name;
  if (wanted === undefined) return;
  const name = wanted === before?.name ? wanted : unusedName(wanted, allNames(data, path));
  if (name !== nameAt(draft.data, path)) draft.set([...path, "name"], name);
  if (!before || before.name === name) return;
  for (const reference of referencesTo(data, path)) point(draft, reference, name);
  for (const { at, keys } of changesTo(draft.data, before)) draft.rekey(at, keys.with(1, name).join("."));
}

/** Adds to a list, under a name that nothing else has. Gives the new item's position. */
export function addNamed(draft: Draft, list: NamedList, fields: Mapping): number {
  pinNames(draft);
  const wanted = nameAt(fields, []) ?? "";
  const name = unusedName(wanted, allNames(draft.data));
  const { name: _, detachment, ...rest } = fields;
  const isNews = detachmentsIn(draft.data, true).length === 0;
  return draft.append([list], { ...(name !== fields.datasheet && { name }), ...rest, ...(isNews && { detachment }) });
}

function removeFromList(draft: Draft, path: Path): void {
  const list = path.slice(0, -1);
  draft.set(list.length > 0 && listAt(draft.data, list).length === 1 ? list : path, undefined);
}

/** Removes an item, with the steps and changes that were about it, and says how many steps those were. */
export function removeItem(draft: Draft, path: Path): number {
  pinNames(draft);
  const { data } = draft;
  const item = namedAt(data, path);
  const dropped = new Map<string, Path>();
  for (const reference of referencesTo(data, path)) {
    const { step, at, to } = reference;
    // A charge goes on against its other targets. A passenger left with no ride is for the reader to point out.
    if (step && typeof at === "string" && renamedIn(draft, step, at, to.name).length > 0) point(draft, reference);
    else if (step) dropped.set(step.join(), step);
  }
  for (const step of [...dropped.values()].reverse()) draft.set(step, undefined);
  for (const { at } of item ? changesTo(data, item) : []) {
    const holder = at.slice(0, -1);
    draft.set(Object.keys(valueAt(draft.data, holder) as Mapping).length > 1 ? at : holder, undefined);
  }
  for (const play of itemsAt(data, ["plays"]).reverse()) {
    const [had, has] = [data, draft.data].map((each) => listAt(each, [...play, "steps"]).length);
    if (had > 0 && has === 0) removeFromList(draft, play);
  }
  removeFromList(draft, path);
  const detachment = valueAt(data, [...path, "detachment"]);
  const bearer = detachment !== undefined && detachmentPath(draft.data, true);
  // The enemy's detachment is their whole army's, though it is written on one unit.
  if (bearer && valueAt(draft.data, bearer) === undefined) draft.set(bearer, detachment);
  return dropped.size;
}

/** Whatever is written for the whole unit goes with its size: its wargear, and a price that a list gave it. */
export function rescale(draft: Draft, unit: Path, from: number, to: number): void {
  if (from === to || !(from > 0 && to > 0)) return;
  const { data } = draft;
  const points = numberIn(valueAt(data, [...unit, "points"]));
  const isPriced = textAt(data, [...unit, "datasheet"]) !== undefined;
  if (points !== undefined) draft.set([...unit, "points"], isPriced ? undefined : Math.round((points * to) / from));
  const wargear = valueAt(data, [...unit, "wargear"]);
  for (const [item, count] of Object.entries(typeof wargear === "object" ? (wargear ?? {}) : {})) {
    if (typeof count !== "number") continue;
    // One that all but a few have is what the troopers carry, and it is troopers that come and go.
    const scaled = count > from / 2 && count <= from ? count + to - from : Math.min(count, to);
    draft.set([...unit, "wargear", item], count > from ? Math.round((count * to) / from) : Math.max(0, scaled));
  }
}

/** A leader that is only a name becomes a mapping, so that it can be given fields. */
export function spellOutLeader(draft: Draft, at: Path): void {
  const name = textAt(draft.data, at);
  if (name !== undefined) draft.set(at, { datasheet: name });
}
