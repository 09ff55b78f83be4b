import { gapBetween } from "../../../core/geometry/distance.ts";
import { type Footprint, outlineAt, type Pose } from "../../../core/geometry/footprint.ts";
import { centreOf, type Point, type Shape } from "../../../core/geometry/shape.ts";
import type { Deed, Placing, SceneLine } from "../../../core/story.ts";
import { gapOf } from "../space/distances.ts";
import type { Battle } from "../state/battle.ts";
import type { Health } from "../state/health.ts";
import type { Layout } from "../state/layout.ts";
import type { Mirror } from "../state/mirror.ts";
import { ENEMY } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";
import { wayBetween } from "./way.ts";

export interface Mark {
  readonly name: string;
  readonly detail: string;
  readonly footprint: Footprint;
  readonly at: Pose;
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

function doer({ name, roster }: Unit): Pick<Deed, "unit" | "isEnemy"> {
  return { unit: name, isEnemy: roster.side === ENEMY };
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

  /** Of this step. */
  readonly deeds: Deed[] = [];
  private readonly mirror: Mirror;
  private readonly wantsScenes: boolean;
  /** Each unit's losses that are among the deeds so far. */
  private readonly settled: Pick<Health, "worthLost" | "pointsLost">[] = [];

  constructor(mirror: Mirror, wantsScenes: boolean) {
    this.asWritten = mirror.point;
    this.mirror = mirror;
    this.wantsScenes = wantsScenes;
  }

  private drawn(points: readonly Point[]): Point[] {
    return points.map(this.asWritten).map(([x, y]) => [rounded(x), rounded(y)]);
  }

  /** The unit is where it ends. */
  placed(unit: Unit, deed: Pick<Placing, "kind" | "what" | "inches" | "way">): void {
    const { layout, roster } = unit;
    const standing = this.wantsScenes && {
      outlines: layout.present.map((i) => this.drawn(outlineAt(roster.models[i].footprint, layout.spotOf(i)))),
      ...(layout.present.length === 1 && {
        facing: rounded(this.mirror.angle(layout.spotOf(layout.present[0]).facing)),
      }),
    };
    this.deeds.push({ ...deed, ...doer(unit), ...standing });
  }

  moved({ field }: Battle, unit: Unit, before: Layout, what: string, inches: number): void {
    const way = this.wantsScenes ? wayBetween(field, before, unit.layout) : undefined;
    this.placed(unit, { kind: "move", what, inches: rounded(inches), ...(way && { way: this.drawn(way) }) });
    if (!way) return;
    const ends = { from: way[0], to: way[way.length - 1], ...(way.length > 2 && { via: way.slice(1, -1) }) };
    this.lines.push({ role: "move", ...ends, name: unit.name, detail: `${what}: up to ${inches.toFixed(1)}"` });
  }

  used(unit: Unit, what: string, target: Unit | undefined): void {
    this.deeds.push({ kind: "use", ...doer(unit), what, ...(target && { target: target.name }) });
  }

  shot(unit: Unit, target: Unit): void {
    const [from, to] = [centreOf(unit.layout.box), centreOf(target.layout.box)];
    this.lines.push({ role: "shot", from, to, name: unit.name, detail: `Shot at ${target.name}` });
    this.deeds.push({ kind: "shoot", ...doer(unit), target: target.name });
  }

  declaredCharge(unit: Unit, target: Unit, needs: number): void {
    const nearest = ({ layout }: Unit, other: Unit): Point => {
      const spots = layout.present.map((i) => layout.spotOf(i));
      const gaps = spots.map(({ shape }) => gapBetween(shape, other.layout.shape));
      const { x, y } = spots[gaps.indexOf(Math.min(...gaps))];
      return [x, y];
    };
    const gap = rounded(gapOf(target.layout, unit.layout));
    const way = this.wantsScenes && { way: this.drawn([nearest(unit, target), nearest(target, unit)]) };
    this.deeds.push({ kind: "charge", ...doer(unit), target: target.name, gap, needs, ...way });
  }

  /** Puts every loss since the last call down to an attacker, or to nobody. Its own side's losses are nobody's. */
  settle({ units }: Battle, by?: Unit): void {
    for (const unit of units) {
      const { worthLost, pointsLost } = this.settled[unit.id] ?? { worthLost: 0, pointsLost: 0 };
      const [points, deadPoints] = [unit.health.worthLost - worthLost, unit.health.pointsLost - pointsLost].map(
        rounded,
      );
      if (points === 0 && deadPoints === 0) continue;
      this.settled[unit.id] = unit.health;
      const isByEnemy = by && by.roster.side !== unit.roster.side;
      this.deeds.push({ kind: "harm", ...doer(unit), ...(isByEnemy && { by: by.name }), points, deadPoints });
    }
  }
}
