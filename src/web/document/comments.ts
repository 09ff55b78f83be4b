import { isAlias, isCollection, isMap, isNode, isPair, isScalar, type Node, visit } from "yaml";

function ownComments(node: unknown): string[] {
  return isNode(node) ? [node.commentBefore ?? [], node.comment ?? []].flat() : [];
}

/** Every comment on or inside a node, or a key and its value. */
export function commentsIn(part: unknown): string[] {
  if (isPair(part)) return [part.key, part.value].flatMap(commentsIn);
  const found: string[] = [];
  if (isNode(part)) visit(part, { Node: (_, node) => void found.push(...ownComments(node)) });
  return found;
}

/** The comments between a collection's brackets, or under its key. */
export function innerComments(node: unknown): string[] {
  return isCollection(node) ? node.items.flatMap(commentsIn) : [];
}

/** Gives comments whose own lines have gone a place before a node, or after it. */
export function rehome(comments: readonly string[], node: Node, place: "commentBefore" | "comment"): void {
  if (comments.length > 0) node[place] = [node[place] ?? [], comments].flat().join("\n");
}

/** A node dressed as the one that it replaces. */
export function inheriting(node: Node, old: unknown): Node {
  if (!isNode(old)) return node;
  Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore, spaceBefore: old.spaceBefore });
  if (!isAlias(old) && (isScalar(node) || isCollection(node))) node.anchor = old.anchor;
  if (isMap(node) && isMap(old)) node.flow = old.flow;
  return node;
}
