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
  readonly scene?: Scene;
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
  /** Who moved or shot. */
  readonly name?: string;
  /** For a tooltip: "Advanced 9 inches", "Shot at Intercessors". */
  readonly detail?: string;
}
