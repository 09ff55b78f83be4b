import type { Point } from "../../../core/geometry/shape.ts";
import { refuse, within } from "../../../scenario/refusal.ts";
import type { AttackStep, EmbarkStep, Landmark, MoveStep, PlaceStep, Step, UnitRef } from "../play.ts";
import type { Setup } from "../setup.ts";
import { checkOnTable } from "./battlefield.ts";
import { formationOf } from "./bystanders.ts";
import { checkLimit } from "./limits.ts";
import { lookUp, transportIndex } from "./lookup.ts";
import { headcount, posesOf } from "./units.ts";
import type { WrittenStep } from "./verbs.ts";
import { mostAttacks, weaponOf } from "./weapons.ts";

type Written<Verb extends Step["verb"]> = Extract<WrittenStep, { verb: Verb }>;
type Who = { readonly unit?: string; readonly transport?: string };

const OURS = ["transports", "passengers"] as const;
const LANDMARKS = ["enemies", "transports", "objectives"] as const;

function unitOf(setup: Setup, { unit, transport }: Who): UnitRef | undefined {
  const vehicle = transport === undefined ? undefined : lookUp(setup, ["transports"], transport, ["transport"]);
  const named = unit === undefined ? undefined : lookUp(setup, OURS, unit, ["unit"]);
  if (vehicle && named?.side === "transports" && named.index !== vehicle.index) {
    refuse(["unit"], '"unit" and "transport" name different transports.');
  }
  if (!named && !vehicle && setup.passengers.length === 0) {
    refuse([], 'With no "unit", this step is for the passengers, and there are none.');
  }
  return named ?? vehicle;
}

function vehicleOf(setup: Setup, { unit, transport }: Who): number {
  return transportIndex(setup, transport ?? unit, [unit === undefined ? "transport" : "unit"]);
}

function goalOf(setup: Setup, { toward, to }: { toward?: string; to?: Point }): Landmark | undefined {
  if (to) checkOnTable(to, setup.table, ["to"]);
  if (to) return { side: "point", at: to };
  return toward === undefined ? undefined : lookUp(setup, LANDMARKS, toward, ["toward"]);
}

/** A step may leave out the enemy that it is about when there is just one. */
function onlyEnemy({ enemies }: Setup, key: string): { side: "enemies"; index: number } {
  if (enemies.length === 0) refuse([], "This step needs an enemy, and there is none.");
  return enemies.length === 1 ? { side: "enemies", index: 0 } : refuse([], `This needs "${key}", to say which enemy.`);
}

function moveOf(setup: Setup, written: Written<MoveStep["verb"]>): MoveStep {
  const { verb, distance, facing } = written;
  const unit = unitOf(setup, written);
  const toward = goalOf(setup, written);
  const awayFrom =
    written.awayFrom === undefined ? undefined : lookUp(setup, LANDMARKS, written.awayFrom, ["awayFrom"]);
  const landmark = toward ?? awayFrom;
  if (distance && !landmark && verb !== "fallBack")
    refuse(["distance"], 'Say which way: "toward", "awayFrom" or "to".');
  if (facing !== undefined && unit?.side !== "transports")
    refuse(["facing"], 'Only a transport turns. Name it as "unit".');
  if (unit?.side === "transports" && landmark?.side === "transports" && landmark.index === unit.index) {
    refuse([toward ? "toward" : "awayFrom"], "A transport cannot move toward or away from itself.");
  }
  const roll =
    written.verb === "advance" ? { bonus: written.bonus, reroll: written.reroll ?? undefined } : { bonus: 0 };
  const desperate = written.verb === "fallBack" && written.mode === "desperate";
  return { verb, unit, toward, awayFrom, distance, facing, ...roll, desperate };
}

function embarkOf(setup: Setup, written: Written<"embark">): EmbarkStep {
  const named = unitOf(setup, written);
  if (named?.side === "transports") return { verb: "embark", transport: named.index };
  return { verb: "embark", unit: named, transport: transportIndex(setup, written.transport, ["transport"]) };
}

function placeOf(setup: Setup, written: Written<"place">): PlaceStep {
  const { side, index } =
    written.unit === undefined
      ? onlyEnemy(setup, "unit")
      : lookUp(setup, ["enemies", "friends"], written.unit, ["unit"]);
  const { footprint, at: before } = setup[side][index];
  const { at, facing = before[0]?.facing ?? 0 } = written;
  const step = { verb: "place", side, index, footprint } as const;
  if (at) {
    for (const [i, point] of at.entries()) checkOnTable(point, setup.table, ["at", i]);
    return { ...step, where: { at: posesOf(at, facing) } };
  }
  const { formation, about = written.transport } = formationOf(written, before.length);
  return { ...step, where: { formation, transport: transportIndex(setup, about, [formation.kind]), facing } };
}

function attackOf(setup: Setup, { target: name, transport, ...written }: Written<"attack">): AttackStep {
  if (name === undefined && transport === undefined) refuse([], 'An attack needs "target": a transport or a unit.');
  const target = name === undefined ? (unitOf(setup, { transport }) as UnitRef) : lookUp(setup, OURS, name, ["target"]);
  const weapons = written.weapons.map((weapon, index) => within(["weapons", index], () => weaponOf(weapon)));
  const models = target.side === "passengers" ? headcount(setup.passengers[target.index].models) : 1;
  const attacks = weapons.reduce((sum, weapon) => sum + mostAttacks(weapon, models), 0);
  checkLimit(["weapons"], attacks, "attacks in a step");
  const rerolls = { rerollHits: written.rerollHits ?? undefined, rerollWounds: written.rerollWounds ?? undefined };
  return { ...written, target, weapons, ...rerolls };
}

/** Turns a step's names into places in the set-up. */
export function stepOf(setup: Setup, written: WrittenStep): Step {
  switch (written.verb) {
    case "disembark": {
      const { verb, acceptLosses } = written;
      return { verb, unit: unitOf(setup, written), toward: goalOf(setup, written), acceptLosses };
    }
    case "move":
    case "advance":
    case "fallBack":
      return moveOf(setup, written);
    case "stay":
      return { verb: "stay", unit: (written.unit ?? written.transport) ? unitOf(setup, written) : undefined };
    case "ingress": {
      const toward = goalOf(setup, written) ?? refuse([], 'Say where it arrives: "to" or "toward".');
      return { verb: "ingress", transport: vehicleOf(setup, written), toward, facing: written.facing };
    }
    case "embark":
      return embarkOf(setup, written);
    case "charge": {
      const { verb, target, bonus, reroll } = written;
      const enemy = target === undefined ? onlyEnemy(setup, "target") : lookUp(setup, ["enemies"], target, ["target"]);
      return { verb, unit: unitOf(setup, written), target: enemy.index, bonus, reroll: reroll ?? undefined };
    }
    case "destroyed":
      if (/^(0?\.\d+|[\d.]+%)$/.test(written.transport ?? "")) refuse([], `Write {chance: ${written.transport}}.`);
      return { verb: "destroyed", transport: vehicleOf(setup, written), chance: written.chance };
    case "place":
      return placeOf(setup, written);
    case "attack":
      return attackOf(setup, written);
    case "nextTurn":
      return written;
  }
}
