import { oneOf } from "../../../core/words/text.ts";
import type { Datasheet } from "./datasheet.ts";
import type { CapacityRule, Hold } from "./updates/form.ts";
import { latest } from "./updates/updates.ts";
import { hasKeyword, keyOf } from "./words.ts";

/** A model typed by hand has no faction or armour keywords, so only these are asked of it. */
const BODIES = ["Infantry", "Character", "Mounted", "Monster", "Dreadnought", "Battlesuit"];

/** A leader with one of these rides in whatever takes its unit. The data says so of only one of them. */
const RIDE_WITH_UNIT = ["Inquisitor"];

/** A model that wants to ride. */
export interface Rider {
  readonly keywords: readonly string[];
  readonly wounds: number;
  readonly handWritten?: boolean;
  /** The keywords of the unit that it is attached to, as a leader. */
  readonly leads?: readonly string[];
}

/** A transport's rule, with the wargear that it carries. Undefined if none is known. */
export function capacityRuleOf(sheet: Datasheet, wargear: readonly string[] = []): CapacityRule | undefined {
  const rule = latest(sheet.updates, "capacity");
  const [, slots] = Object.entries(rule?.refits ?? {}).find(([name]) => hasKeyword(wargear, name)) ?? [];
  return rule && slots ? { ...rule, holds: rule.holds.with(0, { ...rule.holds[0], slots }) } : rule;
}

/** A scenario's rules take any one keyword, so each kind becomes one: "Tacticus + Infantry". */
export function labelsOf(holds: readonly Hold[]): string[] {
  return [...new Set(holds.flatMap(({ takes }) => takes.map((kind) => kind.join(" + "))))];
}

function kindsInWords(holds: readonly Hold[]): string {
  return oneOf(labelsOf(holds)).replaceAll(" + ", " ");
}

function isOfKind(rule: CapacityRule, kind: readonly string[], { keywords, wounds, handWritten }: Rider): boolean {
  const bodies = kind.filter((keyword) => BODIES.includes(keyword));
  const isNamedMachine = bodies.length === 0 && rule.holds.some(({ takes }) => takes.flat().includes("Infantry"));
  const needed = handWritten && !isNamedMachine ? bodies : kind;
  const smallEnough = kind.every((keyword) => wounds <= (rule.mostWounds?.[keyword] ?? Infinity));
  return smallEnough && needed.every((keyword) => hasKeyword(keywords, keyword));
}

function isWaived({ waives }: CapacityRule, keyword: string, { keywords, leads }: Rider): boolean {
  if (keyOf(keyword) !== keyOf(waives?.keyword ?? "") || !waives) return false;
  if (waives.for !== "attached characters") return waives.for.some((each) => hasKeyword(keywords, each));
  return leads !== undefined && hasKeyword(keywords, "Character") && !hasKeyword(leads, keyword);
}

/** The model's keywords as the transport reads them: with a label for each kind that it is, less a waived refusal. */
export function keywordsAboard(rule: CapacityRule, rider: Rider): { labels: string[]; waived: string[] } {
  const judged =
    rider.leads && RIDE_WITH_UNIT.some((keyword) => hasKeyword(rider.keywords, keyword))
      ? { ...rider, keywords: rider.leads }
      : rider;
  const kinds = rule.holds.flatMap(({ takes }) => takes.filter((kind) => isOfKind(rule, kind, judged)));
  return {
    labels: labelsOf([{ takes: kinds }]),
    waived: rider.keywords.filter((keyword) => isWaived(rule, keyword, rider)),
  };
}

/** Ends the sentence that starts with the transport's name. Undefined if it takes the model. */
export function objectionTo(rule: CapacityRule, rider: Rider): string | undefined {
  const barred = (rule.refuses ?? []).filter(
    (each) => hasKeyword(rider.keywords, each) && !isWaived(rule, each, rider),
  );
  if (barred.length > 0) return `cannot carry ${oneOf(barred)} models`;
  if (keywordsAboard(rule, rider).labels.length > 0) return undefined;
  const [keyword, most] =
    Object.entries(rule.mostWounds ?? {}).find(([each]) => hasKeyword(rider.keywords, each)) ?? [];
  if (most !== undefined && rider.wounds > most) return `cannot carry a ${keyword} of more than ${most} wounds`;
  return `carries only ${kindsInWords(rule.holds)} models`;
}

export function slotsFor({ bulky = {}, manyWounds = 1 }: CapacityRule, { keywords, wounds }: Rider): number {
  const sizes = Object.entries(bulky).flatMap(([keyword, slots]) => (hasKeyword(keywords, keyword) ? [slots] : []));
  return Math.max(wounds > 1 ? manyWounds : 1, ...sizes);
}

/** "12 Orks Infantry; Mega Armour takes 2; no Jump Pack" */
export function ruleInWords(rule: CapacityRule): string {
  const { holds, bulky = {}, manyWounds, mostWounds = {}, refuses = [], waives, splits } = rule;
  const room = holds.map((hold) => `${hold.slots ?? `${hold.units} unit of`} ${kindsInWords([hold])}`);
  const sizes = [...new Set(Object.values(bulky))].map(
    (slots) => `${oneOf(Object.keys(bulky).filter((keyword) => bulky[keyword] === slots))} takes ${slots}`,
  );
  const spared =
    typeof waives?.for === "object" ? oneOf(waives.for) : `${waives?.keyword} characters who lead another kind`;
  return [
    room.join(", and "),
    ...sizes,
    ...(manyWounds ? [`a model of 2 or more wounds takes ${manyWounds}`] : []),
    ...Object.entries(mostWounds).map(([keyword, most]) => `no ${keyword} of more than ${most} wounds`),
    ...(refuses.length > 0 ? [`no ${oneOf(refuses)}${waives ? `, but for ${spared}` : ""}`] : []),
    ...(splits ? [`may take half of a ${oneOf(splits)} unit`] : []),
  ].join("; ");
}

/** The `capacity` and `carries` of the hand-written form. */
export function capacityFields({ holds, refuses = [] }: CapacityRule): {
  capacity: { keywords?: string[]; models?: number; units?: number }[];
  carries: { keywords: string[]; except?: readonly string[] };
} {
  return {
    capacity: holds.map((hold) => ({
      ...(holds.length > 1 && { keywords: labelsOf([hold]) }),
      ...(hold.slots ? { models: hold.slots } : { units: hold.units }),
    })),
    carries: { keywords: labelsOf(holds), ...(refuses.length > 0 && { except: refuses }) },
  };
}
