import TextTable from "cli-table3";
import type { Result } from "../core/statistics/result.ts";
import { plain, shortened } from "../core/words/text.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { type Happening, notesOf, skippedSteps } from "./remarks.ts";
import { provenanceOf, type Study, studyOf, whyItStopped } from "./study.ts";
import { firstRows, playsTable, type Table } from "./tables.ts";
import { addsToFindings, type Verdict, verdictOf } from "./verdict.ts";

const MOST_ROWS = 100;
const MOST_REMARKS = 8;
const BORDERS = ["top", "top-mid", "top-left", "top-right", "bottom", "bottom-mid", "bottom-left", "bottom-right"];
const RULES = ["left", "left-mid", "mid", "mid-mid", "right", "right-mid", "middle"];
const NO_LINES = Object.fromEntries([...BORDERS, ...RULES].map((part) => [part, ""]));

/** Aligned text. Headings wrap and names are shortened to keep it within `width` characters where it can. */
export function tableText({ columns, rows, labels }: Table, width: number = 100): string {
  const cells = rows.map((row) => row.map((cell) => shortened(cell, Math.max(12, Math.floor((width * 0.4) / labels)))));
  const needs = columns.map((_, i) => Math.max(...cells.map((row) => row[i].length)));
  const spare =
    (width - needs.slice(0, labels).reduce((sum, need) => sum + need + 3, 0)) / (columns.length - labels) - 3;
  const head = columns.map((heading, i) => {
    const room = Math.max(needs[i], i < labels ? 0 : Math.floor(spare), 12);
    const lines = shortened(heading, room * 3).match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S{${room}}`, "gu")) ?? [];
    return { content: lines.join("\n"), vAlign: "bottom" as const };
  });
  const table = new TextTable({
    chars: NO_LINES,
    colAligns: columns.map((_, i) => (i < labels ? "left" : "right")),
    style: { head: [], border: [], "padding-left": 2, "padding-right": 1 },
  });
  table.push(head, ...cells);
  return table.toString().replace(/ +$/gm, "");
}

function widestThatFits(
  study: Study,
  verdict: Verdict,
  width: number,
  metrics: number = 5,
): { text: string; note?: string } {
  const { table, note } = firstRows(playsTable(study, verdict, metrics), MOST_ROWS);
  const text = tableText(table, width);
  const fits = text.split("\n").every((line) => line.length <= width);
  return fits || metrics === 2 ? { text, note } : widestThatFits(study, verdict, width, metrics - 1);
}

function remarksText(title: string, remarks: readonly Happening[]): string {
  if (remarks.length === 0) return "";
  const lines = remarks
    .slice(0, MOST_REMARKS)
    .map(({ text, where }) => plain(`  ${text.replace(/\.$/, "")}. In ${where}.`));
  const rest = remarks.length > MOST_REMARKS ? [`  … and ${remarks.length - MOST_REMARKS} more.`] : [];
  return [title, ...lines, ...rest].join("\n");
}

/** The verdict and the table. Sentences are never broken into lines, so that they paste cleanly. */
export function terminalText(scenario: Scenario, result: Result, { columns = 100 }: { columns?: number } = {}): string {
  const study = studyOf(scenario, result);
  const verdict = verdictOf(scenario, result);
  const { text, note } = widestThatFits(study, verdict, columns);
  const lines = (...texts: (string | undefined)[]): string =>
    texts.flatMap((text) => (text ? [plain(text)] : [])).join("\n");
  return [
    lines(result.title, provenanceOf(study).join(" · "), whyItStopped(result)),
    lines(addsToFindings(result) ? verdict.sentence : undefined),
    lines(`${verdict.headline}.`, ...verdict.findings.map(({ topic, text }) => `  ${topic}: ${text}`)),
    text,
    lines(note),
    remarksText("Skipped", skippedSteps(study)),
    remarksText("Notes", notesOf(study)),
    lines(...(scenario.sources?.notes ?? [])),
  ]
    .filter(Boolean)
    .join("\n\n");
}
