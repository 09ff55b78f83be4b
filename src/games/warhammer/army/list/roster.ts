import { tryImportRoster } from "@alpaca-software/40kdc-data";
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { sum } from "simple-statistics";
import { z } from "zod";
import { shortened } from "../../../../core/words/text.ts";
import { LIMITS } from "../../../../scenario/limits.ts";
import { quoted } from "../../../../scenario/names.ts";
import { refuse } from "../../../../scenario/refusal.ts";
import { factionNamed } from "../../datasheets/factions.ts";
import { limitIn } from "./header.ts";
import type { Detail, Entry, Listing } from "./listing.ts";
import { detachmentsIn, isDatasheet } from "./names.ts";
import { LINK, WARLORD } from "./vocabulary.ts";

const NOT_WHOLE = "This is not a whole BattleScribe, New Recruit or ListForge export. Export the list again.";
/** Earlier editions' units have other sizes and weapons. */
const FIRST_EDITION = 10;

function many<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.array(item).catch([]);
}

const label = z
  .string()
  .transform((text) => text.trim().slice(0, LIMITS.nameLength))
  .catch("");
const costs = many(z.object({ name: label, value: z.coerce.number().catch(0) }));

interface Selection {
  readonly id: string;
  readonly name: string;
  readonly type: string;
  readonly group: string;
  readonly number: number;
  readonly costs: z.output<typeof costs>;
  readonly associations: readonly { readonly name: string; readonly to: string }[];
  readonly selections: readonly Selection[];
}

interface Force {
  readonly catalogueName: string;
  readonly selections: readonly Selection[];
  readonly forces: readonly Force[];
}

const selections: z.ZodType<Selection[]> = z.lazy(() =>
  many(
    z.object({
      id: label,
      name: label,
      type: label,
      group: label,
      number: z.coerce.number().int().min(0).max(999).catch(1),
      costs,
      associations: many(z.object({ name: label, to: label })),
      selections,
    }),
  ),
);
const forces: z.ZodType<Force[]> = z.lazy(() => many(z.object({ catalogueName: label, selections, forces })));
const ROSTER = z.object({ name: label, gameSystemName: label, costs, costLimits: costs, forces });

function pointsIn(list: z.output<typeof costs>): number {
  return sum(list.filter(({ name }) => /^(?:pts|points)$/i.test(name)).map(({ value }) => value));
}

function everythingIn(selection: Selection): Selection[] {
  return [selection, ...selection.selections.flatMap(everythingIn)];
}

function forcesIn(some: readonly Force[]): Force[] {
  return some.flatMap((force) => [force, ...forcesIn(force.forces)]);
}

function isEnhancement({ group }: Selection): boolean {
  return /enhancement/i.test(group);
}

function isAttachment({ group }: Selection): boolean {
  return /attachment:/i.test(group);
}

function detailsOf({ selections }: Selection, depth: number = 0): Detail[] {
  return selections
    .filter((each) => each.number > 0 && !isEnhancement(each) && !isAttachment(each) && !WARLORD.test(each.name))
    .flatMap((each) => [
      { text: `${each.number}x ${each.name.replace(/\s+/g, " ")}`, depth, isModel: each.type === "model" },
      ...detailsOf(each, depth + 1),
    ]);
}

function entryOf(unit: Selection, units: readonly Selection[]): Entry {
  const all = everythingIn(unit);
  const isBodyguard = (other: Selection): boolean =>
    unit.associations.some(({ name, to }) => to !== "" && to === other.id && LINK.test(name));
  const namesakes = ({ name }: Selection): Selection[] => units.filter((other) => other.name === name);
  const isPriced = all.some((each) => each.costs.length > 0);
  return {
    name: unit.name,
    count: unit.type === "model" ? unit.number : undefined,
    // The cost may be on the unit, on its models or on their wargear.
    points: isPriced ? sum(all.map((each) => pointsIn(each.costs))) : undefined,
    details: detailsOf(unit),
    enhancement: all.find(isEnhancement)?.name,
    links: [
      ...units.filter(isBodyguard).map((other) => ({ name: other.name, ordinal: namesakes(other).indexOf(other) + 1 })),
      ...all.filter((each) => isAttachment(each) && !/provisional/.test(each.group)).map(({ name }) => ({ name })),
    ],
  };
}

