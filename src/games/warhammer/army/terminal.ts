import { plain } from "../../../core/words/text.ts";
import { DATA_CREDIT } from "../../../report/credits.ts";
import { tableText } from "../../../report/terminal.ts";
import type { Rating } from "./rating.ts";
import { READING_TITLE, readingNotes, readingTable } from "./reading.ts";
import { caveatsOf, factsOf, misfitsTable, ridesTable } from "./summary.ts";
import { findingsOf, headlineOf } from "./verdict.ts";

/** Wide enough that no ride's name is cut short. */
const ROOM = 200;
const HEADINGS = ["Ride", "Slots", "Points", "Lost", "Share", "Ringed", "Leader", "50%", "80%", "Reserves"];
const LEGEND = [
  "  Lost, Ringed: points lost in an average wreck, in the open and surrounded. Leader: the chance of losing a character.",
  "  50%, 80%: the longest gap from which a charge is made that often. Reserves: its share of the limit.",
];

export function armyText(rating: Rating): string {
  const { rides } = rating;
  const lines = (...texts: string[]): string => texts.map(plain).join("\n");
  const loads = new Map(rides.filter(({ load, unit }) => load !== unit).map(({ unit, load }) => [unit, load]));
  const misfits = misfitsTable(rating).rows.map(([transport, units, why]) => `  ${units}, in ${transport}: ${why}`);
  return [
    lines(rating.title, factsOf(rating).join(" · ")),
    `${READING_TITLE}\n${tableText(readingTable(rating), 2 * ROOM)}`,
    lines(...readingNotes(rating)),
    lines(`${headlineOf(rating)}.`, ...findingsOf(rating).map(({ topic, text }) => `  ${topic}: ${text}`)),
    rides.length > 0 && [tableText({ ...ridesTable(rating), columns: HEADINGS }, ROOM), "", ...LEGEND].join("\n"),
    loads.size > 0 &&
      lines(
        "Who is aboard",
        ...[...loads].map(([unit, load]) => `  ${load.startsWith(`${unit} (`) ? "" : `${unit}: `}${load}`),
      ),
    misfits.length > 0 && lines("Who cannot ride", ...misfits),
    lines(...caveatsOf(rating)),
    `${DATA_CREDIT.text} (${DATA_CREDIT.url})`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
