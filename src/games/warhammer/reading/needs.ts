import { listed } from "../../../core/words/text.ts";
import { quoted } from "../../../scenario/names.ts";
import { refuse } from "../../../scenario/refusal.ts";
import { targetsInWords } from "../ability-names.ts";
import { matches } from "../keywords.ts";
import { headcount, isSameUnit, unitsOf } from "../models.ts";
import { type AttackStep, allSteps, type ShootStep, type Step } from "../play.ts";
import type { Profile, Setup, UnitRef, UnitSetup } from "../setup.ts";
import { isMelee, type Weapon } from "../weapon.ts";
import { checkLimit } from "./limits.ts";
import type { Turn } from "./turn.ts";
import { mostAttacks } from "./weapons.ts";

/** The steps after which a unit that started aboard may be on the table. */
const MAY_UNLOAD: readonly Step["verb"][] = [
  "disembark",
  "destroyed",
  "attack",
  "shoot",
  "fight",
  "place",
  "bestTurn",
  "use",
];

function checkGiven({ name, models }: UnitSetup, keys: readonly (keyof Profile)[], why: string): void {
  for (const model of models) {
    const missing = keys.filter((key) => model[key] === undefined).map(quoted);
    const who = model.name === name ? name : `${model.name} (${name})`;
    if (missing.length > 0) refuse([], `${who} needs ${listed(missing)} ${why}.`);
  }
}

/** An explosion may reach any other transport that is not certainly gone by then. */
function checkExplosion(setup: Setup, wreck: UnitRef, earlier: readonly Step[]): void {
  const { name, models } = setup[wreck.list][wreck.index];
  if (!models.some(({ deadlyDemise }) => deadlyDemise)) return;
  for (const other of unitsOf(setup, ["transports"])) {
    const isWrecked = (step: Step): boolean =>
      step.verb === "destroyed" && isSameUnit(step.transport, other) && step.chance === 1;
    const isGone = "at" in other.unit.start && earlier.some(isWrecked);
    if (!isSameUnit(other, wreck) && !isGone) checkGiven(other.unit, ["wounds"], `in case ${name} explodes`);
  }
}

function checkVictim(turn: Turn, victim: UnitRef, why: string, earlier: readonly Step[]): void {
  checkGiven(turn.at(victim), ["toughness", "wounds", "save"], why);
  checkExplosion(turn.setup, victim, earlier);
}

function weaponsOf({ weapons = [] }: Profile, melee: boolean): Weapon[] {
  return weapons.filter((weapon) => isMelee(weapon) === melee);
}

function isArmed({ models }: UnitSetup, melee: boolean): boolean {
  return models.some((model) => weaponsOf(model, melee).length > 0);
}

/** Whether it has a ranged weapon, or could borrow one through a Firing Deck. */
export function canShoot(side: Turn, ref: UnitRef, overwatch: boolean): boolean {
  const unit = side.at(ref);
  if (isArmed(unit, false)) return true;
  return !overwatch && Boolean(unit.hold?.firingDeck) && side.units.some((other) => isArmed(side.at(other), false));
}

/** The other side's units that these attackers could pick. What the first one wrecks, the next may find unloaded. */
function exposedTo(side: Turn, attackers: readonly UnitRef[], earlier: readonly Step[]): UnitRef[] {
  const mayBeOut = attackers.length > 1 || allSteps(earlier).some(({ verb }) => MAY_UNLOAD.includes(verb));
  return side.other.units.filter((ref) => !side.at(ref).isObstacle && (mayBeOut || !("aboard" in side.at(ref).start)));
}

function checkAttackers(side: Turn, attackers: readonly UnitRef[], victims: readonly UnitRef[], melee: boolean): void {
  const most = Math.max(0, ...victims.map((victim) => headcount(side.at(victim).models)));
  for (const unit of attackers.map((ref) => side.at(ref))) {
    const arms = unit.models.flatMap((model) => weaponsOf(model, melee).map((weapon) => ({ model, weapon })));
    const attacks = arms.reduce((sum, { model, weapon }) => sum + model.count * mostAttacks(weapon, most), 0);
    checkLimit([], attacks, "attacks at once");
    const risky = arms.find(({ weapon }) => weapon.profiles.some(({ abilities }) => abilities.hazardous));
    if (risky) checkGiven(unit, ["wounds"], `to use ${risky.weapon.name}, which is Hazardous`);
  }
}

