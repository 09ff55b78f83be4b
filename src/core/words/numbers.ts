import type { Metric } from "../game.ts";

/** Shares that were added up can miss 0 or 1 by a rounding error. No count of trials gives a share this close. */
const ROUNDING = 1e-12;

/** "28%". Only a share of exactly 0 or 1 reads as never or always: 0.99998 is ">99.9%". */
export function percent(share: number, decimals: 0 | 1 = 0): string {
  if (share < ROUNDING) return "0%";
  if (share > 1 - ROUNDING) return "100%";
  if (share < 0.001) return "<0.1%";
  if (share > 0.999) return ">99.9%";
  return `${(share * 100).toFixed(share < 0.01 || share > 0.99 ? 1 : decimals)}%`;
}

/** A share in a sentence. One with no margin keeps its decimal: "72.2%". */
export function chance({ mean, low, high }: { mean: number; low: number; high: number }): string {
  return percent(mean, low === high ? 1 : 0);
}

const formats: Intl.NumberFormat[] = [];

function grouped(value: number, least: number, most: number): string {
  formats[least * 10 + most] ??= new Intl.NumberFormat("en-GB", {
    minimumFractionDigits: least,
    maximumFractionDigits: most,
  });
  return formats[least * 10 + most].format(value);
}

/** "1.42", "23.7", "100,000". Only a whole number is written without decimals, and only 0 reads as nothing. */
export function amount(value: number): string {
  const size = Math.abs(value);
  if (Math.abs(value - Math.round(value)) < ROUNDING * Math.max(1, size)) return grouped(Math.round(value) || 0, 0, 0);
  if (size < 0.01) return value > 0 ? "<0.01" : ">-0.01";
  const decimals = size < 10 ? 2 : 1;
  return grouped(value, decimals, decimals);
}

/** A value that was given rather than measured, such as a swept distance: "13.5". */
export function exact(value: number): string {
  return grouped(value, 0, 6);
}

export function metricValue({ kind }: Pick<Metric, "kind">, value: number): string {
  return kind === "yesNo" ? percent(value, 1) : amount(value);
}

/** "43.7% to 44.3%" */
export function metricRange(metric: Pick<Metric, "kind">, { low, high }: { low: number; high: number }): string {
  return `${metricValue(metric, low)} to ${metricValue(metric, high)}`;
}
