import type { PlayResult, Remark } from "../core/statistics/result.ts";
import { percent } from "../core/words/numbers.ts";
import { counted, listed, namesOf, shortened } from "../core/words/text.ts";
import type { Study } from "./study.ts";

/** Something that happened, and in which plays. */
export interface Happening {
  readonly text: string;
  /** "Charge now (28% of trials)" */
  readonly where: string;
}

function spanOf(shares: readonly number[], points: number): string {
  const [least, most] = [percent(Math.min(...shares)), percent(Math.max(...shares))];
  const trials =
    most === "100%" && least === most ? "every trial" : `${least === most ? least : `${least} to ${most}`} of trials`;
  if (points === 1) return trials;
  return `${trials}, at ${shares.length === points ? "every sweep point" : `${shares.length} of ${counted(points, "sweep point")}`}`;
}

/** Says each thing once, however many plays and sweep points it happened in. */
function gather(
  study: Study,
  remarksOf: (play: PlayResult, steps: readonly string[]) => readonly Remark[],
): Happening[] {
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
    where: listed(
      [...byPlay].map(([name, shares]) => `${namesOf([{ name }])} (${spanOf(shares, study.points.length)})`),
      5,
    ),
  }));
}

export function skippedSteps(study: Study): Happening[] {
  return gather(study, ({ skipped }, steps) =>
    skipped.map(({ step, unit, reason, share }) => ({
      text: `${steps[step]} (step ${step + 1}${unit ? `, ${shortened(unit)}` : ""}): ${reason}`,
      share,
    })),
  );
}

export function rulingsOf(study: Study): Happening[] {
  return gather(study, (play) => play.rulings);
}

export function notesOf(study: Study): Happening[] {
  return gather(study, (play) => play.notes);
}
