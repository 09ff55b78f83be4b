/** The limits that hold for every game. */
export const LIMITS = {
  bytes: 1024 * 1024,
  /** With every YAML alias written out. A file of the greatest size with no aliases holds fewer. */
  values: 600_000,
  nesting: 20,
  plays: 100,
  steps: 100,
  /** How deep steps may lie inside others. */
  stepNesting: 4,
  changes: 100,
  sweepPoints: 10_000,
  /** Plays times sweep points. */
  playsInAll: 100_000,
  nameLength: 100,
  titleLength: 200,
} as const;

/** "10,000" */
export function figure(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 3 });
}
