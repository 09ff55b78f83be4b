import { figuresOf } from "../../analysis/maps/figures.ts";
import { mapPosition } from "../../analysis/maps/maps.ts";
import type { MapPlot, Shading } from "../../core/figure.ts";
import type { Point } from "../../core/geometry/shape.ts";
import type { RunOptions } from "../../runner/options.ts";
import { edited } from "../document/draft.ts";
import { FILE_NAME } from "./analyst.ts";

export type OverlayName = "danger" | "charge";

/** One of the command's maps, less the table that it is painted on. */
export interface Overlay {
  readonly headline: string;
  readonly caption: string;
  readonly shading?: Shading;
  /** The hull at the safest spot. */
  readonly safest?: readonly Point[];
}

export async function overlayOn(scenario: string, name: OverlayName, options: RunOptions): Promise<Overlay> {
  const text = edited(scenario, (draft) => draft.set(["sweep"], undefined));
  const [{ title, caption, plot }] = figuresOf(await mapPosition(text, FILE_NAME, { ...options, show: [name] }), name);
  const { shading, scene } = plot as MapPlot;
  // The table has its own names for the enemy, with no chances beside them.
  const meaning = caption.replace(/ Beside each enemy.*/, "");
  return {
    headline: title,
    caption: meaning,
    shading,
    safest: scene.shapes.find(({ role }) => role === "safest")?.outline,
  };
}
