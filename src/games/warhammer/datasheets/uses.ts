const KEYS = ["datasheet", "layout"];

const known = new WeakMap<object, boolean>();

/** Whether a tidy scenario, or any part of one, names something that only the data package can supply. */
export function usesDatasheets(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  const uses = known.get(value) ?? (KEYS.some((key) => key in value) || Object.values(value).some(usesDatasheets));
  known.set(value, uses);
  return uses;
}