function checkGame(system: string): void {
  const [, edition = FIRST_EDITION] = /(\d+)(?:th|e)\b/i.exec(system) ?? [];
  if (system === "" || (/40[,. ]?000(?!:)|40k/i.test(system) && Number(edition) >= FIRST_EDITION)) return;
  refuse([], `This roster is for ${quoted(system)}. Only the 10th and 11th editions of Warhammer 40,000 are read.`);
}

/** BattleScribe's tree of selections, which New Recruit and ListForge also write as JSON. */
function rosterListing(tree: unknown): Listing {
  const { data: roster = refuse([], NOT_WHOLE) } = ROSTER.safeParse(tree);
  checkGame(roster.gameSystemName);
  const all = forcesIn(roster.forces);
  const chosen = all.flatMap((force) => force.selections);
  const isUnit = (top: Selection): boolean =>
    isDatasheet(top.name) ||
    everythingIn(top).some((each) => /^(?:unit|model)$/.test(each.type) || pointsIn(each.costs) > 0);
  const units = chosen.filter(isUnit);
  const settings = chosen.filter((each) => !isUnit(each));
  const limit = pointsIn(roster.costLimits);
  return {
    title: roster.name || undefined,
    factions: (all[0]?.catalogueName.split(" - ") ?? []).filter((part) => factionNamed(part)),
    detachments: settings
      .filter(({ name }) => /^detachment/i.test(name))
      .flatMap((setting) => setting.selections.flatMap(({ name }) => detachmentsIn(name))),
    limit:
      limit > 0
        ? limit
        : settings
            .flatMap(everythingIn)
            .map(({ name }) => limitIn(name))
            .find(Boolean),
    total: pointsIn(roster.costs) > 0 ? { points: pointsIn(roster.costs) } : undefined,
    entries: units.map((unit) => entryOf(unit, units)),
  };
}

/** Other builders' JSON, such as Rosterizer's, is left to the data package. Its matching of names is not used. */
function importedListing(json: string): Listing {
  const imported = tryImportRoster(json);
  if (!imported.ok)
    refuse([], "This JSON is not a roster of New Recruit, ListForge or Rosterizer. Export the list as text.");
  const { name, faction_id, detachments, points, units } = imported.roster;
  return {
    title: name,
    factions: faction_id ? [faction_id] : [],
    detachments: detachments.flatMap(({ ref }) => detachmentsIn(ref.raw_name)),
    limit: points.declared_limit ?? undefined,
    total: points.total_reported ? { points: points.total_reported } : undefined,
    entries: units.map((unit) => ({
      name: unit.ref.raw_name,
      count: unit.model_count,
      points: unit.points === null ? undefined : unit.points + (unit.enhancement_points ?? 0),
      details: unit.wargear.map(({ ref, count }) => ({ text: `${count}x ${ref.raw_name}`, depth: 0, isModel: false })),
      enhancement: unit.enhancement?.raw_name,
      links:
        unit.leader_attachment?.provisional === false ? [{ name: unit.leader_attachment.bodyguard_ref.raw_name }] : [],
    })),
  };
}

/** A file that is cut short does not parse, and one that is nested past all reason runs out of stack. */
function whole<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof RangeError) refuse([], NOT_WHOLE);
    if (error instanceof SyntaxError || error instanceof XmlError)
      refuse([], `${NOT_WHOLE} (${shortened(error.message.split("\n")[0], 120)})`);
    throw error;
  }
}

export function jsonListing(json: string): Listing {
  return whole(() => {
    const { name, gameSystemName, roster } = JSON.parse(json) ?? {};
    return roster?.forces ? rosterListing({ name, gameSystemName, ...roster }) : importedListing(json);
  });
}

function elementsIn({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => child instanceof XmlElement);
}

/** In a roster, an element's children are lists: `<selections>` holds each `<selection>`. */
function treeOf(element: XmlElement): unknown {
  const lists = elementsIn(element).map((list) => [list.name, elementsIn(list).map(treeOf)]);
  return { ...element.attributes, ...Object.fromEntries(lists) };
}

export function xmlListing(xml: string): Listing {
  return whole(() => rosterListing(treeOf(parseXml(xml).root ?? refuse([], NOT_WHOLE))));
}
