import { sum } from "simple-statistics";
import type { Table } from "../../../core/figure.ts";
import { amount } from "../../../core/words/numbers.ts";
import { counted } from "../../../core/words/text.ts";
import type { Army, ArmyMember } from "./army.ts";

type Reading = Pick<Army, "units" | "unread" | "notes">;

export const READING_TITLE: string = "What was read";

function nameOf({ name, listedAs, enhancement }: ArmyMember): string {
  const remarks = [...(listedAs ? [`listed as ${listedAs}`] : []), ...(enhancement ? [enhancement] : [])];
  return remarks.length > 0 ? `${name} (${remarks.join("; ")})` : name;
}

/** Each unit with its leaders, for the player to check against the list. */
export function readingTable({ units, unread }: Reading): Table {
  const rows = units.map((unit) => {
    const members = [unit, ...unit.leaders];
    const points = sum(members.map((member) => member.points));
    return [members.map(nameOf).join(" + "), members.map(({ models }) => models).join(" + "), amount(points)];
  });
  const missed = unread.map(({ name, points }) => [
    `${name} (not read)`,
    "?",
    points === undefined ? "?" : amount(points),
  ]);
  return {
    title: READING_TITLE,
    columns: ["Unit and leaders", "Models", "Points"],
    rows: [...rows, ...missed],
    labels: 1,
  };
}

/** What was left out, and what does not add up. */
export function readingNotes({ units, unread, notes }: Reading): string[] {
  const names = unread.map(({ name, line }) => (line === undefined ? name : `${name} (line ${line})`));
  return [
    ...(unread.length > 0 ? [`Not recognised, and so not rated: ${names.join("; ")}.`] : []),
    ...notes,
    ...new Set(
      units.flatMap(({ name, companions }) =>
        companions ? `${name} rides without the ${counted(companions, "model")} that leave it before the battle.` : [],
      ),
    ),
  ];
}
