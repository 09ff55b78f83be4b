import type { Point } from "./geometry/shape.ts";

/** One trial, told step by step. */
export interface Story {
  readonly play: string;
  readonly trial: number;
  readonly steps: readonly StoryStep[];
  /** This trial's value of each metric. */
  readonly metrics: Readonly<Record<string, number>>;
}

export interface StoryStep extends TableView {
  readonly step: string;
  readonly log: readonly string[];
}

export interface TableView {
  /** The passenger models that are on the table. */
  readonly models: readonly ModelView[];
  /** The transports that are on the table. */
  readonly transports?: readonly Omit<ModelView, "unit">[];
  /** The models of enemy and friendly units that are more than obstacles. */
  readonly enemies?: readonly ModelView[];
  readonly friends?: readonly ModelView[];
  /** What units did in the step, in order. */
  readonly deeds?: readonly Deed[];
  readonly scene?: Scene;
}

export type Deed = Placing | Use | Shot | Charge | Harm;

interface Doing {
  readonly unit: string;
  /** Whether the unit is the enemy's. */
  readonly isEnemy: boolean;
}

/** A unit moved, was set up, or got into a transport. */
export interface Placing extends Doing {
  readonly kind: "move" | "getOut" | "arrive" | "embark";
  /** A move's name, such as "Advance"; or the transport that it got out of or into. */
  readonly what?: string;
  /** The farthest that a model ended from where it stood. */
  readonly inches?: number;
  /** With scenes: the way that its middle went, its bases as it ended, and a lone model's facing. */
  readonly way?: readonly Point[];
  readonly outlines?: readonly (readonly Point[])[];
  readonly facing?: number;
}

/** A Stratagem, or an ability that its player chose to use. */
export interface Use extends Doing {
  readonly kind: "use";
  readonly what: string;
  readonly target?: string;
}

export interface Shot extends Doing {
  readonly kind: "shoot";
  readonly target: string;
}

/** A charge was declared. If it was made, a move follows. */
export interface Charge extends Doing {
  readonly kind: "charge";
  readonly target: string;
  readonly gap: number;
  readonly needs: number;
  /** With scenes: the middles of the two nearest models. */
  readonly way?: readonly Point[];
}

/** What a unit lost to one attacker. The harm of a wreck is put down to whoever caused it. */
export interface Harm extends Doing {
  readonly kind: "harm";
  /** Absent where no unit attacked, as in a hazard roll for getting out. */
  readonly by?: string;
  /** As the trade counts them, with a wounded model's share. */
  readonly points: number;
  /** Of dead models only. */
  readonly deadPoints: number;
}

export interface ModelView {
  readonly unit: string;
  readonly name: string;
  readonly at: Point;
  /** Given unless the base is round. */
  readonly facing?: number;
  /** Wounds left. A transport that was given none has none here. */
  readonly wounds?: number;
}

/** Everything needed to draw the table to scale, in inches. Shapes are listed from the bottom layer up. */
export interface Scene {
  readonly width: number;
  readonly depth: number;
  readonly shapes: readonly SceneShape[];
  /** Drawn over the shapes. */
  readonly lines?: readonly SceneLine[];
}

export type SceneRole =
  | "deploymentZone"
  /** A terrain area, which hides what is behind it. */
  | "area"
  | "objective"
  /** Where passengers had to be set up, round the hull as it stood when they last got out. */
  | "setUpZone"
  | "engagementRange"
  /** After a death for lack of room: ground in the set-up zone that was left empty. */
  | "freeGround"
  | "impassable"
  | "wall"
  | "lightWall"
  | "wreck"
  | "transport"
  | "friend"
  | "enemy"
  | "passenger"
  | "character"
  /** Where a model stood when it died. */
  | "casualty";

export interface SceneShape {
  readonly role: SceneRole;
  /** A polygon. Those of one role may overlap, and are meant to be seen as one area. */
  readonly outline: readonly Point[];
  /** The unit, transport or objective that it belongs to. */
  readonly name?: string;
  /** For a tooltip: "Berzerker, 1 of 2 wounds". */
  readonly detail?: string;
}

/** A move from where it started to where it ended, or a shot from the firer to its target. */
export interface SceneLine {
  readonly role: "move" | "shot";
  readonly from: Point;
  readonly to: Point;
  /** The points between, of a move that bends round terrain. */
  readonly via?: readonly Point[];
  /** Who moved or shot. */
  readonly name?: string;
  /** For a tooltip: "Advanced 9 inches", "Shot at Intercessors". */
  readonly detail?: string;
}
