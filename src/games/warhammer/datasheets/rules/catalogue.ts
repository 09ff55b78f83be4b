import { within } from "../../../../scenario/refusal.ts";
import { readValue } from "../../../../scenario/tidy.ts";
import { ruleKey } from "../../reading/use.ts";
import { type Faction, findFaction } from "../factions.ts";
import type { UpdateFile } from "../updates/form.ts";
import { ownUpdates } from "../updates/own.ts";
import { entry, type Part } from "../updates/rule-form.ts";
import { citation } from "../updates/updates.ts";
import { keyOf } from "../words.ts";
import { RULE_FILES } from "./files.ts";
import { type Kind, type NamedRule, namedRule } from "./named.ts";

export const ANY_FACTION: string = "Any";

/** One rule as one file lists it. */
export interface Listing {
  readonly name: string;
  readonly key: string;
  readonly kind: Kind;
  /** With none, it is any faction's. */
  readonly faction?: Faction;
  readonly detachment?: string;
  readonly source: string;
  /** `null` takes the rule away. */
  readonly written: unknown;
  /** Every datasheet that its parts name, where that is plain without reading them. */
  readonly datasheets?: readonly string[];
  /** In its file. */
  readonly path: readonly string[];
}

const IN_DETACHMENT = { rules: "detachment rule", stratagems: "Stratagem", enhancements: "enhancement" } as const;

/** Disembark's own files spell the key one way, and always give a list. */
function datasheetsIn(written: unknown): string[] {
  return [written ?? []].flat().flatMap((part) => (part as Part).datasheets ?? []);
}

function listingsUnder(file: UpdateFile, factionName: string, faction: Faction | undefined): Listing[] {
  const { army, abilities, detachments = {} } = file.rules?.[factionName] ?? {};
  const [source, isPlain] = [citation(file), RULE_FILES.includes(file)];
  const section = (kind: Kind, path: string[], entries: object = {}, detachment?: string): Listing[] =>
    Object.entries(entries).map(([name, written]) => ({
      ...{ name, key: ruleKey(name), kind, faction, detachment, source, written },
      datasheets: isPlain ? datasheetsIn(written) : undefined,
      path: ["rules", factionName, ...path, name],
    }));
  return [
    ...section("army rule", ["army"], army),
    ...section("ability", ["abilities"], abilities),
    ...Object.entries(detachments).flatMap(([name, sections]) =>
      (Object.keys(IN_DETACHMENT) as (keyof typeof IN_DETACHMENT)[]).flatMap((key) =>
        section(IN_DETACHMENT[key], ["detachments", name, key], sections?.[key], name),
      ),
    ),
  ];
}

const listings = new WeakMap<UpdateFile, Map<string, Listing[]>>();

function listingsWhere(file: UpdateFile, isWanted: (faction: Faction | undefined) => boolean): Listing[] {
  const known = listings.get(file) ?? new Map<string, Listing[]>();
  listings.set(file, known);
  return Object.keys(file.rules ?? {}).flatMap((name) => {
    const faction = name === ANY_FACTION ? undefined : within(["rules", name], () => findFaction(name));
    if (!isWanted(faction)) return [];
    if (!known.has(name)) known.set(name, listingsUnder(file, name, faction));
    return known.get(name) as Listing[];
  });
}

export function listingsIn(file: UpdateFile): readonly Listing[] {
  return listingsWhere(file, () => true);
}

/** Disembark's, and then the player's own. */
export function ruleFiles(): readonly UpdateFile[] {
  return [...RULE_FILES, ...ownUpdates()];
}

const parts = new WeakMap<Listing, readonly Part[]>();

/** None, for a rule that is taken away. */
export function partsOf(listing: Listing): readonly Part[] {
  const { written, path } = listing;
  if (!parts.has(listing)) parts.set(listing, written === null ? [] : within(path, () => readValue(entry, written)));
  return parts.get(listing) as Part[];
}

export function ruleFrom(listing: Listing, some: readonly Part[] = partsOf(listing)): NamedRule {
  return { ...namedRule(listing.name, listing.kind, some), source: listing.source, written: listing.written };
}

const byRoot = new WeakMap<readonly UpdateFile[], Map<string, Listing[]>>();

/** The listings of a faction, of its chapters and of any faction. Of two for one rule, the later holds. */
export function listingsFor({ root }: Faction): readonly Listing[] {
  const known = byRoot.get(ownUpdates()) ?? new Map<string, Listing[]>();
  byRoot.set(ownUpdates(), known);
  if (!known.has(root)) {
    const under = (wanted?: string): Listing[] =>
      ruleFiles().flatMap((file) => listingsWhere(file, (faction) => faction?.root === wanted));
    known.set(root, [...under(undefined), ...under(root)]);
  }
  return known.get(root) as Listing[];
}

/** The parts of a rule that name a datasheet; or if it is `listed` as having the rule, those that name none. */
export function partsFor(listing: Listing, datasheet: string, listed: boolean): Part[] {
  const isIt = (name: string): boolean => keyOf(name) === keyOf(datasheet);
  // Reading a rule is slow, and most of a faction's are for other datasheets.
  if (!listed && listing.datasheets?.some(isIt) === false) return [];
  const all = partsOf(listing);
  const naming = all.filter(({ datasheets }) => datasheets?.some(isIt));
  return naming.length > 0 || listed ? all.filter((part) => !part.datasheets || naming.includes(part)) : [];
}
