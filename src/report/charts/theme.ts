import type { Config } from "vega-lite";
import type { ThemeName } from "../options.ts";

export const FONT: string = 'Inter, -apple-system, "Segoe UI", Roboto, Helvetica, Arial, sans-serif';

export interface Theme {
  readonly name: ThemeName;
  readonly page: string;
  readonly surface: string;
  readonly ink: string;
  readonly soft: string;
  readonly line: string;
  readonly track: string;
  readonly reward: string;
  readonly risk: string;
  /** Okabe and Ito's set, which stays distinct under the common kinds of colour blindness. */
  readonly series: readonly string[];
  /** The same set, warm colours first, for the parts of a loss. */
  readonly parts: readonly string[];
  /** Low to high, changing evenly in lightness. */
  readonly heat: readonly string[];
}

export const themes: Readonly<Record<ThemeName, Theme>> = {
  light: {
    name: "light",
    page: "#f4f5f7",
    surface: "#ffffff",
    ink: "#171c26",
    soft: "#586273",
    line: "#dde1e7",
    track: "#f0f2f5",
    reward: "#0072b2",
    risk: "#d55e00",
    series: ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#3d4451", "#b5a800"],
    parts: ["#d55e00", "#0072b2", "#f0b429", "#cc79a7", "#009e73", "#56b4e9", "#3d4451", "#b5a800"],
    heat: ["#f1f6fb", "#bcd9ee", "#6aadd8", "#1f72b0", "#0b3563"],
  },
  dark: {
    name: "dark",
    page: "#0e1116",
    surface: "#171c24",
    ink: "#eef1f5",
    soft: "#a0aab9",
    line: "#303845",
    track: "#212833",
    reward: "#56b4e9",
    risk: "#f0853a",
    series: ["#56b4e9", "#f0853a", "#2cc79b", "#e08fbc", "#f0e442", "#3d84d6", "#d5dae2", "#e69f00"],
    parts: ["#f0853a", "#56b4e9", "#cdbb2a", "#e08fbc", "#2cc79b", "#3d84d6", "#d5dae2", "#e69f00"],
    heat: ["#1d2734", "#1a4166", "#256aa3", "#6cb6e6", "#dff1fc"],
  },
};

export const TEXT_SIZE: number = 13;
export const SMALL_SIZE: number = 12;

export function configOf({ surface, ink, soft, line }: Theme): Config {
  const labels = {
    labelColor: soft,
    labelFontSize: SMALL_SIZE,
    titleColor: soft,
    titleFontSize: SMALL_SIZE,
    titleFontWeight: 400 as const,
  };
  return {
    font: FONT,
    background: surface,
    // Vega-Lite would otherwise build a description from each title, as an expression.
    aria: false,
    view: { stroke: null },
    text: { color: ink, fontSize: TEXT_SIZE },
    axis: { ...labels, domain: false, ticks: false, gridColor: line, labelPadding: 6, titlePadding: 8 },
    legend: {
      ...labels,
      labelColor: ink,
      orient: "top",
      offset: 12,
      columnPadding: 16,
      rowPadding: 5,
      symbolOpacity: 1,
    },
    title: { anchor: "start", frame: "bounds", color: ink, fontWeight: 600, subtitleColor: soft },
  };
}
