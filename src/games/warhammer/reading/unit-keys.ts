import { z } from "zod";
import { entriesOf, isMapping, mappingOf } from "../../../scenario/document.ts";
import { amount, choice, dice, type Field, name, orNone, roll, wholeNumber, yesNo } from "../../../scenario/fields.ts";
import { forms, group, type JsonSchema, list, words } from "../../../scenario/forms.ts";
import { length } from "../../../scenario/measures.ts";
import { readValue } from "../../../scenario/tidy.ts";
import { rules } from "../effects/form.ts";
import { datasheet, faction, keywords } from "./common-keys.ts";
import { MOST, modelCount } from "./limits.ts";
import { angle, base, hull, outlineCorners, point, points } from "./shapes.ts";
import { weapon } from "./weapon-keys.ts";

const MOST_SLOTS = 1e9;

export const round: Field<number> = wholeNumber(1, 20);

const cost = amount(0, 100_000, "pts?|points?").optional();

const characteristics = {
  move: length(0, 100).optional().describe("Move, in inches. A passenger's default is 6."),
  toughness: wholeNumber(1, 100).optional().describe("Toughness. Needed only under fire."),
  save: roll(2, 7).optional().describe("Armour save, such as 3+. Needed only under fire."),
  invulnerable: orNone(roll()).optional().describe("Invulnerable save, such as 5+."),
  invulnerableRanged: orNone(roll()).optional().describe("An invulnerable save against ranged attacks only."),
  invulnerableMelee: orNone(roll()).optional().describe("An invulnerable save against melee attacks only."),
  feelNoPain: orNone(roll()).optional().describe("Feel No Pain, such as 5+."),
  feelNoPainMortal: orNone(roll()).optional().describe("Feel No Pain that works only against mortal wounds."),
  wounds: wholeNumber(1, 1000).optional().describe("Wounds of each model. A passenger's default is 1."),
  woundsLeft: wholeNumber(1, 1000).optional().describe("Wounds that each model has left as the play starts."),
  leadership: roll(2, 12)
    .optional()
    .describe("Leadership. Default: 7+; a transport with none takes no battle-shock tests."),
  oc: wholeNumber(0, 100).optional().describe("Objective Control of each model. Default: 1, or 0 for a transport."),
  keywords: keywords.optional().describe("Keywords. With no unit type among them, Infantry or Vehicle is added."),
  weapons: list(weapon, { most: 50 }).optional().describe("What each model has. A model's list replaces its unit's."),
  damaged: orNone(wholeNumber(1, 1000)).optional().describe("It is at -1 to hit with this many wounds or fewer."),
  deadlyDemise: orNone(dice).optional().describe("Mortal wounds when it explodes, such as D3."),
  fightsFirst: yesNo.optional().describe("It has Fights First, if every model in the unit does."),
  stealth: yesNo.optional().describe("It always has cover, if every model in the unit has this."),
  loneOperative: yesNo.optional().describe('It can be seen only from within 12", if every model has this.'),
  hover: yesNo.optional().describe('Flying does not cost it 2".'),
};

const wargear = z.record(z.string(), wholeNumber(0, 1000));
forms.add(wargear, {
  longhand: (value) => {
    if (isMapping(value)) return value;
    const items = entriesOf(readValue(words(name), value));
    return mappingOf(items.map((item) => ({ key: String(item.value), value: 1 })));
  },
  shortForms: () => [{ type: "string" }, { type: "array", items: { type: "string" } }],
});

const bonus = wholeNumber(-12, 12).optional();

/** What belongs to a whole unit of any kind, and not to its models. */
const ofAnyUnit = {
  datasheet,
  faction,
  wargear: wargear.optional().describe("With a datasheet: how many of each weapon or other item the unit has."),
  effects: rules,
  enhancement: name.optional().describe("An enhancement of the detachment, for a unit that is not led."),
  deepStrike: yesNo
    .optional()
    .describe("It has Deep Strike: a transport may arrive anywhere, not just at a table edge."),
  battleShocked: yesNo.optional().describe("Starts the unit battle-shocked."),
  chargeAfter: words(choice(["advance", "fallBack", "ingress"]))
    .optional()
    .describe("Moves after which the unit may still charge."),
  chargeBonus: bonus.describe("Added to its charge rolls."),
  chargeReroll: yesNo.optional().describe("It may re-roll its charges for free."),
  advanceBonus: bonus.describe("Added to its Advance rolls."),
  advanceReroll: yesNo.optional().describe("It may re-roll its Advances for free."),
};

