import type { UnitSetup } from "../setup.ts";
import type { Play } from "./scenarios.ts";
import { ENEMY, facing, type Stance } from "./stances.ts";

/** One enemy unit's attack. */
export interface Threat {
  readonly name: string;
  /** Two real units can go too many ways for exact odds to be quick. */
  readonly isSampled?: boolean;
  /** The attack on a unit that stands so. */
  play(target: UnitSetup, stance: Stance): Omit<Play, "name">;
}

function volley(name: string, unit: string, faction: string, weapons: readonly object[], halfRange?: true): Threat {
  const named = weapons.map((weapon) => ({ ...weapon, unit, faction }));
  return {
    name,
    play: (target, { changes }) => ({
      ...("transport" in changes && { with: changes }),
      steps: [{ attack: { target: target.name, ...(halfRange && { halfRange }), weapons: named } }],
    }),
  };
}

/** About 200 points' shooting of each common kind: long-range anti-tank, melta, plasma and small arms. */
export const STANDARD_THREATS: readonly Threat[] = [
  volley("2 Predator Annihilators", "Predator Annihilator", "Space Marines", [
    { datasheet: "Predator twin lascannon", count: 2 },
    { datasheet: "Lascannon", count: 4 },
  ]),
  volley(
    "10 Fire Dragons",
    "Fire Dragons",
    "Aeldari",
    [{ datasheet: "Dragon fusion gun", count: 9 }, { datasheet: "Exarch’s Dragon fusion gun" }],
    true,
  ),
  volley("10 Hellblasters", "Hellblaster Squad", "Space Marines", [
    { datasheet: "Plasma Incinerator", profile: "Supercharge", count: 10 },
  ]),
  volley(
    "10 Intercessors",
    "Intercessor Squad",
    "Space Marines",
    [{ datasheet: "Bolt Rifle", profile: "Saturation", count: 10 }],
    true,
  ),
];

export interface Target {
  readonly name: string;
  readonly unit: object;
}

/** Light infantry, Marines, heavy infantry and a tank. */
export const STANDARD_TARGETS: readonly Target[] = [
  { name: "Guardsmen", unit: { datasheet: "Cadian Shock Troops", faction: "Astra Militarum", count: 10 } },
  { name: "Intercessors", unit: { datasheet: "Intercessor Squad", faction: "Space Marines", count: 10 } },
  { name: "Terminators", unit: { datasheet: "Terminator Squad", faction: "Space Marines", count: 5 } },
  { name: "Predator", unit: { datasheet: "Predator Destructor", faction: "Space Marines" } },
];

/** From the front of a unit to the middle of one that it is about to attack. */
export const CLOSE: number = 6;
/** It makes every charge roll a 12, so that the figure is of a charge that was made. */
export const SURE_CHARGE: number = 10;
/** More than 3", so that Heavy is lost, as it is on getting out. */
const STEP = 4;
const GETTING_OUT = 3;

/** Each target shot at close range, then each charged and fought. They do not strike back. */
export function killPlays(unit: UnitSetup, stance: Stance): { shooting: Play[]; melee: Play[] } {
  const isAboard = !("transport" in stance.changes);
  const getOut = isAboard ? [{ disembark: { toward: ENEMY } }] : [];
  const distance = CLOSE + (isAboard ? GETTING_OUT : 0);
  return {
    shooting: STANDARD_TARGETS.map((target) => ({
      name: `Shoot ${target.name}`,
      with: facing(stance, target.unit, distance + STEP),
      steps: [...getOut, { move: { toward: ENEMY, distance: STEP } }, { shoot: { unit: unit.name, target: ENEMY } }],
    })),
    melee: STANDARD_TARGETS.map((target) => ({
      name: `Fight ${target.name}`,
      with: facing(stance, { ...target.unit, weapons: [] }, distance),
      steps: [...getOut, { charge: { target: ENEMY, bonus: SURE_CHARGE } }, "fight"],
    })),
  };
}

/** The empty transport's own guns, at each target. */
export function ownGunPlays(stance: Stance): Play[] {
  return STANDARD_TARGETS.map((target) => ({
    name: `Transport shoots ${target.name}`,
    with: { passengers: [], ...facing(stance, target.unit, CLOSE + STEP) },
    steps: [{ shoot: ENEMY }],
  }));
}
