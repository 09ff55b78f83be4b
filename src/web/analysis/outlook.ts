import { gapBetween } from "../../core/geometry/distance.ts";
import { unitsOf } from "../../games/warhammer/models.ts";
import { Cast } from "../../games/warhammer/script/cast.ts";
import type { Setup, UnitRef } from "../../games/warhammer/setup.ts";
import { sightingsOf } from "../../games/warhammer/space/sight.ts";

/** What a unit makes of one on the other side. */
export interface View extends UnitRef {
  readonly name: string;
  readonly inches: number;
  /** How many of the unit's models see it. */
  readonly seenBy: number;
  /** Whether it has cover from all of those. */
  readonly hasCover: boolean;
}

/** By the rules of sight that shooting uses, nearest first. */
export function viewsFrom(setup: Setup, from: UnitRef): View[] {
  const cast = new Cast({ rules: "11e", setup, steps: [] });
  const { field, units } = cast.start;
  const { layout } = units[cast.idOf(from)];
  return unitsOf(setup)
    .filter(({ list, unit }) => (list === "enemies") !== (from.list === "enemies") && "at" in unit.start)
    .flatMap(({ list, index, unit: { name } }): View[] => {
      const target = units[cast.idOf({ list, index })].layout;
      if (target.present.length === 0) return [];
      const seeing = sightingsOf(field, layout, target, true).filter(({ sees }) => sees);
      const inches = gapBetween(layout.shape, target.shape);
      return [{ list, index, name, inches, seenBy: seeing.length, hasCover: seeing.every(({ cover }) => cover) }];
    })
    .sort((a, b) => a.inches - b.inches);
}
