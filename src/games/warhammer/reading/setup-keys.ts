import { z } from "zod";
import { isMapping } from "../../../scenario/document.ts";
import { amount, type Field, name, notA, wholeNumber, yesNo } from "../../../scenario/fields.ts";
import { group, list } from "../../../scenario/forms.ts";
import { length, sidesIn } from "../../../scenario/measures.ts";
import type { SetupOf } from "../../../scenario/reader.ts";
import { faction } from "./common-keys.ts";
import { MOST, modelCount } from "./limits.ts";
import { angle, point, points, tableAreas, tableCorners } from "./shapes.ts";
import { passengerUnit, round, SIZES, transport, transportKeys, unitKeys } from "./unit-keys.ts";

const LONGEST_TABLE = 300;

export const distance: Field<number> = length(0, LONGEST_TABLE);
export const aboutTransport: z.ZodOptional<Field<string>> = name
  .optional()
  .describe("The transport that it is measured from. Default: the first.");

const formation = {
  gap: distance.describe("From the hull to the nearest edge of the bases."),
  count: modelCount(0, "other models").optional().describe("How many models."),
  bearing: angle.optional().describe("Degrees anticlockwise from the x axis. Default: the transport's facing."),
  transport: aboutTransport,
};

export const positions = {
  at: points.optional().describe("A point for each model, or one point for the whole unit."),
  line: group(formation).optional().describe("One rank, square to the bearing, with bases half an inch apart."),
  ring: group({ ...formation, arc: amount(0, 360, "°|deg|degrees?").optional().describe("Degrees. Default: 360.") })
    .optional()
    .describe("Models spaced evenly round the hull, or round an arc of it."),
};

const detachments = list(name, { most: 4, of: "detachments" }).optional();

const otherUnit = group(
  {
    ...unitKeys,
    count: modelCount(0, "other models").optional().describe("How many models, leaders apart."),
    detachment: detachments.describe("For an enemy: the detachment of the enemy's army, or several."),
    ...positions,
    transport: aboutTransport,
    ...transportKeys,
  },
  { rivals: [SIZES, [...Object.keys(positions), "in"]] },
);

const terrain = group(
  {
    name: name.optional().describe("Lets a path pick this piece."),
    impassable: tableCorners.optional().describe("The corners of ground that nobody can cross or stand on."),
    wall: tableCorners.optional().describe("Points along a wall, which infantry can cross but not stand on."),
    area: tableCorners.optional().describe("The corners of a terrain area, which hides what is behind it."),
    light: yesNo.optional().describe("A light wall: every model crosses it, and it does not block sight."),
    thickness: length(0.01, 12).optional().describe("Of a wall. Default: 0.5."),
  },
  {
    rivals: [
      ["impassable", "wall", "area"],
      ["impassable", "area", "thickness"],
      ["impassable", "area", "light"],
    ],
  },
);

const objective = group(
  {
    name: name.optional().describe("What steps and the report call this objective."),
    at: point.optional().describe("Its centre."),
    radius: distance.optional().describe("A base that touches this circle is in range. Default: 3.8."),
    area: tableAreas.optional().describe("Its corners, or several such lists. A base that touches any is in range."),
  },
  {
    rivals: [
      ["at", "area"],
      ["radius", "area"],
    ],
  },
);

const table = group(
  {
    width: length(6, LONGEST_TABLE).optional().describe("Along x. Default: 60."),
    depth: length(6, LONGEST_TABLE).optional().describe("Along y. Default: 44."),
    ownZone: tableCorners.optional().describe("Your deployment zone, which limits the enemy's early arrivals."),
    enemyZone: tableCorners.optional().describe("The enemy's deployment zone, which limits early arrivals."),
  },
  {
    longhand: (value) => {
      if (isMapping(value)) return value;
      const sides = sidesIn(value, "in");
      return sides?.length === 2 ? { width: sides[0], depth: sides[1] } : notA(value, "a table's size, such as 60x44");
    },
    shortForms: () => [{ type: "string", examples: ["60x44"] }],
  },
);

const others = list(otherUnit, { most: MOST["other models"] }).optional();

export const setupKeys = {
  round: round.optional().describe("The battle round in which the plays start. Default: 2."),
  commandPoints: wholeNumber(0, 100).optional().describe("Yours, as the plays start. Default: as many as are spent."),
  enemyCommandPoints: wholeNumber(0, 100).optional().describe("The enemy's. Default: as many as are spent."),
  table: table.optional().describe("The table, in inches. Points are [x, y] from its bottom left corner."),
  faction,
  detachment: detachments.describe("Your detachment, or several. It brings its rules and its Stratagems."),
  updates: z.unknown().optional().describe("Your own corrections to the datasheets and the named rules."),
  layout: name.optional().describe("The id of a tournament terrain layout."),
  transport: transport.optional().describe("Your transport."),
  transports: list(transport, { most: 50 }).optional().describe("Your transports, if there are several."),
  passengers: list(passengerUnit, { most: MOST["passenger models"] })
    .optional()
    .describe("Your units. They start aboard, unless they are given points to stand on."),
  enemies: others.describe("Enemy units. One with no toughness is a mere obstacle."),
  friends: others.describe("Your other units. One with no toughness is a mere obstacle."),
  terrain: list(terrain, { most: 1000, of: "pieces" }).optional().describe("Areas, walls and impassable ground."),
  objectives: list(objective, { most: 50 }).optional().describe("Objectives to hold."),
};

export type WrittenSetup = SetupOf<typeof setupKeys>;
export type WrittenOther = z.output<typeof otherUnit>;
export type WrittenPosition = SetupOf<typeof positions>;
