import fc from "fast-check";
import { expect, test } from "vitest";
import { keyOf, stemsOf } from "../../datasheets/words.ts";
import { armies, type WrittenArmy } from "../testing/armies.ts";
import { ROSTER_WRITERS, TEXT_WRITERS, wargearOf } from "../testing/writers.ts";
import { readList } from "./list.ts";
import type { ListSource } from "./source.ts";

/** Set ARMIES for a longer search. */
const RUNS = { seed: 13, numRuns: Number(process.env.ARMIES ?? 40), endOnFailure: true };
const PATIENCE_MS = 600_000;

/** What saving does to any file. Each is applied in this order, if at all. */
const SAVING: Record<string, (text: string) => string> = {
  "Windows line ends": (text) => text.replaceAll("\n", "\r\n"),
  "a byte-order mark": (text) => `\uFEFF${text}`,
};

const PASTING: Record<string, (text: string) => string> = {
  "lost indents": (text) => text.replace(/^ +/gm, ""),
  "tabs for indents": (text) => text.replace(/^ +/gm, (indent) => "\t".repeat(Math.ceil(indent.length / 2))),
  "lost blank lines": (text) => text.replace(/\n+/g, "\n"),
  "straight apostrophes": (text) => text.replaceAll("’", "'"),
  "colour codes": (text) => text.replace(/^\S.*/gm, "\u001b[0;33m$&\u001b[0m"),
  "a note above": (text) => `Club night, round 2\nIdea: more guns (105 pts) next time?\n\n${text}`,
  "a note below": (text) => `${text}\n3 games so far in 2026\n\nThanks for looking. Any tips?\n`,
  "doubled line ends": (text) => text.replaceAll("\n", "\n\n"),
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "a quoted reply": (text) => text.replace(/^/gm, "> "),
  "a code fence": (text) => `\`\`\`\n${text}\n\`\`\`\n`,
  "non-breaking spaces": (text) => text.replaceAll(" ", "\u00a0"),
  ...SAVING,
};

/** The data spells some weapons twice, as "Bolt pistol" and "Bolt Pistols". */
function counts(wargear: Readonly<Record<string, number>>): Record<string, number> {
  const merged: Record<string, number> = {};
  for (const [name, count] of Object.entries(wargear)) {
    const key = stemsOf(name).join(" ");
    merged[key] = (merged[key] ?? 0) + count;
  }
  return merged;
}

const inOrder = <T>(units: T[]) => units.sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
const sorted = (wargear: Readonly<Record<string, number>>) => Object.entries(counts(wargear)).sort().join(" ");

function expectSame(source: ListSource, army: WrittenArmy): void {
  const { faction, detachments, units, unread, notes } = readList(source);
  const read = units.map((members) =>
    members.map((unit) => [
      keyOf(unit.sheet.name),
      unit.size,
      unit.points,
      unit.enhancement?.name,
      sorted(unit.wargear),
    ]),
  );
  const written = army.units.map((members) =>
    members.map((unit) => [keyOf(unit.name), unit.size, unit.points, unit.enhancement, sorted(wargearOf(unit))]),
  );
  expect(inOrder(read), `${source}`).toEqual(inOrder(written));
  const doubts = notes.filter((note) => !note.startsWith("The list attaches no leaders"));
  expect([faction.root, detachments, unread, doubts], `${source}`).toEqual([
    army.faction.id,
    [army.detachment],
    [],
    [],
  ]);
}

test.each(Object.entries(TEXT_WRITERS))(
  "a random army from %s reads back the same, however it was pasted",
  (_, write) => {
    const property = fc.property(armies, fc.subarray(Object.keys(PASTING)), (army, damage) =>
      expectSame(
        damage.reduce((text, name) => PASTING[name](text), write(army)),
        army,
      ),
    );
    fc.assert(property, RUNS);
  },
  PATIENCE_MS,
);

test.each(Object.entries(ROSTER_WRITERS))(
  "a random army as %s reads back the same",
  (_, write) => {
    const property = fc.property(armies, fc.subarray(Object.keys(SAVING)), (army, damage) => {
      const file = write(army);
      const saved = (text: string) => Buffer.from(damage.reduce((each, name) => SAVING[name](each), text));
      expectSame(typeof file === "string" ? saved(file) : file, army);
    });
    fc.assert(property, RUNS);
  },
  PATIENCE_MS,
);
