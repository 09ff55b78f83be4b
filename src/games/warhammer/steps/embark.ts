import { isWithin } from "../../../core/geometry/distance.ts";
import { loadProblem, type Rider } from "../capacity.ts";
import type { EmbarkStep } from "../play.ts";
import type { Transport } from "../setup.ts";
import type { Battle } from "../table/battle.ts";
import type { Unit } from "../table/unit.ts";
import { EMBARK_DISTANCE, HOW_IT_GOT_OUT, whyItCannotMove } from "./move.ts";

function asRider({ name, models, layout }: Unit): Rider {
  const living = layout.living.map((model) => models[model]);
  const kinds = [...new Set(living)];
  return {
    name,
    models: kinds.map((kind) => ({ ...kind.profile, count: living.filter((model) => model === kind).length })),
  };
}

/** A unit gets in straight after its own move. One that has not moved makes a Normal move of 0". */
function whyItsMoveWillNotDo(battle: Battle, unit: Unit, transport: Unit): string | undefined {
  const { turn } = unit;
  if (unit.carrier) return "it is already aboard";
  if (unit.isOnTable && turn.gotOut) return HOW_IT_GOT_OUT[turn.gotOut];
  if (!unit.isOnTable || turn.charged || turn.move === "stay") return whyItCannotMove(unit);
  if (!turn.move) return battle.isEngaged(unit) ? "it is engaged" : undefined;
  return transport.turn.movedAt > turn.movedAt ? `its move ended before ${transport.name} moved` : undefined;
}

function whyItCannotBoard(battle: Battle, unit: Unit, transport: Unit): string | undefined {
  if (!transport.isOnTable) return `${transport.name} is not on the table`;
  if (!battle.edition.mayBoardEngagedTransport && battle.isEngaged(transport)) return `${transport.name} is engaged`;
  const { layout } = unit;
  const load = [...battle.aboard(transport), unit];
  return battle.memory.recall(["boarding", transport.layout, ...load.map((each) => each.layout)], () => {
    const isNear = (model: number): boolean =>
      isWithin(layout.spotOf(model).shape, transport.layout.shape, EMBARK_DISTANCE);
    if (!layout.living.every(isNear)) return `not every model is within ${EMBARK_DISTANCE}" of ${transport.name}`;
    return loadProblem(transport.roster.transport as Transport, load.map(asRider));
  });
}

export function embark(battle: Battle, step: EmbarkStep): void {
  const transport = battle.transports[step.transport];
  for (const unit of battle.unitsFor(step.unit)) {
    const forbidden = whyItsMoveWillNotDo(battle, unit, transport) ?? whyItCannotBoard(battle, unit, transport);
    battle.conclude(unit, forbidden);
    if (forbidden) continue;
    unit.layout = battle.layoutFor(
      unit,
      unit.layout.places.map((place) => (place === "dead" ? place : "off")),
    );
    unit.carrier = transport;
    unit.turn.move ??= "move";
    unit.turn.embarked = true;
    battle.narrator?.say(`${unit.name}: gets into ${transport.name}.`);
  }
}
