import { z } from "zod";
import { choice, name, roll, text, wholeNumber, yesNo } from "../../../../scenario/fields.ts";
import { group, list, words } from "../../../../scenario/forms.ts";
import { ruleKeys } from "../../effects/form.ts";

const names = words(name).optional();
const remark = text(200).optional();

/** What a rule gives a transport that the hand-written form has a key for, so that a scenario can override it. */
const keys = group({
  assaultDisembark: yesNo.optional(),
  shockDisembark: yesNo.optional(),
  deepStrike: yesNo.optional(),
  wounds: wholeNumber(1, 200).optional(),
  arrivesFrom: wholeNumber(1, 5).optional(),
  chargeAfter: words(choice(["advance", "fallBack", "ingress"])).optional(),
  /** Neither it nor its load counts toward the limit on reserves. */
  freeReserves: yesNo.optional(),
});

/** Wargear that changes the characteristics of each model that has it. */
const worn = group({
  /** How many models have it, unless the scenario says. Default: all who may. */
  count: wholeNumber(1, 100).optional(),
  /** It is for the sergeant, or the like. */
  leader: yesNo.optional(),
  /** It is for the models that have this weapon. */
  with: name.optional(),
  extraWounds: wholeNumber(1, 10).optional(),
  extraOc: wholeNumber(1, 10).optional(),
  move: wholeNumber(1, 30).optional(),
  save: roll().optional(),
  invulnerable: roll().optional(),
  leadership: wholeNumber(2, 12).optional(),
});

const part = group(
  {
    ...ruleKeys,
    /** The datasheets that have it. Default: those that list an ability of its name. */
    datasheets: names,
    /** It works only if the scenario gives the unit wargear of its name. */
    wargear: yesNo.optional(),
    worn: worn.optional(),
    /** The wargear that is given up for it. */
    replaces: name.optional(),
    /** It works only if its model starts the battle attached to another unit (19.04). */
    leading: yesNo.optional(),
    /** Who may take an enhancement. It must be a character too, unless this is an `upgrade` for a unit. */
    bearer: group({ keywords: names, except: names, upgrade: yesNo.optional() }).optional(),
    points: wholeNumber(0, 1000).optional(),
    keys: keys.optional(),
    /** Keywords that its models gain. */
    gains: names,
    /** What of it is left out or simplified. */
    omits: remark,
    /** Where else it is played, such as in a transport's capacity. */
    builtIn: remark,
    /** Why it can change nothing that a play measures. */
    idle: remark,
    /** Why it is not played. */
    unplayed: remark,
  },
  { rivals: [["use", "on"]] },
);

/** One named rule: a part, or several. A part with a name of its own is an option of the rule. */
export const entry = list(part, { least: 1, most: 20 });

export interface Part extends z.output<typeof part> {}
export type Worn = z.output<typeof worn>;
export type Keys = z.output<typeof keys>;

/** By name. Each is read as an `entry` when it is first needed, and `null` takes one away. */
const section = z.record(z.string().min(1), z.unknown()).optional();

const detachment = z.strictObject({
  rules: section,
  stratagems: section,
  enhancements: section,
  /** It has no rules but these, whatever the package lists. */
  complete: z.boolean().optional(),
  /** What is known to be out of date, as the end of a sentence. */
  caveat: z.string().min(1).max(200).optional(),
});

/** By faction, or under "Any" for the abilities that are the same in all. */
export const ruleSections = z.record(
  z.string().min(1),
  z.strictObject({
    army: section,
    abilities: section,
    detachments: z.record(z.string().min(1), detachment.nullable()).optional(),
  }),
);

export type RuleSections = z.infer<typeof ruleSections>;
