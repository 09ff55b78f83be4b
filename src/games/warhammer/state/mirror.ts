import type { Footprint, Pose } from "../../../core/geometry/footprint.ts";
import type { Point } from "../../../core/geometry/shape.ts";
import type { Landmark, Step, WarhammerPlay } from "../play.ts";
import { LISTS, type Objective, type Setup, type Terrain, type UnitRef, type UnitSetup } from "../setup.ts";

/** Finer than any rule, and coarse enough that a number and the mirror of its mirror image are the same. */
function rounded(value: number): number {
  return Math.round(value * 1e9) / 1e9 + 0;
}

function inOrder<Item>(items: readonly Item[]): Item[] {
  const keyed = items.map((item) => ({ item, key: JSON.stringify(item) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : +(a.key > b.key))).map(({ item }) => item);
}

function byPlace(a: Point, b: Point): number {
  return a[0] - b[0] || a[1] - b[1];
}

/** A polygon from its lowest corner, and in the direction of that corner's lower neighbour. */
function fromLowest(corners: readonly Point[]): Point[] {
  const first = corners.indexOf(corners.toSorted(byPlace)[0]);
  const rest = [...corners.slice(first + 1), ...corners.slice(0, first)];
  return [corners[first], ...(byPlace(rest[0], rest.at(-1) as Point) > 0 ? rest.reverse() : rest)];
}

/** A reflection of the table in either, both or neither of its middle lines. Each is its own undoing. */
export class Mirror {
  private readonly table: Setup["table"];
  private readonly flipsX: boolean;
  private readonly flipsY: boolean;

  constructor(table: Setup["table"], flipsX: boolean, flipsY: boolean) {
    this.table = table;
    this.flipsX = flipsX;
    this.flipsY = flipsY;
  }

  readonly point = ([x, y]: Point): Point => [
    rounded(this.flipsX ? this.table.width - x : x),
    rounded(this.flipsY ? this.table.depth - y : y),
  ];

  angle(degrees: number): number {
    const across = this.flipsX ? 180 - degrees : degrees;
    return rounded((((this.flipsY ? -across : across) % 360) + 360) % 360);
  }

  /** The play in this mirror, with each list whose order means nothing in a fixed order. Units keep their places. */
  play({ rules, setup, steps }: WarhammerPlay): WarhammerPlay {
    const { table, terrain, objectives } = setup;
    const zones = {
      ownZone: table.ownZone && this.polygon(table.ownZone),
      enemyZone: table.enemyZone && this.polygon(table.enemyZone),
    };
    return {
      rules,
      setup: {
        ...setup,
        ...Object.fromEntries(LISTS.map((list) => [list, setup[list].map((unit) => this.unit(unit))])),
        table: { ...table, ...zones },
        terrain: inOrder(terrain.map((piece) => this.terrain(piece))),
        objectives: objectives.map((objective) => this.objective(objective)),
      },
      steps: steps.map((step) => this.step(step, setup)),
    };
  }

  private polygon(corners: readonly Point[]): Point[] {
    return fromLowest(corners.map(this.point));
  }

  private terrain(piece: Terrain): Terrain {
    if (piece.kind !== "wall") return { ...piece, corners: this.polygon(piece.corners) };
    const points = piece.points.map(this.point);
    return { ...piece, points: inOrder([points, points.toReversed()])[0] };
  }

  private objective(objective: Objective): Objective {
    if ("at" in objective) return { ...objective, at: this.point(objective.at) };
    return { ...objective, areas: inOrder(objective.areas.map((area) => this.polygon(area))) };
  }

  private footprint(footprint: Footprint): Footprint {
    if (footprint.kind !== "outline") return footprint;
    const side = this.flipsX === this.flipsY ? 1 : -1;
    return { ...footprint, corners: fromLowest(footprint.corners.map(([x, y]): Point => [x, side * y + 0])) };
  }

  /** Only a transport has a front; any other base is the same turned half round, and a round one at any angle. */
  private poses(poses: readonly Pose[], { kind }: Footprint, hasFront: boolean): Pose[] {
    const period = hasFront || kind === "outline" ? 360 : kind === "round" ? 0 : 180;
    const mirrored = poses.map(({ x, y, facing }) => {
      const [across, along] = this.point([x, y]);
      return { x: across, y: along, facing: period && rounded(this.angle(facing) % period) };
    });
    return mirrored.sort((a, b) => a.x - b.x || a.y - b.y);
  }

  private unit(unit: UnitSetup): UnitSetup {
    const { start, hold } = unit;
    const left = "at" in start ? [...start.at] : [];
    const kinds = unit.models.map((written) => {
      const model = { ...written, footprint: this.footprint(written.footprint) };
      return { model, at: this.poses(left.splice(0, model.count), model.footprint, hold !== undefined) };
    });
    // Only among models of equal price does the order mean something: who dies first.
    kinds.sort((a, b) => +a.model.character - +b.model.character || a.model.points - b.model.points);
    const models = kinds.map(({ model }) => model);
    if ("aboard" in start) return { ...unit, models };
    if ("reserves" in start) return { ...unit, models, start: { ...start, facing: this.angle(start.facing) } };
    return { ...unit, models, start: { at: kinds.flatMap(({ at }) => at) } };
  }

  private landmark<Place extends Landmark | undefined>(landmark: Place): Place {
    return landmark?.list === "point" ? { ...landmark, at: this.point(landmark.at) } : landmark;
  }

  private facing(degrees: number | undefined): number | undefined {
    return degrees === undefined ? undefined : this.angle(degrees);
  }

  private step(step: Step, setup: Setup): Step {
    const all = (steps: readonly Step[]): Step[] => steps.map((each) => this.step(each, setup));
    if (step.verb === "if") return { ...step, ifSo: all(step.ifSo), otherwise: all(step.otherwise) };
    if (step.verb === "enemyTurn") return { ...step, steps: all(step.steps) };
    if (step.verb === "disembark") return { ...step, toward: this.landmark(step.toward) };
    if (step.verb === "ingress")
      return { ...step, toward: this.landmark(step.toward), facing: this.facing(step.facing) };
    if (step.verb === "move" || step.verb === "advance" || step.verb === "fallBack") {
      return { ...step, toward: this.landmark(step.toward), facing: this.facing(step.facing) };
    }
    if (step.verb !== "place") return step;
    const { where } = step;
    const { models, hold } = setup[step.unit.list][step.unit.index];
    const { footprint } = models.find((model) => model.footprint.kind !== "round") ?? models[0];
    if ("at" in where) return { ...step, where: { at: this.poses(where.at, footprint, hold !== undefined) } };
    const formation = { ...where.formation, bearing: this.facing(where.formation.bearing) };
    return {
      ...step,
      where: { ...where, formation, facing: footprint.kind === "round" ? 0 : this.angle(where.facing) },
    };
  }
}

/** The same for a play however its lists are ordered. */
function fingerprintOf({ setup, steps }: WarhammerPlay): string {
  const named = (_: string, value: unknown): unknown => {
    const ref = value as UnitRef | undefined;
    return ref?.list && ref.index !== undefined ? [ref.list, setup[ref.list][ref.index].name] : value;
  };
  const lists = [...LISTS.map((list) => setup[list]), setup.objectives];
  const items = lists.map((list) => list.map((item) => JSON.stringify(item, named)).sort());
  return JSON.stringify([items, setup.terrain, setup.table, steps], named);
}

/**
 * Searches break ties by position and by order. So every board is played the same one of its four ways round, and a
 * board and its mirror image give the same numbers.
 */
export function standardWayRound(written: WarhammerPlay): { play: WarhammerPlay; mirror: Mirror } {
  const ways = [0, 1, 2, 3].map((way) => {
    const mirror = new Mirror(written.setup.table, way % 2 === 1, way > 1);
    const play = mirror.play(written);
    return { play, mirror, fingerprint: fingerprintOf(play) };
  });
  return ways.reduce((first, way) => (way.fingerprint < first.fingerprint ? way : first));
}
