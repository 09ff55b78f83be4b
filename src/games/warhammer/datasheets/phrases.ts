import { figure } from "../../../scenario/limits.ts";

const MOVES: Readonly<Record<string, string>> = { advance: "an Advance", fallBack: "a Fall Back", ingress: "arriving" };

const PHRASES: Readonly<Record<string, (value: never) => string>> = {
  move: (inches: number) => `M ${inches}"`,
  toughness: (value: number) => `T ${value}`,
  save: (need: number) => `Sv ${need}+`,
  invulnerable: (need: number) => `invulnerable ${need}+`,
  invulnerableRanged: (need: number) => `invulnerable ${need}+ against ranged attacks`,
  invulnerableMelee: (need: number) => `invulnerable ${need}+ against melee attacks`,
  wounds: (value: number) => `W ${value}`,
  leadership: (need: number) => `Ld ${need}+`,
  oc: (value: number) => `OC ${value}`,
  base: (size: string) => `base ${size}`,
  hull: (size: string) => `hull ${size}`,
  points: (value: number) => `${figure(value)} points`,
  feelNoPain: (need: number) => `Feel No Pain ${need}+`,
  feelNoPainMortal: (need: number) => `Feel No Pain ${need}+ against mortal wounds`,
  deadlyDemise: (amount: string) => `Deadly Demise ${amount}`,
  assaultDisembark: () => "passengers may charge after its Normal move",
  shockDisembark: () => "passengers may get out after its Advance",
  firingDeck: (models: number) => `Firing Deck ${models}`,
  damaged: (wounds: number) => `Damaged ${wounds}`,
  deepStrike: () => "Deep Strike",
  fightsFirst: () => "Fights First",
  hover: () => "Hover",
  loneOperative: () => "Lone Operative",
  stealth: () => "Stealth",
  arrivesFrom: (round: number) => `may arrive from round ${round}`,
  chargeAfter: (moves: string[]) => `the unit may charge after ${moves.map((move) => MOVES[move]).join(" or ")}`,
  range: (range: number | "melee") => (range === "melee" ? range : `${range}"`),
  attacks: (dice: string) => `A ${dice}`,
  skill: (need: number) => `hits on ${need}+`,
  strength: (value: number) => `S ${value}`,
  ap: (value: number) => `AP ${value}`,
  damage: (dice: string) => `D ${dice}`,
  abilities: (names: string[]) => names.join(", "),
};

/** A phrase for each field of the hand-written form that has one. */
export function phrasesFor(fields: object): string[] {
  return Object.entries(fields)
    .map(([key, value]) => (value === undefined ? "" : (PHRASES[key]?.(value as never) ?? "")))
    .filter((phrase) => phrase !== "");
}

/** Fields of the hand-written form, as a datasheet would print them: `M 6", T 4, Sv 3+`. */
export function inWords(fields: object): string {
  return phrasesFor(fields).join(", ");
}
