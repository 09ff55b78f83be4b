import { sum } from "simple-statistics";
import { counted } from "../../../../core/words/text.ts";
import { type Datasheet, detailsOf, pointsOf, pricesOf } from "../../datasheets/datasheet.ts";
import type { Faction } from "../../datasheets/factions.ts";
import { isSameModel, type Part } from "./models.ts";

/**
 * Models that are bought with a unit, one for each of its own, and leave it before the battle. By datasheet id.
 */
const COMPANIONS: Readonly<Record<string, string>> = { "wolf-guard-headtakers": "Hunting Wolves" };
/** With companions, a model costs less than this share of what it does without. */
const COMPANION_PRICE = 0.8;
/** A change of points, or paid wargear, moves a price by less than this factor. The next size up is most often double. */
const DRIFT = 1.4;

export interface Size {
  /** The models that would ride. */
  readonly size: number;
  /** Those that leave the unit before the battle. */
  readonly companions: number;
  /** What does not add up. It ends a sentence that starts with the unit's name. */
  readonly doubt?: string;
}

type Headcount = Omit<Size, "doubt">;

/** What the list says of one unit. */
export interface Clues {
  /** From its first line. */
  readonly count?: number;
  readonly parts: readonly Part[];
  readonly hasWargear: boolean;
  /** Less its enhancement. */
  readonly points?: number;
}

interface Price extends Headcount {
  readonly cost: number;
}

/** Each size that has a price, at today's points and at the data package's, which an older list may have paid. */
function knownPrices(sheet: Datasheet, faction: Faction): Price[] {
  const today = pricesOf(sheet, faction).map(({ most, points }) => ({ models: most, cost: points }));
  const before = detailsOf(sheet).points.map(({ models, models_max, cost }) => ({
    models: models_max ?? models,
    cost,
  }));
  const each = (pointsOf(sheet, sheet.least, faction) ?? 0) / sheet.least;
  return [...today, ...before]
    .filter(({ models, cost }) => cost > 0 && models >= sheet.least && models <= sheet.most)
    .map(({ models, cost }) => {
      const companions = sheet.id in COMPANIONS && cost / models < COMPANION_PRICE * each ? models / 2 : 0;
      return { size: models - companions, companions, cost };
    });
}

function factorBetween(a: number, b: number): number {
  return Math.max(a / b, b / a);
}

/** Every way to count the models from what is written, the most trusted first. */
function headcountsOf(sheet: Datasheet, { count, parts }: Clues, prices: readonly Price[]): Headcount[] {
  const isCompanion = ({ name }: Part): boolean => sheet.id in COMPANIONS && isSameModel(name, COMPANIONS[sheet.id]);
  const total = (some: readonly Part[]): number => sum(some.map((part) => part.count));
  const companions = total(parts.filter(isCompanion));
  const listed = (...kinds: Part["kind"][]): Headcount => ({
    size: total(parts.filter((part) => kinds.includes(part.kind) && !isCompanion(part))),
    companions,
  });
  // "1x Boyz" counts units, not models.
  const first = count !== undefined && count > 1 ? [{ size: count - companions, companions }] : [];
  const mixed = prices.filter(
    (price) => companions === 0 && price.companions > 0 && price.size + price.companions === count,
  );
  const lone = count === 1 && sheet.least === 1 ? [{ size: 1, companions }] : [];
  const isNamed = listed("model").size > 0;
  const lines = sheet.most > 1 || isNamed ? [listed("model", "likely"), listed("model")] : [];
  const loose = isNamed ? [listed("model", "likely", "possible")] : [];
  return [...first, ...mixed, ...lines, ...loose, ...lone].filter(({ size }) => size > 0);
}

/** Reconciles the sizes that a list gives with those that the datasheet allows and the one that the points imply. */
export function sizeOf(sheet: Datasheet, faction: Faction, clues: Clues): Size {
  const { least, most } = sheet;
  const { points = 0 } = clues;
  const prices = knownPrices(sheet, faction);
  const off = ({ cost }: Price): number => factorBetween(cost, points);
  const [nearest, ...others] = points > 0 ? prices.toSorted((a, b) => off(a) - off(b)) : [];
  // A unit between two sizes pays for the larger.
  const offFor = ({ size, companions }: Headcount): number => {
    const enough = prices.filter((price) => price.size >= size && price.companions >= companions);
    const paidFor = enough.filter((price) => !enough.some((other) => other.size < price.size));
    return Math.min(...paidFor.map(off));
  };
  const isPaidFor = (each: Headcount): boolean => !nearest || offFor(each) < DRIFT || offFor(each) < off(nearest) ** 2;
  const isLegal = ({ size, companions }: Headcount): boolean =>
    size >= least && size + companions <= most && !(sheet.id in COMPANIONS && size > most / 2);
  const headcounts = headcountsOf(sheet, clues, prices);
  const [written] = headcounts;
  const legal = headcounts.filter(isLegal);
  const exact = legal.find((each) => sheet.id in COMPANIONS && each.size === nearest?.size);
  const { size, companions } = exact ??
    legal.find(isPaidFor) ??
    legal[0] ??
    nearest ?? {
      size: Math.max(least, Math.min(most, written?.size ?? least)),
      companions: 0,
    };
  const doubted = (doubt: string): Size => ({
    size,
    companions,
    doubt: `${doubt}. It is read as ${counted(size, "model")}`,
  });
  const allowed = least === most ? `${least}` : `${least} to ${most}`;
  if (!written) {
    // Most formats go straight to the wargear of a unit's only model.
    const lone = { size: 1, companions: 0 };
    if (least === 1 && clues.hasWargear && isPaidFor(lone)) return lone;
    const isPlain = nearest && off(nearest) === 1 && !others.some((other) => off(other) === 1 && other.size !== size);
    if (least === most || isPlain) return { size, companions };
    return doubted(
      nearest ? `has no size in the list, and none costs exactly ${points} points` : "has no size in the list",
    );
  }
  if (legal.length === 0) return doubted(`has ${counted(written.size, "model")}, but its datasheet allows ${allowed}`);
  if (!isPaidFor({ size, companions }))
    return doubted(`costs ${points} points, which is nearer the price of ${nearest.size}`);
  if (written.size > size + companions)
    return doubted(`seems to have ${written.size} models, which does not fit its datasheet and points`);
  return { size, companions };
}
