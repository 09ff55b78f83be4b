import { type DiceExpression, formatExpression } from "../../../core/dice/expression.ts";
import { capitalised, counted, listed, oneOf } from "../../../core/words/text.ts";
import { abilitiesInWords } from "../ability-names.ts";
import type { AttackChange, Effect, Grant, MortalWounds, Rule, Test, Use } from "./form.ts";
import {
  BAN_WORDS,
  DURATION_WORDS,
  effectsOf,
  FACT_WORDS,
  LICENCE_WORDS,
  MOMENT_WORDS,
  STEP_WORDS,
  WEAPON_WORDS,
} from "./vocabulary.ts";

type Words = string | false | 0 | undefined;
type Phrases<Form> = { readonly [Key in keyof Form]?: (value: NonNullable<Form[Key]>, whole: Form) => Words };

function joined(words: readonly Words[], by: string = " "): string {
  return words.filter(Boolean).join(by);
}

function phrased<Form extends object>(phrases: Phrases<Form>, form: Form): string[] {
  const keys = (Object.keys(phrases) as (keyof Form)[]).filter((key) => form[key] !== undefined);
  return keys.flatMap((key) => phrases[key]?.(form[key] as never, form) || []);
}

function signed(value: number): string {
  return value > 0 ? `+${value}` : `${value}`;
}

function kinds(keywords: readonly string[]): string {
  return oneOf(keywords.map((each) => each.replace(/\s*\+\s*/g, " ").toUpperCase()));
}

export function kindsInWords({ keywords, except }: Pick<Test, "keywords" | "except">): string {
  return joined([keywords && kinds(keywords), except && `not ${kinds(except)}`], ", ");
}

const TEST: Phrases<Test> = {
  keywords: kinds,
  except: (keywords) => `not ${kinds(keywords)}`,
  is: (facts) => facts.map((fact) => FACT_WORDS[fact]).join(", "),
  not: (facts) => facts.map((fact) => `not ${FACT_WORDS[fact]}`).join(", "),
  within: (inches, { wholly }) => `${wholly ? "wholly " : ""}within ${inches}"`,
  beyond: (inches) => `more than ${inches}" away`,
  least: (models) => `of ${models} models or more`,
  most: (models) => `of ${models} models or fewer`,
  from: (keywords) => `out of a ${kinds(keywords)} this turn`,
  carrying: (keywords) => `carrying ${kinds(keywords)}`,
  hitWith: (weapons) => `hit by its ${oneOf(weapons)}`,
  under: (name) => `under ${name}`,
  notUnder: (name) => `not under ${name}`,
  notFrom: (keywords) => `not out of a ${kinds(keywords)}`,
  inside: (keywords) => `aboard a ${kinds(keywords)}`,
  near: ({ side, none, ...test }) =>
    `near ${none ? "no" : side === "enemy" ? "an" : "a"} ${side} (${testInWords(test)})`,
  phase: (phases) => `in the ${oneOf(phases)} phase`,
  turn: (turn) => (turn === "own" ? "in its own turn" : "in the enemy's turn"),
  fromRound: (round) => `in round ${round} or later`,
};

/** What follows "a unit that is". */
export function testInWords(test: Test): string {
  return joined([phrased(TEST, test).join(", "), ...(test.or ?? []).map(testInWords)], ", or else ");
}

function rerolls(roll: string): (which: string) => string {
  return (which) => (which === "ones" ? `re-roll ${roll} rolls of 1` : `re-roll ${roll} rolls`);
}

