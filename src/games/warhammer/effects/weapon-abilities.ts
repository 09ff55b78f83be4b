import { deepEqual } from "fast-equals";
import { listed } from "../../../core/words/text.ts";
import { isMapping } from "../../../scenario/document.ts";
import { type Field, field, name, readDice, roll, wholeNumber } from "../../../scenario/fields.ts";
import type { JsonSchema } from "../../../scenario/forms.ts";
import { fold, nearest, quoted } from "../../../scenario/names.ts";
import { refuse } from "../../../scenario/refusal.ts";
import { readValue } from "../../../scenario/tidy.ts";
import { ABILITY_NAMES } from "../ability-names.ts";
import type { KeywordRule } from "../keywords.ts";
import type { WeaponAbilities, WeaponProfile } from "../weapon.ts";

type Key = keyof WeaponAbilities;

/** One ability, perhaps only against some targets; or the only targets that the weapon may have. */
export type Ability =
  | { readonly key: Key; readonly value: WeaponAbilities[Key]; readonly target?: KeywordRule }
  | { readonly key: "hunter"; readonly target: KeywordRule };

const KEYS = new Map<string, Key>([
  ...Object.entries(ABILITY_NAMES).map(([key, printed]): [string, Key] => [fold(printed), key as Key]),
  ["pistol", "closeQuarters"],
]);
const KNOWN = [...Object.values(ABILITY_NAMES), "Hunter", "Pistol"].sort();

const needed = roll();
const extraAttacks = wholeNumber(1, 20);

/** How to read the number after an ability's name. */
const AMOUNTS: Readonly<Partial<Record<Key, (amount: string) => WeaponAbilities[Key]>>> = {
  blast: (amount) => readValue(extraAttacks, amount),
  cleave: (amount) => readValue(extraAttacks, amount),
  melta: readDice,
  rapidFire: readDice,
  sustainedHits: readDice,
};

/** These decide whether or how the weapon is used at all, before it has a target. */
const UNCONDITIONAL: readonly Key[] = [
  "assault",
  "closeQuarters",
  "extraAttacks",
  "hazardous",
  "indirectFire",
  "oneShot",
  "torrent",
];

/** "MONSTER/VEHICLE" is either of them, and "non-MONSTER/VEHICLE" is neither. */
function readTargets(written: string, whole: string): KeywordRule {
  const non = /^[\s_\p{Pd}]*non[\s_\p{Pd}]+/iu;
  const parts = written.split(/\/| or /i);
  const keywords = parts.map((part) => fold(part.replace(non, "")));
  if (
    keywords.some((keyword) => !/^\p{L}[^:+]*$/u.test(keyword)) ||
    (!non.test(written) && parts.some((part) => non.test(part)))
  ) {
    refuse([], `${quoted(whole)} needs its targets as keywords, such as MONSTER/VEHICLE or non-MONSTER/VEHICLE.`);
  }
  return non.test(written) ? { keywords: [], except: keywords } : { keywords, except: [] };
}

function readAnti(written: string): Ability {
  const [, targets, need] =
    /^anti[\s:]*([^\d:]*\p{L})[\s:_\p{Pd}]*(\d[\s+]*)$/iu.exec(written) ??
    refuse([], `${quoted(written)} needs a keyword and a roll, as in "Anti-Vehicle 4+".`);
  return { key: "anti", value: readValue(needed, need), target: readTargets(targets, written) };
}

function keyOf(word: string, written: string): Key {
  const key = KEYS.get(fold(word));
  if (key) return key;
  const near = nearest(word, KNOWN);
  const advice = near ? `Did you mean "${near}"?` : `The known ones are ${listed(KNOWN)}.`;
  refuse([], `${quoted(written)} is not an ability that Disembark models. ${advice}`);
}

function readAbility(value: unknown): Ability {
  // Unquoted, YAML takes "Lethal Hits: non-VEHICLE" for a key and its value.
  const pair = isMapping(value) && Object.keys(value).length === 1 ? Object.entries(value)[0].join(": ") : value;
  const written = readValue(name, pair)
    .normalize("NFKC")
    .replace(/^[[“‘](.*)[\]”’]$/, "$1");
  if (/^anti/i.test(written)) return readAnti(written);
  const [hunter, hunted] = /^hunter\b[\s:]*(.*)$/i.exec(written) ?? [];
  if (hunter) return { key: "hunter", target: readTargets(hunted, written) };
  const [, main = written, condition] = /^(.*):\s*(?!d?\d)(\S.*)$/i.exec(written) ?? [];
  const [, word, amount] = /^(.*?)[\s:_\p{Pd}]*((?:\d*d)?\d.*)?$/iu.exec(main) as string[];
  const key = keyOf(word, written);
  if (condition && UNCONDITIONAL.includes(key)) refuse([], `${word} cannot depend on the target.`);
  const target = condition ? readTargets(condition, written) : undefined;
  const read = AMOUNTS[key];
  if (!read) return amount ? refuse([], `${word} takes no number.`) : { key, value: true, target };
  if (!amount && key !== "blast") refuse([], `${word} needs its number, as in "${ABILITY_NAMES[key]} 1".`);
  return { key, value: read(amount ?? "1"), target };
}

const EXAMPLES = [
  ...[...KEYS.values()].filter((key) => key !== "anti").map((key) => ABILITY_NAMES[key] + (AMOUNTS[key] ? " 1" : "")),
  ...["Pistol", "Anti-Vehicle 4+", "Lethal Hits: non-MONSTER/VEHICLE", "Hunter: MONSTER/VEHICLE"],
];

export const ability: Field<Ability> = field(
  { type: ["string", "object"], examples: [...new Set(EXAMPLES)] } as unknown as JsonSchema,
  readAbility,
);

/** Refuses two that differ only in their number, since either could be meant. */
export function checkListedOnce(abilities: readonly Ability[]): void {
  abilities.forEach((one, index) => {
    const clashes = (other: Ability): boolean =>
      other.key === one.key && deepEqual(other.target, one.target) && !deepEqual(other, one);
    if (one.key !== "anti" && abilities.slice(0, index).some(clashes)) {
      refuse(["abilities", index], "This ability is listed twice.");
    }
  });
}

/** Of two with one name, the later holds. */
export function combined(listed: readonly Ability[]): Pick<WeaponProfile, "abilities" | "against" | "hunts"> {
  const played = listed.flatMap((each) => (each.key === "hunter" ? [] : [each]));
  const against = played.flatMap(({ key, value, target }) => (target ? [{ target, abilities: { [key]: value } }] : []));
  const hunted = listed.flatMap((each) => (each.key === "hunter" ? [each.target] : []));
  const all = (side: keyof KeywordRule): string[] => [...new Set(hunted.flatMap((rule) => rule[side]))];
  return {
    abilities: Object.fromEntries(played.filter(({ target }) => !target).map(({ key, value }) => [key, value])),
    against: against.length > 0 ? against : undefined,
    hunts: hunted.length > 0 ? { keywords: all("keywords"), except: all("except") } : undefined,
  };
}
