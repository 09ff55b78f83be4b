import { polygonShape } from "../../../core/geometry/polygon.ts";
import { around, boxPart, type Shape } from "../../../core/geometry/shape.ts";
import { interned, memoised } from "../../../core/memo.ts";
import { Ground, type Piece } from "../../../core/placement/ground.ts";
import { Seating } from "../../../core/placement/seating.ts";
import { JUST_BEYOND } from "../editions.ts";
import type { Battle } from "../state/battle.ts";
import type { Field } from "../state/field.ts";
import { type Layout, layoutOf } from "../state/layout.ts";
import { type Roster, YOU } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";
import { shapeOfAll } from "./distances.ts";
import { aimOf, type Heading } from "./heading.ts";

const EDGE_DEPTH = 6;
const ENEMY_ZONE_OPENS = 3;

const barredGround = interned(
  ({ edition, table }: Field, { side, deepStrike }: Roster, isZoneShut: boolean, ...enemies: Layout[]): Shape => {
    const barred = [...around(shapeOfAll(enemies), edition.arrivalGap + JUST_BEYOND)];
    if (deepStrike) return barred;
    const { width, depth } = table;
    if (Math.min(width, depth) > 2 * EDGE_DEPTH) {
      barred.push(
        boxPart({ left: EDGE_DEPTH, right: width - EDGE_DEPTH, bottom: EDGE_DEPTH, top: depth - EDGE_DEPTH }),
      );
    }
    const zone = side === YOU ? table.enemyZone : table.ownZone;
    return zone && isZoneShut ? [...barred, ...polygonShape(zone)] : barred;
  },
  20,
);

/** 20.04: the ground that a transport from reserves, and those who then get out of it, must keep off. */
export function barredOnArrival(battle: Battle, unit: Unit): Shape {
  const enemies = battle.enemiesOf(unit).map(({ layout }) => layout);
  return barredGround(battle.field, unit.roster, battle.round < ENEMY_ZONE_OPENS, ...enemies);
}

/** Where a transport arrives: as near as it may to its heading, at the best of some facings. */
export const landing: (
  field: Field,
  roster: Roster,
  facings: readonly number[],
  barred: Shape,
  heading: Heading | undefined,
  friends: readonly Layout[],
) => { readonly layout: Layout } | undefined = memoised(
  (
    { table, solid, edition }: Field,
    roster: Roster,
    facings: readonly number[],
    barred: Shape,
    heading: Heading | undefined,
    friends: readonly Layout[],
  ) => {
    const whole = boxPart({ left: 0, bottom: 0, right: table.width, top: table.depth });
    const aim = heading ? aimOf(heading, { shape: [whole] }) : {};
    const piece: Piece = { footprint: roster.models[0].footprint, unit: 0, facings, worth: 0, aim };
    const obstacles = [...barred, ...solid, ...shapeOfAll(friends)];
    const ground = new Ground({ table, obstacles, lastResort: [], coherency: edition.coherency }, whole);
    const spot = new Seating(ground, [piece]).find(0);
    return spot && { layout: layoutOf(roster, [spot]) };
  },
);