const ATTACK: Phrases<AttackChange> = {
  hit: (by) => `${signed(by)} to hit`,
  wound: (by) => `${signed(by)} to wound`,
  skill: (by) => `skill ${Math.abs(by)} ${by > 0 ? "better" : "worse"}`,
  attacks: (by) => `${signed(by)} Attacks`,
  strength: (by) => `${signed(by)} Strength`,
  ap: (by) => `AP ${Math.abs(by)} ${by > 0 ? "better" : "worse"}`,
  damage: (by) => `${signed(by)} Damage`,
  halveDamage: (is) => is && "half Damage",
  range: (by) => `${signed(by)}" Range`,
  abilities: (gained) => abilitiesInWords(gained).join(", "),
  rerollHits: rerolls("hit"),
  rerollWounds: rerolls("wound"),
  rerollDamage: (is) => is && "re-roll Damage",
  rerollOneHit: (is) => is && "re-roll one hit roll",
  rerollOneWound: (is) => is && "re-roll one wound roll",
  criticalHit: (need) => `critical hits on ${need}+`,
  criticalWound: (need) => `critical wounds on ${need}+`,
  overwatchHit: (need) => `Overwatch hits on ${need}+`,
  ignoreModifiers: (is) => is && "no penalties to hit",
  ignoreHitModifiers: (is) => is && "no penalties to the hit roll",
  ignoreWoundModifiers: (is) => is && "no penalties to wound",
  firesInMelee: (is) => is && "no penalty for being engaged",
  everyTarget: (is) => is && "at every target",
  halfRange: (is) => is && "as if at half range",
  cover: (is) => (is ? "cover" : "no cover"),
  stealth: (is) => is && "Stealth",
  seenWithin: (inches) => `only from within ${inches}"`,
  exposed: (is) => is && "no shelter from being engaged",
  rerollOneSave: (is) => is && "re-roll one save",
  toughness: (by) => `${signed(by)} Toughness`,
  save: (by, { bestSave }) =>
    `Save ${Math.abs(by)} ${by > 0 ? "better" : "worse"}${bestSave ? `, to ${bestSave}+ at best` : ""}`,
  invulnerable: (need) => `invulnerable ${need}+`,
  feelNoPain: (need) => `Feel No Pain ${need}+`,
  feelNoPainMortal: (need) => `Feel No Pain ${need}+ against mortal wounds`,
};

function attacks(preposition: string): (change: AttackChange) => string {
  return (change) => {
    const sorts = [
      ...(change.with ?? []).map((kind) => WEAPON_WORDS[kind]),
      ...(change.weapons ?? []),
      ...(change.exceptWeapons ?? []).map((weapon) => `not ${weapon}`),
    ];
    const which = sorts.length > 0 ? ` (${sorts.join(", ")})` : "";
    const isGeneral = preposition === "against" && which === "" && (change.feelNoPain || change.feelNoPainMortal);
    return `${listed(phrased(ATTACK, change))}${isGeneral ? "" : ` ${preposition} attacks${which}`}`;
  };
}

function amount(roll: DiceExpression): string {
  return formatExpression(roll);
}

function grantInWords({ step, inches, wholly, engaged, again, boards }: Grant): string {
  const reach =
    step === "embark"
      ? `from ${wholly ? "wholly " : ""}within`
      : step === "disembark"
        ? "within"
        : step === "move"
          ? "of up to"
          : "by up to";
  return joined([
    `may ${STEP_WORDS[step]}`,
    inches && `${reach} ${amount(inches)}"`,
    engaged && (step === "disembark" ? "(even into combat)" : "(or Fall Back)"),
    boards && "that ends in the transport",
    again && "(even if it got out this turn)",
  ]);
}

function woundsInWords({ dice = 1, on, each, most, unlessTest, backfires }: MortalWounds): string {
  return joined([
    `takes ${each ? amount(each) : 1} mortal ${each ? "wounds" : "wound"}`,
    on && `for each ${on}+ on ${dice}D6`,
    most && `(at most ${most})`,
    unlessTest && "unless it passes a Leadership test",
    backfires && "(each 1 wounds the user)",
  ]);
}

const COUNTS = {
  aboard: "aboard",
  models: "in the unit",
  fighting: "in the fight",
  chargers: "unit that has charged",
  toughness: "point of Toughness",
  wounds: "wound that it has left",
} as const;

