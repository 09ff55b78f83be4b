export const MAPS = ["danger", "charge", "wrap"] as const;
export type MapName = (typeof MAPS)[number];
