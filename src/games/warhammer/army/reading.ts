import { sum } from "simple-statistics";
import type { Table } from "../../../core/figure.ts";
import { amount } from "../../../core/words/numbers.ts";
import { counted, listed } from "../../../core/words/text.ts";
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
    const added = (numbers: readonly number[]): string => numbers.map(amount).join(" + ");
    return [
      nameOf(unit),
      listed(unit.leaders.map(nameOf)),
      added(members.map(({ models }) => models)),
      amount(sum(members.map(({ points }) => points))),
    ];
  });
  const missed = unread.map(({ name, points }) => [
    `${name} (not read)`,
    "",
    "?",
    points === undefined ? "?" : amount(points),
  ]);
  const isLed = units.some(({ leaders }) => leaders.length > 0);
  const kept = (cells: readonly string[]): string[] => cells.filter((_, column) => isLed || column !== 1);
  return {
    title: READING_TITLE,
    columns: kept(["Unit", "Leaders", "Models", "Points"]),
    rows: [...rows, ...missed].map(kept),
    labels: isLed ? 2 : 1,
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
