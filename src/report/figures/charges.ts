import { shortened } from "../../core/words/text.ts";
import type { Figure } from "../charts/figure.ts";
import { differs, isUncertain, type Study } from "../study.ts";
import { barsPerPlay, shareOfTrials, WHISKERS } from "./parts.ts";

const MOST_BLOCKERS = 24;

function triesToCharge({ scenario }: Study): boolean {
  return scenario.points[0].plays.some(({ steps }) => steps.some((step) => /\bcharges?\b/i.test(step)));
}

function rollText(roll: number): string {
  return roll > 12 ? "over 12" : `${roll}+`;
}

function chargeOdds(study: Study): Figure {
  const { plays } = study;
  const isTried = triesToCharge(study);
  const groups = plays.map(({ name, metrics, charge }) => {
    const rolls = (charge?.needed ?? []).map(({ roll }) => roll);
    const span = [...new Set([Math.min(...rolls), Math.max(...rolls)])].map(rollText).join(" to ");
    const bars = [
      { tag: "Available", value: metrics.chargeAvailable, isMuted: isTried },
      ...(isTried ? [{ tag: "Made", value: metrics.chargeMade }] : []),
    ];
    return { label: rolls.length > 0 ? `${name} (needs ${span})` : name, bars };
  });
  const anyUnit = plays.some(({ units = [] }) => units.length > 1) ? "It is enough that any one unit does. " : "";
  const caption = `Available: a charge could be declared. ${isTried ? "Made: one was rolled and reached. " : ""}${anyUnit}${WHISKERS}`;
  return {
    id: "charge",
    title: isTried ? "Charge available, and charge made" : "Charge available",
    caption,
    plot: { kind: "bars", measure: shareOfTrials("reward"), groups },
  };
}

function rollsNeeded({ plays }: Study): Figure[] {
  const groups = barsPerPlay(plays, ({ charge }) =>
    (charge?.needed ?? []).map(({ roll, share }) => ({
      tag: rollText(roll),
      value: share,
    })),
  );
  if (groups.every(({ bars }) => bars.length === 1)) return [];
  const caption = "The lowest 2D6 that makes it, after any bonus, for the unit best placed.";
  return [
    {
      id: "charge-roll",
      title: "The roll that the charge needed",
      caption,
      plot: { kind: "bars", measure: shareOfTrials("reward"), groups },
    },
  ];
}

function blockers({ plays }: Study): Figure[] {
  const all = plays.flatMap(({ name, charge }) =>
    (charge?.blocked ?? [])
      .toSorted((a, b) => b.share - a.share)
      .map(({ reason, share }) => ({ label: `${shortened(name, 60)}: ${reason}`, bars: [{ value: share }] })),
  );
  if (all.length === 0) return [];
  const commonest = all.toSorted((a, b) => b.bars[0].value - a.bars[0].value).slice(0, MOST_BLOCKERS);
  const groups = all.filter((group) => commonest.includes(group));
  const caption = `Why no charge could be made, whatever the dice.${groups.length < all.length ? ` The commonest ${groups.length} of ${all.length}.` : ""}`;
  return [
    {
      id: "charge-blocked",
      title: "What blocked the charge",
      caption,
      plot: { kind: "bars", measure: shareOfTrials("risk"), groups },
    },
  ];
}

/** For results that have a `charge` part, when a play tries one or the chance to do so varies. */
export function chargeFigures(study: Study): Figure[] {
  const { plays, metrics } = study;
  const available = metrics.find(({ id }) => id === "chargeAvailable");
  if (!available || !plays[0].charge) return [];
  const matters = triesToCharge(study) || differs(plays, available) || isUncertain(plays, available);
  return matters ? [chargeOdds(study), ...rollsNeeded(study), ...blockers(study)] : [];
}
