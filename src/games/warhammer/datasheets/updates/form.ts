import { z } from "zod";
import { ruleSections } from "./rule-form.ts";

const name = z.string().min(1);
const names = z.array(name);
const whole = (least: number, most: number): z.ZodNumber => z.number().int().min(least).max(most);
const roll = whole(2, 7);
const dice = z.union([whole(0, 100), z.string().regex(/^\d*D[36](\+\d+)?$/)]);
const size = z.string().regex(/^\d+(\.\d+)?(x\d+(\.\d+)?)?mm$/);

const characteristics = {
  move: whole(0, 60),
  toughness: whole(1, 30),
  save: roll,
  invulnerable: roll.nullable(),
  invulnerableRanged: roll.nullable(),
  invulnerableMelee: roll.nullable(),
  wounds: whole(1, 200),
  leadership: whole(2, 12),
  oc: whole(0, 50),
};

/** What may be said of one kind of model, or of all a datasheet's at once. */
const model = z
  .strictObject({
    ...characteristics,
    base: size,
    /** Slots in any transport. */
    slots: whole(1, 50),
    /** Keywords of the datasheet that this model does not have. */
    lacks: names,
    /** The weapons that it starts with. A name is repeated for each copy. */
    loadout: names,
  })
  .partial();

const profile = z
  .strictObject({
    range: z.union([whole(1, 500), z.literal("melee")]),
    attacks: dice,
    skill: roll.nullable(),
    strength: dice,
    ap: whole(-6, 0),
    damage: dice,
    abilities: names,
  })
  .partial();

/** Its own fields go for every profile. `profiles` lists all that it has. */
const weapon = profile.extend({ profiles: z.record(name, profile).optional() });

const option = z.strictObject({ model: name.optional(), replaces: names, with: names });

/** Room for so many slots, or so many units. A model must have all the keywords of one of the lists in `takes`. */
const hold = z
  .strictObject({ takes: z.array(names.min(1)).min(1), slots: whole(1, 999).optional(), units: whole(1, 9).optional() })
  .refine(({ slots, units }) => (slots === undefined) !== (units === undefined), 'Give either "slots" or "units".');

const capacity = z.strictObject({
  holds: z.array(hold).min(1),
  refuses: names.optional(),
  /** Slots for a model with the keyword. The greatest that applies counts. */
  bulky: z.record(name, whole(1, 50)).optional(),
  /** Slots for a model of more than 1 wound. */
  manyWounds: whole(1, 50).optional(),
  /** The most wounds that a model with the keyword may have. */
  mostWounds: z.record(name, whole(1, 200)).optional(),
  /** Lifts one refusal: for models with one of `for`, or for characters attached to a unit without the keyword. */
  waives: z.strictObject({ keyword: name, for: z.union([names, z.literal("attached characters")]) }).optional(),
  /** Wargear that changes the slots of the first hold. */
  refits: z.record(name, whole(1, 999)).optional(),
  /** Datasheets that may be split in two before the battle, so that one half rides. */
  splits: names.optional(),
});

const core = z
  .strictObject({
    deadlyDemise: dice.nullable(),
    firingDeck: whole(1, 50).nullable(),
    damaged: whole(1, 200).nullable(),
    feelNoPain: roll.nullable(),
    deepStrike: z.boolean(),
    fightsFirst: z.boolean(),
    hover: z.boolean(),
    loneOperative: z.boolean(),
    stealth: z.boolean(),
  })
  .partial();

const changes = z
  .strictObject({
    ...model.shape,
    ...core.shape,
    /** Every price of an army's first such unit, each under the most models that it buys. */
    points: z.record(z.string().regex(/^[1-9]\d*$/), whole(0, 100_000)),
    /** The fewest models that a unit starts with. */
    least: whole(1, 50),
    /** `least` and `most` replace the mix of models that the data has at each size. */
    models: z.record(name, model.extend({ least: whole(0, 50).optional(), most: whole(0, 50).optional() })),
    /** Length by width, or one figure for a round hull. */
    hull: size,
    capacity,
    weapons: z.record(name, weapon.nullable()),
    /** All of its wargear options. */
    options: z.array(option),
    /** `null` removes one, and `true` adds one. What each does is under `rules`. */
    abilities: z.record(name, z.union([z.null(), z.literal(true)])),
    keywords: z.record(name, z.boolean()),
    leads: z.record(name, z.boolean()),
    aliases: names,
    /** The game no longer has it, outside Legends. */
    dropped: z.boolean(),
    droppedWargear: names,
    /** What is known to be missing or out of date, as the end of a sentence. */
    caveat: name.nullable(),
  })
  .partial();

/** Corrections to the datasheets from one source, by faction and then by datasheet, and named rules. */
export const updateFile = z.strictObject({
  source: name,
  date: z.iso.date().optional(),
  /** Its sizes were not measured. */
  estimate: z.boolean().optional(),
  factions: z.record(name, z.record(name, changes)).optional(),
  rules: ruleSections.optional(),
});

export type UpdateFile = z.infer<typeof updateFile>;
export type Changes = z.infer<typeof changes>;
export type ModelChanges = z.infer<typeof model>;
export type ProfileChanges = z.infer<typeof profile>;
export type WeaponChanges = z.infer<typeof weapon>;
export type WargearOption = z.infer<typeof option>;
export type CapacityRule = z.infer<typeof capacity>;
export type Hold = z.infer<typeof hold>;
export type CoreAbilities = { [Key in keyof z.infer<typeof core>]?: NonNullable<z.infer<typeof core>[Key]> };

export const CHARACTERISTICS = Object.keys(characteristics) as readonly (keyof typeof characteristics)[];
export const CORE_ABILITIES = Object.keys(core.shape) as readonly (keyof CoreAbilities)[];
export const CHANGE_KEYS: readonly string[] = Object.keys(changes.shape);
