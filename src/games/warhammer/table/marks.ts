import type { Footprint, Pose } from "../../../core/geometry/footprint.ts";
import type { Shape } from "../../../core/geometry/shape.ts";

export interface Mark {
  readonly name: string;
  readonly detail: string;
  readonly footprint: Footprint;
  readonly at: Pose;
}

/** What has happened on the table that a map should still show. */
export class Marks {
  readonly wrecks: Mark[] = [];
  readonly casualties: Mark[] = [];
  /** Where passengers last had to be set up. */
  setUpZone: { readonly name: string; readonly detail: string; readonly shape: Shape } | undefined;
  /** During a step in which a model found no room: all that was in its way. */
  blocked: Shape | undefined;
}
