import type { Goal, Intent, Intents } from "../policy/intent.ts";
import type { Cast } from "./cast.ts";
import { type Instruction, type Line, linesFrom } from "./lines.ts";

const MOVES: readonly Instruction["verb"][] = ["move", "advance", "fallBack"];
const NEW_TURN: readonly Instruction["verb"][] = ["nextTurn", "beginEnemyTurn"];

/** A line, with the units that it sends somewhere. */
interface Order {
  readonly verb: Instruction["verb"];
  readonly units: readonly number[];
  readonly goal?: Goal;
  readonly targets?: readonly number[];
  /** Those who take it, whether or not it sends them anywhere, and those that it names. */
  readonly takers?: readonly number[];
  readonly names?: readonly number[];
}

export function goalOf(cast: Cast, instruction: Instruction): Goal | undefined {
  if (instruction.verb === "charge") return cast.goalOf(instruction.targets[0], false);
  if ("toward" in instruction && instruction.toward) return cast.goalOf(instruction.toward, false);
  return "awayFrom" in instruction && instruction.awayFrom ? cast.goalOf(instruction.awayFrom, true) : undefined;
}

/** The units that are ever aboard a transport in the play. */
function everAboard(cast: Cast, lines: readonly Line[], transport: number): number[] {
  const boarding = lines.flatMap(({ instruction, side }) =>
    instruction.verb === "embark" && cast.idOf(instruction.transport) === transport
      ? cast.actors(instruction.unit, side)
      : [],
  );
  return cast.start.units
    .filter((unit) => unit.transport === transport || boarding.includes(unit.id))
    .map(({ id }) => id);
}

function orderOf(cast: Cast, lines: readonly Line[], { instruction, side }: Line): Order {
  const { verb } = instruction;
  const unit = "unit" in instruction ? instruction.unit : undefined;
  const named = cast.actors(unit, side);
  const aimedAt = "targets" in instruction ? instruction.targets : ["target" in instruction && instruction.target];
  const names = [...aimedAt, unit].flatMap((ref) => (ref ? [cast.idOf(ref)] : []));
  if (![...MOVES, "disembark", "embark", "charge"].includes(verb)) return { verb, units: [], takers: named, names };
  const unloading = (id: number): number[] => (cast.start.units[id].roster.hold ? everAboard(cast, lines, id) : [id]);
  return {
    verb,
    names,
    units: verb === "disembark" ? named.flatMap(unloading) : named,
    goal: goalOf(cast, instruction),
    targets: instruction.verb === "charge" ? instruction.targets.map((target) => cast.idOf(target)) : undefined,
  };
}

function until(orders: readonly Order[], stop: (order: Order) => boolean): readonly Order[] {
  const end = orders.findIndex(stop);
  return end < 0 ? orders : orders.slice(0, end);
}

function intentOf(
  id: number,
  aboard: readonly number[],
  before: readonly Order[],
  [now, ...after]: readonly Order[],
): Intent {
  const isOwn = ({ units }: Order): boolean => units.includes(id);
  const isMove = (order: Order): boolean => isOwn(order) && MOVES.includes(order.verb);
  const isFront = (order: Order): boolean => isOwn(order) && order.verb !== "disembark" && order.goal !== undefined;
  const beforeItMoves = until(after, isMove);
  const unloads = beforeItMoves.flatMap(({ verb, units }) => (verb === "disembark" ? units : []));
  const thisTurn = until(after, ({ verb }) => NEW_TURN.includes(verb));
  return {
    goal: [now, ...after].find((order) => isOwn(order) && order.goal)?.goal,
    front: ([now, ...after].find(isFront) ?? before.findLast(isFront))?.goal,
    charges: beforeItMoves.find((order) => isOwn(order) && order.targets)?.targets,
    fallsBack: after.find(isMove)?.verb === "fallBack",
    boards: after[0]?.verb === "embark" && isOwn(after[0]) && now.goal !== undefined && "unit" in now.goal,
    unloads: aboard.filter((unit) => unloads.includes(unit)),
    chargedBy: thisTurn.flatMap(({ units, targets }) => (targets?.includes(id) ? units : [])),
    takes: thisTurn.flatMap(({ verb, units, takers = units }) =>
      takers.includes(id) ? [verb === "fallBack" ? "move" : verb] : [],
    ),
    spotlight: thisTurn.flatMap(({ names = [] }) => names),
  };
}

/** What each unit is meant to do next, at each line of a play. */
export function intentsOf(cast: Cast, lines: readonly Line[]): Intents[] {
  const orders = new Map(lines.map((line) => [line, orderOf(cast, lines, line)]));
  const ordersIn = (some: readonly Line[]): Order[] => some.map((line) => orders.get(line) as Order);
  const aboard = cast.start.units.map(({ id, roster }) => (roster.hold ? everAboard(cast, lines, id) : []));
  return lines.map((line, at) => {
    const [before, ahead] = [
      ordersIn(lines.slice(0, at)),
      ordersIn(line.instruction.verb === "jump" ? [line] : linesFrom(lines, at)),
    ];
    return cast.start.units.map(({ id, roster }) => (roster.isObstacle ? {} : intentOf(id, aboard[id], before, ahead)));
  });
}
