import { interned } from "../../../core/memo.ts";
import { newId } from "./ids.ts";

/** A set of words that never changes, so that it costs one number in a state. */
export interface Tags {
  readonly id: number;
  readonly all: readonly string[];
}

export const NO_TAGS: Tags = { id: 0, all: [] };

const tagsOf = interned((...all: string[]): Tags => ({ id: newId(), all }));

export const withTag: (tags: Tags, tag: string) => Tags = interned((tags: Tags, tag: string) =>
  tags.all.includes(tag) ? tags : tagsOf(...[...tags.all, tag].sort()),
);

export function tagsWhere(tags: Tags, keeps: (tag: string) => boolean): Tags {
  const kept = tags.all.filter(keeps);
  if (kept.length === tags.all.length) return tags;
  return kept.length === 0 ? NO_TAGS : tagsOf(...kept);
}
