import type { Bar, Figure, Measure } from "../../../core/figure.ts";
import { pointsLost, type RatedRide, type Rating, shareLost } from "./rating.ts";
import { costOfRing, leadersOf } from "./verdict.ts";

const MOST_CHARTED = 16;

interface Ranking extends Pick<Figure, "id" | "title" | "caption"> {
  readonly measure: Measure;
  readonly rides: readonly RatedRide[];
  /** The highest comes first. */
  readonly rank: (ride: RatedRide) => number;
  readonly bars: (ride: RatedRide) => Bar[];
}

function chartOf({ measure, rides, rank, bars, caption, ...figure }: Ranking): Figure {
  const shown = rides.toSorted((a, b) => rank(b) - rank(a)).slice(0, MOST_CHARTED);
  return {
    ...figure,
    caption:
      rides.length > shown.length
        ? `${caption} These are the first ${shown.length} of ${rides.length} rides.`
        : caption,
    plot: { kind: "bars", measure, groups: shown.map((ride) => ({ label: ride.name, bars: bars(ride) })) },
  };
}

/** A chart for each claim of the verdict, in its order, with the rides that it names at the top. */
export function armyFigures(rating: Rating): Figure[] {
  const { rides } = rating;
  const points: Measure = { label: "Points lost", kind: "amount", role: "risk" };
  const rankings: Ranking[] = [
    {
      id: "points-at-risk",
      title: "Points lost in a wreck",
      caption: "The passengers' average loss in open ground, the greatest first. Whiskers are 95% intervals.",
      measure: points,
      rides,
      rank: (ride) => pointsLost(ride).mean,
      bars: (ride) => [{ value: pointsLost(ride) }],
    },
    {
      id: "share-lost",
      title: "Share of points lost in a wreck",
      caption: "That loss over the points aboard, the safest first. Whiskers are 95% intervals.",
      measure: { label: "Share lost", kind: "yesNo", role: "risk" },
      rides: rides.length > 1 ? rides : [],
      rank: (ride) => -shareLost(ride).mean,
      bars: (ride) => [{ value: shareLost(ride) }],
    },
    {
      id: "charge-gaps",
      title: "How far each ride can charge",
      caption: "The longest gap from which the charge is made at least 50% and 80% of the time.",
      measure: { label: "Gap in inches", kind: "amount", role: "reward" },
      rides: rides.filter(({ charge }) => charge),
      rank: ({ charge }) => charge?.half.gap ?? 0,
      bars: ({ charge }) => [
        { tag: "50%", value: charge?.half.gap ?? 0 },
        { tag: "80%", value: charge?.mostly.gap ?? 0, isMuted: true },
      ],
    },
    {
      id: "surrounded",
      title: "What a ring of enemies costs",
      caption: "The points lost in a wreck, in the open and surrounded. Whiskers are 95% intervals.",
      measure: points,
      rides: leadersOf(rating).trapped.length > 0 ? rides.filter((ride) => costOfRing(ride).low > 0) : [],
      rank: (ride) => costOfRing(ride).mean,
      bars: (ride) => [
        { tag: "Open", value: pointsLost(ride), isMuted: true },
        { tag: "Surrounded", value: pointsLost(ride, 1) },
      ],
    },
  ];
  return rankings.filter((ranking) => ranking.rides.length > 0).map(chartOf);
}
