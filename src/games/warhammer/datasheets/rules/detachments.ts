import { listed } from "../../../../core/words/text.ts";
import { quoted, suggestion } from "../../../../scenario/names.ts";
import { refuse } from "../../../../scenario/refusal.ts";
import { ruleKey } from "../../reading/use.ts";
import { type Faction, findFaction } from "../factions.ts";
import { records } from "../records/stored.ts";
import type { UpdateFile } from "../updates/form.ts";
import { ownUpdates } from "../updates/own.ts";
import { ANY_FACTION, listingsFor, ruleFiles, ruleFrom } from "./catalogue.ts";
import { type NamedRule, unknownRule } from "./named.ts";

export interface Detachment {
  readonly name: string;
  readonly faction: Faction;
  /** The package's id, unless a later source lists all that it has. */
  readonly id?: string;
  readonly caveat?: string;
}

function listDetachments(): Detachment[] {
  const all = new Map<string, Detachment>();
  const keyFor = ({ root }: Faction, name: string): string => `${root} ${ruleKey(name)}`;
  for (const { id, name, faction: factionId } of records.list("detachments")) {
    const faction = findFaction(factionId);
    const key = keyFor(faction, name);
    // Every chapter lists the detachments that they all share.
    if (!all.has(key) || faction.id === faction.root) all.set(key, { id, name, faction });
  }
  for (const [factionName, { detachments = {} }] of ruleFiles().flatMap(({ rules = {} }) => Object.entries(rules))) {
    for (const [name, sections] of factionName === ANY_FACTION ? [] : Object.entries(detachments)) {
      const faction = findFaction(factionName);
      const key = keyFor(faction, name);
      if (!sections) all.delete(key);
      else {
        const known = sections.complete ? undefined : all.get(key);
        all.set(key, { name, faction, ...known, caveat: sections.caveat ?? known?.caveat });
      }
    }
  }
  return [...all.values()];
}

const lists = new WeakMap<readonly UpdateFile[], Detachment[]>();

export function allDetachments(): readonly Detachment[] {
  if (!lists.has(ownUpdates())) lists.set(ownUpdates(), listDetachments());
  return lists.get(ownUpdates()) as Detachment[];
}

/** With an army, only its own detachments are found. */
export function findDetachment(name: string, army: Faction | undefined): Detachment {
  const isOwn = ({ faction }: Detachment): boolean => !army || faction.root === army.root;
  const named = allDetachments().filter((each) => ruleKey(each.name) === ruleKey(name));
  const own = named.filter(isOwn);
  const factions = listed(named.map(({ faction }) => faction.name));
  if (own.length > 1) refuse([], `${factions} each have a detachment called ${own[0].name}. Write "faction".`);
  if (own.length === 1) return own[0];
  if (named.length > 0) refuse([], `${named[0].name} is a detachment of ${factions}, and this army is ${army?.name}.`);
  const names = allDetachments().flatMap((each) => (isOwn(each) ? each.name : []));
  refuse([], `No detachment is called ${quoted(name)}. ${suggestion(name, names)}`);
}

/** The package shouts its Stratagems' names. */
function spoken(name: string): string {
  const small = /^(a|an|and|as|at|by|for|from|in|into|of|on|the|to|with)$/;
  if (name !== name.toUpperCase()) return name;
  return name
    .toLowerCase()
    .replace(/[\p{L}’']+/gu, (word, at) =>
      at > 0 && small.test(word) ? word : word.replace(/\p{L}/u, (letter) => letter.toUpperCase()),
    );
}

function inPackage(id: string | undefined): NamedRule[] {
  if (id === undefined) return [];
  const { rules, stratagems, enhancements } = records.list("detachmentRules")[id];
  return [
    ...rules.map((name) => unknownRule(name, "detachment rule")),
    ...stratagems.map((name) => unknownRule(spoken(name), "Stratagem")),
    ...enhancements.map(({ name, cost, upgrade }) => ({
      ...unknownRule(name, "enhancement"),
      points: cost,
      bearer: { upgrade },
    })),
  ];
}

const contents = new WeakMap<Detachment, NamedRule[]>();

/** Its rule, its Stratagems and its enhancements. */
export function rulesOfDetachment(detachment: Detachment): readonly NamedRule[] {
  const known = contents.get(detachment);
  if (known) return known;
  const rules = new Map(inPackage(detachment.id).map((rule) => [`${rule.kind} ${ruleKey(rule.name)}`, rule]));
  for (const listing of listingsFor(detachment.faction)) {
    if (ruleKey(listing.detachment ?? "") !== ruleKey(detachment.name)) continue;
    const key = `${listing.kind} ${listing.key}`;
    const [rule, before] = [ruleFrom(listing), rules.get(key)];
    if (listing.written === null) rules.delete(key);
    else rules.set(key, { ...rule, points: rule.points ?? before?.points, bearer: rule.bearer ?? before?.bearer });
  }
  contents.set(detachment, [...rules.values()]);
  return [...rules.values()];
}

/** The detachments of an army that have a rule of this name, each with that rule. */
export function detachmentsWith(name: string, army: Faction | undefined): [Detachment, NamedRule][] {
  return allDetachments()
    .filter(({ faction }) => !army || faction.root === army.root)
    .flatMap((each) =>
      rulesOfDetachment(each).flatMap((rule): [Detachment, NamedRule][] =>
        ruleKey(rule.name) === ruleKey(name) ? [[each, rule]] : [],
      ),
    );
}
