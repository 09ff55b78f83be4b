import type { Effect, Rule } from "./form.ts";

function keysOf<Key extends string>(words: Record<Key, string>): readonly Key[] {
  return Object.keys(words) as Key[];
}

/** What may be so of a unit, with the words for it. "It" is the unit in question. */
export const FACT_WORDS = {
  aboard: "aboard a transport",
  inReserves: "in reserves",
  loaded: "carrying passengers",
  led: "led by a character",
  engaged: "engaged",
  battleShocked: "battle-shocked",
  belowStrength: "below its starting strength",
  atHalf: "at or below half strength",
  belowHalf: "below half strength",
  hidden: "hidden",
  onObjective: "on an objective",
  holding: "on an objective that its side holds",
  contesting: "on an objective that its enemy does not hold",
  nearEdge: 'wholly within 9" of a table edge',
  deepStriker: "able to Deep Strike",
  gotOut: "out of a transport this turn",
  rode: "out of a transport that made a Normal move",
  rodeFast: "out of a transport that Advanced",
  bailedOut: "out of a wreck this turn",
  arrived: "in from reserves this turn",
  setUp: "set up this turn",
  moved: "done moving",
  stationary: "stationary this turn",
  advanced: "fresh from an Advance",
  fellBack: "fresh from a Fall Back",
  shot: "done shooting",
  declaredCharge: "done charging",
  charged: "fresh from a charge move",
  fought: "done fighting",
  killed: "the destroyer of a unit in this phase",
  shotAt: "just shot at",
  wasHit: "just hit",
  itself: "the same unit",
  picked: "the picked unit",
  closest: "the closest",
  closestTarget: "the closest that it could attack",
  tougher: "tougher than it",
  visible: "visible",
  inMelee: "engaged with it",
  hit: "hit by it in this phase",
  attacker: "its attacker",
  passenger: "aboard it",
  carrier: "carrying it",
} as const;
export const FACTS: readonly Fact[] = keysOf(FACT_WORDS);
export type Fact = keyof typeof FACT_WORDS;

export const LICENCE_WORDS = {
  rerollAdvance: "re-roll Advances",
  rerollCharge: "re-roll charges",
  chargeAfterAdvance: "charge after an Advance",
  chargeAfterFallBack: "charge after a Fall Back",
  chargeAfterRide: "charge after its transport's Normal move",
  chargeAfterShock: "charge after its transport's Advance",
  shootAfterAdvance: "shoot after an Advance",
  shootAfterFallBack: "shoot after a Fall Back",
  getOutAfterAdvance: "get out after its transport's Advance",
  crossTerrain: "move through walls",
  crossModels: "move through enemy models",
  ignoreSlowing: "ignore penalties to Move, Advances and charges",
  fightFirst: "fight first",
  fightNext: "fight straight after an enemy unit has",
  passTests: "pass battle-shock tests without a roll",
  rerollTests: "re-roll battle-shock and Leadership tests",
  testOnThreeDice: "take battle-shock tests on 3D6",
} as const;
export const LICENCES: readonly Licence[] = keysOf(LICENCE_WORDS);
export type Licence = keyof typeof LICENCE_WORDS;

export const BAN_WORDS = {
  charge: "charge",
  shoot: "shoot",
  embark: "get into a transport",
  takeAboard: "take anyone aboard",
  beOverwatched: "be shot by Overwatch",
  retreatInOrder: "Fall Back but by a Desperate Escape",
} as const;
export const BANS: readonly Ban[] = keysOf(BAN_WORDS);
export type Ban = keyof typeof BAN_WORDS;

export const WEAPON_WORDS = {
  ranged: "ranged",
  melee: "melee",
  psychic: "Psychic",
  anti: "Anti",
  torrent: "Torrent",
  blast: "Blast",
  heavy: "Heavy",
  melta: "Melta",
  rapidFire: "Rapid Fire",
  closeQuarters: "Close-quarters",
  deck: "Firing Deck",
  overwatch: "Overwatch",
  halfRange: "half-range",
  damageOne: "Damage 1",
  stronger: "Strength above Toughness",
  notStronger: "Strength no more than Toughness",
  weaker: "Strength below Toughness",
} as const;
export const WEAPON_KINDS: readonly WeaponKind[] = keysOf(WEAPON_WORDS);
export type WeaponKind = keyof typeof WEAPON_WORDS;

export const MOMENT_WORDS = {
  start: "as the play starts",
  command: "in its Command phase",
  gotOut: "after it gets out",
  moved: "after its Normal move",
  shot: "after it shoots in its own turn",
  declaredCharge: "as it declares a charge",
  charged: "after its charge move",
  fightPhase: "as the Fight phase starts",
  fighting: "as it fights",
  fought: "after it fights",
  stratagem: "when a Stratagem is used on it",
} as const;
export const MOMENTS: readonly Moment[] = keysOf(MOMENT_WORDS);
export type Moment = keyof typeof MOMENT_WORDS;

export const DURATION_WORDS = {
  phase: "for the phase",
  turn: "for the turn",
  round: "for the round",
  twoTurns: "until the end of the next turn",
  nextTurn: "until its next turn",
  nextShooting: "until its next Shooting phase",
  battle: "for the battle",
} as const;
export const DURATIONS: readonly Duration[] = keysOf(DURATION_WORDS);
export type Duration = keyof typeof DURATION_WORDS;

export const STEP_WORDS = {
  move: "make a Normal move",
  scout: "make a Scouts move",
  surge: "surge toward the closest enemy",
  disembark: "get out",
  embark: "get in",
  shoot: "shoot",
  charge: "charge",
  ingress: "arrive from reserves",
} as const;
export const STEPS: readonly GrantedStep[] = keysOf(STEP_WORDS);
export type GrantedStep = keyof typeof STEP_WORDS;

/** The keys of an effect that hold for a time, by which the rules ask for it. */
export const CHANGES = [
  ...["made", "taken", "move", "advance", "charge", "enemyCharge", "advanceDie", "chargeDie", "may", "cannot"],
  ...[
    "getOutWithin",
    "pileIn",
    "scouts",
    "roundsEarly",
    "leadership",
    "hazard",
    "oc",
    "discount",
    "costTimes",
    "marks",
    "grant",
  ],
] as const;
export type Change = (typeof CHANGES)[number];

/** The keys of an effect that happen at once, when its rule is used or set off. */
export const ACTS = ["mortalWounds", "heal", "battleShock", "commandPoints", "secures", "toReserves"] as const;

export function effectsOf(rule: Rule): readonly Effect[] {
  return [rule, ...(rule.also ?? [])];
}
