import { isWithin } from "../../../core/geometry/distance.ts";
import { memoised } from "../../../core/memo.ts";
import { loadProblem } from "../capacity.ts";
import { isWhollyWithin } from "../effects/conditions.ts";
import { banOn } from "../effects/in-force.ts";
import { EMBARK_DISTANCE } from "../policy/moves.ts";
import type { Hold } from "../setup.ts";
import { isEngaged } from "../space/distances.ts";
import type { Battle } from "../state/battle.ts";
import type { Health } from "../state/health.ts";
import { type Layout, offTheTable } from "../state/layout.ts";
import type { Roster } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";
import { HOW_IT_GOT_OUT, whyItCannotMove, whyItIsNotTimeToMove } from "./move.ts";
import type { Forbidden, Trial } from "./trial.ts";

/** A unit gets in straight after its own move. One that has not moved makes a Normal move of 0". */
function whyItsMoveWillNotDo(battle: Battle, unit: Unit, transport: Unit): Forbidden {
  const { turn } = unit;
  if (unit.isAboard) return "it is already aboard";
  if (unit.isOnTable && turn.gotOut) return HOW_IT_GOT_OUT[turn.gotOut];
  if (!unit.isOnTable || turn.declaredCharge || turn.move === "stay") return whyItCannotMove(battle, unit);
  if (!turn.move) return isEngaged(battle, unit) ? "it is engaged" : undefined;
  return transport.turn.movedAt > turn.movedAt ? `its move ended before ${transport.name} moved` : undefined;
}

const isAllNear = memoised((distance: number, hull: Layout, layout: Layout): boolean =>
  layout.present.every((model) => isWithin(layout.spotOf(model).shape, hull.shape, distance)),
);

const whyTheyDoNotFit = memoised(({ name, hold }: Roster, ...load: Health[]): Forbidden => {
  const units = load.map(({ roster, kinds, sizes }) => ({
    name: roster.name,
    models: kinds.map(({ profile, kind }) => ({ ...profile, count: sizes[kind] })),
  }));
  return loadProblem({ name, ...(hold as Hold) }, units);
});

/** Why a unit could not get in from where it stands, whatever it has done this turn. */
export function whyItCannotBoard(
  battle: Battle,
  unit: Unit,
  transport: Unit,
  distance: number = EMBARK_DISTANCE,
  wholly: boolean = false,
): Forbidden {
  if (!transport.isOnTable) return `${transport.name} is not on the table`;
  const ban = banOn(battle, unit, "embark") ?? banOn(battle, transport, "takeAboard");
  if (ban) return ban;
  if (!battle.edition.mayBoardEngagedTransport && isEngaged(battle, transport)) return `${transport.name} is engaged`;
  if (distance < Infinity && !(wholly ? isWhollyWithin : isAllNear)(distance, transport.layout, unit.layout))
    return `not every model is ${wholly ? "wholly " : ""}within ${distance}" of ${transport.name}`;
  return whyTheyDoNotFit(transport.roster, ...[...battle.passengersOf(transport), unit].map(({ health }) => health));
}

/** 18.02 */
export function embark(trial: Trial, unit: Unit, transport: Unit): Forbidden {
  const { battle } = trial;
  const forbidden =
    whyItsMoveWillNotDo(battle, unit, transport) ??
    whyItIsNotTimeToMove(battle) ??
    whyItCannotBoard(battle, unit, transport);
  if (!forbidden) board(trial, unit, transport);
  return forbidden;
}

export function board({ narrator, marks }: Trial, unit: Unit, transport: Unit): void {
  unit.layout = offTheTable(unit.roster);
  unit.transport = transport.id;
  unit.turn.move ??= "move";
  unit.turn.embarked = true;
  marks?.placed(unit, { kind: "embark", what: transport.name });
  narrator?.say(`${unit.name}: gets into ${transport.name}.`);
}
