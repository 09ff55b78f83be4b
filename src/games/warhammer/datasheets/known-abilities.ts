import type { Grant, Trait } from "./updates/form.ts";

/** A ruling that is text says why the ability is not applied. Keys are `ability`, or `faction/ability`. */
type Rulings<Effect> = Readonly<Record<string, Effect | string>>;

const WARGEAR = "It is optional wargear.";
const PSYCHIC = "It works only against psychic attacks.";
const PAIN = "It needs a Pain token.";
const GUARDED = "It lasts only while the model's guards live, and they die first.";

const advance: Grant = { to: "unit", chargeAfter: ["advance"] };
const fallBack: Grant = { to: "unit", chargeAfter: ["fallBack"] };
const either: Grant = { to: "unit", chargeAfter: ["advance", "fallBack"] };
const reroll: Grant = { to: "unit", chargeReroll: true };
const rerollBoth: Grant = { ...reroll, advanceReroll: true };
const plusOne: Grant = { to: "unit", chargeBonus: 1, advanceBonus: 1 };

function leading(grant: Omit<Grant, "to">): Grant {
  return { ...grant, to: "unit", attached: true };
}

/**
 * Feel No Pain is read from the data unless it is ruled on here: these entries have lost their scope or their target.
 * Nothing else is, since the data does not tell wargear from abilities, nor shooting after a Fall Back from charging.
 */
export const GRANTS: Rulings<Grant> = {
  "psychic-hood": PSYCHIC,
  "sanctic-hood": PSYCHIC,
  "malign-wardings-psychic": PSYCHIC,
  "null-rod": WARGEAR,
  "helix-gauntlet": WARGEAR,
  lifewards: GUARDED,
  "mutated-bodyguard": GUARDED,
  "hood-of-hellfire": leading({ feelNoPainMortal: 4 }),
  "recitation-of-faith": leading({ feelNoPainMortal: 4 }),
  "swallow-energy-psychic": leading({ feelNoPainMortal: 4 }),
  "rites-of-feasting": leading({ feelNoPain: 6 }),
  "daughter-of-the-abyss": { to: "own", feelNoPainMortal: 3 },
  "daughters-of-the-abyss": { to: "own", feelNoPainMortal: 3 },
  "nullstone-field-generator-aura": { to: "unit", feelNoPainMortal: 5 },
  "silent-bodyguard": { to: { others: "Character" }, feelNoPain: 4 },
  "yvraine-s-champion": { to: { others: "Character" }, feelNoPain: 4 },
  "genestealer-cults/bodyguard": { to: { others: "Character" }, feelNoPain: 4 },
  "guardian-organism": { to: { others: "Character" }, feelNoPain: 5 },
  "bound-creation": { to: { others: "Cryptek" }, feelNoPain: 4 },
  "ogryn-bodyguard": { to: { others: "Officer" }, feelNoPain: 4 },

  "mental-fortress-psychic": leading({ invulnerable: 4 }),
  "master-chronomancer": leading({ invulnerable: 4 }),
  "arcane-shield-psychic": leading({ invulnerable: 4 }),
  "blessed-by-the-plague-god": leading({ invulnerable: 4 }),
  "faithful-flock": leading({ invulnerable: 5 }),
  "blessed-wardings": leading({ invulnerable: 6 }),
  "malefic-wardings-psychic": leading({ invulnerable: 6 }),
  "the-lion-helm": { to: "unit", invulnerable: 4 },

  "berserk-charge": advance,
  "bounding-leap": advance,
  "swift-and-deadly": advance,
  "remorseless-persecution": leading(advance),
  "clarion-of-haste-psychic": leading(advance),
  "blur-of-movement": { ...advance, to: "own" },
  frenzon: { ...advance, to: "own" },
  acrobatic: either,
  "chosen-marauders": either,
  "strategic-knowledge": leading(either),
  "dazzling-acrobatics": { ...either, to: "own" },
  "target-priority": fallBack,
  "adaptive-strategy": fallBack,
  "adaptable-predators": fallBack,
  "strike-from-the-skies": fallBack,
  "relentless-combatants": { ...fallBack, ...reroll },
  "acrobatic-gladiators": PAIN,
  "lithe-agility": PAIN,

  "unstoppable-valour": reroll,
  "savage-fury": reroll,
  "swift-onslaught": leading(reroll),
  "warptime-psychic": leading(rerollBoth),
  "sickening-vitality": leading({ ...rerollBoth, moveBonus: 1 }),
  "zealous-path": leading(reroll),
  "optimised-gait": plusOne,
  "trophy-hunters": reroll,
  "visions-of-heresy": reroll,
  "warden-of-the-imperium-nihilus": leading(plusOne),
  "forwards-for-blood": leading({ advanceReroll: true }),
  "jolly-gutpipes": leading({ advanceReroll: true, moveBonus: 1 }),
  "sacred-banner": WARGEAR,
  brayhorn: WARGEAR,
  "instrument-of-chaos": WARGEAR,
  "daemonkin-psychic": leading(plusOne),
  "exemplar-of-the-einhyr": leading(plusOne),
  "seeker-s-instincts": leading({ chargeBonus: 2, advanceBonus: 2, moveBonus: 2 }),
};

const ramp: Trait = { assaultDisembark: true };
const shock: Trait = { shockDisembark: true };
const firstRound: Trait = { arrivesFrom: 1 };

export const TRAITS: Rulings<Trait> = {
  "assault-ramp": ramp,
  "gut-hatch": ramp,
  "rapid-deployment": shock,
  "drukhari/rapid-deployment": `${PAIN} To spend one, write "shockDisembark: true".`,
  "blistering-advance": shock,
  "assault-vehicle": shock,
  "drop-pod-assault": firstRound,
  "aerial-deployment": firstRound,
  "quantum-invader": firstRound,
  "aerial-seeding": { ...firstRound, freeReserves: true },
  "combat-disembarkation": { chargeAfter: ["ingress"] },
  "aerial-assault": 'It is only for passengers with Deep Strike. For them, write "assaultDisembark: true".',
  "assault-dropship": 'It needs the unit to get out first. Then write "chargeAfter: [advance]" on the unit.',
  "shield-dome": `${WARGEAR} To take it, write "invulnerable: 5+".`,
};
