import TextTable from "cli-table3";
import type { Table } from "../core/figure.ts";
import type { Result } from "../core/statistics/result.ts";
import { plain, shortened } from "../core/words/text.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { type Block, isPictures, itemText, type Report } from "./blocks.ts";
import { type Extent, reportOf } from "./contents.ts";
import { inALine } from "./verdict/words.ts";

const SCREEN: Extent = { depth: "brief", rows: 100, metrics: 5, remarks: 8 };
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

/** Drops columns from the right until the table fits, or has none to spare. */
function fittedText(table: Table, width: number): string {
  const text = tableText(table, width);
  const { columns, rows, needed = columns.length } = table;
  if (columns.length <= needed || text.split("\n").every((line) => line.length <= width)) return text;
  return fittedText({ ...table, columns: columns.slice(0, -1), rows: rows.map((row) => row.slice(0, -1)) }, width);
}

function lines(texts: readonly (string | undefined)[], indent: string = ""): string {
  return texts.flatMap((text) => (text ? [indent + plain(text)] : [])).join("\n");
}

function paragraphsOf(block: Block, width: number): string[] {
  switch (block.kind) {
    case "verdict":
      return [
        lines([block.sentence]),
        lines([`${block.headline}.`, ...block.findings.map((each) => `  ${inALine(each)}`)]),
      ];
    case "group": {
      if (isPictures(block)) return [];
      const [first, ...rest] = block.blocks.flatMap((inner) => paragraphsOf(inner, width)).filter(Boolean);
      return [block.title ? `${plain(block.title)}\n${first}` : first, ...rest];
    }
    case "charts":
      return [];
    case "table":
      return [fittedText(block.table, width), lines([block.note], "  ")];
    case "list":
      return [lines([...block.items.map(itemText), block.note], "  ")];
    case "note":
      return [plain(block.text)];
    case "code":
      return [lines([...block.text.split("\n"), block.note], "  ")];
    case "log":
      return block.steps.map((step) => lines([step.title, ...step.lines.map((line) => `  ${line}`)]));
    case "link":
      return [lines([block.title, block.text, block.path])];
  }
}

/** Sentences are never broken into lines, so that they paste cleanly. */
export function textOfReport({ title, facts, blocks }: Report, width: number = 100): string {
  return [lines([title, facts.join(" · ")]), ...blocks.flatMap((block) => paragraphsOf(block, width))]
    .filter(Boolean)
    .join("\n\n");
}

export function terminalText(scenario: Scenario, result: Result, { columns }: { columns?: number } = {}): string {
  return textOfReport(reportOf({ scenario, result }, SCREEN), columns);
}
