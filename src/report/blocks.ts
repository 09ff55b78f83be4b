import type { Figure, Table } from "../core/figure.ts";
import type { InputTable } from "../core/game.ts";
import type { Finding } from "./verdict/words.ts";

/** Anything that Disembark reports, as plain data. The page, the terminal, Markdown and the app each render one. */
export interface Report {
  readonly title: string;
  /** Short facts under the title. */
  readonly facts: readonly string[];
  readonly blocks: readonly Block[];
  /** Whether anything in it came from the datasheets, which asks for their credit. */
  readonly usesData: boolean;
}

export type Block =
  | VerdictBlock
  | TableBlock
  | GroupBlock
  /** Left out where there is only text. */
  | { readonly kind: "charts"; readonly figures: readonly Figure[] }
  | { readonly kind: "list"; readonly items: readonly Item[]; readonly note?: string }
  | { readonly kind: "note"; readonly text: string }
  /** To be copied as it stands. */
  | { readonly kind: "code"; readonly text: string; readonly note?: string }
  /** Numbered steps, each with its lines. */
  | { readonly kind: "log"; readonly steps: readonly { readonly title: string; readonly lines: readonly string[] }[] }
  /** Another report, by its path from this one. */
  | {
      readonly kind: "link";
      readonly path: string;
      readonly title: string;
      readonly text: string;
      readonly note: string;
    };

export interface VerdictBlock {
  readonly kind: "verdict";
  readonly headline: string;
  /** To paste into a chat. */
  readonly sentence?: string;
  readonly findings: readonly Finding[];
}

export interface TableBlock {
  readonly kind: "table";
  readonly table: Table;
  readonly note?: string;
}

export interface GroupBlock {
  readonly kind: "group";
  /** A section has a large heading and a part a small one. A fold opens and shuts. Columns stand side by side. */
  readonly look: "section" | "part" | "fold" | "openFold" | "columns";
  readonly title: string;
  readonly blocks: readonly Block[];
}

export interface Item {
  readonly text: string;
  /** In small print: "Charge now (28% of the time)". */
  readonly note?: string;
}

/* Each of these gives no block when it has nothing to show, so that an empty section leaves no heading. */

function group(look: GroupBlock["look"], title: string, blocks: readonly Block[]): Block[] {
  return blocks.length > 0 ? [{ kind: "group", look, title, blocks }] : [];
}

export function section(title: string, blocks: readonly Block[]): Block[] {
  return group("section", title, blocks);
}

export function part(title: string, blocks: readonly Block[]): Block[] {
  return group("part", title, blocks);
}

export function fold(title: string, blocks: readonly Block[], isOpen: boolean = false): Block[] {
  return group(isOpen ? "openFold" : "fold", title, blocks);
}

export function columns(blocks: readonly Block[]): Block[] {
  return group("columns", "", blocks);
}

export function charts(figures: readonly Figure[]): Block[] {
  return figures.length > 0 ? [{ kind: "charts", figures }] : [];
}

/** A table that does not say how many of its columns are labels is all words. */
export function table(given: Table | InputTable, note?: string): Block[] {
  return given.rows.length > 0 ? [{ kind: "table", table: { labels: given.columns.length, ...given }, note }] : [];
}

export function list(items: readonly (Item | string)[], note?: string): Block[] {
  const all = items.map((item) => (typeof item === "string" ? { text: item } : item));
  return all.length > 0 ? [{ kind: "list", items: all, note }] : [];
}

export function note(text: string | false | undefined): Block[] {
  return text ? [{ kind: "note", text }] : [];
}

/** What a reader must know before trusting the verdict, such as a number that is a guess. */
export function worthKnowing(notes: readonly string[]): Block[] {
  return section("Worth knowing", list(notes));
}

export function versionsText(versions: Readonly<Record<string, string>>): string {
  return Object.entries(versions)
    .map((pair) => pair.join(" "))
    .join(", ");
}

/** Whether the block holds only pictures, which text cannot show. */
export function isPictures(block: Block): boolean {
  return block.kind === "charts" || (block.kind === "group" && block.blocks.every(isPictures));
}

export function itemText({ text, note }: Item): string {
  return note ? `${text.replace(/\.$/, "")}. ${note}` : text;
}
