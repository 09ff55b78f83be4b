import type { Path } from "../../../scenario/bad-input.ts";
import { refuse, within } from "../../../scenario/refusal.ts";
import { headcount, startingPoses } from "../models.ts";
import type { Setup, Start, UnitRef, UnitSetup } from "../setup.ts";
import { objectivesOf, tableOf, terrainOf } from "./battlefield.ts";
import { blockAt, inSettlingOrder } from "./blocks.ts";
import { type Anchor, inFormation } from "./formations.ts";
import { checkLimit } from "./limits.ts";
import { checkUnique, defaultName, lookUp, yourTransport } from "./lookup.ts";
import type { WrittenOther, WrittenSetup } from "./setup-keys.ts";
import type { WrittenTransport, WrittenUnit } from "./unit-keys.ts";
import {
  footprintOf,
  otherUnitOf,
  passengerUnitOf,
  posesOf,
  standingPose,
  transportOf,
  type Unplaced,
  writtenCount,
} from "./units.ts";

export function unitPath({ transport }: WrittenSetup, { list, index }: UnitRef): Path {
  return list === "transports" && transport ? ["transport"] : [list, index];
}

function writtenTransports(setup: WrittenSetup): { name: string; path: Path; written: WrittenTransport }[] {
  return (setup.transport ? [setup.transport] : (setup.transports ?? [])).map((written, index, all) => ({
    name: written.name ?? defaultName("Transport", index, all),
    path: unitPath(setup, { list: "transports", index }),
    written,
  }));
}

function anchorsOf(setup: WrittenSetup): Anchor[] {
  return writtenTransports(setup).map(({ name, path, written }) => ({
    name,
    footprint: within(path, () => footprintOf(name, written)),
    at: standingPose(written, tableOf(setup.table)),
  }));
}

/** A play that takes a transport away leaves the lines and rings where that transport put them. */
export function lacksAnchor(setup: WrittenSetup): boolean {
  const formations = [...(setup.enemies ?? []), ...(setup.friends ?? [])].some(({ line, ring }) => line ?? ring);
  return formations && writtenTransports(setup).length === 0;
}

/** A unit of known size may be given one point, and is then put down once the others stand. */
function isBlock({ at, models, count }: WrittenUnit): boolean {
  return at?.length === 1 && (models ? headcount(models) : (count ?? 0)) > 0;
}

/** Models that are given points stand the same whatever else a sweep changes. */
const fixedStarts = new WeakMap<WrittenUnit, Start>();

function onFoot({ name, models }: Unplaced, written: WrittenUnit): Start {
  const { at = [], facing } = written;
  const count = headcount(models);
  if (at.length !== count && at.length !== 1) {
    refuse(
      ["at"],
      `${name} needs a point for each model, or one for all: that is ${count}, and this gives ${at.length}.`,
    );
  }
  const start = fixedStarts.get(written) ?? { at: posesOf(at.slice(0, count), facing) };
  fixedStarts.set(written, start);
  return start;
}

function passengerStart(unit: Unplaced, written: WrittenUnit, transports: readonly Unplaced[]): Start {
  if (written.at) return onFoot(unit, written);
  if (transports.length === 0)
    refuse([], `There is no transport, so ${unit.name} needs "at", the point where it stands.`);
  return { aboard: yourTransport({ transports }, written.in, ["in"]) };
}

function riding(unit: Unplaced, name: string, list: "enemies" | "friends", units: readonly Unplaced[]): Start {
  const aboard = lookUp({ [list]: units }, [list], name, ["in"]);
  const transport = units[aboard.index];
  const obstacle = [unit, transport].find(({ isObstacle }) => isObstacle);
  if (obstacle) refuse(["in"], `${obstacle.name} needs "toughness" to ride or to carry. With none it is an obstacle.`);
  if (unit.hold) refuse(["in"], `${unit.name} is a transport, so it cannot ride in one.`);
  if (!transport.hold)
    refuse(["in"], `${transport.name} needs "capacity", and to be one model, to carry ${unit.name}.`);
  return { aboard };
}

function othersOf(
  list: "enemies" | "friends",
  written: readonly WrittenOther[],
  anchors: readonly Anchor[],
): UnitSetup[] {
  const word = list === "enemies" ? "Enemy" : "Friends";
  const units = written.map((each, index) =>
    within([list, index], () => otherUnitOf(each.name ?? defaultName(word, index, written), each)),
  );
  const startOf = (unit: Unplaced, each: WrittenOther): Start => {
    if (each.reserves && !unit.hold)
      refuse(["reserves"], 'Only a transport, with "capacity" and "toughness", starts in reserves.');
    if (each.in !== undefined) return riding(unit, each.in, list, units);
    if (each.reserves) return { reserves: true, facing: each.facing ?? 0 };
    return each.at ? onFoot(unit, each) : { at: inFormation(unit, each, anchors) };
  };
  return units.map((unit, index) => ({ ...unit, start: within([list, index], () => startOf(unit, written[index])) }));
}

/** Spreads each unit that was given one point into a block. */
function settled(setup: Setup, written: WrittenSetup): Setup {
  const refs = (["passengers", "friends", "enemies"] as const).flatMap((list) =>
    (written[list] ?? []).flatMap((each, index) =>
      isBlock(each) && "at" in setup[list][index].start ? [{ list, index }] : [],
    ),
  );
  const order = inSettlingOrder(setup, refs);
  let board = setup;
  for (const [done, ref] of order.entries()) {
    const { list, index } = ref;
    const unit = board[list][index];
    const at = within([list, index], () => blockAt(board, ref, startingPoses(unit)[0], order.slice(done)));
    board = { ...board, [list]: board[list].with(index, { ...unit, start: { at } }) };
  }
  return board;
}

/** Fills in the defaults and gives everyone a place. It does not ask whether those with places of their own fit there. */
export function arrange(setup: WrittenSetup, common: WrittenSetup = setup): Setup {
  const { passengers: units = [], enemies = [], friends = [] } = setup;
  const vehicles = writtenTransports(setup);
  if (vehicles.length + units.length === 0) refuse([], 'A scenario needs a "transport", "passengers", or both.');
  checkLimit(["passengers"], headcount(units.flatMap(({ models = [] }) => models)), "passenger models");
  const others = [...enemies, ...friends].reduce((sum, unit) => sum + writtenCount(unit), 0);
  checkLimit([enemies.length > 0 ? "enemies" : "friends"], others, "other models");

  const table = tableOf(setup.table);
  const transports = vehicles.map(({ name, path, written }): UnitSetup => {
    const pose = standingPose(written, table);
    const start: Start = written.reserves ? { reserves: true, facing: pose.facing } : { at: [pose] };
    return { ...within(path, () => transportOf(name, written)), start };
  });
  const passengers = units.map((written, index) =>
    within(["passengers", index], (): UnitSetup => {
      const unit = passengerUnitOf(written.name ?? defaultName("Unit", index, units), written);
      return { ...unit, start: passengerStart(unit, written, transports) };
    }),
  );
  checkUnique([...vehicles, ...passengers.map(({ name }, index) => ({ name, path: ["passengers", index] }))]);
  const anchors = anchorsOf(common);
  const arranged: Setup = {
    round: setup.round ?? 2,
    commandPoints: setup.commandPoints,
    enemyCommandPoints: setup.enemyCommandPoints,
    table,
    transports,
    passengers,
    enemies: othersOf("enemies", enemies, anchors),
    friends: othersOf("friends", friends, anchors),
    terrain: terrainOf(setup.terrain),
    objectives: objectivesOf(setup.objectives),
  };
  return settled(arranged, setup);
}
