/** A ranking has one bar for each of these: its best ride. */
export const GROUPINGS = ["unit", "transport", "ride"] as const;
export type Grouping = (typeof GROUPINGS)[number];
