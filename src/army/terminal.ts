import { DATA_CREDIT } from "../report/credits.ts";
import { tableText } from "../report/terminal.ts";
import { plain } from "../report/words.ts";
import type { Rating } from "./rating.ts";
import { factsOf, findingsOf, headlineOf, misfitsTable, ridesTable, warningsOf } from "./summary.ts";

export function armyText(rating: Rating, columns: number = 140): string {
  const { rides } = rating;
  const lines = (...texts: string[]): string => texts.map(plain).join("\n");
  const loads = new Map(rides.filter(({ load, unit }) => load !== unit).map(({ unit, load }) => [unit, load]));
  const misfits = misfitsTable(rating).rows.map(([transport, units, why]) => `  ${units}, in ${transport}: ${why}`);
  return [
    lines(rating.title, factsOf(rating).join(" · ")),
    lines(`${headlineOf(rating)}.`, ...findingsOf(rating).map(({ topic, text }) => `  ${topic}: ${text}`)),
    rides.length > 0 && tableText(ridesTable(rating), columns),
    loads.size > 0 && lines("Who is aboard", ...[...loads].map(([unit, load]) => `  ${unit}: ${load}`)),
    misfits.length > 0 && lines("Who cannot ride", ...misfits),
    lines(...warningsOf(rating)),
    `${DATA_CREDIT.text} (${DATA_CREDIT.url})`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
