import { canLead } from "../../datasheets/datasheet.ts";
import { hasKeyword } from "../../datasheets/words.ts";
import type { Link } from "./listing.ts";
import { sheetsFor } from "./names.ts";
import type { ListedUnit } from "./units.ts";

function isLeader({ sheet, entry }: ListedUnit): boolean {
  if (entry.role) return entry.role === "leader";
  return !!sheet.view.attachmentRole || hasKeyword(sheet.keywords, "Character");
}

function leads(leader: ListedUnit, unit: ListedUnit): boolean {
  return canLead(leader.sheet, unit.sheet) || (isLeader(leader) && !isLeader(unit));
}

function bodyguardOf(group: readonly ListedUnit[]): ListedUnit | undefined {
  const others = group.filter(({ entry }) => entry.role !== "leader");
  return (
    others.find(({ entry }) => entry.role === "bodyguard") ??
    others.find((unit) => !isLeader(unit) && !group.some((other) => canLead(unit.sheet, other.sheet))) ??
    others.find((unit) => group.some((leader) => leads(leader, unit)))
  );
}

/** The units that the list puts together under one heading. */
function groupsOf(units: readonly ListedUnit[]): ListedUnit[][] {
  const sharing = (key: "group" | "heading"): ListedUnit[][] =>
    [...new Set(units.flatMap(({ entry }) => entry[key] ?? []))].map((number) =>
      units.filter(({ entry }) => entry[key] === number),
    );
  // Where the members are marked, an unmarked unit has only lost the heading above it.
  const marked = (group: ListedUnit[]): ListedUnit[] =>
    group.some(({ entry }) => entry.role) ? group.filter(({ entry }) => entry.role) : group;
  const isLegal = (group: ListedUnit[]): boolean =>
    group.some((unit) => group.every((leader) => leader === unit || canLead(leader.sheet, unit.sheet)));
  return [...sharing("group").map(marked), ...sharing("heading").filter(isLegal)];
}

/** The units that a link could mean. */
export function unitsLinked({ name, ordinal = 0 }: Link, from: ListedUnit, units: readonly ListedUnit[]): ListedUnit[] {
  const isNamed = ({ entry, sheet }: ListedUnit): boolean =>
    entry.name === name || sheetsFor(name, sheet.faction).includes(sheet);
  const namesakes = units.filter((other) => other !== from && isNamed(other));
  return namesakes[ordinal - 1] ? [namesakes[ordinal - 1]] : namesakes;
}

/** Each unit that rides as one: a bodyguard with its leaders, or a unit alone. */
export function attachedUnits(units: readonly ListedUnit[]): ListedUnit[][] {
  const joins = new Map<ListedUnit, ListedUnit>();
  const leadersOf = (unit: ListedUnit): ListedUnit[] => units.filter((leader) => joins.get(leader) === unit);
  const links = new Map(units.map((unit) => [unit, unit.entry.links.map((link) => unitsLinked(link, unit, units))]));
  const linksOf = (unit: ListedUnit): ListedUnit[][] => links.get(unit) ?? [];
  const join = (leader: ListedUnit | undefined, unit: ListedUnit | undefined): void => {
    if (!leader || !unit || leader === unit || joins.has(leader)) return;
    for (const each of [leader, ...leadersOf(leader)])
      if (joins.get(unit) !== leader) joins.set(each, joins.get(unit) ?? unit);
  };
  for (const group of groupsOf(units)) {
    const bodyguard = bodyguardOf(group);
    for (const unit of group) if (bodyguard && (isLeader(unit) || leads(unit, bodyguard))) join(unit, bodyguard);
  }
  // What a bodyguard says comes first, since a leader's words may not tell two squads of one name apart.
  for (const unit of units) {
    for (const named of linksOf(unit)) {
      const free = named.filter((leader) => leads(leader, unit) && !joins.has(leader));
      join(free.find((leader) => linksOf(leader).flat().includes(unit)) ?? free[0], unit);
    }
  }
  for (const leader of units) {
    const role = leader.sheet.view.attachmentRole;
    const hasRoom = (unit: ListedUnit): boolean =>
      !leadersOf(unit).some(({ sheet }) => sheet.view.attachmentRole === role);
    const named = linksOf(leader)
      .flat()
      .filter((unit) => leads(leader, unit));
    join(leader, named.find(hasRoom) ?? named[0]);
  }
  return units.filter((unit) => !joins.has(unit)).map((unit) => [unit, ...leadersOf(unit)]);
}
