import { isOnTable, overlaps } from "../../../core/geometry/distance.ts";
import { type Pose, shapeOf } from "../../../core/geometry/footprint.ts";
import { formationPoses } from "../../../core/geometry/formation.ts";
import type { Part } from "../../../core/geometry/shape.ts";
import type { PlaceStep } from "../play.ts";
import type { Battle } from "../table/battle.ts";
import { type Field, fieldWith, groupOf } from "../table/field.ts";
import type { Unit } from "../table/unit.ts";

function withGroupAt(field: Field, { side, index, footprint }: PlaceStep, at: readonly Pose[]): Field {
  return fieldWith({
    ...field,
    [side]: field[side].with(index, groupOf({ ...field[side][index].unit, footprint, at })),
  });
}

function wantedPoses({ where, footprint }: PlaceStep, transport: Unit | undefined): readonly Pose[] {
  if ("at" in where) return where.at;
  const { models, layout } = transport as Unit;
  const hull = { footprint: models[0].footprint, at: layout.spotOf(0) };
  return formationPoses(where.formation, hull, { footprint, facing: where.facing });
}

/** The indexes of the poses that are free, taken in order. */
function freePoses(battle: Battle, step: PlaceStep, poses: readonly Pose[]): number[] {
  const taken: Part[] = [
    ...withGroupAt(battle.field, step, []).solid,
    ...battle.units.flatMap(({ layout }) => layout.shape),
  ];
  return [...poses.keys()].filter((i) => {
    const shape = shapeOf(step.footprint, poses[i]);
    const isFree = isOnTable(shape, battle.setup.table) && !overlaps(shape, taken);
    if (isFree) taken.push(...shape);
    return isFree;
  });
}

/** The enemy has moved. Models that would overlap something, or leave the table, are left off. */
export function place(battle: Battle, step: PlaceStep): void {
  const { memory, field } = battle;
  const transport = "transport" in step.where ? battle.transports[step.where.transport] : undefined;
  const forbidden = transport && !transport.isOnTable ? `${transport.name} is not on the table` : undefined;
  battle.conclude(undefined, forbidden);
  if (forbidden) return;
  const poses = memory.recall(["poses", step, transport?.layout], () => wantedPoses(step, transport));
  const standing = battle.units.map((unit) => unit.isOnTable && unit.layout);
  const placed = memory.recall(["placed", poses, field, ...standing], () => {
    const free = freePoses(battle, step, poses);
    // Trials that leave the same models off share one field, and so all that is known about it.
    return memory.recall(
      ["field", poses, field, free.join()],
      () =>
        withGroupAt(
          field,
          step,
          free.map((i) => poses[i]),
        ),
      field.solid.length,
    );
  });
  battle.field = placed;
  const { name, at } = placed[step.side][step.index].unit;
  battle.narrator?.say(`${name}: ${at.length} placed.`);
  if (at.length < poses.length) {
    battle.note(
      `${poses.length - at.length} of ${poses.length} models of ${name} had no room to be placed, and were left off.`,
    );
  }
}
