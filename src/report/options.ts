export const FORMATS = ["html", "svg", "png", "csv", "md", "vega-lite"] as const;
export const THEMES = ["light", "dark"] as const;
/** An article's picture is as tall as it needs to be. A video's is 1920 by 1080. */
export const SIZES = ["article", "video"] as const;

export type Format = (typeof FORMATS)[number];
export type ThemeName = (typeof THEMES)[number];
export type Size = (typeof SIZES)[number];

/** What a user asks of the charts. */
export interface ChartChoices {
  /** Each gets a ranking. */
  readonly metrics?: readonly string[];
  /** How many a ranking shows. */
  readonly top?: number;
  /** Of the first ranking. */
  readonly title?: string;
}

export interface ReportOptions extends ChartChoices {
  readonly formats: readonly Format[];
  /** Without one, pictures are light and the page follows the reader's device. */
  readonly theme?: ThemeName;
  readonly size?: Size;
}
