import type { Watcher } from "../../../core/parts.ts";
import type { Edition } from "../editions.ts";
import type { Field } from "./field.ts";
import { type Roster, type Side, YOU } from "./roster.ts";
import { NO_TAGS, type Tags, withTag } from "./tags.ts";
import { CAUSES, type Unit } from "./unit.ts";

export const PHASES = ["Command", "Movement", "Shooting", "Charge", "Fight"] as const;
export type Phase = (typeof PHASES)[number];

/** Where the Fight phase has got to. */
export const FIGHT_STEPS = ["pileIn", "fight", "lateFight", "over"] as const;
export type FightStep = (typeof FIGHT_STEPS)[number];

/** The state of one trial. It holds nothing about the dice, the play's steps or who is listening. */
export class Battle {
  readonly field: Field;
  /** Of both sides, in an order that does not depend on how the scenario lists them. */
  readonly units: readonly Unit[];
  /** The units' rosters. Every copy of a battle has the same list, so it can be a key. */
  readonly rosters: readonly Roster[];
  /** The action of the play that comes next. */
  at = 0;
  round: number;
  /** Whose turn it is. */
  active: Side = YOU;
  phase: Phase = "Movement";
  /** Until someone shoots or fights, a play may move one unit after it has charged with another. */
  isMovementOver = false;
  fightStep: FightStep = "pileIn";
  /** Who picks the next unit to fight. */
  picker: Side = YOU;
  /** For each side; Infinity where the scenario sets no limit. */
  commandPoints: readonly [number, number];
  /** By you, in the whole play. */
  pointsSpent = 0;
  /** The Stratagems of this turn, each with its phase and who it was used by or on. */
  stratagems: Tags = NO_TAGS;
  /** Whether the rules that the start of the play sets off have been played. Kept only if there are any. */
  hasStarted = false;
  /** The effects of rules that were used or set off. */
  lasting: Tags = NO_TAGS;
  /** The rules that cannot be used again yet. */
  used: Tags = NO_TAGS;
  /** The objectives that stay held with nobody on them, each with its side. */
  secured: Tags = NO_TAGS;
  /** Your passengers' dead, in the order of `CAUSES`. */
  losses: readonly number[] = NO_LOSSES;
  /** Whether the step that would draw Overwatch happened for anyone. */
  drewOverwatch = false;
  /** At the play's last charge: the lowest roll that any unit needed, or why none could charge. */
  chargeOutlook: number | string | undefined = undefined;
  events: Tags = NO_TAGS;

  constructor(
    field: Field,
    units: readonly Unit[],
    round: number,
    commandPoints: readonly [number, number],
    rosters: readonly Roster[] = units.map(({ roster }) => roster),
  ) {
    this.rosters = rosters;
    this.field = field;
    this.units = units;
    this.round = round;
    this.commandPoints = commandPoints;
  }

  /** Only in a battle that is played in parts. */
  get watcher(): Watcher | undefined {
    return undefined;
  }

  get edition(): Edition {
    return this.field.edition;
  }

  /** Those who are aboard a transport. */
  passengersOf(transport: Unit): Unit[] {
    return this.units.filter((unit) => unit.transport === transport.id);
  }

  /** The other side's units that are on the table. */
  enemiesOf({ roster }: Unit): Unit[] {
    return this.units.filter((unit) => unit.roster.side !== roster.side && unit.isOnTable);
  }

  isPast(phase: Phase): boolean {
    return PHASES.indexOf(this.phase) > PHASES.indexOf(phase);
  }

  /** Counts an event, once in the trial however often it happens. */
  record(event: string): void {
    // As a part of its own, it keeps every rule that records something from depending on all that was recorded before.
    if (this.watcher) this.watcher.call(recordIn, [this, event]);
    else recordIn(this, event);
  }

  copy(): Battle {
    return this.on(
      this.field,
      this.units.map((unit) => unit.copy()),
    );
  }

  /** The same state on another field, with the very same units. It is only for looking at. */
  seenOn(field: Field): Battle {
    return this.on(field, this.units);
  }

  private on(field: Field, units: readonly Unit[]): Battle {
    const battle = new Battle(field, units, this.round, this.commandPoints, this.rosters);
    battle.hasStarted = this.hasStarted;
    battle.lasting = this.lasting;
    battle.used = this.used;
    battle.secured = this.secured;
    battle.at = this.at;
    battle.active = this.active;
    battle.phase = this.phase;
    battle.isMovementOver = this.isMovementOver;
    battle.fightStep = this.fightStep;
    battle.picker = this.picker;
    battle.pointsSpent = this.pointsSpent;
    battle.stratagems = this.stratagems;
    battle.losses = this.losses;
    battle.drewOverwatch = this.drewOverwatch;
    battle.chargeOutlook = this.chargeOutlook;
    battle.events = this.events;
    return battle;
  }

  describe(into: number[]): void {
    const { chargeOutlook: outlook, commandPoints } = this;
    const flags = this.active | (this.picker << 1) | (+this.isMovementOver << 2) | (+this.drewOverwatch << 3);
    into.push(
      this.at,
      this.round,
      flags | (PHASES.indexOf(this.phase) << 4) | (FIGHT_STEPS.indexOf(this.fightStep) << 7) | (+this.hasStarted << 9),
      commandPoints[0] === Infinity ? -1 : commandPoints[0],
      commandPoints[1] === Infinity ? -1 : commandPoints[1],
      this.pointsSpent,
      this.stratagems.id,
      typeof outlook === "string" ? -withTag(NO_TAGS, outlook).id : (outlook ?? 0),
      this.events.id,
    );
    // Most plays have none of these, and a shorter state is quicker to look up.
    const hasRules = this.lasting.id + this.used.id + this.secured.id > 0;
    into.push(hasRules ? this.lasting.id + 1 : 0);
    if (hasRules) into.push(this.used.id, this.secured.id);
    for (const lost of this.losses) into.push(lost);
    for (const unit of this.units) unit.describe(into);
  }
}

function recordIn(battle: Battle, event: string): void {
  battle.events = withTag(battle.events, event);
}

const NO_LOSSES: readonly number[] = CAUSES.map(() => 0);
