import { spotAt } from "../../../core/placement/spot.ts";
import { allSteps, type Landmark, type WarhammerPlay } from "../play.ts";
import type { Goal } from "../policy/intent.ts";
import { LISTS, type List, type Setup, type UnitRef, type UnitSetup } from "../setup.ts";
import { headingOf, ontoPoint } from "../space/heading.ts";
import { Battle } from "../state/battle.ts";
import { type Field, fieldOf } from "../state/field.ts";
import { healthOf, LEFT_OFF } from "../state/health.ts";
import { layoutOf, offTheTable } from "../state/layout.ts";
import { ENEMY, rosterOf, type Side } from "../state/roster.ts";
import { Unit } from "../state/unit.ts";
import { linesOf } from "./lines.ts";

function headCount({ models }: UnitSetup): number {
  return models.reduce((sum, { count }) => sum + count, 0);
}

/** The most models that the play ever puts down for a unit. */
function mostPlaced({ setup, steps }: WarhammerPlay, { list, index }: UnitRef): number {
  const counts = allSteps(steps).map((step) => {
    if (step.verb !== "place" || step.unit.list !== list || step.unit.index !== index) return 0;
    return "at" in step.where ? step.where.at.length : step.where.formation.count;
  });
  return Math.max(headCount(setup[list][index]), ...counts);
}

function unitOf(play: WarhammerPlay, ref: UnitRef, id: number): Unit {
  const written = play.setup[ref.list][ref.index];
  // Models that a `place` step adds are more of the commonest kind, and start left off the table.
  const added = mostPlaced(play, ref) - headCount(written);
  const commonest = written.models.reduce((most, kind) => (kind.count > most.count ? kind : most));
  const models = written.models.map((kind) => (kind === commonest ? { ...kind, count: kind.count + added } : kind));
  const roster = rosterOf(ref.list, { ...written, models });
  const isHere = models.flatMap(({ count }, kind) =>
    Array.from({ length: count }, (_, i) => i < written.models[kind].count),
  );
  const health = healthOf(
    roster,
    roster.models.map(({ startingWounds }, i) => (isHere[i] ? startingWounds : LEFT_OFF)),
  );
  const poses = "at" in written.start ? [...written.start.at] : [];
  const layout =
    poses.length === 0
      ? offTheTable(roster)
      : layoutOf(
          roster,
          roster.models.map(({ footprint }, i) => (isHere[i] ? spotAt(footprint, poses.shift() as never) : undefined)),
        );
  return new Unit(id, health, layout);
}

/** Who is in a play: the battle as it starts, and the number that each of the set-up's units has in it. */
export class Cast {
  readonly setup: Setup;
  readonly field: Field;
  readonly start: Battle;
  /** Whether any step could make a passenger unit charge. */
  readonly passengersCharge: boolean;
  /** The enemy units that are more than obstacles, in the order that the scenario lists them. */
  readonly foes: readonly number[];
  private readonly ids: Readonly<Record<List, number[]>>;

  constructor(play: WarhammerPlay) {
    const { rules, setup } = play;
    // Smaller units act first, since they block less. Nothing may depend on the order in which they are listed.
    const refs = LISTS.flatMap((list) => {
      const keyed = setup[list].map((unit, index) => ({
        list,
        index,
        size: headCount(unit),
        key: JSON.stringify({ ...unit, start: "at" in unit.start && unit.start }),
      }));
      return keyed.sort((a, b) => a.size - b.size || (a.key < b.key ? -1 : +(a.key > b.key)));
    });
    this.setup = setup;
    this.passengersCharge = linesOf(play.steps).some(
      ({ instruction: step, side }) =>
        side !== ENEMY &&
        (step.verb === "bestTurn" || (step.verb === "charge" && (step.unit?.list ?? "passengers") === "passengers")),
    );
    this.field = fieldOf(rules, setup);
    this.ids = { transports: [], passengers: [], friends: [], enemies: [] };
    for (const [id, { list, index }] of refs.entries()) this.ids[list][index] = id;
    const units = refs.map((ref, id) => {
      const { start, battleShocked } = setup[ref.list][ref.index];
      const unit = unitOf(play, ref, id);
      if ("aboard" in start) unit.transport = this.idOf(start.aboard);
      unit.battleShocked = battleShocked && this.field.edition.battleShock !== undefined;
      return unit;
    });
    this.foes = this.ids.enemies.filter((id) => !units[id].roster.isObstacle);
    const { round, commandPoints = Infinity, enemyCommandPoints = Infinity } = setup;
    this.start = new Battle(this.field, units, round, [commandPoints, enemyCommandPoints]);
  }

  idOf({ list, index }: UnitRef): number {
    return this.ids[list][index];
  }

  /** In the order that the scenario lists them. */
  listed(list: List): readonly number[] {
    return this.ids[list];
  }

  /** The unit that a step names. With none: your passengers, or all the enemy's units that are more than obstacles. */
  actors(ref: UnitRef | undefined, side: Side): number[] {
    if (ref) return [this.idOf(ref)];
    const list = side === ENEMY ? "enemies" : "passengers";
    return this.start.units.filter(({ roster }) => roster.list === list && !roster.isObstacle).map(({ id }) => id);
  }

  goalOf(landmark: Landmark, away: boolean): Goal {
    if (landmark.list !== "point" && landmark.list !== "objectives") return { unit: this.idOf(landmark), away };
    const place = landmark.list === "point" ? landmark : this.setup.objectives[landmark.index];
    if (!away && "at" in place) return ontoPoint(...place.at);
    const shape = landmark.list === "point" ? ontoPoint(...landmark.at).shape : this.field.objectives[landmark.index];
    return headingOf(shape, away ? "away" : "toward");
  }
}
