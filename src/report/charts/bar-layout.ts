import { type Bar, type BarPlot, boundsOf, type Span, spanOf } from "../../core/figure.ts";
import { amount } from "../../core/words/numbers.ts";
import { shortened } from "../../core/words/text.ts";
import { largest, type ValueTexts, valueTexts } from "./drawing.ts";
import { fitted, textWidth, wrapped } from "./text.ts";
import { SMALL_SIZE, TEXT_SIZE } from "./theme.ts";

const LINE = 17;
const BAR = 18;
const BETWEEN_BARS = 4;
const BETWEEN_GROUPS = 14;

/** A bar, with its edges in pixels from the top of the plot. */
export interface BarRow extends ValueTexts {
  readonly name: string;
  readonly tag: string;
  readonly low: number;
  readonly high: number;
  readonly opacity: number;
  readonly isRisk: boolean;
  readonly top: number;
  readonly middle: number;
  readonly bottom: number;
}

export interface BarLayout {
  readonly rows: BarRow[];
  /** The pieces of stacked bars. */
  readonly pieces: object[];
  /** Each line of each label, which stands `rise` pixels above its group's first bar. */
  readonly lines: { readonly line: string; readonly top: number; readonly rise: number }[];
  readonly tagWidth: number;
  readonly height: number;
}

/** The values at the ends of the track. */
export function trackOf({ measure, groups, span }: BarPlot): Span {
  if (measure.kind === "yesNo") return [0, 1];
  return span ?? spanOf(groups.flatMap(({ bars }) => bars.map(({ value }) => value)));
}

function piecesOf({ parts = [] }: Bar, { name, top, bottom }: BarRow, legend: BarPlot["legend"] = []): object[] {
  const names = legend.filter(Boolean);
  let to = 0;
  return parts
    .filter((_, i) => legend[i])
    .flatMap((part, series) => {
      to += part;
      return part > 0
        ? [{ name: `${name}: ${names[series]}`, text: amount(part), series, from: to - part, to, top, bottom }]
        : [];
    });
}

/** Labels stand above their bars, so that a long name takes nothing from the bar's width. */
export function layOutBars({ groups, measure, legend }: BarPlot, width: number): BarLayout {
  const tags = groups.flatMap(({ bars }) => bars.map(({ tag }) => (tag ? textWidth(tag, SMALL_SIZE) + 10 : 0)));
  const tagWidth = Math.min(width * 0.3, largest(tags));
  const layout: Pick<BarLayout, "rows" | "pieces" | "lines"> = { rows: [], pieces: [], lines: [] };
  let top = 0;
  for (const { label, bars } of groups) {
    const lines = wrapped(label, width, TEXT_SIZE, 3);
    top += lines.length * LINE + 3;
    layout.lines.push(...lines.map((line, i) => ({ line, top, rise: (lines.length - i) * LINE - 6 })));
    for (const bar of bars) {
      const name = shortened(label, 200) + (bar.tag ? `: ${shortened(bar.tag)}` : "");
      const words = { name, tag: fitted(bar.tag ?? "", tagWidth - 8, SMALL_SIZE), ...valueTexts(measure, bar.value) };
      const edges = { top, middle: top + BAR / 2, bottom: top + BAR };
      const row = {
        ...words,
        ...boundsOf(bar.value),
        ...edges,
        opacity: bar.isMuted ? 0.45 : 1,
        isRisk: (bar.role ?? measure.role) === "risk",
      };
      layout.rows.push(row);
      layout.pieces.push(...piecesOf(bar, row, legend));
      top += BAR + BETWEEN_BARS;
    }
    top += BETWEEN_GROUPS - BETWEEN_BARS;
  }
  return { ...layout, tagWidth, height: top - BETWEEN_GROUPS + 2 };
}
