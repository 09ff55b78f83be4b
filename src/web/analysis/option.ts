import type { Mapping } from "../document/data.ts";

/** One line of a list to pick from. */
export interface Option {
  readonly value: string;
  readonly label: string;
  readonly note?: string;
  /** Other words that find it. */
  readonly aliases?: readonly string[];
  /** It is listed so that the note can say why not. */
  readonly isRefused?: boolean;
  /** What a scenario writes for it, where that is more than the value. */
  readonly fields?: Mapping;
}
