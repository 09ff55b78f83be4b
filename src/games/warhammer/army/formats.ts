import type { Figure } from "../../../core/figure.ts";
import { framesOf } from "../../../report/charts/frames.ts";
import { pictureSpec } from "../../../report/charts/spec.ts";
import type { Chart } from "../../../report/charts.ts";
import { dataCredits } from "../../../report/credits.ts";
import { csvText } from "../../../report/csv.ts";
import type { ReportOptions } from "../../../report/options.ts";
import { MEASURES } from "./measures.ts";
import type { RatedRide, Rating } from "./rating.ts";

/** Figures about rides, as pictures that stand alone. */
export function ridePictures(
  figures: readonly Figure[],
  subject: string,
  facts: readonly string[],
  { theme = "light", size = "article" }: Pick<ReportOptions, "theme" | "size">,
): Pick<Chart, "id" | "spec">[] {
  const credits = { subject, source: [...facts, "Disembark", ...dataCredits({})].join(" · ") };
  const frames = size === "video" ? figures.flatMap(framesOf) : figures;
  return frames.map((figure) => ({ id: figure.id, spec: pictureSpec(figure, credits, theme, size) }));
}

/** A row for each ride, play and metric. What is true of the whole ride has no play, and no interval. */
export function armyCsv({ rides, seed, trials }: Rating): string {
  const rowsOf = (ride: RatedRide): unknown[][] => {
    const { slots, capacity, points, reservePoints, charge, chargeOnArrival, plays } = ride;
    const measures = MEASURES.filter(({ id }) => id !== "charge" && id !== "charge80");
    const facts = {
      ...{ slots, capacity, points, reservePoints },
      ...{ chargeGap50: charge?.half.gap, chargeGap80: charge?.mostly.gap, chargeOnArrival },
      ...Object.fromEntries(measures.map(({ id, of }) => [id, of(ride)])),
    };
    return [
      ...Object.entries(facts).flatMap(([metric, value]) => (value === undefined ? [] : [["", metric, value, "", ""]])),
      ...plays.flatMap(({ name, metrics }) =>
        Object.entries(metrics).map(([metric, { mean, low, high }]) => [name, metric, mean, low, high]),
      ),
    ];
  };
  const rows = rides.flatMap((ride) => rowsOf(ride).map((row) => [ride.name, ride.load, seed, trials, ...row]));
  return csvText([["ride", "load", "seed", "trials", "play", "metric", "mean", "low", "high"], ...rows]);
}
