import type { z } from "zod";
import { isMapping } from "../../../scenario/document.ts";
import { amount, choice, dice, type Field, name, orNone, roll, wholeNumber, yesNo } from "../../../scenario/fields.ts";
import { group, type JsonSchema, list, words } from "../../../scenario/forms.ts";
import { length } from "../../../scenario/measures.ts";
import { fold } from "../../../scenario/names.ts";
import { readValue } from "../../../scenario/tidy.ts";
import { MOST, modelCount } from "./limits.ts";
import { angle, base, hull, outlineCorners, point, points } from "./shapes.ts";

const MOST_SLOTS = 1e9;

export const keywords: z.ZodArray<Field<string>> = words(name.transform(fold));
export const round: Field<number> = wholeNumber(1, 20);
export const faction: z.ZodOptional<Field<string>> = name
  .optional()
  .describe("The faction in which datasheets are looked up.");
export const datasheet: z.ZodOptional<Field<string>> = name
  .optional()
  .describe("A datasheet's name. Any field written beside it overrides the data.");
export const objectiveControl: z.ZodOptional<Field<number>> = wholeNumber(0, 100).optional();

const cost = amount(0, 100_000, "pts?|points?").optional();

const characteristics = {
  move: length(0, 100).optional().describe("Move, in inches. A passenger's default is 6."),
  toughness: wholeNumber(1, 100).optional().describe("Toughness. Needed only under fire."),
  save: roll(2, 7).optional().describe("Armour save, such as 3+. Needed only under fire."),
  invulnerable: orNone(roll()).optional().describe("Invulnerable save, such as 5+."),
  feelNoPain: orNone(roll()).optional().describe("Feel No Pain, such as 5+."),
  feelNoPainMortal: orNone(roll()).optional().describe("Feel No Pain that works only against mortal wounds."),
  wounds: wholeNumber(1, 1000).optional().describe("Wounds of each model. A passenger's default is 1."),
  woundsLeft: wholeNumber(1, 1000).optional().describe("Wounds that each model has left as the play starts."),
  leadership: roll(2, 12)
    .optional()
    .describe("Leadership. Default: 7+; a transport with none takes no battle-shock tests."),
  oc: objectiveControl.describe("Objective Control of each model. Default: 1, or 0 for a transport."),
  keywords: keywords.optional().describe("Keywords. With no unit type among them, Infantry or Vehicle is added."),
};

const ofPassengers = {
  ...characteristics,
  base: base.optional(),
  slots: amount(0, 1000).optional().describe("How much of a transport's capacity each model takes. Default: 1."),
  character: yesNo.optional().describe("Characters are hit last, and count for characterLost."),
};

const modelKeys = {
  name: name.optional().describe("What the report calls this kind of model. Default: the unit's name."),
  count: modelCount(0, "passenger models").optional().describe("How many there are. Default: 1."),
  ...ofPassengers,
  points: cost.describe("Points for each model. Default: 0."),
};

const leader = group(
  { datasheet: name.describe("The leader's datasheet."), faction, ...modelKeys },
  { longhand: (value) => (isMapping(value) ? value : { datasheet: value }), shortForms: () => [{ type: "string" }] },
);

export const passengerUnit = group(
  {
    name: name.optional().describe("What steps and the report call this unit."),
    datasheet,
    faction,
    count: modelCount(1, "passenger models").optional().describe("With a datasheet: the models, leaders apart."),
    leaders: list(leader, { most: 10 }).optional().describe("With a datasheet: the attached leaders."),
    models: list(group(modelKeys), { least: 1, most: MOST["passenger models"] })
      .optional()
      .describe("Each kind of model. A model may override any of the unit's characteristics."),
    ...ofPassengers,
    points: cost.describe("Points for the whole unit, shared evenly among the models that give none."),
    chargeAfter: words(choice(["advance", "fallBack", "ingress"]))
      .optional()
      .describe("Moves after which the unit may still charge."),
    startingCount: modelCount(1, "passenger models").optional().describe("Its starting strength, if some have died."),
    battleShocked: yesNo.optional().describe("Starts the unit battle-shocked."),
    in: name.optional().describe("The transport that it starts in. Default: the first."),
    at: points.optional().describe("Starts the unit on foot: a point for each model, in the order listed."),
    facing: angle.optional().describe("The direction in which oval bases lie on foot. Default: 0."),
  },
  { rivals: [["in", "at"]] },
);

const kinds = {
  keywords: keywords.optional().describe("A model needs any one of these. Default: any model will do."),
  except: keywords.optional().describe("A model with any of these is refused."),
};

const slots = wholeNumber(0, MOST_SLOTS);

const compartment = group({
  ...kinds,
  models: slots.optional().describe("Room for so many models, by their slots."),
  units: wholeNumber(0, MOST["passenger models"]).optional().describe("Room for so many units."),
});

const capacity = list(compartment, {
  least: 1,
  most: 8,
  longhand: (value) =>
    Array.isArray(value) ? value : [isMapping(value) ? value : { models: readValue(slots, value) }],
  shortForms: ({ items }) => [{ type: "integer", minimum: 0 }, items as JsonSchema],
});

const carries = group(kinds, {
  longhand: (value) => (isMapping(value) ? value : { keywords: value }),
  shortForms: ({ properties }) => [properties?.keywords as JsonSchema],
});

export const transport = group(
  {
    name: name.optional().describe("What steps and the report call this transport."),
    datasheet,
    faction,
    wargear: words(name).optional().describe("With a datasheet: wargear that changes its capacity."),
    hull: hull.optional(),
    base: base.optional(),
    outline: outlineCorners
      .optional()
      .describe("The hull's corners, in mm around its centre, with x along the facing."),
    at: point.optional().describe("Its centre. Default: the middle of the table."),
    facing: angle.optional().describe("Degrees anticlockwise from the x axis. The length lies along it. Default: 0."),
    reserves: yesNo.optional().describe("Starts it in reserves, with its passengers."),
    capacity: capacity.optional().describe("A number of slots, or a list of compartments."),
    carries: carries.optional().describe("The kinds of model that it takes and refuses. Default: anything."),
    ...characteristics,
    points: cost.describe("Its points. Default: 0."),
    deadlyDemise: orNone(dice).optional().describe("Mortal wounds when it explodes, such as D3."),
    assaultDisembark: yesNo.optional().describe("Passengers may charge after it makes a Normal move."),
    shockDisembark: yesNo.optional().describe("Passengers may get out after it Advances."),
    deepStrike: yesNo.optional().describe("It may arrive anywhere, not just at a table edge."),
    arrivesFrom: round.optional().describe("The first round in which it may arrive. Default: 2."),
  },
  { rivals: [["hull", "base", "outline"]] },
);

export type WrittenTransport = z.output<typeof transport>;
export type WrittenUnit = z.output<typeof passengerUnit>;
export type WrittenModel = NonNullable<WrittenUnit["models"]>[number];
