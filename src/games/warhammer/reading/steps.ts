import type { Point } from "../../../core/geometry/shape.ts";
import { called, quoted } from "../../../scenario/names.ts";
import { refuse, within } from "../../../scenario/refusal.ts";
import { headcount, isSameUnit, startingPoses } from "../models.ts";
import type {
  AttackStep,
  ChargeStep,
  EditionId,
  EmbarkStep,
  Landmark,
  MoveStep,
  PlaceStep,
  ShootStep,
  Step,
} from "../play.ts";
import { allSteps } from "../play.ts";
import type { Setup, UnitRef } from "../setup.ts";
import { checkOnTable } from "./battlefield.ts";
import { blockAt } from "./blocks.ts";
import { testOf } from "./condition.ts";
import { formationOf } from "./formations.ts";
import { lookUp, yourTransport } from "./lookup.ts";
import { canShoot, checkNeeds } from "./needs.ts";
import { Turn, type Who } from "./turn.ts";
import { posesOf } from "./units.ts";
import { isOverwatch, useOf } from "./use.ts";
import type { WrittenStep } from "./verbs.ts";
import { attackWeapons } from "./weapons.ts";

type Written<Verb extends Step["verb"]> = Extract<WrittenStep, { verb: Verb }>;

/** The steps whose rules are known only for the 11th edition. */
const ELEVENTH_ONLY: readonly Step["verb"][] = ["shoot", "fight", "enemyTurn", "bestTurn", "use"];

function vehicleOf(turn: Turn, { unit, transport }: Who): UnitRef {
  return turn.transport(transport ?? unit, [unit === undefined ? "transport" : "unit"]);
}

function goalOf(turn: Turn, { toward, to }: { toward?: string; to?: Point }): Landmark | undefined {
  if (to) checkOnTable(to, turn.setup.table, ["to"]);
  if (to) return { list: "point", at: to };
  return toward === undefined ? undefined : turn.landmark(toward, ["toward"]);
}

function canTurn(turn: Turn, unit: UnitRef): boolean {
  const { hold, models } = turn.at(unit);
  return hold !== undefined || (headcount(models) === 1 && models[0].footprint.kind !== "round");
}

function moveOf(turn: Turn, written: Written<MoveStep["verb"]>): MoveStep {
  const { verb, distance, facing } = written;
  const unit = turn.someActor(written);
  const toward = goalOf(turn, written);
  const awayFrom = written.awayFrom === undefined ? undefined : turn.landmark(written.awayFrom, ["awayFrom"]);
  const landmark = toward ?? awayFrom;
  if (distance && !landmark && verb !== "fallBack")
    refuse(["distance"], 'Say which way: "toward", "awayFrom" or "to".');
  if (facing !== undefined && !(unit && canTurn(turn, unit))) {
    refuse(["facing"], 'Only a transport, or a lone hull or oval base, turns. Name it as "unit".');
  }
  if (unit && isSameUnit(unit, landmark)) {
    refuse([toward ? "toward" : "awayFrom"], `${turn.at(unit).name} cannot move toward or away from itself.`);
  }
  const roll =
    written.verb === "advance" ? { bonus: written.bonus, reroll: written.reroll ?? undefined } : { bonus: 0 };
  const desperate = written.verb === "fallBack" && written.mode === "desperate";
  return { verb, unit, toward, awayFrom, distance, facing, ...roll, desperate };
}

function embarkOf(turn: Turn, written: Written<"embark">): EmbarkStep {
  const named = turn.someActor(written);
  if (named && turn.at(named).hold) return { verb: "embark", transport: named };
  return { verb: "embark", unit: named, transport: turn.transport(written.transport, ["transport"]) };
}

/** Overwatch is fired by the side whose turn it is not. */
function shootOf(turn: Turn, { target: name, overwatch, ...who }: Written<"shoot">): ShootStep {
  const side = overwatch ? turn.other : turn;
  const armed = side.units.filter((ref) => canShoot(side, ref, overwatch));
  const unit = side.actor(who) ?? (overwatch && armed.length === 1 ? armed[0] : undefined);
  if (overwatch && !unit)
    refuse([], `Overwatch needs "unit": the ${side.isEnemy ? "enemy" : "unit of yours"} that fires.`);
  const target = name === undefined ? undefined : side.other.full(name, ["target"], "be shot at");
  return { verb: "shoot", unit, target, overwatch };
}

function chargeOf(turn: Turn, { verb, target: names, bonus, reroll, ...who }: Written<"charge">): ChargeStep {
  const targets = names?.map((name, i) => turn.other.named(name, ["target", i])) ?? [turn.other.only("target")];
  targets.forEach((target, i) => {
    const isRepeated = targets.slice(0, i).some((other) => isSameUnit(other, target));
    if (isRepeated) refuse(["target", i], `${turn.at(target).name} is listed twice.`);
  });
  return { verb, unit: turn.someActor(who), targets, bonus, reroll: reroll ?? undefined };
}

