const KEYS = ["datasheet", "layout", "detachment", "enhancement", "updates"];

const known = new WeakMap<object, boolean>();

/** Whether a play, or any part of one, names something that only the data package can supply. */
export function usesDatasheets(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  const uses =
    known.get(value) ??
    (KEYS.some((key) => Reflect.get(value, key) !== undefined) || Object.values(value).some(usesDatasheets));
  known.set(value, uses);
  return uses;
}
