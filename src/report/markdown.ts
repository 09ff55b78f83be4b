import { markdownTable } from "markdown-table";
import { plain } from "../core/words/text.ts";
import { DATA_CREDIT } from "./credits.ts";
import type { Run } from "./run.ts";
import { provenanceOf, studyOf } from "./study.ts";
import { playsTable, type Table } from "./tables.ts";
import { addsToFindings, verdictOf } from "./verdict.ts";

/** Forums differ on `\<`, but all read entities. */
export function escaped(text: string): string {
  return plain(text)
    .trim()
    .replace(/[\\`*_[\]|~#$^]|^[-+=]|(?<=^\d+)[.)](?= )|:(?=\/\/)|(?<=www)\./g, "\\$&")
    .replace(/[&<>@]/g, (letter) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[letter] ?? "&#64;");
}

export function markdownOfTable({ columns, rows, labels }: Table): string {
  const align = columns.map((_, i) => (i < labels ? "l" : "r"));
  return markdownTable(
    [columns, ...rows].map((row) => row.map(escaped)),
    { align },
  );
}

/** The verdict and the table, for a forum. */
export function markdownOf({ scenario, result }: Run): string {
  const study = studyOf(scenario, result);
  const verdict = verdictOf(scenario, result);
  const credit = scenario.sources ? ` [${DATA_CREDIT.text}](${DATA_CREDIT.url}).` : "";
  const blocks = [
    `## ${escaped(result.title)}`,
    `**${escaped(verdict.headline)}.**`,
    addsToFindings(result) ? escaped(verdict.sentence) : "",
    verdict.findings.map(({ topic, text }) => `- ${escaped(topic)}: ${escaped(text)}`).join("\n"),
    markdownOfTable(playsTable(study, verdict, 6)),
    ...(scenario.sources?.notes ?? []).map(escaped),
    `${escaped(provenanceOf(study).join(" · "))}. Simulated with Disembark.${credit}`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
