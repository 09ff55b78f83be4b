import type { Pose } from "../../core/geometry/footprint.ts";
import type { Box, Point } from "../../core/geometry/shape.ts";
import type { Estimate } from "../../core/statistics/result.ts";
import type { MapName } from "./names.ts";

/** What `disembark map --json` prints. Lengths are inches, in the scenario's own coordinates. */
export interface MapResult {
  readonly format: 1;
  readonly title: string;
  readonly rules: string;
  readonly seed: string;
  readonly versions: Readonly<Record<string, string>>;
  readonly transport: string;
  readonly danger?: Told<DangerMap>;
  readonly charge?: Told<ChargeMap>;
  readonly wrap?: Told<WrapMap>;
  /** The maps that the position does not allow. */
  readonly unpainted: readonly { readonly map: MapName; readonly reason: string }[];
}

export interface Verdict {
  readonly headline: string;
  /** To paste into a chat. */
  readonly sentence: string;
}

export type Told<Map> = Verdict & Map;

/** A spot that was played, and the ground that is painted with its answer. */
export type Cell<Answer> = Answer & { readonly at: Point; readonly covers: readonly Box[] };

/** What the enemy's played turn does to a transport that ends its move at a spot. */
export interface Danger {
  readonly at: Point;
  readonly facing: number;
  /** The play's `trade`, with its sign turned. */
  readonly cost: Estimate;
  readonly transportDestroyed: Estimate;
}

export interface DangerMap {
  /** For each cell. */
  readonly trials: number;
  readonly cells: readonly Cell<Danger>[];
  /** The ground that only an Advance reaches, by the least roll that does. */
  readonly advance: readonly { readonly roll: number; readonly covers: readonly Box[] }[];
  /** For each of the three spots below. */
  readonly verdictTrials: number;
  readonly staying: Danger;
  readonly safest: Danger;
  readonly worst: Danger;
}

export interface Charge {
  readonly chance: number;
  /** Absent if no way has any chance. */
  readonly way?: string;
}

export interface ChargeMap {
  readonly ways: readonly string[];
  /** Whether the odds count a Command Re-roll. */
  readonly commandReroll: boolean;
  readonly cells: readonly Cell<Charge>[];
  /** Against each enemy unit where it stands, with the others in the way. */
  readonly enemies: readonly (Charge & { readonly name: string })[];
}

/** How some passengers can get out by choice: within 3", only by a Combat Disembark, or not at all. */
export const WAYS_OUT = ["free", "combat", "none"] as const;
export type WayOut = (typeof WAYS_OUT)[number];

/** What a wreck does to the passengers, and what they could do before it. */
export interface Plight {
  readonly pointsLost: Estimate;
  readonly modelsLost: Estimate;
  /** The mean of those models that die for lack of room. */
  readonly noRoom: number;
  readonly engaged: Estimate;
  /** For the unit that is worst off. */
  readonly wayOut: WayOut;
}

export interface Wrapper {
  readonly name: string;
  /** Its place among the scenario's `enemies`. */
  readonly enemy: number;
  readonly charges: boolean;
  /** In the order that the unit's models are listed. `from` is absent for a unit that first gets out of a transport. */
  readonly models: readonly { readonly from?: Point; readonly to: Pose }[];
}

export interface Wrap extends Plight {
  /** The 2D6 that each charging unit needs; absent for a wrap by Normal moves. */
  readonly roll?: number;
  /** That they all roll it, with their own free re-rolls. */
  readonly chance: number;
  readonly units: readonly Wrapper[];
}

export interface WrapMap {
  readonly trials: number;
  /** How far from the hull the passengers of a wreck are set up. */
  readonly zone: number;
  readonly unwrapped: Plight;
  /** The worst first, and then any that are milder but likelier. Empty if the enemy cannot get near. */
  readonly wraps: readonly Wrap[];
}