function placeOf(enemy: Turn, written: Written<"place">): PlaceStep {
  const { setup } = enemy;
  const unit =
    written.unit === undefined ? enemy.only("unit") : lookUp(setup, ["enemies", "friends"], written.unit, ["unit"]);
  const { models, isObstacle } = enemy.at(unit);
  const { at, facing = startingPoses(enemy.at(unit))[0]?.facing ?? 0 } = written;
  if (at) {
    for (const [i, point] of at.entries()) checkOnTable(point, setup.table, ["at", i]);
    const poses = posesOf(at, facing);
    const isBlock = at.length === 1 && !isObstacle && headcount(models) > 1;
    return { verb: "place", unit, where: { at: isBlock ? blockAt(setup, unit, poses[0]) : poses } };
  }
  const { formation, about = written.transport } = formationOf(written, headcount(models));
  return {
    verb: "place",
    unit,
    where: { formation, transport: yourTransport(setup, about, [formation.kind]), facing },
  };
}

function attackOf(you: Turn, { target: name, transport, ...written }: Written<"attack">): AttackStep {
  if (name === undefined && transport === undefined) refuse([], 'An attack needs "target": a transport or a unit.');
  const target = name === undefined ? vehicleOf(you, { transport }) : you.full(name, ["target"], "be attacked");
  const rerolls = { rerollHits: written.rerollHits ?? undefined, rerollWounds: written.rerollWounds ?? undefined };
  return { ...written, target, weapons: attackWeapons(written.weapons), ...rerolls };
}

/** Turns a step's names into places in the set-up. Whoever's turn it is, `attack` and `destroyed` befall your units. */
function stepOf(turn: Turn, written: Exclude<WrittenStep, { verb: "if" | "enemyTurn" }>): Step {
  const [you, enemy] = turn.isEnemy ? [turn.other, turn] : [turn, turn.other];
  switch (written.verb) {
    case "disembark": {
      const { verb, acceptLosses } = written;
      return { verb, unit: turn.someActor(written), toward: goalOf(turn, written), acceptLosses };
    }
    case "move":
    case "advance":
    case "fallBack":
      return moveOf(turn, written);
    case "stay":
      return { verb: "stay", unit: turn.actor(written) };
    case "ingress": {
      const toward = goalOf(turn, written) ?? refuse([], 'Say where it arrives: "to" or "toward".');
      return { verb: "ingress", unit: vehicleOf(turn, written), toward, facing: written.facing };
    }
    case "embark":
      return embarkOf(turn, written);
    case "shoot":
      return shootOf(turn, written);
    case "charge":
      return chargeOf(turn, written);
    case "destroyed":
      if (/^(0?\.\d+|[\d.]+%)$/.test(written.transport ?? "")) refuse([], `Write {chance: ${written.transport}}.`);
      return { verb: "destroyed", transport: vehicleOf(you, written), chance: written.chance };
    case "place":
      return placeOf(enemy, written);
    case "attack":
      return attackOf(you, written);
    case "use":
      return useOf(turn, written);
    case "fight":
    case "bestTurn":
    case "nextTurn":
      return written;
  }
}

function overwatchBy({ unit, target }: Written<"use">): Written<"shoot"> {
  return { verb: "shoot", unit, target, overwatch: true };
}

const GRANTABLE: readonly Step["verb"][] = ["move", "fallBack", "disembark", "embark", "shoot", "charge", "ingress"];

/** Whether a step names a unit whose turn it is not, after a `use` that may have granted it that step. */
function isReaction(turn: Turn, written: WrittenStep, earlier: readonly Step[]): boolean {
  if (!GRANTABLE.includes(written.verb) || ("overwatch" in written && written.overwatch)) return false;
  const { unit, transport } = written as Who;
  const has = (side: Turn): boolean =>
    called(unit ?? transport ?? "", side.units, (ref) => side.at(ref).name).length > 0;
  return allSteps(earlier).some(({ verb }) => verb === "use") && !has(turn) && has(turn.other);
}

/** A play's steps, each checked against the set-up and against those that may come before it. */
export function stepsOf(rules: EditionId, setup: Setup, steps: readonly WrittenStep[]): Step[] {
  const resolve = (turn: Turn, written: WrittenStep, earlier: readonly Step[]): Step => {
    const { verb } = written;
    const inside = (key: string, side: Turn, inner: readonly WrittenStep[]): Step[] =>
      within([key], () => run(side, inner, earlier));
    if (ELEVENTH_ONLY.includes(verb) && !rules.startsWith("11e")) {
      refuse([verb], `${quoted(verb)} is played only under 11e and 11e-launch, and the rules here are ${rules}.`);
    }
    if (turn.isEnemy && (verb === "enemyTurn" || verb === "nextTurn")) {
      refuse([verb], `${quoted(verb)} cannot be inside the enemy's turn. Write it after that.`);
    }
    if (written.verb === "enemyTurn") return { verb: "enemyTurn", steps: inside(verb, turn.other, written.steps) };
    if (written.verb === "if") {
      const test = within([verb], () => testOf(setup, written.test));
      return {
        verb: "if",
        test,
        ifSo: inside("then", turn, written.ifSo),
        otherwise: inside("else", turn, written.otherwise),
      };
    }
    return within([verb], () => {
      const plain = written.verb === "use" && isOverwatch(written.rule ?? "") ? overwatchBy(written) : written;
      const side = isReaction(turn, plain, earlier) ? turn.other : turn;
      const step = stepOf(side, plain);
      checkNeeds(side, step, earlier);
      return step;
    });
  };
  const run = (turn: Turn, written: readonly WrittenStep[], earlier: readonly Step[]): Step[] => {
    const done: Step[] = [];
    for (const [index, step] of written.entries()) {
      done.push(within([index], () => resolve(turn, step, [...earlier, ...done])));
    }
    return done;
  };
  return run(new Turn(setup, false), steps, []);
}
