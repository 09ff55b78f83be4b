import {
  type Alias,
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { plainText } from "../../scenario/parse.ts";
import { commentsIn, inheriting, innerComments, rehome } from "./comments.ts";
import { isSameName, listAt, type Path, valueAt } from "./data.ts";

/** Values that are no longer than this as JSON are written on one line, as people write them. */
const ONE_LINE = 110;

function parsed(text: string): Document {
  return parseDocument(plainText(text), { merge: true });
}

/** The scenario as plain data; nothing if it is not YAML. The reader says why not. */
export function dataOf(text: string): unknown {
  try {
    const document = parsed(text);
    // JSON throws on a value that holds itself through an alias, as no form could show it.
    return document.errors.length > 0 ? undefined : JSON.parse(JSON.stringify(document.toJS() ?? {}));
  } catch {
    return undefined;
  }
}

/** The text after some changes. Comments, and whatever the changes do not touch, are kept. */
export function edited(text: string, change: (draft: Draft) => void): string {
  const draft = new Draft(text);
  change(draft);
  // Lines that mean what they did are put back as they were, with their own padding and lined-up comments.
  const unpadded = (line: string): string => line.replace(/(?<=[[{]) +|(?<=[^ ]) +(?=[\]}]| #)/g, "");
  const written = new Map(text.split(/\r?\n/).map((line) => [unpadded(line), line]));
  return draft.toString().replace(/^.+$/gm, (line) => written.get(line) ?? line);
}

function pairOf(map: YAMLMap, key: string | number): Pair | undefined {
  return map.items.find((pair) => isSameName(pair.key, key));
}

/** A scenario's text, open for changes by path. */
export class Draft {
  private readonly document: Document;
  private readonly targets = new Map<Alias, Node | undefined>();

  constructor(text: string) {
    this.document = parsed(text);
    visit(this.document, { Alias: (_, alias) => void this.targets.set(alias, alias.resolve(this.document)) });
  }

  get data(): unknown {
    this.mendAliases();
    return this.document.toJS();
  }

  /** `undefined` removes the key or the item. */
  set(path: Path, value: unknown): void {
    const key = path[path.length - 1];
    if (value === undefined && valueAt(this.data, path.slice(0, -1)) === undefined) return;
    const parent = this.collectionAt(path.slice(0, -1), key);
    if (value !== undefined) this.put(parent, key, this.nodeOf(value));
    else if (isSeq(parent)) this.removeItem(parent, Number(key));
    else this.removeKey(parent, key);
  }

  /** Adds to the end of a list, and gives the new item's position. */
  append(path: Path, value: unknown): number {
    const list = this.collectionAt(path, 0) as YAMLSeq;
    if (list.items.length === 0) list.flow = false;
    return list.items.push(this.nodeOf(value)) - 1;
  }

  swap(path: Path, a: number, b: number): void {
    const { items } = this.collectionAt(path, 0) as YAMLSeq;
    [items[a], items[b]] = [items[b], items[a]];
  }

  /** Changes a key, and keeps its place, its value and its comments. */
  rekey(path: Path, key: string): void {
    const last = path[path.length - 1];
    const pair = pairOf(this.collectionAt(path.slice(0, -1), last) as YAMLMap, last);
    if (pair) pair.key = inheriting(this.nodeOf(key), pair.key);
  }

  toString(): string {
    this.mendAliases();
    return this.document.toString({ lineWidth: 0, flowCollectionPadding: false });
  }

  /** Makes what is missing on the way, and a copy of what is borrowed through an alias, so that only it changes. */
  private collectionAt(path: Path, next: string | number): YAMLMap | YAMLSeq {
    const wantsList = typeof next === "number";
    const fits = (node: unknown): node is YAMLMap | YAMLSeq => (wantsList ? isSeq(node) : isMap(node));
    const key = path[path.length - 1];
    const parent = path.length === 0 ? undefined : this.collectionAt(path.slice(0, -1), key);
    const found = parent ? childOf(parent, key) : this.document.contents;
    if (fits(found)) return found;
    const copy = this.nodeOf(wantsList ? listAt(this.data, path) : (valueAt(this.data, path) ?? null));
    const made = fits(copy) ? copy : this.document.createNode({});
    if (isSeq(made) && isMap(found)) made.items = [found];
    if (parent) this.put(parent, key, made);
    else this.document.contents = made;
    return made as YAMLMap | YAMLSeq;
  }

  private put(parent: YAMLMap | YAMLSeq, key: string | number, node: Node): void {
    const old = childOf(parent, key);
    // Item by item, so that a comment on one model's point stays beside it.
    if (isSeq(old) && isSeq(node) && old.items.length === node.items.length && innerComments(old).length > 0) {
      for (const [index, item] of node.items.entries()) this.put(old, index, item as Node);
      return;
    }
    inheriting(node, old);
    const label = isMap(parent) && pairOf(parent, key)?.key;
    rehome(innerComments(old), isNode(label) ? label : node, "commentBefore");
    if (isSeq(parent)) parent.items[Number(key)] = node;
    else if (parent === this.document.contents && !pairOf(parent, key)) this.addSection(parent, key, node);
    else parent.set(pairOf(parent, key)?.key ?? key, node);
  }

  /** A word goes at the head of the file, and a list before the plays. */
  private addSection({ items }: YAMLMap, key: string | number, node: Node): void {
    const next = items.findIndex((pair) => (isScalar(node) ? !isScalar(pair.value) : isSameName(pair.key, "plays")));
    const name = Object.assign(this.nodeOf(key), { spaceBefore: !isScalar(node) && items.length > 0 });
    items.splice(next < 0 ? items.length : next, 0, this.document.createPair(name, node));
  }

  /** Its comments stay, unless it is a whole section of the file. */
  private removeKey(map: YAMLMap, key: string | number): void {
    const index = map.items.findIndex((pair) => isSameName(pair.key, key));
    if (index < 0) return;
    const [pair] = map.items.splice(index, 1);
    const comments = commentsIn(map === this.document.contents ? pair.key : pair);
    const next = map.items[index]?.key;
    if (isNode(next)) rehome(comments, next, "commentBefore");
    else rehome(comments, map, "comment");
  }

  private removeItem(list: YAMLSeq, index: number): void {
    list.items.splice(index, 1);
    if (list.items.length === 0) list.flow = true;
  }

  private nodeOf(value: unknown): Node {
    const node: Node = this.document.createNode(value, { aliasDuplicateObjects: false });
    visit(node, {
      Collection: (_, collection) => {
        const json = JSON.stringify(collection);
        collection.flow = json.length <= ONE_LINE || json.startsWith("[[");
      },
    });
    return node;
  }

  /** An alias whose anchor has been removed, or moved below it, takes a copy of what it stood for. */
  private mendAliases(): void {
    visit(this.document, {
      Alias: (_, alias) => (alias.resolve(this.document) ? undefined : (this.targets.get(alias)?.clone() as Node)),
    });
  }
}

function childOf(parent: YAMLMap | YAMLSeq, key: string | number): unknown {
  return isSeq(parent) ? parent.items[Number(key)] : pairOf(parent, key)?.value;
}
