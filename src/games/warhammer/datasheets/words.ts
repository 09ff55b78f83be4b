import QuickLRU from "quick-lru";

/** Words that players leave off: "Intercessors" is the Intercessor Squad. */
const FILLERS = new Set(["squad", "team", "mob", "unit", "the", "pack"]);

/** A name's words in lower case, without accents or punctuation. */
function wordsOf(name: string): string[] {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'‘’`´]/gu, "")
    .replace(/armor(?![a-z])/g, "armour")
    .replace(/\bw\//g, "with ")
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== "");
}

/** The same few names are compared over and over. */
function remembering<Value>(work: (name: string) => Value): (name: string) => Value {
  const known = new QuickLRU<string, Value>({ maxSize: 10_000 });
  return (name) => {
    let value = known.get(name);
    if (value === undefined) {
      value = work(name);
      known.set(name, value);
    }
    return value;
  };
}

/** Two spellings of one name have the same key: "Khârn the Betrayer" and "kharn-the-betrayer". */
export const keyOf: (name: string) => string = remembering((name) => wordsOf(name).join(""));

/** The words that carry a name's meaning, made singular. */
export const stemsOf: (name: string) => readonly string[] = remembering((name) =>
  wordsOf(name)
    .map((word) => word.replace(/(?<=..)ies$/, "y").replace(/(?<=..)(?:(?<=ch)es|[sz])$/, ""))
    .filter((word) => !FILLERS.has(word)),
);

export function sameStems(a: string, b: string): boolean {
  return stemsOf(a).join("") === stemsOf(b).join("");
}

/** Whether `whole` has every word of `part`. */
export function holdsStems(whole: string, part: string): boolean {
  const [all, some] = [stemsOf(whole), stemsOf(part)];
  return some.length > 0 && some.every((stem) => all.includes(stem));
}

const keywordKeys = new WeakMap<readonly string[], Set<string>>();

export function hasKeyword(keywords: readonly string[], keyword: string): boolean {
  const keys = keywordKeys.get(keywords) ?? new Set(keywords.map(keyOf));
  keywordKeys.set(keywords, keys);
  return keys.has(keyOf(keyword));
}
