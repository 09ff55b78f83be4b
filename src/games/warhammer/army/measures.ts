import type { Metric } from "../../../core/game.ts";
import { amount, percent } from "../../../core/words/numbers.ts";
import { oneOf } from "../../../core/words/text.ts";
import { BadOption } from "../../../runner/options.ts";
import { fold, quoted } from "../../../scenario/names.ts";
import type { ScoredRide } from "./rating.ts";
import { STANDARD_TARGETS } from "./standards.ts";
import { killed } from "./worth.ts";

/** One number about a ride, for a column or a ranking. */
export interface RideMeasure extends Pick<Metric, "id" | "label" | "role"> {
  readonly better: "higher" | "lower";
  readonly unit: "points" | "inches" | "share" | "ratio";
  /** A sentence. */
  readonly meaning: string;
  of(ride: ScoredRide): number | undefined;
}

function reward(
  id: string,
  label: string,
  unit: RideMeasure["unit"],
  meaning: string,
  of: RideMeasure["of"],
): RideMeasure {
  return { id, label, unit, meaning, of, better: "higher", role: "reward" };
}

function risk(...parts: Parameters<typeof reward>): RideMeasure {
  return { ...reward(...parts), better: "lower", role: "risk" };
}

const GAP = "The longest gap from the hull, across open ground, from which";

export const MEASURES: readonly RideMeasure[] = [
  reward(
    "value",
    "Earned per point",
    "ratio",
    "The passengers' gain and what the transport's own guns kill, over its price. At 1 it pays for itself.",
    ({ worth, transportPoints }) => (transportPoints > 0 ? (worth.gain + worth.ownGuns) / transportPoints : undefined),
  ),
  reward(
    "gain",
    "Gain over walking",
    "points",
    "The passengers' points that arrive, plus what they kill in three turns, less the same with no transport.",
    ({ worth }) => worth.gain,
  ),
  reward(
    "charge",
    "50% charge",
    "inches",
    `${GAP} the charge is made half the time.`,
    ({ charge }) => charge?.half.gap,
  ),
  reward(
    "charge80",
    "80% charge",
    "inches",
    `${GAP} the charge is made 80% of the time.`,
    ({ charge }) => charge?.mostly.gap,
  ),
  ...[0, 1, 2].map((price) =>
    reward(
      `charge${price}CP`,
      `50% charge, ${price} CP`,
      "inches",
      `${GAP} the charge is made half the time, using army and detachment rules for at most ${price} CP, but no Command Re-roll.`,
      ({ charge, boosts }) => (boosts.findLast(({ commandPoints }) => commandPoints <= price) ?? charge?.half)?.gap,
    ),
  ),
  reward(
    "guns",
    "Gun reach",
    "inches",
    `${GAP} the passengers' main guns can fire this turn.`,
    ({ guns }) => guns?.gap,
  ),
  reward(
    "inches",
    "Inches bought",
    "inches",
    "How much farther than on foot the unit reaches in two turns: a move, and then its threat range.",
    ({ worth }) => worth.inches,
  ),
  risk(
    "wrecked",
    "Wrecked",
    "share",
    "How often one threat's attack wrecks the transport, as a mean over the threats.",
    ({ wrecked }) => wrecked,
  ),
  risk(
    "atRisk",
    "Points at risk",
    "points",
    "The mean points lost to a mean threat's attack, the transport's own among them.",
    ({ atRisk }) => atRisk,
  ),
  reward(
    "saved",
    "Points saved",
    "points",
    "How many fewer of the passengers' points a mean threat's attack kills than if they were on foot.",
    ({ worth }) => worth.saved,
  ),
  reward(
    "kills",
    "Kills on arrival",
    "points",
    "The points that the passengers' shooting and charge take off the standard target that suits them best.",
    ({ kills }) => Math.max(0, ...kills.map((each) => killed(each, "charge"))),
  ),
  ...STANDARD_TARGETS.map(({ name }) =>
    reward(
      `kills${name}`,
      `Kills: ${name}`,
      "points",
      `The points that their shooting and charge take off the ${name}.`,
      ({ kills }) => {
        const found = kills.find(({ target }) => target === name);
        return found && killed(found, "charge");
      },
    ),
  ),
];

export function measureNamed(name: string): RideMeasure {
  const found = MEASURES.find(({ id, label }) => [id, label].map(fold).includes(fold(name)));
  if (found) return found;
  throw new BadOption(`A ride has no metric ${quoted(name)}. Choose from ${oneOf(MEASURES.map(({ id }) => id))}.`);
}

/** As a table shows it. Rides tie when this is the same. */
export function shown({ unit, of }: RideMeasure, ride: ScoredRide): string {
  const value = of(ride);
  if (value === undefined) return "none";
  if (unit === "share") return percent(value);
  return unit === "ratio" ? value.toFixed(2) : `${amount(Math.round(value))}${unit === "inches" ? '"' : ""}`;
}

/** Those that have the measure, the best first. */
export function ranked<Each extends ScoredRide>(rides: readonly Each[], { of, better }: RideMeasure): Each[] {
  const sign = better === "higher" ? -1 : 1;
  return rides.filter((ride) => of(ride) !== undefined).sort((a, b) => sign * (Number(of(a)) - Number(of(b))));
}
