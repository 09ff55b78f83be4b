import { capitalised } from "../../../../core/words/text.ts";
import type { Rule } from "../../effects/form.ts";
import { ACTS, CHANGES, effectsOf } from "../../effects/vocabulary.ts";
import { ruleInWords } from "../../effects/words.ts";
import { inWords } from "../phrases.ts";
import type { Keys, Part, Worn } from "../updates/rule-form.ts";

export type Kind = "army rule" | "ability" | "detachment rule" | "Stratagem" | "enhancement";

/** What becomes of a rule in a play. */
export type Status = "applied" | "by use" | "no bearing" | "not played";

/** A rule of the game, as far as Disembark knows it. */
export interface NamedRule {
  readonly name: string;
  readonly kind: Kind;
  readonly status: Status;
  /** What it does here, or why it does nothing. */
  readonly words: string;
  /** For the engine. */
  readonly rules: readonly Rule[];
  readonly keys: Keys;
  readonly gains: readonly string[];
  readonly isWargear: boolean;
  readonly worn?: Worn;
  readonly replaces?: string;
  readonly needsToLead?: boolean;
  readonly omits?: string;
  readonly bearer?: Part["bearer"];
  readonly points?: number;
  /** Where its wording was read, and when that was published. */
  readonly source?: string;
  /** As a file has it. */
  readonly written?: unknown;
}

const NOT_ENCODED = "It has not been written as an effect.";

export function unknownRule(name: string, kind: Kind): NamedRule {
  return { name, kind, status: "not played", words: NOT_ENCODED, rules: [], keys: {}, gains: [], isWargear: false };
}

function ruleOf(name: string, part: Part): Rule[] {
  const { datasheets, wargear, bearer, points, keys, gains, omits, builtIn, idle, unplayed, ...rest } = part;
  const { worn, replaces, leading, ...written } = rest;
  const rule = { ...written, name: part.name ?? name, ...(part.name && part.name !== name && { of: part.of ?? name }) };
  const acts = effectsOf(rule).some((effect) => effect.lasts || [...CHANGES, ...ACTS].some((key) => key in effect));
  return acts ? [rule] : [];
}

function wornInWords({ count, leader, with: weapon, extraWounds, extraOc, ...own }: Worn): string {
  const changes = [extraWounds && `+${extraWounds} W`, extraOc && `+${extraOc} OC`, inWords(own)];
  return `Each model that has it: ${changes.filter(Boolean).join(", ")}.`;
}

export function namedRule(name: string, kind: Kind, parts: readonly Part[]): NamedRule {
  const first = <Key extends keyof Part>(key: Key): Part[Key] | undefined => parts.find((part) => key in part)?.[key];
  const rules = parts.flatMap((part) => ruleOf(name, part));
  const keys: Keys = Object.assign({}, ...parts.map((part) => part.keys));
  const gains = parts.flatMap((part) => part.gains ?? []);
  const [omits, builtIn, worn, needsToLead] = [first("omits"), first("builtIn"), first("worn"), first("leading")];
  const played = [
    ...(needsToLead ? ["Only while it leads a unit."] : []),
    ...(worn ? [wornInWords(worn)] : []),
    ...rules.map((rule) => `${rule.name === name ? "" : `${rule.name}: `}${ruleInWords(rule)}`),
    ...(inWords(keys) ? [`${capitalised(inWords(keys))}.`] : []),
    ...gains.map((keyword) => `It is ${keyword.toUpperCase()}.`),
    ...(builtIn ? [builtIn] : []),
  ];
  const isChosen =
    rules.some(({ use }) => use) &&
    rules.every((rule) => rule.use ?? (rule.on ?? rule).if?.under ?? rule.against?.under);
  const idle = first("idle");
  return {
    name,
    kind,
    status: played.length > 0 ? (isChosen ? "by use" : "applied") : idle ? "no bearing" : "not played",
    words:
      [...played, ...(omits ? [`Left out: ${omits}`] : [])].join(" ") || (idle ?? first("unplayed") ?? NOT_ENCODED),
    rules,
    keys,
    gains,
    isWargear: first("wargear") ?? false,
    worn,
    replaces: first("replaces"),
    needsToLead,
    omits,
    bearer: first("bearer"),
    points: first("points"),
  };
}
