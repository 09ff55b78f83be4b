import type { Figure } from "../../../report/charts/figure.ts";
import type { Rating } from "./rating.ts";

const MOST_CHARTED = 24;

export function armyFigures({ rides }: Rating): Figure[] {
  const squads = rides.filter(({ models }) => models > 1);
  const shown = (squads.length > 0 ? squads : rides).slice(0, MOST_CHARTED);
  const chargers = shown.flatMap(({ name, charge }) => (charge ? [{ name, charge }] : []));
  const which = rides.length > shown.length ? ` These are the first ${shown.length} rides.` : "";
  const risk: Figure = {
    id: "points-at-risk",
    title: "Points lost in a wreck",
    caption: `The passengers' average loss. Whiskers are 95% intervals.${which}`,
    plot: {
      kind: "bars",
      measure: { label: "Points lost", kind: "amount", role: "risk" },
      groups: shown.map(({ name, plays }) => ({
        label: name,
        bars: plays.map(({ metrics }, i) => ({
          tag: i === 0 ? "Open" : "Surrounded",
          value: metrics.pointsLost,
          isMuted: i === 0,
        })),
      })),
    },
  };
  const reach: Figure = {
    id: "charge-gaps",
    title: "How far each ride can charge",
    caption: `The longest gap from which the charge is made at least 50% and 80% of the time.${which}`,
    plot: {
      kind: "bars",
      measure: { label: "Gap in inches", kind: "amount", role: "reward" },
      groups: chargers.map(({ name, charge }) => ({
        label: name,
        bars: [
          { tag: "50%", value: charge.half.gap, isMuted: true },
          { tag: "80%", value: charge.mostly.gap },
        ],
      })),
    },
  };
  return [...(shown.length > 0 ? [risk] : []), ...(chargers.length > 0 ? [reach] : [])];
}
