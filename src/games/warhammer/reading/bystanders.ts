import type { Footprint, Pose } from "../../../core/geometry/footprint.ts";
import { type Formation, formationPoses } from "../../../core/geometry/formation.ts";
import { refuse } from "../../../scenario/refusal.ts";
import type { Bystanders } from "../setup.ts";
import { transportIndex } from "./lookup.ts";
import type { WrittenBystanders, WrittenPosition } from "./setup-keys.ts";
import { footprintOf, posesOf, withType } from "./units.ts";

/** What a line or a ring is measured from. */
export interface Anchor {
  readonly name: string;
  readonly footprint: Footprint;
  readonly at: Pose;
}

const MOST_REMEMBERED = 1000;
const remembered = new Map<string, Pose[]>();

/** A ring takes about a millisecond, and a sweep asks for the same few again and again. */
function arranged(...request: Parameters<typeof formationPoses>): Pose[] {
  const key = JSON.stringify(request);
  const poses = remembered.get(key) ?? formationPoses(...request);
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

export function writtenCount({ at, line, ring, count }: WrittenBystanders): number {
  return at?.length ?? (line ?? ring)?.count ?? count ?? 0;
}

function standing(written: WrittenBystanders, footprint: Footprint, anchors: readonly Anchor[]): Pose[] {
  const { at, facing = 0, count } = written;
  if (count !== undefined && count !== writtenCount(written)) {
    refuse(["count"], `This says ${count} models, but ${writtenCount(written)} are given places.`);
  }
  if (at) return posesOf(at, facing);
  const { formation, about = written.transport } = formationOf(written, count);
  if (anchors.length === 0) {
    refuse([formation.kind], `A ${formation.kind} is measured from a transport, and there is none. Use "at".`);
  }
  const anchor = anchors[transportIndex({ transports: anchors }, about, [formation.kind, "transport"])];
  return arranged(formation, anchor, { footprint, facing });
}

/** Models that are given points stand the same whatever else a sweep changes. */
const fixedPoses = new WeakMap<WrittenBystanders, Pose[]>();

export function bystandersOf(name: string, written: WrittenBystanders, anchors: readonly Anchor[]): Bystanders {
  const footprint = footprintOf(name, written);
  const at = fixedPoses.get(written) ?? standing(written, footprint, anchors);
  if (written.at) fixedPoses.set(written, at);
  return {
    name,
    footprint,
    at,
    keywords: withType(written.keywords ?? [], written.base ? "infantry" : "vehicle"),
    oc: written.oc ?? 1,
  };
}