function checkShoot(turn: Turn, { unit, target, overwatch }: ShootStep, earlier: readonly Step[]): void {
  const side = overwatch ? turn.other : turn;
  const called = unit ? [unit] : side.units.filter(({ list }) => list !== "friends");
  const shooters = called.filter((ref) => canShoot(side, ref, overwatch));
  if (shooters.length === 0) {
    const nobody = side.isEnemy ? 'No enemy with "toughness" has a' : "None of your passengers or transports has a";
    refuse(
      [],
      `${unit ? `${side.at(unit).name} has no` : nobody} ranged weapon to shoot. Write "weapons", with a "range".`,
    );
  }
  const victims = target ? [target] : exposedTo(side, shooters, earlier);
  if (victims.length === 0) {
    const [first] = side.other.units;
    refuse([], first ? `${side.at(first).name} needs "toughness" to be shot at.` : "There is no enemy to shoot at.");
  }
  for (const victim of victims) checkVictim(turn, victim, "to be shot at", earlier);
  checkAttackers(side, shooters, victims, false);
}

function checkFight(turn: Turn, earlier: readonly Step[]): void {
  for (const side of [turn, turn.other]) {
    const fighters = side.units.filter((ref) => isArmed(side.at(ref), true));
    if (fighters.length === 0) continue;
    const victims = exposedTo(side, fighters, earlier);
    const why = `in a fight, where ${side.at(fighters[0]).name} may strike it`;
    for (const victim of victims) checkVictim(turn, victim, why, earlier);
    checkAttackers(side, fighters, victims, true);
  }
}

/** Anyone may come to shoot or be shot at in a played turn, by Overwatch too, and passengers may be out by then. */
function checkPlayedTurn(turn: Turn, step: Step): void {
  for (const side of [turn, turn.other]) {
    const shooters = side.units.filter((ref) => canShoot(side, ref, false));
    const hasPoints = (side.isEnemy ? turn.setup.enemyCommandPoints : turn.setup.commandPoints) !== undefined;
    if (shooters.length === 0 || (side !== turn && !hasPoints)) continue;
    const victims = exposedTo(side, shooters, [step]);
    for (const victim of victims) checkVictim(turn, victim, `to be shot at by ${side.at(shooters[0]).name}`, []);
    checkAttackers(side, shooters, victims, false);
  }
  checkFight(turn, [step]);
}

function checkAttack(turn: Turn, { target, weapons }: AttackStep, earlier: readonly Step[]): void {
  const { name, models } = turn.at(target);
  const attacks = weapons.reduce((sum, weapon) => sum + mostAttacks(weapon, headcount(models)), 0);
  checkLimit(["weapons"], attacks, "attacks at once");
  checkVictim(turn, target, "to be attacked", earlier);
  const keywords = models.flatMap((model) => model.keywords);
  weapons.forEach(({ profiles }, index) => {
    const [{ name: weapon, hunts }] = profiles;
    if (hunts && profiles.every((profile) => profile.hunts && !matches(profile.hunts, keywords))) {
      refuse(["weapons", index], `${weapon} may attack only ${targetsInWords(hunts)} units, so not ${name}.`);
    }
  });
}

function modelsPlaced(setup: Setup, steps: readonly Step[]): number {
  const placings = allSteps(steps).filter((step) => step.verb === "place");
  const counts = unitsOf(setup, ["enemies", "friends"]).map((other) => {
    const where = placings.findLast(({ unit }) => isSameUnit(unit, other))?.where;
    return where ? ("at" in where ? where.at.length : where.formation.count) : headcount(other.unit.models);
  });
  return counts.reduce((sum, count) => sum + count, 0);
}

/** Refuses a step that needs something that was not given. `earlier` are the steps on the way to it. */
export function checkNeeds(turn: Turn, step: Step, earlier: readonly Step[]): void {
  switch (step.verb) {
    case "move":
    case "advance":
    case "fallBack":
      if (step.unit) checkGiven(turn.at(step.unit), ["move"], "for this step");
      break;
    case "shoot":
      checkShoot(turn, step, earlier);
      break;
    case "fight":
      checkFight(turn, earlier);
      break;
    case "bestTurn":
      checkPlayedTurn(turn, step);
      break;
    case "attack":
      checkAttack(turn, step, earlier);
      break;
    case "destroyed":
      checkExplosion(turn.setup, step.transport, earlier);
      break;
    case "embark": {
      const { name, hold } = turn.at(step.transport);
      if (!hold?.capacity.length) refuse([], `${name} needs "capacity" for this step.`);
      break;
    }
    case "place":
      checkLimit([], modelsPlaced(turn.setup, [...earlier, step]), "other models");
  }
}
