import type { PlayResult, Remark } from "../core/statistics/result.ts";
import { percent } from "../core/words/numbers.ts";
import { counted, listed, namesOf, shortened } from "../core/words/text.ts";
import type { Item } from "./blocks.ts";
import type { Study } from "./study.ts";

function spanOf({ points, result }: Study, shares: readonly number[]): string {
  const [least, most] = [Math.min(...shares), Math.max(...shares)].map((share) => percent(share, result.exact ? 1 : 0));
  const often = least === "100%" ? "always" : `${least === most ? least : `${least} to ${most}`} of the time`;
  if (points.length === 1) return often;
  const some = `${shares.length} of ${counted(points.length, "sweep point")}`;
  return `${often}, at ${shares.length === points.length ? "every sweep point" : some}`;
}

/** Says each thing once, however many plays and sweep points it happened in. */
function gather(study: Study, remarksOf: (play: PlayResult, steps: readonly string[]) => readonly Remark[]): Item[] {
  const byText = new Map<string, Map<string, number[]>>();
  study.points.forEach(({ plays }, point) => {
    plays.forEach((play, index) => {
      for (const { text, share } of remarksOf(play, study.scenario.points[point].plays[index].steps)) {
        const byPlay = byText.get(text) ?? new Map<string, number[]>();
        const shares = byPlay.get(play.name) ?? [];
        shares.push(share);
        byText.set(text, byPlay.set(play.name, shares));
      }
    });
  });
  return [...byText].map(([text, byPlay]) => ({
    text,
    note: `In ${listed(
      [...byPlay].map(([name, shares]) => `${namesOf([{ name }])} (${spanOf(study, shares)})`),
      5,
    )}.`,
  }));
}

export function skippedSteps(study: Study): Item[] {
  return gather(study, ({ skipped }, steps) =>
    skipped.map(({ step, unit, reason, share }) => ({
      text: `${steps[step]} (step ${step + 1}${unit ? `, ${shortened(unit)}` : ""}): ${reason}`,
      share,
    })),
  );
}

export function rulingsOf(study: Study): Item[] {
  return gather(study, (play) => play.rulings);
}

export function notesOf(study: Study): Item[] {
  return gather(study, (play) => play.notes);
}

export function rulesOf(study: Study): Item[] {
  return gather(study, ({ rules = [] }) =>
    rules.map(({ name, changed, share }) => ({ text: `${name} changed ${changed}.`, share })),
  );
}
