import type { Dice } from "../../../core/dice/dice.ts";
import { eventKey, type Narrator } from "../../../core/engine.ts";
import { gapBetween, TOLERANCE } from "../../../core/geometry/distance.ts";
import { type Edition, editions } from "../editions.ts";
import type { Step, UnitRef, WarhammerPlay } from "../play.ts";
import type { Setup } from "../setup.ts";
import { type Field, fieldOf } from "./field.ts";
import { type Layout, layoutOf, type Place } from "./layout.ts";
import { Marks } from "./marks.ts";
import { Memory } from "./memory.ts";
import { type Rosters, rostersOf } from "./roster.ts";
import { Unit } from "./unit.ts";

export const CAUSES = ["hazard", "noRoom", "explosion", "attack"] as const;
export type Cause = (typeof CAUSES)[number];

/** No rule asks about an enemy who is this far away. */
const OUT_OF_RANGE = 13;

/** What all the trials of one play share. */
export interface Stage {
  readonly play: WarhammerPlay;
  /** The index of the play's last charge step; -1 if it has none. */
  readonly lastCharge: number;
  readonly rosters: Rosters;
  readonly field: Field;
  readonly memory: Memory;
  /** For plans to get out, which cost too much to be forgotten whenever the rest is. */
  readonly exits: Memory;
}

export function stageOf(play: WarhammerPlay, caches: boolean): Stage {
  return {
    play,
    lastCharge: play.steps.findLastIndex(({ verb }) => verb === "charge"),
    rosters: rostersOf(play.setup),
    field: fieldOf(play.setup),
    memory: new Memory(caches),
    exits: new Memory(caches),
  };
}

/** The state of one trial. */
export class Battle {
  readonly edition: Edition;
  readonly setup: Setup;
  readonly steps: readonly Step[];
  readonly lastCharge: number;
  readonly memory: Memory;
  readonly exits: Memory;
  readonly dice: Dice;
  readonly narrator: Narrator | undefined;
  /** What a map of this trial shows besides the models; kept only when someone will draw it. */
  readonly marks: Marks | undefined;
  readonly transports: readonly Unit[];
  readonly passengers: readonly Unit[];
  readonly units: readonly Unit[];
  readonly events: string[] = [];
  readonly losses: Record<Cause, number> = { hazard: 0, noRoom: 0, explosion: 0, attack: 0 };
  field: Field;
  round: number;
  /** The index of the step being played. */
  step = 0;
  commandPoints = 0;
  /** The round in which the Command Re-roll was last used, in each phase. */
  readonly rerolledIn = { movement: 0, charge: 0 };
  /** The last step that happened for anyone. */
  actedAt = -1;
  /** At the play's last charge: the lowest roll that any unit needed, or why none could charge. */
  chargeOutlook: number | string | undefined = undefined;

  constructor({ play, lastCharge, rosters, field, memory, exits }: Stage, dice: Dice, narrator?: Narrator) {
    this.edition = editions[play.rules];
    this.setup = play.setup;
    this.steps = play.steps;
    this.lastCharge = lastCharge;
    this.memory = memory;
    this.exits = exits;
    this.dice = dice;
    this.narrator = narrator;
    this.marks = narrator?.wantsScenes ? new Marks() : undefined;
    this.field = field;
    this.round = play.setup.round;
    const hasBattleShock = this.edition.battleShock !== undefined;
    this.transports = rosters.transports.map((roster) => new Unit(roster, hasBattleShock));
    this.passengers = rosters.passengers.map((roster) => new Unit(roster, hasBattleShock));
    this.units = this.transports.concat(this.passengers);
    for (const unit of this.passengers) {
      if (unit.roster.aboard !== undefined) unit.carrier = this.transports[unit.roster.aboard];
    }
  }

  /** The unit that a step names, or with none, every passenger unit. */
  unitsFor(ref: UnitRef | undefined): readonly Unit[] {
    return ref ? [this[ref.side][ref.index]] : this.passengers;
  }

  aboard(transport: Unit): Unit[] {
    return this.passengers.filter((unit) => unit.carrier === transport);
  }

  layoutFor(unit: Unit, places: readonly Place[]): Layout {
    return layoutOf(this.memory, unit.roster, places);
  }

  /** From the unit to each enemy unit; `OUT_OF_RANGE` if it is that far or more, or off the table. */
  enemyGaps(unit: Unit): readonly number[] {
    const { field } = this;
    const { layout, measured } = unit;
    if (measured?.layout === layout && measured.field === field) return measured.gaps;
    unit.measured = this.memory.recall(["enemyGaps", field, layout], () => {
      return { layout, field, gaps: field.enemies.map(({ shape }) => gapBetween(layout.shape, shape, OUT_OF_RANGE)) };
    });
    return unit.measured.gaps;
  }

  isInEngagementRange(gap: number): boolean {
    return gap < this.edition.engagementRange + TOLERANCE;
  }

  isEngaged(unit: Unit): boolean {
    if (this.field.enemies.length === 0) return false;
    for (const gap of this.enemyGaps(unit)) if (this.isInEngagementRange(gap)) return true;
    return false;
  }

  gap(a: Layout, b: Layout): number {
    return this.memory.recall(["gap", a, b], () => gapBetween(a.shape, b.shape));
  }

  /** Counts an event, once in the trial however often it happens. */
  record(event: string): void {
    if (!this.events.includes(event)) this.events.push(event);
  }

  note(text: string): void {
    this.record(eventKey({ kind: "note", text }));
    this.narrator?.say(text);
  }

  /** Notes that a unit carried out the current step, or why the rules forbid it. */
  conclude(unit: Unit | undefined, forbidden: string | undefined): void {
    const { step } = this;
    if (forbidden === undefined) {
      this.actedAt = Math.max(this.actedAt, step);
      if (unit) unit.actedAt = step;
      return;
    }
    if (unit) unit.skippedAt = step;
    const skipped = (): string => eventKey({ kind: "skipped", step, unit: unit?.name, reason: forbidden });
    this.record(this.memory.recall(["skipped", step, unit?.roster, forbidden], skipped));
    this.narrator?.say(`Skipped${unit ? ` for ${unit.name}` : ""}: ${forbidden}.`);
  }
}
