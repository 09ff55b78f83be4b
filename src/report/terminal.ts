import TextTable from "cli-table3";
import { sum } from "simple-statistics";
import type { Table } from "../core/figure.ts";
import type { Result } from "../core/statistics/result.ts";
import { plain, shortened } from "../core/words/text.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { type Block, isPictures, itemText, type Report } from "./blocks.ts";
import { type Extent, reportOf } from "./contents.ts";
import { DATA_CREDIT } from "./credits.ts";
import type { Preface } from "./run.ts";
import { inALine } from "./verdict/words.ts";

const SCREEN: Extent = { depth: "brief", rows: 100, metrics: 5, remarks: 8 };
const BORDERS = ["top", "top-mid", "top-left", "top-right", "bottom", "bottom-mid", "bottom-left", "bottom-right"];
const RULES = ["left", "left-mid", "mid", "mid-mid", "right", "right-mid", "middle"];
const NO_LINES = Object.fromEntries([...BORDERS, ...RULES].map((part) => [part, ""]));

/** A column's padding. */
const GAP = 3;
const LEAST_ROOM = 12;

/** In at most three lines of `room` characters. */
function wrapped(text: string, room: number): string {
  const line = new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S{${room}}`, "gu");
  return (shortened(text, room * 3).match(line) ?? []).join("\n");
}

/** The room for each column of words: the narrow take what they need, and the wide share the rest. */
function shares(needs: readonly number[], width: number): number[] {
  let most = Math.max(LEAST_ROOM, ...needs);
  while (most > LEAST_ROOM && sum(needs.map((need) => Math.min(need, most) + GAP)) > width) most--;
  return needs.map((need) => Math.min(need, most));
}

/** Aligned text. Headings and names wrap to keep it within `width` characters where it can. */
function tableText({ columns, rows, labels, needed = columns.length }: Table, width: number): string {
  const roomFor = (heading: string): number =>
    Math.min(LEAST_ROOM, Math.max(Math.ceil(heading.length / 2), ...heading.split(" ").map(({ length }) => length)));
  const needs = columns.map((heading, i) => Math.max(1, roomFor(heading), ...rows.map((row) => row[i].length)));
  const names = shares(needs.slice(0, labels), width - sum(needs.slice(labels, needed).map((need) => need + GAP)));
  const spare = Math.floor((width - sum(names) - labels * GAP) / (columns.length - labels)) - GAP;
  const head = columns.map((heading, i) => ({
    content: wrapped(heading, names[i] ?? Math.max(needs[i], spare)),
    vAlign: "bottom" as const,
  }));
  const cells = rows.map((row) => row.map((cell, i) => (i < labels ? wrapped(cell, names[i]) : cell)));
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
export function textOfReport({ title, facts, blocks, usesData }: Report, width: number = 100): string {
  return [
    lines([title, facts.join(" · ")]),
    ...blocks.flatMap((block) => paragraphsOf(block, width)),
    usesData && `${DATA_CREDIT.text} (${DATA_CREDIT.url})`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function terminalText(
  scenario: Scenario,
  result: Result,
  { columns, preface }: { columns?: number; preface?: Preface } = {},
): string {
  return textOfReport(reportOf({ scenario, result, preface }, SCREEN), columns);
}
