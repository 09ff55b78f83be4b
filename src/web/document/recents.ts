import { isSameQuestion, type Question } from "./question.ts";

const KEY = "disembark.recent";
const MOST_KEPT = 40;

/** A scenario as it was last left. Each opening has its own, so that no edit overwrites another's work. */
export interface Recent extends Question {
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly time: number;
}

/** The newest first. None where the browser allows no storage. */
export function recents(): Recent[] {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

function store(all: readonly Recent[]): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(all));
    return true;
  } catch {
    // It is full, or forbidden.
    return false;
  }
}

/** The oldest make way when there is no room. With no question, nothing is kept under the id. Says whether it worked. */
export function keepRecent(id: string, question?: Question): boolean {
  const others = recents().filter((each) => each.id !== id);
  if (!question || others.some((each) => isSameQuestion(each, question))) return store(others) || !question;
  for (let count = Math.min(MOST_KEPT - 1, others.length); count >= 0; count--) {
    if (store([{ ...question, id, time: Date.now() }, ...others.slice(0, count)])) return true;
  }
  store(others);
  return false;
}
