import {
  Composer,
  type CST,
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type YAMLError,
} from "yaml";
import { type Entry, entriesOf, isMapping, listOf, mappingOf } from "./document.ts";
import { figure, LIMITS } from "./limits.ts";
import { quoted } from "./names.ts";
import { Refusal } from "./refusal.ts";

export const NOT_A_SCENARIO: string = "This is not a scenario, which is a set of keys such as rules and plays.";

const COLON_HINT = 'Check the indentation, and put quotes round any text that holds a colon: "Turn 2: charge?"';
const NOT_UTF8 = "The file is not saved as UTF-8 text. Save it again with that encoding.";

const HINTS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "This line is indented with a tab. Use spaces.",
  BLOCK_AS_IMPLICIT_KEY: `This line cannot be read as YAML. ${COLON_HINT}`,
  MULTILINE_IMPLICIT_KEY: "This line cannot be read as YAML. Each key needs a colon, with a space after it.",
  RESOURCE_EXHAUSTION: `Lists and keys are nested too deeply. The limit is ${LIMITS.nesting} levels.`,
};

function refuseLine(line: number | undefined, message: string): never {
  throw new Refusal([{ path: [], line, message }]);
}

/** Turns YAML's tree into plain data that remembers its lines. An alias is written out, and counted, at each use. */
class Converter {
  private readonly anchors = new Map<string, Node>();
  private readonly aliased = new Map<Node, Node | undefined>();
  private readonly counter: LineCounter;
  private values = 0;

  constructor(counter: LineCounter) {
    this.counter = counter;
  }

  convert(node: unknown, depth: number): unknown {
    const line = this.lineOf(node);
    if (++this.values > LIMITS.values) {
      refuseLine(line, `The aliases repeat too much. The limit is ${figure(LIMITS.values)} values in a file.`);
    }
    if (depth > LIMITS.nesting) refuseLine(line, HINTS.RESOURCE_EXHAUSTION as string);
    if (isAlias(node)) {
      if (!this.aliased.has(node)) this.aliased.set(node, this.anchors.get(node.source));
      const target = this.aliased.get(node) ?? refuseLine(line, `No &${node.source} comes before this alias.`);
      return this.contents(target, depth);
    }
    const { anchor } = (node ?? {}) as Node;
    if (anchor) this.anchors.set(anchor, node as Node);
    return this.contents(node, depth);
  }

  private contents(node: unknown, depth: number): unknown {
    if (isSeq(node)) {
      return listOf(node.items.map((item) => ({ value: this.convert(item, depth + 1), line: this.lineOf(item) })));
    }
    if (isMap(node)) {
      const entries = node.items.map(({ key, value }) => ({
        key: String(isScalar(key) ? this.convert(key, depth) : refuseLine(this.lineOf(node), "A key must be a word.")),
        value: this.convert(value, depth + 1),
        line: this.lineOf(key),
      }));
      return mappingOf(merged(entries));
    }
    const value = isScalar(node) ? node.value : null;
    if (typeof value === "string" && value.includes("\uFFFD")) refuseLine(this.lineOf(node), NOT_UTF8);
    return value;
  }

  private lineOf(node: unknown): number | undefined {
    const start = (node as Node | null)?.range?.[0];
    return start === undefined ? undefined : this.counter.linePos(start).line;
  }
}

/** Refuses a key that is given twice, and fills in those that `<<: *anchor` lends. */
function merged(entries: readonly Entry[]): Entry[] {
  const byKey = new Map<Entry["key"], Entry>();
  for (const entry of entries) {
    const first = byKey.get(entry.key);
    if (first) refuseLine(entry.line, `${quoted(entry.key)} is given twice, here and on line ${first.line}.`);
    byKey.set(entry.key, entry);
  }
  const lenders = [byKey.get("<<")?.value].flat();
  if (!lenders.every(isMapping)) return [...entries];
  byKey.delete("<<");
  for (const entry of lenders.flatMap(entriesOf)) if (!byKey.has(entry.key)) byKey.set(entry.key, entry);
  return [...byKey.values()];
}

/** Text copied from a web page or a chat is often indented with non-breaking spaces, and holds invisible marks. */
export function plainText(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/\p{Zs}/gu, " ")
    .replace(/[\uFEFF\u200B]/g, "");
}

function explain({ code, message }: YAMLError, line: string): string {
  if (/^\s*```/.test(line)) return "Remove the ``` lines that came with the pasted text.";
  if (/^\s*\/\//.test(line)) return "A comment starts with #, not //.";
  if (/^Flow .* end with a/.test(message))
    return `A closing ${message.at(-1)} is missing, on this line or just above it.`;
  return HINTS[code] ?? `This cannot be read as YAML or JSON. ${message.replace(/: ".{60,}/s, "")}.`;
}

function isList(token: CST.Token | undefined): boolean {
  return token?.type === "block-seq" || (token?.type === "flow-collection" && token.start.source === "[");
}

/** A megabyte of nonsense takes seconds to parse, so this stops as soon as the text cannot be a scenario. */
function* tokensOf(text: string, counter: LineCounter): Generator<CST.Token> {
  const parser = new Parser(counter.addNewLine);
  counter.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error") return;
    }
    if (isList(parser.stack[1])) refuseLine(undefined, NOT_A_SCENARIO);
  }
  yield* parser.end();
}

/** YAML or JSON text as plain data. */
export function parseText(text: string): unknown {
  if (text.length > LIMITS.bytes || new TextEncoder().encode(text).length > LIMITS.bytes) {
    refuseLine(undefined, "The file is too big. The limit is 1 MB.");
  }
  if (text.includes("\0")) refuseLine(undefined, NOT_UTF8);
  const lineCounter = new LineCounter();
  const plain = plainText(text);
  const composer = new Composer({ uniqueKeys: false, schema: "core", resolveKnownTags: false });
  const [{ contents, errors }, second] = composer.compose(tokensOf(plain, lineCounter), true, plain.length);
  for (const error of errors) {
    const { line } = lineCounter.linePos(error.pos[0]);
    refuseLine(line, explain(error, plain.split("\n")[line - 1] ?? ""));
  }
  if (second) {
    refuseLine(lineCounter.linePos(second.range[0]).line, "A file holds one scenario, and this line starts a second.");
  }
  return new Converter(lineCounter).convert(contents, 0);
}
