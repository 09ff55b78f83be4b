import { markdownTable } from "markdown-table";
import type { Table } from "../core/figure.ts";
import { plain } from "../core/words/text.ts";
import { type Block, isPictures, itemText, type Report } from "./blocks.ts";
import { type Extent, reportOf } from "./contents.ts";
import { DATA_CREDIT } from "./credits.ts";
import type { Run } from "./run.ts";
import { inALine } from "./verdict/words.ts";

const POST: Extent = { depth: "brief", rows: Infinity, metrics: 6, remarks: 8 };

/** Forums differ on `\<`, but all read entities. */
export function escaped(text: string): string {
  return plain(text)
    .trim()
    .replace(/[\\`*_[\]|~#$^]|^[-+=]|(?<=^\d+)[.)](?= )|:(?=\/\/)|(?<=www)\./g, "\\$&")
    .replace(/[&<>@]/g, (letter) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[letter] ?? "&#64;");
}

function markdownOfTable({ columns, rows, labels }: Table): string {
  const align = columns.map((_, i) => (i < labels ? "l" : "r"));
  return markdownTable(
    [columns, ...rows].map((row) => row.map(escaped)),
    { align },
  );
}

function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${escaped(line)}`).join("\n");
}

function paragraphsOf(block: Block): string[] {
  switch (block.kind) {
    case "verdict":
      return [`**${escaped(block.headline)}.**`, escaped(block.sentence ?? ""), bullets(block.findings.map(inALine))];
    case "group":
      if (isPictures(block)) return [];
      return [block.title && `### ${escaped(block.title)}`, ...block.blocks.flatMap(paragraphsOf)];
    case "charts":
      return [];
    case "table":
      return [markdownOfTable(block.table), escaped(block.note ?? "")];
    case "list":
      return [bullets(block.items.map(itemText)), escaped(block.note ?? "")];
    case "note":
      return [escaped(block.text)];
    case "code":
      return [
        block.text
          .split("\n")
          .map((line) => `    ${plain(line)}`)
          .join("\n"),
        escaped(block.note ?? ""),
      ];
    case "log":
      return [bullets(block.steps.map(({ title, lines }) => `${title}: ${lines.join(" ")}`))];
    case "link":
      return [`[${escaped(block.title)}](<${block.path}>): ${escaped(block.text)}`];
  }
}

/** For a forum. */
export function markdownOfReport({ title, facts, blocks, usesData }: Report): string {
  const credit = usesData ? ` [${DATA_CREDIT.text}](${DATA_CREDIT.url}).` : "";
  const paragraphs = [
    `## ${escaped(title)}`,
    ...blocks.flatMap(paragraphsOf),
    `${escaped(facts.join(" · "))}. Made with Disembark.${credit}`,
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

export function markdownOf(run: Pick<Run, "scenario" | "result" | "preface">): string {
  return markdownOfReport(reportOf(run, POST));
}
