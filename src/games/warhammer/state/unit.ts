import type { Watcher } from "../../../core/parts.ts";
import { MODES, type Mode } from "../editions.ts";
import type { Health } from "./health.ts";
import type { Layout } from "./layout.ts";
import type { Model, Roster } from "./roster.ts";
import { NO_TAGS, type Tags } from "./tags.ts";

export const CAUSES = ["hazard", "noRoom", "explosion", "attack"] as const;
export type Cause = (typeof CAUSES)[number];

const MOVES = ["stay", "move", "advance", "fallBack", "ingress"] as const;
export type MoveKind = (typeof MOVES)[number];

/** In place of a unit's number. */
export const NOBODY: number = -1;

/** How many turns a unit goes on giving itself away after it shoots, this one included. */
export const SEEN_FOR: number = 2;

/** What a unit has done in the current turn. */
export class Turn {
  move: MoveKind | undefined = undefined;
  /** The action of the play that it moved in. */
  movedAt = -1;
  /** Whether some model moved too far for Heavy. */
  movedFar = false;
  /** Whether it made the next step's move already, as part of getting out. */
  movedEarly = false;
  /** How it got out, if it did. */
  gotOut: Mode | undefined = undefined;
  /** The transport that it got out of. */
  leftFrom: number = NOBODY;
  /** Who has attacked it and hit it, in which phase and with what. Kept only if some rule asks. */
  blows: Tags = NO_TAGS;
  /** Whether it got out of a transport that had just arrived. */
  arrived = false;
  embarked = false;
  shot = false;
  declaredCharge = false;
  /** Whether it made a charge move. */
  charged = false;
  /** Whether it was engaged as the fighting began. */
  wasEngaged = false;
  fought = false;
  /** Whether the step that would draw Overwatch was skipped for it. */
  wasSkipped = false;
  /** What thinned it out of coherency, if anything did. */
  brokenBy: Cause | undefined = undefined;

  copy(): Turn {
    const turn = new Turn();
    turn.move = this.move;
    turn.movedAt = this.movedAt;
    turn.movedFar = this.movedFar;
    turn.movedEarly = this.movedEarly;
    turn.gotOut = this.gotOut;
    turn.leftFrom = this.leftFrom;
    turn.blows = this.blows;
    turn.arrived = this.arrived;
    turn.embarked = this.embarked;
    turn.shot = this.shot;
    turn.declaredCharge = this.declaredCharge;
    turn.charged = this.charged;
    turn.wasEngaged = this.wasEngaged;
    turn.fought = this.fought;
    turn.wasSkipped = this.wasSkipped;
    turn.brokenBy = this.brokenBy;
    return turn;
  }

  describe(into: number[]): void {
    const moving = bits(this.movedFar, this.movedEarly, this.arrived, this.embarked, this.wasSkipped);
    const fighting = bits(this.shot, this.declaredCharge, this.charged, this.wasEngaged, this.fought);
    const words =
      placeIn(MOVES, this.move) | (placeIn(MODES, this.gotOut) << 3) | (placeIn(CAUSES, this.brokenBy) << 6);
    into.push(moving | (fighting << 5) | (words << 10) | ((this.leftFrom + 1) << 19), this.movedAt, this.blows.id);
  }
}

function bits(a: boolean, b: boolean, c: boolean, d: boolean = false, e: boolean = false): number {
  return +a | (+b << 1) | (+c << 2) | (+d << 3) | (+e << 4);
}

function placeIn<Word>(words: readonly Word[], word: Word | undefined): number {
  return word === undefined ? 0 : words.indexOf(word) + 1;
}

/** A unit of either side, during one trial. */
export class Unit {
  /** Its place among the battle's units. */
  readonly id: number;
  readonly roster: Roster;
  health: Health;
  layout: Layout;
  /** The transport that it is aboard. */
  transport: number = NOBODY;
  battleShocked = false;
  turn: Turn;
  /** For how many more turns it cannot be hidden. */
  seenFor = 0;
  /** What it may use only once, and has. */
  spent: Tags = NO_TAGS;
  /** How it last got out, in any turn. */
  mode: Mode | undefined = undefined;
  chargeAvailable = false;
  chargeMade = false;

  constructor(id: number, health: Health, layout: Layout, turn: Turn = new Turn()) {
    this.id = id;
    this.roster = health.roster;
    this.health = health;
    this.layout = layout;
    this.turn = turn;
  }

  /** Only in a battle that is played in parts. */
  get watcher(): Watcher | undefined {
    return undefined;
  }

  get name(): string {
    return this.roster.name;
  }

  /** How many of its models are alive. */
  get size(): number {
    return this.health.size;
  }

  get isAlive(): boolean {
    return this.kinds.length > 0;
  }

  /** The kinds that have a model alive. */
  get kinds(): readonly Model[] {
    return this.health.kinds;
  }

  /** A unit has the keywords of all its models. */
  has(keyword: string): boolean {
    return this.kinds.some(({ profile }) => profile.keywords.includes(keyword));
  }

  /** Where it would stand with none of its casualties. */
  get formation(): Layout {
    return this.layout.formation;
  }

  get isOnTable(): boolean {
    return this.layout.present.length > 0;
  }

  /** On the table, and more than an obstacle. */
  get isInPlay(): boolean {
    return this.isOnTable && !this.roster.isObstacle;
  }

  get isAboard(): boolean {
    return this.transport !== NOBODY;
  }

  /** Why it is not on the table; undefined if it is. */
  get absence(): string | undefined {
    if (this.isOnTable) return undefined;
    if (!this.isAlive) return "it has been destroyed";
    return this.isAboard ? "it is still aboard" : "it is in reserves";
  }

  copy(): Unit {
    const unit = new Unit(this.id, this.health, this.layout, this.turn.copy());
    unit.transport = this.transport;
    unit.battleShocked = this.battleShocked;
    unit.seenFor = this.seenFor;
    unit.spent = this.spent;
    unit.mode = this.mode;
    unit.chargeAvailable = this.chargeAvailable;
    unit.chargeMade = this.chargeMade;
    return unit;
  }

  describe(into: number[]): void {
    const flags = bits(this.battleShocked, this.chargeAvailable, this.chargeMade);
    const small = flags | (this.seenFor << 3) | (placeIn(MODES, this.mode) << 5) | ((this.transport + 1) << 8);
    into.push(this.health.id, this.layout.id, this.spent.id, small);
    this.turn.describe(into);
  }
}
