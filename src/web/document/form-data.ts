import { isMapping } from "../../scenario/document.ts";
import { listAt } from "./data.ts";
import { dataOf } from "./draft.ts";

/** Parsing more than this on every keystroke, or drawing more cards than this, would stall the page. */
const LONGEST_TEXT = 30_000;
const MOST_CARDS = 300;

/** The lists whose items each get a card of fields. */
const CARD_LISTS = [
  ...["transports", "passengers", "models", "leaders", "enemies", "friends", "terrain", "objectives"],
  ...["plays", "steps", "weapons"],
];

function cardsIn(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  const own = isMapping(value) ? CARD_LISTS.reduce((sum, key) => sum + listAt(value, [key]).length, 0) : 0;
  return Object.values(value).reduce((sum: number, child) => sum + cardsIn(child), own);
}

/** The scenario as plain data, if the forms can show it. Any other is left to the YAML view. */
export function formDataOf(text: string): unknown {
  const data = text.length <= LONGEST_TEXT ? dataOf(text) : undefined;
  return isMapping(data) && cardsIn(data) <= MOST_CARDS ? data : undefined;
}
