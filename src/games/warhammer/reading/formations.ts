import type { Footprint, Pose } from "../../../core/geometry/footprint.ts";
import { type Formation, formationPoses } from "../../../core/geometry/formation.ts";
import { refuse } from "../../../scenario/refusal.ts";
import { footprintsOf, headcount } from "../models.ts";
import { yourTransport } from "./lookup.ts";
import type { WrittenOther, WrittenPosition } from "./setup-keys.ts";
import type { Unplaced } from "./units.ts";

/** What a line or a ring is measured from. */
export interface Anchor {
  readonly name: string;
  readonly footprint: Footprint;
  readonly at: Pose;
}

const MOST_REMEMBERED = 1000;
const remembered = new Map<string, Pose[]>();

/** A ring takes about a millisecond, and a sweep asks for the same few again and again. */
function arranged(formation: Formation, anchor: Anchor, unit: Unplaced, facing: number): Pose[] {
  const key = JSON.stringify([
    formation,
    anchor,
    facing,
    unit.models.map(({ count, footprint }) => [count, footprint]),
  ]);
  const poses = remembered.get(key) ?? formationPoses(formation, anchor, { footprint: footprintsOf(unit), facing });
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(key, poses);
  return poses;
}

/** The line or ring that is written, and the name of the transport that it is about. */
export function formationOf(
  { line, ring }: WrittenPosition,
  usualCount?: number,
): { formation: Formation; about?: string } {
  const kind = line ? "line" : "ring";
  const { count = usualCount, transport, ...rest } = line ?? ring ?? refuse([], 'This needs "at", "line" or "ring".');
  if (count === undefined) refuse([kind], `A ${kind} needs "count", the number of models.`);
  return { formation: { kind, count, ...rest }, about: transport };
}

export function inFormation(unit: Unplaced, written: WrittenOther, anchors: readonly Anchor[]): Pose[] {
  const count = headcount(unit.models);
  const { formation, about = written.transport } = formationOf(written, written.models ? count : written.count);
  const { kind } = formation;
  if (formation.count !== count) {
    refuse(
      written.models ? [kind, "count"] : ["count"],
      `${unit.name} has ${count} models, but ${formation.count} are given places.`,
    );
  }
  if (anchors.length === 0) refuse([kind], `A ${kind} is measured from a transport, and there is none. Use "at".`);
  const { index } = yourTransport({ transports: anchors }, about, [kind, "transport"]);
  return arranged(formation, anchors[index], unit, written.facing ?? 0);
}
