import { canLead } from "../datasheets/datasheet.ts";
import { hasKeyword, sameStems } from "../datasheets/words.ts";
import type { ListedUnit } from "./units.ts";

/** "Leading: Boyz [2]", "Attached to Warboss" or "Attachment: leader -> Boyz". Either unit may say it. */
const LINK =
  /^(?:attachment: \w+ ->|leading:?|supporting:?|attached to:?|led by:?|supported by:?|leader:|support:) (.{1,100}?)(?: ?\[(\d+)\])?$/i;

function isLeader({ sheet }: ListedUnit): boolean {
  return !!sheet.view.raw.attachment_role || hasKeyword(sheet.keywords, "Character");
}

function leads(leader: ListedUnit, unit: ListedUnit): boolean {
  return canLead(leader.sheet, unit.sheet) || (isLeader(leader) && !isLeader(unit));
}

function bodyguardOf(group: readonly ListedUnit[]): ListedUnit | undefined {
  const says = (role: RegExp) => (unit: ListedUnit) => unit.entry.details.some(({ text }) => role.test(text));
  const others = group.filter((unit) => !says(/^attached as: (leader|support)/i)(unit));
  return (
    others.find(says(/^attached as: bodyguard/i)) ??
    others.find((unit) => !isLeader(unit)) ??
    others.find((unit) => group.some((leader) => leads(leader, unit)))
  );
}

function linksOf(unit: ListedUnit, units: readonly ListedUnit[]): ListedUnit[][] {
  return unit.entry.details.flatMap(({ text }) => {
    const [, name, ordinal] = LINK.exec(text) ?? [];
    const namesakes = name ? units.filter((other) => other !== unit && sameStems(other.entry.name, name)) : [];
    const numbered = namesakes[Number(ordinal) - 1];
    return namesakes.length > 0 ? [numbered ? [numbered] : namesakes] : [];
  });
}

/** Each unit that rides as one: a bodyguard with its leaders, or a unit alone. */
export function attachedUnits(units: readonly ListedUnit[]): ListedUnit[][] {
  const joins = new Map<ListedUnit, ListedUnit>();
  const leadersOf = (unit: ListedUnit): ListedUnit[] => units.filter((leader) => joins.get(leader) === unit);
  const join = (leader: ListedUnit | undefined, unit: ListedUnit | undefined): void => {
    if (!leader || !unit || leader === unit || joins.has(leader)) return;
    for (const each of [leader, ...leadersOf(leader)])
      if (joins.get(unit) !== leader) joins.set(each, joins.get(unit) ?? unit);
  };
  for (const unit of units.filter((each) => each.entry.group !== undefined && isLeader(each))) {
    join(unit, bodyguardOf(units.filter(({ entry }) => entry.group === unit.entry.group)));
  }
  // What a bodyguard says comes first, since a leader's words may not tell two squads of one name apart.
  for (const unit of units) {
    for (const named of linksOf(unit, units)) {
      join(
        named.find((leader) => leads(leader, unit) && !joins.has(leader)),
        unit,
      );
    }
  }
  for (const leader of units) {
    const role = leader.sheet.view.raw.attachment_role;
    const hasRoom = (unit: ListedUnit): boolean =>
      !leadersOf(unit).some(({ sheet }) => sheet.view.raw.attachment_role === role);
    const named = linksOf(leader, units)
      .flat()
      .filter((unit) => leads(leader, unit));
    join(leader, named.find(hasRoom) ?? named[0]);
  }
  return units.filter((unit) => !joins.has(unit)).map((unit) => [unit, ...leadersOf(unit)]);
}
