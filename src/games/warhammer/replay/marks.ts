import type { Footprint, Pose } from "../../../core/geometry/footprint.ts";
import type { Point, Shape } from "../../../core/geometry/shape.ts";
import type { SceneLine } from "../../../core/story.ts";

export interface Mark {
  readonly name: string;
  readonly detail: string;
  readonly footprint: Footprint;
  readonly at: Pose;
}

/** What has happened on the table that a replay should still show. */
export class Marks {
  /** From the engine's way round to the scenario's. */
  readonly asWritten: (point: Point) => Point;
  readonly wrecks: Mark[] = [];
  readonly casualties: Mark[] = [];
  /** The moves and shots of this turn. */
  lines: SceneLine[] = [];
  /** Where passengers last had to be set up. */
  setUpZone: { readonly name: string; readonly detail: string; readonly shape: Shape } | undefined;
  /** During a step in which a model found no room: all that was in its way. */
  blocked: Shape | undefined;

  constructor(asWritten: (point: Point) => Point) {
    this.asWritten = asWritten;
  }
}
