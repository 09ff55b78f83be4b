import type { Mode } from "../editions.ts";
import type { Field } from "./field.ts";
import type { Layout } from "./layout.ts";
import type { Model, Roster } from "./roster.ts";

export type MoveKind = "stay" | "move" | "advance" | "fallBack" | "ingress";

/** What a unit has done in the current turn. */
export class Turn {
  move: MoveKind | undefined = undefined;
  /** The step that it moved in. */
  movedAt = -1;
  /** How it got out, if it did. */
  gotOut: Mode | undefined = undefined;
  /** Whether it got out of a transport that had just arrived. */
  arrived = false;
  embarked = false;
  charged = false;
}

/** A passenger unit or a transport, during one trial. */
export class Unit {
  readonly roster: Roster;
  readonly name: string;
  readonly models: readonly Model[];
  readonly wounds: number[];
  layout: Layout;
  /** The transport that it is aboard. */
  carrier: Unit | undefined = undefined;
  battleShocked: boolean;
  turn = new Turn();
  /** How it last got out, in any turn. */
  mode: Mode | undefined = undefined;
  chargeAvailable = false;
  chargeMade = false;
  /** Its gaps to the enemy when they were last asked for, which is several times a step. */
  measured: { readonly layout: Layout; readonly field: Field; readonly gaps: readonly number[] } | undefined =
    undefined;
  /** The last steps that it carried out and had skipped. */
  actedAt = -1;
  skippedAt = -1;

  constructor(roster: Roster, hasBattleShock: boolean) {
    this.roster = roster;
    this.name = roster.name;
    this.models = roster.models;
    this.wounds = roster.models.map((model) => model.startingWounds);
    this.layout = roster.layout;
    this.battleShocked = hasBattleShock && roster.battleShocked;
  }

  /** How many of its models are alive. */
  get size(): number {
    return this.layout.living.length;
  }

  get isOnTable(): boolean {
    return this.layout.shape.length > 0;
  }

  /** Why it is not on the table; undefined if it is. */
  get absence(): string | undefined {
    if (this.isOnTable) return undefined;
    if (this.size === 0) return "it has been destroyed";
    return this.carrier ? "it is still aboard" : "it is in reserves";
  }
}
