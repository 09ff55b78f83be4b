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

/** The oldest make way when there is no room. Says whether it was kept. */
export function keepRecent(id: string, question: Question): boolean {
  const others = recents().filter((each) => each.id !== id);
  const isKnown = others.some((each) => isSameQuestion(each, question));
  const kept = [...(isKnown ? [] : [{ ...question, id, time: Date.now() }]), ...others];
  for (let count = Math.min(MOST_KEPT, kept.length); count > 0; count--) {
    try {
      localStorage.setItem(KEY, JSON.stringify(kept.slice(0, count)));
      return true;
    } catch {
      // It is full, or forbidden.
    }
  }
  return false;
}