const EFFECT: Phrases<Effect> = {
  made: attacks("on its"),
  taken: attacks("against"),
  move: (by) => `${signed(by)}" Move`,
  advance: (by) => `${signed(by)} to Advances`,
  charge: (by) => `${signed(by)} to charges`,
  enemyCharge: (by) => `${signed(by)} to charges against it`,
  alone: (is) => is && "not added to other penalties",
  advanceDie: (face) => `Advances ${face}" without a roll`,
  chargeDie: (face) => `one charge die is a ${face}`,
  may: (licences) => `may ${listed(licences.map((each) => LICENCE_WORDS[each]))}`,
  cannot: (bans) => `cannot ${oneOf(bans.map((each) => BAN_WORDS[each]))}`,
  getOutWithin: (inches) => `gets out within ${inches}"`,
  pileIn: (inches) => `piles in ${inches}"`,
  scouts: (inches) => `Scouts ${inches}"`,
  roundsEarly: (rounds) => `arrives ${counted(rounds, "round")} early`,
  leadership: (by) => `${signed(by)} to battle-shock tests`,
  hazard: (by) => `${signed(by)} to its weapons' hazard rolls`,
  oc: (by) => `${signed(by)} OC`,
  discount: (names) => `${listed(names)} at 1 CP less`,
  costTimes: (times) => `Stratagems cost ${times} times as much`,
  marks: (state) => `is under ${state}`,
  grant: grantInWords,
  mortalWounds: woundsInWords,
  heal: (wounds) => `regains ${amount(wounds)} W`,
  battleShock: (what) => ({ test: "takes a battle-shock test", start: "is battle-shocked", end: "rallies" })[what],
  commandPoints: (points) => `gains ${points} CP`,
  secures: (is) => is && "keeps an objective that it holds",
  toReserves: (is) => is && "goes into reserves",
  per: ({ count, keywords, every, most }) =>
    joined([
      `for every${every ? ` ${every}` : ""}`,
      keywords && kinds(keywords),
      ["aboard", "models", "fighting"].includes(count) && (every ? "models" : "model"),
      COUNTS[count],
      most && `(at most ${most})`,
    ]),
};

const SUBJECTS = {
  unit: "",
  bearer: "its own models",
  others: "the rest of its unit",
  transport: "its transport",
  passengers: "its passengers",
  picked: "that unit",
  friends: "friends",
  enemies: "enemies",
} as const;

function effectInWords(effect: Effect, isTimed: boolean): string {
  const { to = "unit", who, only, against, lasts, onRoll } = effect;
  const changes = phrased(EFFECT, effect).join(", ");
  const subject = joined([SUBJECTS[to], who && `(${testInWords(who)})`, only && `${kinds(only)} models`]);
  return joined(
    [
      onRoll && `on a ${oneOf(onRoll.map(String))}`,
      effect.if && `if ${testInWords(effect.if)}`,
      changes ? joined([subject, changes], ": ") : lasts && "a mark that other rules ask for",
      effect.behind && "if it is behind this unit",
      against && `if the other unit is ${testInWords(against)}`,
      isTimed && lasts && DURATION_WORDS[lasts],
    ],
    ", ",
  );
}

function timingInWords({ pick, once, army, if: test }: Use): Words[] {
  return [
    once && `once a ${once}`,
    army && "for the whole army",
    test && `if ${testInWords(test)}`,
    pick &&
      joined([
        `pick ${pick.side === "enemy" ? "an enemy" : "a friend"}`,
        testInWords(pick) && `(${testInWords(pick)})`,
      ]),
  ];
}

function useInWords(use: Use): string {
  const { cost, phase, turn, at, needs } = use;
  const whose = turn === "own" ? "its own" : turn === "enemy" ? "the enemy's" : "the";
  const when = phase ? `${at ? `at the ${at} of` : "in"} ${whose} ${oneOf(phase)} phase` : turn && `in ${whose} turn`;
  return joined(
    [joined(["use", cost !== undefined && `for ${cost} CP`, when]), needs && `given ${needs}`, ...timingInWords(use)],
    ", ",
  );
}

/** What a rule does as it is played here, made from its data. */
export function ruleInWords(rule: Rule): string {
  const { use, on } = rule;
  const moments = on && oneOf(on.when.map((moment) => MOMENT_WORDS[moment]));
  const sentences = [
    rule.for && `for ${kindsInWords(rule.for)} units`,
    use && useInWords(use),
    on && joined([moments, on.about && `("it" is a friend: ${testInWords(on.about)})`, ...timingInWords(on)], ", "),
    ...effectsOf(rule).map((effect) => effectInWords(effect, Boolean(use ?? on))),
  ];
  return sentences.flatMap((sentence) => (sentence ? `${capitalised(sentence)}.` : [])).join(" ");
}