const sizes = {
  hull: hull.optional(),
  base: base.optional(),
  outline: outlineCorners.optional().describe("The hull's corners, in mm around its centre, with x along the facing."),
};
export const SIZES: readonly string[] = Object.keys(sizes);

const ofPassengers = {
  ...characteristics,
  ...sizes,
  slots: amount(0, 1000).optional().describe("How much of a transport's capacity each model takes. Default: 1."),
  character: yesNo.optional().describe("Characters are hit last, and count for characterLost."),
};

const modelKeys = {
  name: name.optional().describe("What the report calls this kind of model. Default: the unit's name."),
  count: modelCount(0, "passenger models").optional().describe("How many there are. Default: 1."),
  ...ofPassengers,
  effects: rules.describe("Rules written by hand. They end when the last of these models dies."),
  points: cost.describe("Points for each model. Default: 0."),
};

export const model = group(modelKeys, { rivals: [SIZES] });

const leader = group(
  {
    datasheet: name.describe("The leader's datasheet."),
    faction,
    wargear: ofAnyUnit.wargear,
    enhancement: name.optional().describe("An enhancement of the detachment."),
    ...modelKeys,
  },
  { longhand: (value) => (isMapping(value) ? value : { datasheet: value }), shortForms: () => [{ type: "string" }] },
);

export const unitKeys = {
  name: name.optional().describe("What steps and the report call this unit."),
  ...ofAnyUnit,
  count: modelCount(1, "passenger models").optional().describe("With a datasheet: the models, leaders apart."),
  leaders: list(leader, { most: 10 }).optional().describe("With a datasheet: the attached leaders."),
  models: list(model, { least: 1, most: MOST["passenger models"] })
    .optional()
    .describe("Each kind of model. A model may override any of the unit's characteristics."),
  ...ofPassengers,
  points: cost.describe("Points for the whole unit, shared evenly among the models that give none."),
  startingCount: modelCount(1, "passenger models").optional().describe("Its starting strength, if some have died."),
  in: name.optional().describe("The transport that it starts in. A passenger's default is the first."),
  at: points.optional().describe("A point for each model, in the order listed, or one point for the whole unit."),
  facing: angle.optional().describe("The direction in which its hulls and oval bases lie. Default: 0."),
};

export const passengerUnit = group(unitKeys, { rivals: [SIZES, ["in", "at"]] });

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

export const transportKeys = {
  capacity: capacity.optional().describe("A number of slots, or a list of compartments."),
  carries: carries.optional().describe("The kinds of model that it takes and refuses. Default: anything."),
  firingDeck: wholeNumber(0, 250).optional().describe("How many of the models aboard may lend it a weapon."),
  assaultDisembark: yesNo.optional().describe("Passengers may charge after it makes a Normal move."),
  shockDisembark: yesNo.optional().describe("Passengers may get out after it Advances."),
  reserves: yesNo.optional().describe("Starts it in reserves, with its passengers."),
  arrivesFrom: round.optional().describe("The first round in which it may arrive. Default: 2."),
};

export const transport = group(
  {
    name: name.optional().describe("What steps and the report call this transport."),
    ...ofAnyUnit,
    ...sizes,
    at: point.optional().describe("Its centre. Default: the middle of the table."),
    facing: angle.optional().describe("Degrees anticlockwise from the x axis. The length lies along it. Default: 0."),
    ...transportKeys,
    ...characteristics,
    points: cost.describe("Its points. Default: 0."),
  },
  { rivals: [SIZES] },
);

export type WrittenTransport = z.output<typeof transport>;
export type WrittenUnit = z.output<typeof passengerUnit>;
export type WrittenModel = NonNullable<WrittenUnit["models"]>[number];
