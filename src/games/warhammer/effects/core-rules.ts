import type { Rule } from "./form.ts";

const OWN = { cost: 1, turn: "own" } as const;
const ENEMY = { cost: 1, turn: "enemy" } as const;

const MAY_INTERVENE = {
  not: ["engaged", "rode", "rodeFast"],
  except: ["Vehicle"],
  or: [{ not: ["engaged", "rode", "rodeFast"], keywords: ["Character", "Walker"] }],
} satisfies Rule["if"];

/** The core Stratagems (15) and the Scouts move (24.31), which need no detachment. Fire Overwatch is a `shoot` step. */
export const CORE_RULES: readonly Rule[] = [
  {
    name: "Command Re-roll",
    use: { ...OWN, phase: ["Movement", "Charge"] },
    may: ["rerollAdvance", "rerollCharge"],
  },
  {
    name: "Re-roll a hit",
    of: "Command Re-roll",
    use: { cost: 1, phase: ["Shooting", "Fight"] },
    made: { rerollOneHit: true },
  },
  {
    name: "Re-roll a wound",
    of: "Command Re-roll",
    use: { cost: 1, phase: ["Shooting", "Fight"] },
    made: { rerollOneWound: true },
  },
  {
    name: "Re-roll a save",
    of: "Command Re-roll",
    use: { ...ENEMY, phase: ["Shooting", "Fight"] },
    taken: { rerollOneSave: true },
  },
  {
    name: "Insane Bravery",
    use: { ...OWN, phase: ["Command"], once: "battle", offTable: true, if: { is: ["atHalf"] } },
    may: ["passTests"],
  },
  {
    name: "Explosives",
    for: { keywords: ["Explosives", "Grenades"] },
    use: {
      ...OWN,
      phase: ["Shooting"],
      if: { not: ["engaged", "advanced", "fellBack", "shot"] },
      pick: { side: "enemy", within: 8, is: ["visible"], not: ["engaged"] },
    },
    to: "picked",
    mortalWounds: { dice: 6, on: 4 },
  },
  {
    name: "Crushing Impact",
    for: { keywords: ["Monster", "Vehicle"] },
    use: { ...OWN, phase: ["Charge"], if: { is: ["charged"] }, pick: { side: "enemy", is: ["inMelee"] } },
    to: "picked",
    per: { count: "toughness" },
    mortalWounds: { on: 5, most: 6, backfires: true },
  },
  {
    name: "Smokescreen",
    for: { keywords: ["Smoke"] },
    use: { ...ENEMY, phase: ["Shooting"], at: "start" },
    taken: { with: ["ranged"], cover: true },
  },
  {
    name: "Rapid Ingress",
    for: { except: ["Aircraft"] },
    use: { ...ENEMY, phase: ["Movement"], at: "end", offTable: true, if: { is: ["inReserves"], fromRound: 2 } },
    grant: { step: "ingress" },
    lasts: "turn",
  },
  {
    name: "Heroic Intervention",
    use: {
      ...ENEMY,
      phase: ["Charge"],
      at: "end",
      if: MAY_INTERVENE,
      pick: { side: "enemy", within: 12, is: ["charged"] },
    },
    grant: { step: "charge" },
  },
  {
    name: "Into the Fray",
    of: "Heroic Intervention",
    use: { ...ENEMY, cost: 2, phase: ["Charge"], at: "end", if: MAY_INTERVENE, pick: { side: "enemy", within: 6 } },
    grant: { step: "charge", inches: { count: 0, sides: 6, plus: 6 } },
  },
  {
    name: "Epic Challenge",
    for: { keywords: ["Character"] },
    use: { cost: 1, phase: ["Fight"], if: { not: ["fought"] } },
    only: ["Character"],
    made: { with: ["melee"], abilities: { abilities: { precision: true } } },
  },
  {
    name: "Counteroffensive",
    use: { ...ENEMY, cost: 2, phase: ["Fight"], if: { is: ["engaged"], not: ["fought"] } },
    may: ["fightNext"],
  },
  {
    name: "Scouts",
    use: { phase: ["Command"], turn: "own", once: "battle", needs: "the moment before the first turn" },
    grant: { step: "scout" },
  },
];

export const FIRE_OVERWATCH: string = "Fire Overwatch";
